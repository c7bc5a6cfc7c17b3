//! The picture of the right route through the dataset that a solution fails on.

use super::excerpts::{command_to_read, Omission, TextBlock};
use crate::base::difference::Account;
use crate::base::excerpt::Excerpt;
use crate::base::trace::Trace;
use crate::base::verdict::Verdict;
use crate::base::{project, shell, text};
use crate::generate::{Dataset, Kit};
use crate::problem::cases::Case;
use crate::problem::Problem;
use crate::report::picture;
use anyhow::{anyhow, Result};
use std::collections::HashMap;
use std::path::PathBuf;

/// The most cells of a board that is drawn. A larger picture is too heavy, and too small to read.
const MOST_CELLS_DRAWN: usize = 1600;
/// The most steps of a route that is drawn.
const MOST_STEPS_DRAWN: usize = 400;

/// The picture for a failure, or the reason why it has none.
pub enum Route {
    Drawn {
        caption: String,
        /// The `<svg>` element, in which the kit's text is already escaped.
        svg: String,
    },
    LeftOut(Omission),
}

/// The maker of one problem's pictures. It builds the kit once, and has it trace each case once.
pub struct Routes<'a> {
    problem: &'a Problem,
    /// The problem's kit if it has one, once a failure has asked for it.
    kit: Option<Result<Option<Kit>>>,
    datasets_by_input: HashMap<PathBuf, Vec<Dataset>>,
}

impl<'a> Routes<'a> {
    pub fn of(problem: &'a Problem) -> Routes<'a> {
        Routes { problem, kit: None, datasets_by_input: HashMap::new() }
    }

    /// The route for a run on `case` that got `verdict`, with the `account` of its output. If that
    /// is through one of several datasets, the input of that dataset comes with it.
    pub fn find(
        &mut self,
        case: &Case,
        verdict: Verdict,
        account: Option<&Account>,
    ) -> Result<(Option<Route>, Option<TextBlock>)> {
        let kit = self.kit.get_or_insert_with(|| Kit::build(self.problem));
        let Some(kit) = kit.as_ref().map_err(|error| anyhow!("{error:#}"))? else {
            return Ok((None, None));
        };
        if !self.datasets_by_input.contains_key(&case.input) {
            self.datasets_by_input.insert(case.input.clone(), kit.datasets(&case.input)?);
        }
        let problem = shell::word(&self.problem.argument);
        let show = format!("{} {problem} {}", project::command("show"), shell::path(&case.input));
        let datasets = match &self.datasets_by_input[&case.input][..] {
            [] => return Ok((None, None)),
            [only] => return Ok((Some(draw(&only.trace, "The board", show)), None)),
            several => several,
        };

        let all = datasets.len();
        let account = account.filter(|_| verdict == Verdict::Wa);
        let Some(index) = account.and_then(|account| wrong_dataset(datasets, account)) else {
            let what = format!(
                "No route is drawn, since nothing shows which of the {all} datasets fails. To draw \
                 one of them:"
            );
            let command = format!("{show} --dataset 1");
            return Ok((Some(Route::LeftOut(Omission { what, command })), None));
        };
        let (Dataset { input, trace }, number) = (&datasets[index], index + 1);
        let name = format!("Dataset {number} of {all}");
        let block = input.as_ref().map(|input| {
            let whole = command_to_read(&case.input);
            let block = TextBlock::of("Input", &Excerpt::of_start(input.as_bytes()), whole.clone());
            let part = if block.omission.is_some() { "the start of " } else { "" };
            block.leaving_out(&format!("This is {part}dataset {number} alone. For all:"), whole)
        });
        Ok((Some(draw(trace, &name, format!("{show} --dataset {number}"))), block))
    }
}

/// The index of the dataset whose answer has the first difference. It is unknown if a checker
/// rejected the output, or if the expected output is not laid out as the kit's answers are.
fn wrong_dataset(datasets: &[Dataset], account: &Account) -> Option<usize> {
    let mut dataset_of_line = Vec::new();
    for (index, dataset) in datasets.iter().enumerate() {
        dataset_of_line.extend(dataset.trace.answer.lines().map(|_| index));
    }
    if !account.is_the_cause || dataset_of_line.len() != account.expected.total_lines {
        return None;
    }
    let [expected, _] = account.differences.first()?;
    dataset_of_line.get(expected.number - 1).copied()
}

/// The picture of the dataset called `name`. If it is too large, `command` is given in its place.
fn draw(trace: &Trace, name: &str, command: String) -> Route {
    let cells: usize = trace.rows.iter().map(|row| row.chars().count()).sum();
    if cells > MOST_CELLS_DRAWN || trace.route.len() > MOST_STEPS_DRAWN {
        let what = format!(
            "{name} is too large to draw here; a stress test finds a small one that fails. To draw it \
             all the same:"
        );
        return Route::LeftOut(Omission { what, command });
    }
    let what_is_drawn = if trace.solved { "a shortest route" } else { "how far the die gets" };
    let answer = text::visible(&trace.answer);
    let caption = format!("{name}, with {what_is_drawn}. The answer is {answer}.");
    Route::Drawn { caption, svg: picture::svg(trace) }
}
