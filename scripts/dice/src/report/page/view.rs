//! The whole page, in the words and numbers that its template shows.

use super::board::{BoardRow, Cell, Column, RowContent};
use super::case_times::CaseTimes;
use super::context::Context;
use super::failure::{failures, Failure};
use super::highlight::Highlighter;
use super::plot::Plot;
use super::route::Route;
use super::sources::Source;
use super::summary::Summary;
use crate::base::{text, units};
use crate::judging::contest::{Board, Row, RowState};
use crate::problem::Overrides;
use crate::report::board::not_judged;
use crate::report::heading::{self, Rule};
use askama::Template;
use itertools::Itertools;
use rayon::prelude::*;

/// The page of one round.
#[derive(Template)]
#[template(path = "page.html")]
pub struct Page {
    name: String,
    summary: String,
    columns: Vec<Column>,
    rows: Vec<BoardRow>,
    /// Whether any problem on the board states no time limit.
    has_assumed_limit: bool,
    /// A sentence on each problem and each solution that has no verdict.
    not_judged: Vec<String>,
    problems: Vec<ProblemSection>,
}

/// The part of the page that is about one judged problem.
struct ProblemSection {
    heading: String,
    anchor: String,
    /// The problem's title, which is empty if it only repeats the heading.
    title: String,
    /// The limits and the number of cases, in one line.
    limits: String,
    /// The origin of the limits in words, if the problem states no time limit.
    origin_of_assumed_limit: Option<String>,
    rules: Vec<Rule>,
    plot: Plot,
    case_times: CaseTimes,
    solutions: Vec<Summary>,
    failures: Vec<Failure>,
    /// The source of each of the solutions, in their order.
    sources: Vec<Source>,
    /// The left and the right of the two places for a source.
    panes: [Pane; 2],
}

/// A place for the source of whichever solution the reader chooses.
struct Pane {
    /// The CSS class of the pane's menu.
    side: &'static str,
    label: &'static str,
    /// The number of the solution that is chosen when the page opens.
    first_choice: usize,
}

impl Page {
    pub fn of(overrides: &Overrides, board: &Board) -> Page {
        let highlighter = Highlighter::new();
        let mut rows = Vec::new();
        let mut problems = Vec::new();
        for (row_index, row) in board.rows.iter().enumerate() {
            let context = match &row.state {
                RowState::Judged(judged) => Some(Context { overrides, board, judged, row_index }),
                _ => None,
            };
            rows.push(BoardRow::of(row, context));
            problems.extend(context.map(|context| ProblemSection::of(context, row, &highlighter)));
        }

        let all_problems = units::count(board.rows.len(), "problem");
        Page {
            name: text::visible(&board.name),
            summary: match board.members.is_empty() {
                true => all_problems,
                false => format!("The team solved {} of {all_problems}.", board.solved_by_team()),
            },
            columns: board.authors().into_iter().map(|author| Column::of(board, author)).collect(),
            rows,
            has_assumed_limit: board.judged().any(|(_, judged)| judged.rules.is_time_assumed),
            not_judged: not_judged(board).iter().map(|it| text::visible_lines(it)).collect(),
            problems,
        }
    }

    /// The most solutions that any problem has. The style has a rule for each one's number.
    fn most_solutions(&self) -> usize {
        self.problems.iter().map(|problem| problem.solutions.len()).max().unwrap_or(0)
    }
}

impl ProblemSection {
    fn of(context: Context, row: &Row, highlighter: &Highlighter) -> ProblemSection {
        let judged = context.judged;
        let rules = &judged.rules;
        let programs = judged.attempts.iter().filter_map(|attempt| attempt.entrant.program());
        let title = Some(&judged.problem.title).filter(|title| **title != row.name);
        let cases = units::count(judged.cases.len(), "case");
        ProblemSection {
            heading: text::visible(&row.heading()),
            anchor: context.anchor(),
            title: text::visible(title.map_or("", String::as_str)),
            limits: format!("{}, {cases}", heading::limits(rules)),
            origin_of_assumed_limit: (rules.is_time_assumed)
                .then(|| text::visible(&rules.limits_origin)),
            rules: heading::rules_in_words(rules, programs),
            plot: Plot::of(context),
            case_times: CaseTimes::of(context),
            solutions: judged.attempts.iter().map(|it| Summary::of(context, it)).collect_vec(),
            failures: failures(context),
            sources: judged
                .attempts
                .par_iter()
                .with_max_len(1)
                .map(|it| Source::of(context, it, highlighter))
                .collect::<Vec<_>>(),
            panes: panes(context),
        }
    }
}

/// The two panes. At first the right one has the fastest solution, and the left one another.
fn panes(context: Context) -> [Pane; 2] {
    let Context { board, judged, .. } = context;
    let fastest = board.fastest(judged).and_then(|author| judged.best_of(author));
    let right = fastest.map_or(judged.attempts.len(), |attempt| context.number_of(attempt));
    let left = (1..=judged.attempts.len()).find(|&number| number != right).unwrap_or(right);
    [
        Pane { side: "left", label: "On the left", first_choice: left },
        Pane { side: "right", label: "On the right", first_choice: right },
    ]
}
