//! What a judge says of a run.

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
}

impl Judged {
    /// For a case that was not run.
    pub fn compile_error() -> Judged {
        Judged {
            verdict: Verdict::Ce,
            seconds: 0.0,
            memory_bytes: 0,
            detail: "it does not compile".into(),
        }
    }
}
