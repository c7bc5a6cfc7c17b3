//! The time, the memory and the output that a run may take.

use super::units::MIB;
use serde::{Deserialize, Serialize};

/// The output limit of a problem that has none of its own. It always holds for standard error.
pub const USUAL_OUTPUT_MIB: f64 = 64.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub time_seconds: f64,
    pub memory_mib: f64,
    pub output_mib: f64,
    /// Whether standard error counts towards the output limit, as in ICPC's later formats.
    pub output_includes_stderr: bool,
}

impl Limits {
    /// The limits of a generator, a reference or a checker, which may well be slow.
    pub const GENEROUS: Limits = Limits {
        time_seconds: 60.0,
        memory_mib: 2048.0,
        output_mib: USUAL_OUTPUT_MIB,
        output_includes_stderr: false,
    };

    /// These limits, widened so that a build with sanitizers fits in them.
    pub fn relaxed(self) -> Limits {
        Limits {
            time_seconds: (self.time_seconds * 10.0).max(10.0),
            memory_mib: (self.memory_mib * 4.0).max(1024.0),
            ..self
        }
    }

    pub fn memory_bytes(self) -> u64 {
        (self.memory_mib * MIB) as u64
    }

    pub fn output_bytes(self) -> u64 {
        (self.output_mib * MIB) as u64
    }
}

/// A number from a file or a flag that is usable as a limit or a tolerance.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub struct Positive(pub f64);

impl TryFrom<f64> for Positive {
    type Error = &'static str;

    fn try_from(value: f64) -> Result<Positive, Self::Error> {
        let usable = value > 0.0 && value <= 1e6;
        usable.then_some(Positive(value)).ok_or("expected a number above 0 and at most 1000000")
    }
}

impl std::str::FromStr for Positive {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Positive, Self::Err> {
        word.parse().unwrap_or(f64::NAN).try_into()
    }
}

/// Writes a whole number without a point, as a person would write it in `problem.toml`.
impl Serialize for Positive {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_u64(self.0 as u64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_is_a_modest_number_above_zero() {
        let parsed = ["0.5", "1e6", "0", "-1", "nan", "inf", "1000001", "2s", ""]
            .map(|word| word.parse::<Positive>().ok().map(|limit| limit.0));
        assert_eq!(parsed[..2], [Some(0.5), Some(1e6)]);
        assert_eq!(parsed[2..], [None; 7]);
    }
}
