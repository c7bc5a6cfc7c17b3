//! A solution's first failure: both outputs, the input, and the picture of the right route.

use super::context::{command_to_read, Context, Omission};
use super::route::{Route, Routes};
use super::summary::Summary;
use super::text_block::TextBlock;
use crate::base::evidence::Account;
use crate::base::excerpt::Excerpt;
use crate::base::{files, terminal, text, units};
use crate::judging::contest::Attempt;
use crate::judging::FailureExcerpt;
use crate::problem::cases::Case;
use anyhow::Result;

/// The most characters that are shown of the line that gives the cause.
const LONGEST_CAUSE: usize = 400;
const COMPILER_LINES_SHOWN: usize = 200;

/// All that the page shows of one solution's first failure.
pub struct Failure {
    pub solution: Summary,
    /// The name of the failing case, or `None` for a solution that does not compile.
    pub case: Option<String>,
    pub cause: String,
    /// The expected and the printed output, and the input.
    pub blocks: Vec<TextBlock>,
    /// Sentences on how to read the blocks, and on what is missing from the failure.
    pub remarks: Vec<String>,
    /// The things that the compiler, the checker or the solution itself said.
    pub messages: Vec<Message>,
    pub route: Option<Route>,
    /// The command that judges the failing case again.
    pub replay: String,
    /// The cases after the failing one, if it has any.
    pub cases_not_run: Option<Omission>,
}

/// A text that is shown without line numbers, under a title.
pub struct Message {
    pub title: &'static str,
    pub text: String,
}

/// The failure of each solution to a problem that has one. A part that cannot be made is named in
/// its place, since the rest of the page is still worth having.
pub fn failures(context: Context) -> Vec<Failure> {
    let judged = context.judged;
    let has_failing_case = judged.attempts.iter().any(|it| judged.failing_case(it).is_some());
    let mut routes = if has_failing_case { Routes::of(context) } else { Ok(None) };

    let mut failures = Vec::new();
    for attempt in judged.failures() {
        let mut failure = Failure::in_brief(context, attempt);
        let run = judged.failing_case(attempt).zip(attempt.scorecard.last_words.as_ref());
        if let Some((case, run)) = run {
            if let Err(error) = failure.add_run(case, run) {
                failure.note_gap("the case", &error);
            }
            let verdict = attempt.scorecard.verdict();
            match &mut routes {
                Ok(Some(routes)) => match routes.route(case, verdict, run.account.as_ref()) {
                    Ok(route) => failure.route = route,
                    Err(error) => failure.note_gap("the route", &error),
                },
                Ok(None) => {}
                Err(error) => failure.note_gap("the route", error),
            }
        }
        failures.push(failure);
    }
    failures
}

impl Failure {
    /// The part of a failure that its scorecard and its build tell, with no file read.
    fn in_brief(context: Context, attempt: &Attempt) -> Failure {
        let not_run = attempt.scorecard.outcomes.iter().filter(|it| it.is_none()).count();
        let mut failure = Failure {
            solution: Summary::of(context, attempt),
            case: context.judged.failing_case(attempt).map(|case| text::visible(&case.name)),
            cause: text::visible(&text::clip(&attempt.cause().unwrap_or_default(), LONGEST_CAUSE)),
            blocks: Vec::new(),
            remarks: Vec::new(),
            messages: Vec::new(),
            route: None,
            replay: context.replay(attempt),
            cases_not_run: (not_run > 0).then(|| Omission {
                what: format!(
                    "Judging stopped at this failure, with {} not run. To run every case:",
                    units::count(not_run, "case")
                ),
                command: context.run_on_every_case(attempt),
            }),
        };
        if let Err(error) = &attempt.entrant.solution.program {
            let start = text::head(error.message.as_bytes(), COMPILER_LINES_SHOWN);
            failure.add_message("The compiler says", &start);
        }
        failure
    }

    fn add_run(&mut self, case: &Case, run: &FailureExcerpt) -> Result<()> {
        self.add_message("The checker says", &run.checker_message);
        self.add_message("Standard error ends", &run.stderr);
        match (&run.dialogue, &run.account) {
            (Some(dialogue), _) => {
                self.add_message("The dialogue ends (> is the solution)", dialogue)
            }
            (None, Some(account)) => self.add_account(case, account),
            (None, None) => {
                let expected = case.expected()?.map(|expected| Excerpt::of_start(&expected));
                self.add_outputs(case, expected.as_ref(), &run.output);
            }
        }
        let input = Excerpt::of_start(&files::read_saved(&case.input)?);
        self.blocks.push(TextBlock::of("Input", &input, command_to_read(&case.input)));
        Ok(())
    }

    fn add_account(&mut self, case: &Case, account: &Account) {
        self.add_outputs(case, Some(&account.expected), &account.printed);
        self.remarks.extend(account.notes().map(String::from));
        let rest = account.rest_after(1);
        self.remarks
            .extend(rest.map(|rest| format!("Only the first difference is marked ({rest}).")));
    }

    fn add_outputs(&mut self, case: &Case, expected: Option<&Excerpt>, printed: &Excerpt) {
        if let Some((expected, file)) = expected.zip(case.answer.as_ref()) {
            self.blocks.push(TextBlock::of("Expected", expected, command_to_read(file)));
        }
        self.blocks.push(TextBlock::of("Printed", printed, self.replay.clone()));
    }

    fn add_message(&mut self, title: &'static str, text: &str) {
        if !text.is_empty() {
            self.messages.push(Message { title, text: text.into() });
        }
    }

    /// Says, on the page and in the terminal, that `part` of this failure could not be made.
    fn note_gap(&mut self, part: &str, error: &anyhow::Error) {
        terminal::warn(&format!("the page lacks part of a failure: {error:#}"));
        let reason = text::visible(&text::clip(format!("{error:#}").trim(), LONGEST_CAUSE));
        self.remarks.push(format!("The page cannot show {part}: {reason}"));
    }
}
