//! What a judge says of a run.

use super::evidence::Evidence;
use super::units;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    /// Accepted.
    Ac,
    /// Wrong answer.
    Wa,
    /// Presentation error: the tokens are right, and the white space is not.
    Pe,
    /// Time limit exceeded.
    Tle,
    /// Memory limit exceeded.
    Mle,
    /// Output limit exceeded.
    Ole,
    /// Run-time error.
    Re,
    /// Compile error.
    Ce,
    /// Judge error: the checker or the interactor failed.
    Je,
    /// The case has no answer to check the output against.
    Unchecked,
}

impl Verdict {
    pub fn name(self) -> String {
        format!("{self:?}").to_uppercase()
    }

    pub fn is_failure(self) -> bool {
        !matches!(self, Verdict::Ac | Verdict::Unchecked)
    }
}

/// How one solution did on one case. Its serialized fields are part of `--json`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Outcome {
    pub verdict: Verdict,
    pub seconds: f64,
    /// Whether the judge had to stop the run, which would otherwise have taken longer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_cut_off: bool,
    pub memory_bytes: u64,
    /// Why the verdict is not AC.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub detail: String,
    /// Why a real judge might not accept it. It is kept with the verdict, so that it is said again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<String>,
    /// Whether something outside the judge killed the run, so that it says nothing of the solution.
    #[serde(skip)]
    pub was_killed: bool,
    #[serde(skip)]
    pub evidence: Evidence,
}

impl Outcome {
    /// A verdict whose time and memory are still to be filled in.
    pub fn new(verdict: Verdict, detail: impl Into<String>) -> Outcome {
        Outcome {
            verdict,
            seconds: 0.0,
            was_cut_off: false,
            memory_bytes: 0,
            detail: detail.into(),
            warning: None,
            was_killed: false,
            evidence: Evidence::default(),
        }
    }

    pub fn accepted() -> Outcome {
        Outcome::new(Verdict::Ac, "")
    }

    pub fn compile_error() -> Outcome {
        Outcome::new(Verdict::Ce, "it does not compile")
    }

    /// Its time in words, after a `>` if the run was cut off.
    pub fn time(&self) -> String {
        format!("{}{}", if self.was_cut_off { ">" } else { "" }, units::time(self.seconds))
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Ac
    }
}
