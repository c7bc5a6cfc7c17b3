//! From a finished run to a verdict.

use crate::problem::Limits;
use crate::run::{Run, Usage, OUTPUT_LIMIT};
use crate::{text, units};
use itertools::Itertools;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    Ac,
    Wa,
    Pe,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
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

#[derive(Clone, serde::Serialize)]
pub struct Judged {
    pub verdict: Verdict,
    pub seconds: f64,
    pub memory_bytes: u64,
    /// Why the verdict is not AC.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub detail: String,
    /// The end of standard error.
    #[serde(skip)]
    pub stderr: String,
}

impl Judged {
    pub fn compile_error() -> Judged {
        let detail = "it does not compile".into();
        Judged {
            verdict: Verdict::Ce,
            seconds: 0.0,
            memory_bytes: 0,
            detail,
            stderr: String::new(),
        }
    }

    /// `expected` is normalised, as the run's output is.
    pub fn new(run: &Run, limits: Limits, expected: Option<&[u8]>) -> Judged {
        let (verdict, detail) = breach(run, limits).unwrap_or_else(|| match expected {
            None => (Verdict::Unchecked, "there is no .out file beside the input".into()),
            Some(expected) => check(expected, &run.stdout),
        });
        let Usage { seconds, memory_bytes, .. } = run.usage;
        Judged { verdict, seconds, memory_bytes, detail, stderr: run.stderr.clone() }
    }

    /// The reason for the verdict, with the end of standard error.
    pub fn explanation(&self) -> String {
        match self.stderr.as_str() {
            "" => self.detail.clone(),
            stderr => format!("{}\nstandard error ends:\n{}", self.detail, text::indent(stderr)),
        }
    }
}

/// What went wrong whatever the output is. Too much memory comes first, since it also makes a
/// program slow or crash.
fn breach(Run { usage, .. }: &Run, limits: Limits) -> Option<(Verdict, String)> {
    Some(if usage.memory_bytes > limits.memory_bytes() {
        (Verdict::Mle, format!("over the memory limit of {} MiB", limits.memory_mib.0))
    } else if usage.output_bytes > OUTPUT_LIMIT {
        (Verdict::Ole, format!("over the output limit of {}", units::size(OUTPUT_LIMIT)))
    } else if usage.seconds > limits.time_seconds.0 {
        (Verdict::Tle, format!("over the time limit of {} s", limits.time_seconds.0))
    } else {
        (Verdict::Re, usage.failure.clone()?)
    })
}

fn check(expected: &[u8], output: &[u8]) -> (Verdict, String) {
    let Some((line, [want, got])) = first_difference(expected, output) else {
        return (Verdict::Ac, String::new());
    };
    let verdict = if tokens(expected).eq(tokens(output)) { Verdict::Pe } else { Verdict::Wa };
    (verdict, format!("line {line}: expected {want}, got {got}"))
}

fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// The number of the first line that differs, and both versions of it, quoted.
pub fn first_difference(a: &[u8], b: &[u8]) -> Option<(usize, [String; 2])> {
    if a == b {
        return None;
    }
    let [a, b] = [a, b].map(|text| text.split(|&byte| byte == b'\n').filter(|_| !text.is_empty()));
    let pairs = a.zip_longest(b).map(|pair| pair.left_and_right());
    let (index, (a, b)) = pairs.enumerate().find(|(_, (a, b))| a != b)?;
    // In a long line, start shortly before the difference.
    let same = a.zip(b).map_or(0, |(a, b)| a.iter().zip(b).take_while(|(a, b)| a == b).count());
    let from = if same > 50 { same - 20 } else { 0 };
    let quote = |line: &[u8]| {
        let shown = String::from_utf8_lossy(&line[from..line.len().min(from + 400)]);
        format!("{}{:?}", if from > 0 { "..." } else { "" }, text::clip(&shown, 70))
    };
    Some((index + 1, [a, b].map(|line| line.map_or("the end of the output".into(), quote))))
}
