//! The board and the route in plain characters. Colour adds nothing that they do not say.

use super::colour::Colour;
use crate::base::trace::{Step, Trace};
use crate::base::{text, units};
use console::style;
use itertools::Itertools;
use std::cmp::Ordering::{Greater, Less};
use std::collections::HashSet;

const MOVES_A_LINE: usize = 32;
/// White, in the terminal's palette of 256 colours.
const WHITE: u8 = 231;
/// Black, in the terminal's palette of 256 colours.
const BLACK: u8 = 16;

/// A cell of the board, as its row and its column.
type Cell = (usize, usize);

/// The characters that are drawn between two neighbouring cells if the route joins them.
struct Arrows {
    forth: char,
    back: char,
    both_ways: char,
}

const ACROSS: Arrows = Arrows { forth: '>', back: '<', both_ways: '-' };
const DOWN: Arrows = Arrows { forth: 'v', back: '^', both_ways: '|' };

/// The picture of a trace for the terminal: the answer, the board with its route, and the moves.
pub fn characters(trace: &Trace) -> String {
    let moves = units::count(trace.route.len().saturating_sub(1), "move");
    let answer = text::visible(&trace.answer);
    let mut parts = vec![match trace.solved {
        true => format!("Answer: {answer}. A shortest route, in {moves}:"),
        false => format!("Answer: {answer}. The die gets this far, in {moves}:"),
    }];
    parts.push(text::indent(&board_with_route(trace)));
    if trace.route.len() > 1 {
        parts.push(text::indent(&list_of_moves(trace)));
    }
    if !trace.solved {
        parts.push("There, it can reach only these cells:".into());
        parts.push(text::indent(&reached_cells(trace)));
    }
    parts.join("\n\n")
}

fn paint(trace: &Trace, symbol: char) -> String {
    let shown = style(text::visible(&symbol.to_string()));
    let Some(colour) = Colour::of(trace, symbol) else { return shown.to_string() };
    let ink = if colour.is_dark() { WHITE } else { BLACK };
    shown.color256(ink).on_true_color(colour.red, colour.green, colour.blue).to_string()
}

/// The board with arrows along the route. Each row takes two lines: its cells, and the arrows to
/// the row below.
fn board_with_route(trace: &Trace) -> String {
    let cells_passed = trace.route.iter().map(|step| (step.row, step.column));
    let moves: HashSet<(Cell, Cell)> = cells_passed.tuple_windows().collect();
    let arrow = |here: Cell, next: Cell, arrows: Arrows| match (
        moves.contains(&(here, next)),
        moves.contains(&(next, here)),
    ) {
        (true, true) => arrows.both_ways,
        (true, false) => arrows.forth,
        (false, true) => arrows.back,
        (false, false) => ' ',
    };

    let mut lines = Vec::new();
    for (row, symbols) in trace.rows.iter().enumerate() {
        let mut cells = String::new();
        let mut below = String::new();
        for (column, symbol) in symbols.chars().enumerate() {
            cells += &paint(trace, symbol);
            cells.push(arrow((row, column), (row, column + 1), ACROSS));
            below.push(arrow((row, column), (row + 1, column), DOWN));
            below.push(' ');
        }
        lines.extend([cells, below]);
    }
    lines.iter().map(|line| line.trim_end()).join("\n").trim_end().into()
}

/// The directions of the moves. Under each is what the deciding face shows after it, and a `*` if
/// it completes a leg.
fn list_of_moves(trace: &Trace) -> String {
    let moves: Vec<(&Step, &Step)> = trace.route.iter().tuple_windows().collect();
    let mut blocks = Vec::new();
    for (index, part) in moves.chunks(MOVES_A_LINE).enumerate() {
        let moves_before = index * MOVES_A_LINE;
        let numbers = format!("moves {}-{}", moves_before + 1, moves_before + part.len());
        let directions = part.iter().map(|(from, to)| direction(from, to)).join(" ");
        let faces = part.iter().map(|(_, to)| paint(trace, to.face)).join(" ");
        let stops = part.iter().map(|(_, to)| if to.stop { '*' } else { ' ' }).join(" ");

        let mut lines = vec![(numbers, directions), (text::visible(trace.deciding_face), faces)];
        if stops.contains('*') {
            lines.push(("arrives".into(), stops.trim_end().into()));
        }
        blocks.push(lines.iter().map(|(label, marks)| format!("{label:<15} {marks}")).join("\n"));
    }
    blocks.join("\n\n")
}

fn reached_cells(trace: &Trace) -> String {
    let reached: HashSet<&Cell> = trace.reached.iter().collect();
    let line = |(row, symbols): (usize, &String)| {
        let shown = |(column, symbol)| match reached.contains(&(row, column)) {
            true => paint(trace, symbol),
            false => ".".into(),
        };
        symbols.chars().enumerate().map(shown).join(" ")
    };
    trace.rows.iter().enumerate().map(line).join("\n")
}

fn direction(from: &Step, to: &Step) -> char {
    match (to.row.cmp(&from.row), to.column.cmp(&from.column)) {
        (Less, _) => 'N',
        (Greater, _) => 'S',
        (_, Greater) => 'E',
        _ => 'W',
    }
}
