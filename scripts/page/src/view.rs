//! A contest's board, in the words and numbers that the page shows.

use crate::failure::Failure;
use crate::highlight::{Highlighter, SourceFile};
use crate::look::{colour_of, is_lesser, tone_of};
use crate::plot::Plot;
use askama::Template;
use itertools::Itertools;
use judge::base::{text, units, Checkout};
use judge::judging::contest::{Attempt, Author, Board, JudgedProblem, Row, RowState};
use judge::output::board::{not_judged, replay};
use judge::output::heading::{self, Rule};
use judge::problem::Overrides;

#[derive(Template)]
#[template(path = "page.html")]
pub struct Page {
    name: String,
    summary: String,
    columns: Vec<Column>,
    rows: Vec<BoardRow>,
    not_judged: Vec<String>,
    problems: Vec<ProblemSection>,
}

struct Column {
    name: String,
    colour: String,
    solved: usize,
}

struct BoardRow {
    heading: String,
    anchor: String,
    /// Why it has no cells, if it has none.
    reason: Option<String>,
    cells: Vec<Cell>,
}

enum Cell {
    Empty,
    Skipped,
    Best { anchor: String, result: Summary, is_fastest: bool, attempts: usize },
}

/// How a solution did on a whole problem.
struct Summary {
    verdict: String,
    /// The CSS class for the verdict.
    tone: &'static str,
    slowest: String,
    memory: String,
    passed: String,
}

struct ProblemSection {
    heading: String,
    anchor: String,
    title: String,
    limits: String,
    rules: Vec<Rule>,
    plot: Plot,
    solutions: Vec<SolutionPanel>,
    failures: Vec<Failure>,
}

struct SolutionPanel {
    name: String,
    anchor: String,
    colour: String,
    /// Whether another of its author's attempts did better.
    is_lesser: bool,
    result: Summary,
    files: Vec<SourceFile>,
}

impl Page {
    pub fn of(checkout: &Checkout, overrides: &Overrides, board: &Board) -> Page {
        let authors = board.authors();
        let column = |&author: &Author| Column {
            name: text::visible(&board.name_of(author)),
            colour: colour_of(author),
            solved: board.solved_by(author),
        };
        let problems = units::count(board.rows.len(), "problem");
        let highlighter = Highlighter::new();
        let section = |(index, row): (usize, &Row)| {
            let RowState::Judged(judged) = &row.state else { return None };
            let maker = SectionMaker {
                checkout,
                overrides,
                board,
                judged,
                index,
                highlighter: &highlighter,
            };
            Some(maker.section(row))
        };
        Page {
            name: text::visible(&board.name),
            summary: match board.members.is_empty() {
                true => problems,
                false => format!("The team solved {} of {problems}.", board.solved_by_team()),
            },
            columns: authors.iter().map(column).collect(),
            rows: (0..board.rows.len()).map(|index| board_row(board, index, &authors)).collect(),
            not_judged: not_judged(board)
                .iter()
                .map(|remark| text::visible_lines(remark))
                .collect(),
            problems: board.rows.iter().enumerate().filter_map(section).collect(),
        }
    }
}

fn board_row(board: &Board, index: usize, authors: &[Author]) -> BoardRow {
    let row = &board.rows[index];
    let mut shown = BoardRow {
        heading: text::visible(&row.heading()),
        anchor: problem_anchor(index),
        reason: None,
        cells: Vec::new(),
    };
    match &row.state {
        RowState::Judged(judged) => {
            shown.cells =
                authors.iter().map(|&author| cell(board, index, judged, author)).collect();
        }
        RowState::Refused(reason) => {
            let first_line = reason.lines().next().unwrap_or_default();
            shown.reason =
                Some(format!("Not judged: {}", text::visible(&text::clip(first_line, 160))));
        }
        RowState::NotReached => shown.reason = Some("Not reached".into()),
    }
    shown
}

fn cell(board: &Board, index: usize, judged: &JudgedProblem, author: Author) -> Cell {
    let Some(best) = judged.best_of(author) else {
        return if judged.has_skipped(author) { Cell::Skipped } else { Cell::Empty };
    };
    let position = judged.attempts.iter().position(|attempt| std::ptr::eq(attempt, best));
    Cell::Best {
        anchor: solution_anchor(index, position.unwrap_or(0)),
        result: Summary::of(best),
        is_fastest: board.fastest(judged) == Some(author),
        attempts: judged.attempts.iter().filter(|attempt| attempt.author == author).count(),
    }
}

struct SectionMaker<'a> {
    checkout: &'a Checkout,
    overrides: &'a Overrides,
    board: &'a Board,
    judged: &'a JudgedProblem,
    /// The problem's place on the board.
    index: usize,
    highlighter: &'a Highlighter,
}

impl SectionMaker<'_> {
    fn section(&self, row: &Row) -> ProblemSection {
        let SectionMaker { checkout, overrides, board, judged, .. } = *self;
        let programs = judged.attempts.iter().filter_map(|attempt| attempt.entrant.program());
        let failure = |attempt: &Attempt| {
            let command = replay(checkout, overrides, judged, attempt);
            Failure::of(checkout, judged, attempt, board.short_name(attempt), command)
        };
        let title = Some(&judged.problem.title).filter(|title| **title != row.name);
        ProblemSection {
            heading: text::visible(&row.heading()),
            anchor: problem_anchor(self.index),
            title: text::visible(title.map_or("", String::as_str)),
            limits: format!(
                "{}, {}",
                heading::limits(&judged.rules),
                units::count(judged.cases.len(), "case")
            ),
            rules: heading::rules_in_words(&judged.rules, programs),
            plot: Plot::of(board, judged),
            solutions: judged
                .attempts
                .iter()
                .enumerate()
                .map(|(at, it)| self.panel(at, it))
                .collect_vec(),
            failures: judged.failures().into_iter().map(failure).collect(),
        }
    }

    fn panel(&self, position: usize, attempt: &Attempt) -> SolutionPanel {
        SolutionPanel {
            name: self.board.short_name(attempt),
            anchor: solution_anchor(self.index, position),
            colour: colour_of(attempt.author),
            is_lesser: is_lesser(self.judged, attempt),
            result: Summary::of(attempt),
            files: self.highlighter.sources_of(&attempt.entrant),
        }
    }
}

impl Summary {
    fn of(attempt: &Attempt) -> Summary {
        let scorecard = &attempt.scorecard;
        let verdict = scorecard.verdict();
        let if_it_ran = |figure: String| if scorecard.has_run() { figure } else { String::new() };
        Summary {
            verdict: verdict.name(),
            tone: tone_of(verdict),
            slowest: if_it_ran(units::time(scorecard.slowest_seconds())),
            memory: if_it_ran(units::size(scorecard.peak_memory_bytes())),
            passed: format!("{}/{}", scorecard.accepted_cases(), scorecard.outcomes.len()),
        }
    }
}

fn problem_anchor(index: usize) -> String {
    format!("problem-{}", index + 1)
}

fn solution_anchor(problem_index: usize, position: usize) -> String {
    format!("{}-solution-{}", problem_anchor(problem_index), position + 1)
}
