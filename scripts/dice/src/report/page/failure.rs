//! A solution's first failure: both outputs, the input, and the picture of the right route.

use super::excerpts::{command_to_read, Omission, TextBlock};
use super::route::{Route, Routes};
use super::solution::Solution;
use crate::base::evidence::Evidence;
use crate::base::excerpt::Excerpt;
use crate::base::{files, terminal, text, units};
use crate::judging::contest::Attempt;
use crate::problem::cases::Case;
use crate::report::context::Context;
use anyhow::Result;

/// The most characters that are shown of the line that gives the cause.
const LONGEST_CAUSE: usize = 400;
const COMPILER_LINES_SHOWN: usize = 200;

/// All that the page shows of one solution's first failure.
pub struct Failure {
    pub solution: Solution,
    /// The name of the failing case, or `None` for a solution that does not compile.
    pub case: Option<String>,
    pub cause: String,
    /// The start of what the compiler said, if the solution does not compile.
    pub complaint: Option<String>,
    /// The expected and the printed output.
    pub outputs: Vec<TextBlock>,
    /// Sentences on how to read the outputs, and on what is missing from the failure.
    pub remarks: Vec<String>,
    /// The title and the last lines of the dialogue, and of what the solution or the checker said.
    pub messages: Vec<(&'static str, String)>,
    /// The input, or only the dataset that fails if that is known.
    pub input: Option<TextBlock>,
    pub route: Option<Route>,
    /// The command that judges the failing case again.
    pub replay: String,
    /// The cases that were not run, if there are any.
    pub cases_not_run: Option<Omission>,
}

/// The failure of each solution to a problem that has one. A part that cannot be made is named in
/// its place, since the rest of the page is still worth having.
pub fn all(context: Context) -> Vec<Failure> {
    let judged = context.judged;
    let mut routes = Routes::of(&judged.problem);
    let mut failures = Vec::new();
    for attempt in &judged.attempts {
        let Some((index, outcome)) = attempt.scorecard.first_failure() else { continue };
        let mut failure = Failure::in_brief(context, attempt, index);
        if let Some((output, evidence)) = &attempt.scorecard.evidence {
            let case = &judged.cases[index];
            if let Err(error) = failure.add_run(case, output, evidence) {
                failure.note_gap("the case", &error);
            }
            match routes.find(case, outcome.verdict, evidence.account.as_ref()) {
                Ok((route, dataset)) => {
                    failure.route = route;
                    failure.input = dataset.or(failure.input);
                }
                Err(error) => failure.note_gap("the route", &error),
            }
        }
        failures.push(failure);
    }
    failures
}

impl Failure {
    /// The part of a failure that its scorecard and its build tell, with no file read.
    fn in_brief(context: Context, attempt: &Attempt, case_index: usize) -> Failure {
        let not_run = attempt.scorecard.cases_not_run();
        let error = attempt.entrant.solution.program.as_ref().err();
        Failure {
            solution: Solution::of(context, attempt),
            case: context.judged.failing_case(attempt).map(|case| text::visible(&case.name)),
            cause: text::visible(&text::clip(&attempt.cause_on(case_index), LONGEST_CAUSE)),
            complaint: error.map(|it| text::head(it.message.as_bytes(), COMPILER_LINES_SHOWN)),
            outputs: Vec::new(),
            remarks: Vec::new(),
            messages: Vec::new(),
            input: None,
            route: None,
            replay: context.replay(attempt, context.judged.cases.get(case_index)),
            cases_not_run: (not_run > 0).then(|| Omission {
                what: format!(
                    "Judging stopped with {} not run. To run all:",
                    units::count(not_run, "case")
                ),
                command: context.replay(attempt, None),
            }),
        }
    }

    /// Whether the outputs have marks. Those lead to the mistake, and otherwise the messages do.
    pub fn has_marks(&self) -> bool {
        self.outputs.iter().flat_map(|block| &block.lines).any(|line| line.mark.is_some())
    }

    fn add_run(&mut self, case: &Case, output: &Excerpt, evidence: &Evidence) -> Result<()> {
        self.messages = vec![
            (
                "The dialogue ends (> is the solution)",
                evidence.dialogue.clone().unwrap_or_default(),
            ),
            ("Standard error ends", evidence.stderr.clone()),
            ("The checker says", evidence.checker_message.clone()),
        ];
        self.messages.retain(|(_, lines)| !lines.is_empty());
        let input = Excerpt::of_start(&files::read_saved(&case.input)?);
        self.input = Some(TextBlock::of("Input", &input, command_to_read(&case.input)));
        if evidence.dialogue.is_some() {
            return Ok(());
        }

        let (expected, printed) = match &evidence.account {
            Some(account) => (Some(account.expected.clone()), &account.printed),
            None => (case.expected()?.map(|expected| Excerpt::of_start(&expected)), output),
        };
        self.remarks.extend(evidence.account.iter().flat_map(|account| account.notes(1)));
        if let Some((expected, file)) = expected.zip(case.answer.as_ref()) {
            self.outputs.push(TextBlock::of("Expected", &expected, command_to_read(file)));
        }
        let mut printed = TextBlock::of("Printed", printed, self.replay.clone());
        if evidence.is_output_cut {
            let what = "Only the start is kept of an output that passes its limit. To replay it:";
            printed = printed.leaving_out(what, self.replay.clone());
        }
        self.outputs.push(printed);
        Ok(())
    }

    /// Says, on the page and in the terminal, that `part` of this failure could not be made.
    fn note_gap(&mut self, part: &str, error: &anyhow::Error) {
        terminal::warn(&format!("the page lacks part of a failure: {error:#}"));
        let reason = text::visible(&text::clip(format!("{error:#}").trim(), LONGEST_CAUSE));
        self.remarks.push(format!("The page cannot show {part}: {reason}"));
    }
}
