//! A checker or an interactor: how it is called, and what its ending means.

use super::given::CheckerFiles;
use crate::base::limits::Limits;
use crate::base::verdict::{Outcome, Verdict};
use crate::base::{files, text};
use crate::language::Program;
use crate::problem::Protocol;
use crate::run::{Job, Run};
use anyhow::Result;
use itertools::Itertools;
use std::ffi::OsString;
use std::path::Path;

/// What a checker gets if its problem promises it nothing, unless the solution itself gets more.
const LEAST_SECONDS: f64 = 10.0;
const MESSAGE_FILES: [&str; 3] = ["judgemessage.txt", "judgeerror.txt", "teammessage.txt"];

pub struct CheckerProgram {
    pub program: Program,
    pub protocol: Protocol,
    pub is_interactor: bool,
    /// The time that its problem promises it, if any.
    pub promised_seconds: Option<f64>,
    /// The limits of its memory and its output. Its time is set for each job.
    pub limits: Limits,
}

impl CheckerProgram {
    pub fn accepting_status(&self) -> i32 {
        match self.protocol {
            Protocol::Icpc => 42,
            Protocol::Testlib | Protocol::Tcframe | Protocol::Cms => 0,
        }
    }

    /// Its run on the `given` files. Only an ICPC validator takes `flags`.
    pub fn job(
        &self,
        given: &CheckerFiles,
        flags: &[String],
        solutions_limits: Limits,
    ) -> Result<Job> {
        let arguments: Vec<OsString> = match self.protocol {
            Protocol::Testlib => {
                [&given.input, &given.output, &given.answer].map(From::from).into()
            }
            Protocol::Tcframe if self.is_interactor => vec![given.input.clone().into()],
            Protocol::Tcframe | Protocol::Cms => {
                [&given.input, &given.answer, &given.output].map(From::from).into()
            }
            Protocol::Icpc => {
                let with_final_slash = given.feedback.join("");
                let paths = [&given.input, &given.answer, &with_final_slash].map(OsString::from);
                paths.into_iter().chain(flags.iter().map(OsString::from)).collect()
            }
        };
        let usual_seconds = solutions_limits.time_seconds.max(LEAST_SECONDS);
        let time_seconds = self.promised_seconds.unwrap_or(usual_seconds);
        self.program.job(&arguments, Limits { time_seconds, ..self.limits })
    }

    pub fn ruling(&self, run: &Run, feedback: &Path) -> Outcome {
        let (verdict, what_it_did) = self.read_ending(run);
        let message = message(run, feedback);
        let role = if self.is_interactor { "interactor" } else { "checker" };
        let gist = message.lines().tail(2).map(|line| text::clip(line.trim(), 200)).join("; ");
        let detail = match verdict {
            Verdict::Ac => String::new(),
            _ if gist.is_empty() => format!("the {role} {what_it_did}"),
            _ => format!("the {role} {what_it_did}: {gist}"),
        };
        let mut outcome = Outcome::new(verdict, detail);
        outcome.evidence.checker_message = message;
        outcome
    }

    /// The verdict, and what the program did, in words.
    fn read_ending(&self, run: &Run) -> (Verdict, String) {
        use Protocol::{Cms, Icpc, Tcframe, Testlib};
        if run.usage.was_stopped {
            return (Verdict::Je, "did not finish within its limits".into());
        }
        let Some(status) = run.usage.status else {
            let failure = run.usage.failure.as_deref().unwrap_or_default();
            return (Verdict::Je, format!("failed: {failure}"));
        };
        let has_crashed =
            self.program.crash_mark.as_ref().is_some_and(|mark| run.stderr.contains(mark));
        match (self.protocol, status) {
            // testlib ends with the number of points as its status, so none at all gives 0.
            (Testlib, _)
                if run.stderr.lines().any(|line| line.starts_with("partially correct (")) =>
            {
                partial()
            }
            (Tcframe, 0) => self.read_tcframes_word(run),
            (Cms, 0) => read_score(&String::from_utf8_lossy(&run.output)),
            _ if status == self.accepting_status() => (Verdict::Ac, "accepts it".into()),
            (_, 1) if has_crashed => (Verdict::Je, "crashed".into()),
            (Icpc, 43) | (Testlib, 1) => (Verdict::Wa, "rejects it".into()),
            (Testlib, 2 | 4 | 8) => (Verdict::Wa, "finds it malformed".into()),
            (Testlib, 7) => partial(),
            (Testlib, 42 | 43) => {
                (Verdict::Je, format!("gave status {status}; is its protocol icpc?"))
            }
            _ => (Verdict::Je, format!("gave status {status}, which is no verdict")),
        }
    }

    /// The verdict that a scorer prints, or that a communicator prints on standard error.
    fn read_tcframes_word(&self, run: &Run) -> (Verdict, String) {
        let output = String::from_utf8_lossy(&run.output);
        let printed = if self.is_interactor { &run.stderr } else { &*output };
        match printed.split_whitespace().next() {
            Some("AC") => (Verdict::Ac, "accepts it".into()),
            Some("WA") => (Verdict::Wa, "rejects it".into()),
            Some("OK") => partial(),
            _ => (Verdict::Je, "printed none of AC, WA and OK".into()),
        }
    }
}

/// The verdict for the score that a CMS checker prints, which is 1 for full marks.
fn read_score(printed: &str) -> (Verdict, String) {
    match printed.split_whitespace().next().and_then(|word| word.parse::<f64>().ok()) {
        Some(1.0) => (Verdict::Ac, "accepts it".into()),
        Some(0.0) => (Verdict::Wa, "rejects it".into()),
        Some(0.0..1.0) => partial(),
        _ => (Verdict::Je, "printed no score between 0 and 1".into()),
    }
}

fn partial() -> (Verdict, String) {
    (Verdict::Wa, "gives it partial points, which do not pass".into())
}

/// All that it said, in any of the places where checkers talk. Those written for oj use standard
/// output.
fn message(run: &Run, feedback: &Path) -> String {
    let in_files = MESSAGE_FILES.iter().flat_map(|name| files::read_end(&feedback.join(name)));
    let on_streams = [run.stderr.clone(), String::from_utf8_lossy(&run.output).into()];
    let parts = in_files.chain(on_streams).map(|part| part.trim().to_string());
    parts.filter(|part| !part.is_empty()).join("\n")
}
