//! The page that `--html` writes.
//!
//! It prints what the judge found, and decides nothing. It starts with the whole report, and then
//! has a section for each problem with its [`plot`], its [`case_times`], each [`failure`] and the
//! [`sources`]. This module gathers what `templates/page.html` shows, and the template escapes it.

mod case_times;
mod excerpts;
mod failure;
mod highlight;
mod plot;
mod route;
mod solution;
mod sources;
mod tags;

use super::context::Context;
use super::heading;
use super::standings::{Report, FAILURES};
use crate::base::text::visible;
use crate::base::units;
use crate::judging::contest::Board;
use askama::Template;
use case_times::CaseTimes;
use failure::Failure;
use highlight::Highlighter;
use plot::Plot;
use rayon::prelude::*;
use route::Route;
use solution::{colour_of, tone_of, Solution};
use sources::Source;

#[derive(Template)]
#[template(path = "page.html")]
pub struct Page<'a> {
    report: &'a Report,
    problems: Vec<ProblemSection<'a>>,
}

/// The part of the page that is about one judged problem.
struct ProblemSection<'a> {
    context: Context<'a>,
    plot: Plot,
    case_times: CaseTimes,
    solutions: Vec<Solution>,
    failures: Vec<Failure>,
    /// The source of each of the solutions, in their order.
    sources: Vec<Source>,
    /// The sides on which a source can stand, each with the number of the one that is there at
    /// first.
    panes: [(&'static str, usize); 2],
}

impl<'a> Page<'a> {
    pub fn of(report: &'a Report, board: &'a Board) -> Page<'a> {
        let highlighter = Highlighter::new();
        let problems = Context::all(board).map(|it| ProblemSection::of(it, &highlighter));
        Page { report, problems: problems.collect() }
    }

    /// The number of rows in the report's table.
    fn rows(&self) -> usize {
        self.report.table.first().map_or(0, |column| column.cells.len())
    }

    /// The most solutions that any problem has. The style has a rule for each one's number.
    fn most_solutions(&self) -> usize {
        self.problems.iter().map(|problem| problem.solutions.len()).max().unwrap_or(0)
    }
}

impl<'a> ProblemSection<'a> {
    fn of(context: Context<'a>, highlighter: &Highlighter) -> ProblemSection<'a> {
        let attempts = &context.judged.attempts;
        let source = |attempt| Source::of(context, attempt, highlighter);
        ProblemSection {
            context,
            plot: Plot::of(context),
            case_times: CaseTimes::of(context),
            solutions: attempts.iter().map(|attempt| Solution::of(context, attempt)).collect(),
            failures: failure::all(context),
            sources: attempts.par_iter().with_max_len(1).map(source).collect(),
            panes: panes(context),
        }
    }
}

/// At first the right pane has the fastest solution, and the left one another.
fn panes(context: Context) -> [(&'static str, usize); 2] {
    let Context { board, judged, .. } = context;
    let fastest = board.fastest(judged).and_then(|author| judged.best_of(author));
    let right = fastest.map_or(judged.attempts.len(), |attempt| context.number_of(attempt));
    let left = (1..=judged.attempts.len()).find(|&number| number != right).unwrap_or(right);
    [("left", left), ("right", right)]
}
