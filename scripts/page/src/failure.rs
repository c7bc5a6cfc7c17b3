//! A solution's first failure: the input, both outputs, and the picture of the right route.

use crate::look::tone_of;
use anyhow::Result;
use judge::base::excerpt::{Excerpt, Line};
use judge::base::{files, terminal, text, units, Checkout};
use judge::generate::Kit;
use judge::judging::contest::{Attempt, JudgedProblem};
use judge::judging::FailureExcerpt;
use judge::output::picture;
use judge::problem::cases::Case;
use judge::problem::Problem;

/// A larger board, or a longer route, makes a picture that is too heavy and too small to read.
const MOST_CELLS_DRAWN: usize = 1600;
const MOST_STEPS_DRAWN: usize = 400;

pub struct Failure {
    pub name: String,
    pub verdict: String,
    pub tone: &'static str,
    pub case: Option<String>,
    pub cause: String,
    pub replay: String,
    /// The input, and the expected and the printed output.
    pub blocks: Vec<TextBlock>,
    /// What the compiler, the checker or the solution itself said.
    pub messages: Vec<Message>,
    pub route: Option<Route>,
}

pub struct TextBlock {
    pub title: &'static str,
    pub lines: Vec<NumberedLine>,
    /// What is not shown after the lines, in words.
    pub rest: Option<String>,
}

pub struct NumberedLine {
    pub number: usize,
    pub text: String,
    pub is_wrong: bool,
}

pub struct Message {
    pub title: &'static str,
    pub text: String,
}

pub struct Route {
    pub caption: String,
    /// It escapes the kit's text itself. There is none if the board is too large.
    pub svg: Option<String>,
}

impl Failure {
    pub fn of(
        checkout: &Checkout,
        judged: &JudgedProblem,
        attempt: &Attempt,
        name: String,
        replay: String,
    ) -> Failure {
        let verdict = attempt.scorecard.verdict();
        let case = judged.failing_case(attempt);
        let mut failure = Failure {
            name,
            verdict: verdict.name(),
            tone: tone_of(verdict),
            case: case.map(|case| text::visible(&case.name)),
            cause: text::visible(&text::clip(&attempt.cause().unwrap_or_default(), 400)),
            replay,
            blocks: Vec::new(),
            messages: Vec::new(),
            route: None,
        };
        if let Err(error) = &attempt.entrant.solution.program {
            failure.add_message("The compiler says", &text::head(error.message.as_bytes(), 30));
        }
        if let Some((case, last_words)) = case.zip(attempt.scorecard.last_words.as_ref()) {
            // The rest of the page is still worth having.
            if let Err(error) = failure.add_run(checkout, &judged.problem, case, last_words) {
                terminal::warn(&format!("the page lacks part of a failure: {error:#}"));
            }
        }
        failure
    }

    fn add_run(
        &mut self,
        checkout: &Checkout,
        problem: &Problem,
        case: &Case,
        run: &FailureExcerpt,
    ) -> Result<()> {
        let input = Excerpt::of_start(&files::read_saved(&case.input)?);
        self.blocks.push(TextBlock::of("Input", &input));
        if let Some(dialogue) = &run.dialogue {
            self.add_message("The dialogue ends (> is the solution)", dialogue);
        } else if let Some(account) = &run.account {
            self.blocks.push(TextBlock::of("Expected", &account.expected));
            self.blocks.push(TextBlock::of("Printed", &account.printed));
        } else {
            let expected = Excerpt::of_start(&case.expected()?.unwrap_or_default());
            self.blocks.push(TextBlock::of("Expected", &expected));
            self.blocks.push(TextBlock::of("Printed", &run.output));
        }
        self.add_message("The checker says", &run.checker_message);
        self.add_message("Standard error ends", &run.stderr);
        let wrong_line = run.account.as_ref().map(|it| it.differences[0].expected.number);
        self.route = route(checkout, problem, case, wrong_line)?;
        Ok(())
    }

    fn add_message(&mut self, title: &'static str, text: &str) {
        if !text.is_empty() {
            self.messages.push(Message { title, text: text.into() });
        }
    }
}

impl TextBlock {
    fn of(title: &'static str, excerpt: &Excerpt) -> TextBlock {
        let line = |Line { number, before, mark, after, .. }: &Line| NumberedLine {
            number: *number,
            text: format!("{before}{}{after}", mark.as_deref().unwrap_or_default()),
            is_wrong: mark.is_some(),
        };
        let rest = match excerpt.lines.last() {
            None => Some("nothing".into()),
            Some(last) if last.number >= excerpt.total_lines => None,
            Some(last) => Some(units::count(excerpt.total_lines - last.number, "more line")),
        };
        TextBlock { title, lines: excerpt.lines.iter().map(line).collect(), rest }
    }
}

/// Each dataset of an input has one line of output, so the wrong line says which to draw.
fn route(
    checkout: &Checkout,
    problem: &Problem,
    case: &Case,
    wrong_line: Option<usize>,
) -> Result<Option<Route>> {
    let Some(kit) = Kit::build(checkout, problem)? else { return Ok(None) };
    let traces = kit.traces(&case.input)?;
    let number = wrong_line.filter(|&line| line <= traces.len()).unwrap_or(1);
    let Some(trace) = traces.get(number - 1) else { return Ok(None) };

    let board = if traces.len() > 1 { format!("Dataset {number}") } else { "The board".into() };
    let cells: usize = trace.rows.iter().map(|row| row.chars().count()).sum();
    if cells > MOST_CELLS_DRAWN || trace.route.len() > MOST_STEPS_DRAWN {
        let caption =
            format!("{board} is too large to draw here; stress.sh finds a small one that fails.");
        return Ok(Some(Route { caption, svg: None }));
    }
    let what_is_drawn = if trace.solved { "a shortest route" } else { "how far the die gets" };
    let caption =
        format!("{board}, with {what_is_drawn}. The answer is {}.", text::visible(&trace.answer));
    Ok(Some(Route { caption, svg: Some(picture::svg(trace)) }))
}
