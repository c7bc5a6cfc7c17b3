//! The picture of the right route through the dataset that a solution fails on.

use super::context::{Context, Omission};
use crate::base::evidence::Account;
use crate::base::trace::Trace;
use crate::base::verdict::Verdict;
use crate::base::{shell, text};
use crate::generate::Kit;
use crate::problem::cases::Case;
use crate::report::picture;
use anyhow::Result;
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
    context: Context<'a>,
    kit: Kit,
    traces_by_input: HashMap<PathBuf, Vec<Trace>>,
}

impl<'a> Routes<'a> {
    /// The maker for a problem, or `None` if the problem has no kit.
    pub fn of(context: Context<'a>) -> Result<Option<Routes<'a>>> {
        let kit = Kit::build(&context.judged.problem)?;
        Ok(kit.map(|kit| Routes { context, kit, traces_by_input: HashMap::new() }))
    }

    /// The route for a run on `case` that got `verdict`, with the `account` of its output.
    pub fn route(
        &mut self,
        case: &Case,
        verdict: Verdict,
        account: Option<&Account>,
    ) -> Result<Option<Route>> {
        if !self.traces_by_input.contains_key(&case.input) {
            self.traces_by_input.insert(case.input.clone(), self.kit.traces(&case.input)?);
        }
        let traces = &self.traces_by_input[&case.input];
        let script = crate::base::project::command("show");
        let problem = shell::word(&self.context.judged.problem.argument);
        let show = format!("{script} {problem} {}", shell::path(&case.input));

        let index = match traces.len() {
            0 => return Ok(None),
            1 => Some(0),
            _ => {
                account.filter(|_| verdict == Verdict::Wa).and_then(|it| wrong_dataset(traces, it))
            }
        };
        let Some(index) = index else {
            let what = format!(
                "No route is drawn, since nothing shows which of the {} datasets fails. To draw \
                 one of them:",
                traces.len()
            );
            let command = format!("{show} --dataset 1");
            return Ok(Some(Route::LeftOut(Omission { what, command })));
        };
        Ok(Some(match traces.len() {
            1 => draw(&traces[0], "The board", show),
            all => {
                let number = index + 1;
                let name = format!("Dataset {number} of {all}");
                draw(&traces[index], &name, format!("{show} --dataset {number}"))
            }
        }))
    }
}

/// The index of the dataset whose answer has the first difference. It is unknown if a checker
/// rejected the output, or if the expected output is not laid out as the kit's answers are.
fn wrong_dataset(traces: &[Trace], account: &Account) -> Option<usize> {
    let mut dataset_of_line = Vec::new();
    for (index, trace) in traces.iter().enumerate() {
        dataset_of_line.extend(trace.answer.lines().map(|_| index));
    }
    if !account.is_the_cause || dataset_of_line.len() != account.expected.total_lines {
        return None;
    }
    dataset_of_line.get(account.expected.marked_line()?.number - 1).copied()
}

/// The picture of the dataset called `name`. If it is too large, `command` is given in its place.
fn draw(trace: &Trace, name: &str, command: String) -> Route {
    let cells: usize = trace.rows.iter().map(|row| row.chars().count()).sum();
    if cells > MOST_CELLS_DRAWN || trace.route.len() > MOST_STEPS_DRAWN {
        let what = format!(
            "{name} is too large to draw here; stress.sh finds a small one that fails. To draw it \
             all the same:"
        );
        return Route::LeftOut(Omission { what, command });
    }
    let what_is_drawn = if trace.solved { "a shortest route" } else { "how far the die gets" };
    let answer = text::visible(&trace.answer);
    let caption = format!("{name}, with {what_is_drawn}. The answer is {answer}.");
    Route::Drawn { caption, svg: picture::svg(trace) }
}
