//! What contest.sh prints: a row for each problem, a column for each member, after each failure and
//! note.

use super::advice::Replay;
use super::cases::coloured;
use super::markup::{Markup, COLUMNS};
pub use super::not_judged::not_judged;
use super::table::{self, Column};
use crate::base::terminal::say;
use crate::base::verdict::Verdict;
use crate::base::{text, units};
use crate::judging::contest::{Attempt, Author, Board, JudgedProblem, Row, RowState};
use crate::problem::Overrides;
use console::{measure_text_width, truncate_str};
use itertools::Itertools;

const ORDINARY_WIDTH: usize = 80;
/// The width that the problems' names are cut to, before the members are split into several tables.
const NARROWEST_PROBLEMS: usize = 12;
const WIDEST_PROBLEMS: usize = 30;
/// The width that a member's name is cut to if there is no room. It is that of the widest cell.
const NARROWEST_MEMBER: usize = 9;
/// The least room on a failure's line for its cause. With less, the cause goes on in the next line.
const LEAST_ROOM_FOR_A_CAUSE: usize = 45;

pub struct BoardPrinter<'a> {
    pub overrides: &'a Overrides,
    pub board: &'a Board,
    pub markup: Markup,
}

impl BoardPrinter<'_> {
    pub fn print(&self) {
        self.print_failures();
        self.print_what_was_not_judged();
        self.markup.line(&self.summary());
        for columns in self.tables() {
            say!("\n{}", self.table_with_reasons(&columns));
        }
        say!("");
        self.print_legend();
        let unsolved = self.board.rows.iter().filter(|row| !row.is_solved_by_team());
        let unsolved = unsolved.map(|row| row.short_name().to_string()).collect_vec();
        if !self.board.members.is_empty() && !unsolved.is_empty() {
            self.markup.line(&format!("Left to solve: {}.", text::listed(&unsolved)));
        }
    }

    fn summary(&self) -> String {
        let Board { name, members, rows, .. } = self.board;
        let problems = units::count(rows.len(), "problem");
        if members.is_empty() {
            return format!("{name}: {problems}");
        }
        format!("{name}: the team solved {} of {problems}", self.board.solved_by_team())
    }

    fn print_legend(&self) {
        let mark = match self.markup {
            Markup::Plain => "* marks the fastest",
            Markup::Markdown => "the fastest is bold",
        };
        say!("A time is that of the slowest case, in ms, and {mark}.");
        let assumed = self.board.judged().filter(|(_, it)| it.rules.is_time_assumed).count();
        if assumed > 0 {
            let problems = units::count(assumed, "problem");
            say!("No time limit is stated for {problems}, so one with a ? is derived or assumed.");
        }
    }

    /// One table, or several if the members do not fit side by side.
    fn tables(&self) -> Vec<Vec<Column>> {
        let board = self.board;
        let headings = board.rows.iter().map(|row| self.markup.safe(&row.heading()));
        let mut problems = Column::left("problem", headings.chain(["solved".into()]));
        let limits =
            Column::right("limit", board.rows.iter().map(limit_cell).chain([String::new()]));
        let mut authors =
            board.authors().into_iter().map(|author| self.column_of(author)).collect_vec();
        if self.markup == Markup::Markdown {
            return vec![[vec![problems, limits], authors].concat()];
        }

        let width_of =
            |columns: &[Column]| columns.iter().map(Column::width_with_gap).sum::<usize>();
        let room = table_width();
        let room_for_problems = room.saturating_sub(limits.width_with_gap() + width_of(&authors));
        problems.narrow_to(WIDEST_PROBLEMS);
        if room_for_problems >= problems.width().min(NARROWEST_PROBLEMS) {
            problems.narrow_to(room_for_problems);
            return vec![[vec![problems, limits], authors].concat()];
        }
        for column in &mut authors {
            column.heading = truncate_str(&column.heading, NARROWEST_MEMBER, "~").into();
        }
        let widest = authors.iter().map(Column::width_with_gap).max().unwrap_or(1);
        let most_in_a_table = ((room - NARROWEST_PROBLEMS) / widest).max(1);
        let tables = authors.len().div_ceil(most_in_a_table).max(1);
        let table_for = |some: &[Column]| {
            let mut problems = problems.clone();
            problems.narrow_to(room.saturating_sub(width_of(some)));
            [&[problems], some].concat()
        };
        authors.chunks(authors.len().div_ceil(tables).max(1)).map(table_for).collect()
    }

    /// The table, in which a problem that was not judged has the reason in place of its cells.
    fn table_with_reasons(&self, columns: &[Column]) -> String {
        let mut lines = table::lines(columns, self.markup);
        let first_row = lines.len() - columns[0].cells.len();
        for (index, row) in self.board.rows.iter().enumerate() {
            let reason = match &row.state {
                RowState::Judged(_) => continue,
                RowState::Refused(reason) => {
                    format!("not judged: {}", reason.lines().next().unwrap_or_default())
                }
                RowState::NotReached => "not reached".into(),
            };
            let name = &columns[0].cells[index];
            let reason = self.markup.safe(&reason);
            lines[first_row + index] = match self.markup {
                Markup::Markdown => format!("| {name} | {reason} |"),
                Markup::Plain => {
                    let padding =
                        " ".repeat(columns[0].width_with_gap() - measure_text_width(name));
                    truncate_str(&format!("{name}{padding}{reason}"), table_width(), "...").into()
                }
            };
        }
        lines.join("\n")
    }

    fn column_of(&self, author: Author) -> Column {
        let cell = |row: &Row| match &row.state {
            RowState::Judged(judged) => self.cell(judged, author),
            _ => String::new(),
        };
        let solved = self.board.solved_by(author).to_string();
        let name = self.markup.safe(&self.board.name_of(author));
        Column::left(&name, self.board.rows.iter().map(cell).chain([solved]))
    }

    fn cell(&self, judged: &JudgedProblem, author: Author) -> String {
        let Some(best) = judged.best_of(author) else {
            return if judged.has_skipped(author) { "skipped" } else { "-" }.into();
        };
        let verdict = best.scorecard.verdict();
        let has_time = !matches!(verdict, Verdict::Ce | Verdict::Unchecked);
        let time =
            if has_time { milliseconds(best.scorecard.slowest_seconds()) } else { String::new() };
        let is_fastest = self.board.fastest(judged) == Some(author);
        match self.markup {
            Markup::Markdown if is_fastest => format!("**{} {time}**", verdict.name()),
            Markup::Markdown => format!("{} {time}", verdict.name()).trim_end().into(),
            Markup::Plain if !has_time => coloured(verdict).to_string(),
            Markup::Plain => {
                format!("{:<3} {time:>4}{}", coloured(verdict), if is_fastest { "*" } else { "" })
            }
        }
    }

    fn print_failures(&self) {
        let mut has_any = false;
        for (row, judged) in self.board.judged() {
            for attempt in judged.failures() {
                self.print_failure(row, judged, attempt);
                has_any = true;
            }
        }
        if has_any {
            say!("");
        }
    }

    /// Prints what went wrong, and below it the command that shows it in full.
    fn print_failure(&self, row: &Row, judged: &JudgedProblem, attempt: &Attempt) {
        let verdict = attempt.scorecard.verdict().name();
        let place = judged.failing_case(attempt).map(|case| format!(" on {}", case.name));
        let whose = self.board.short_name(attempt);
        let start =
            format!("{}: {verdict} {whose}{}: ", row.short_name(), place.unwrap_or_default());
        let cause = text::visible(&attempt.cause().unwrap_or_default());
        let rest_of_line = COLUMNS.saturating_sub(measure_text_width(&start));
        let room = match self.markup {
            Markup::Plain if rest_of_line >= LEAST_ROOM_FOR_A_CAUSE => rest_of_line,
            Markup::Plain => COLUMNS,
            Markup::Markdown => 2 * COLUMNS,
        };
        self.markup.item(&format!("{start}{}", truncate_str(&cause, room, "...")));
        self.markup.command(&replay(self.overrides, judged, attempt));
    }

    fn print_what_was_not_judged(&self) {
        let remarks = not_judged(self.board);
        if remarks.is_empty() {
            return;
        }
        say!("Not judged:{}", if self.markup == Markup::Markdown { "\n" } else { "" });
        for remark in remarks {
            self.markup.item(&remark.lines().map(str::trim).join(" "));
        }
        say!("");
    }
}

/// The command that judges the case on which `attempt` first fails.
pub fn replay(overrides: &Overrides, judged: &JudgedProblem, attempt: &Attempt) -> String {
    let solution =
        Some(attempt.entrant.source.as_path()).filter(|_| attempt.author != Author::Project);
    let replay = Replay { problem: &judged.problem, solution, overrides };
    replay.of_own_case(judged.failing_case(attempt).or(judged.cases.first()))
}

/// The width of the terminal, or of an ordinary one if the output goes elsewhere.
fn table_width() -> usize {
    let own = console::Term::stdout().size_checked().map(|(_, columns)| usize::from(columns));
    own.unwrap_or(ORDINARY_WIDTH).max(ORDINARY_WIDTH)
}

fn limit_cell(row: &Row) -> String {
    match &row.state {
        RowState::Judged(judged) => {
            let doubt = if judged.rules.is_time_assumed { "?" } else { "" };
            format!("{} s{doubt}", judged.rules.limits.time_seconds)
        }
        _ => String::new(),
    }
}

/// A time in ms. A short one has a decimal, since the quickest solutions differ by less than 1 ms.
fn milliseconds(seconds: f64) -> String {
    match seconds * 1e3 {
        few if few < 9.95 => format!("{few:.1}"),
        many => format!("{many:.0}"),
    }
}
