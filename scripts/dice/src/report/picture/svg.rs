//! A picture that plays the roll, with SMIL and no script, so that it also plays as an `<img>`.
//!
//! This gathers what `templates/route.svg` draws, and the template escapes the kit's text. Inside
//! the picture a cell is ten units wide, with its centre on a multiple of ten.

use super::colour::Colour;
use super::legs::{legs, Leg};
use crate::base::text;
use crate::base::trace::{Step, Trace};
use askama::Template;
use itertools::Itertools;
use std::collections::HashSet;

const PIXELS_A_CELL: usize = 44;
/// The longest side of a picture, in pixels. A board that would pass it gets smaller cells.
const MOST_PIXELS: usize = 1000;
const SECONDS_A_MOVE: f64 = 0.45;
/// The time for which the die rests at each end of the route, counted in moves.
const REST: usize = 2;

#[derive(Template)]
#[template(path = "route.svg")]
struct Picture<'a> {
    trace: &'a Trace,
    /// Its width and its height, in its own units.
    across: usize,
    down: usize,
    pixels_a_cell: usize,
    cells: Vec<Cell>,
    legs: Vec<Leg>,
    /// Where the die is at the start of each move and at the end, its rests included.
    frames: Vec<&'a Step>,
}

struct Cell {
    centre: String,
    symbol: char,
    /// Whether it is out of reach, on a board where no route reaches the goal.
    is_faded: bool,
    /// Whether it shows its character. Floor and walls are plain from their colour.
    has_label: bool,
}

/// The picture of a trace, as an `<svg>` element that can also be saved as a file.
pub fn svg(trace: &Trace) -> String {
    let rows = trace.rows.len();
    let columns = trace.rows.first().map_or(0, |row| row.chars().count());
    let [at_start, at_end] = [trace.route.first(), trace.route.last()].map(|it| [it; REST]);
    let frames = at_start.into_iter().chain(trace.route.iter().map(Some)).chain(at_end);
    let picture = Picture {
        trace,
        across: 10 * columns + 2,
        down: 10 * rows + 2,
        pixels_a_cell: PIXELS_A_CELL.min(MOST_PIXELS / rows.max(columns).max(1)),
        cells: cells(trace),
        legs: legs(&trace.route),
        frames: frames.flatten().collect(),
    };
    picture.to_string()
}

fn cells(trace: &Trace) -> Vec<Cell> {
    let reached: HashSet<_> = trace.reached.iter().collect();
    let uses = trace.rows.iter().flat_map(|row| row.chars()).counts();
    let mut cells = Vec::new();
    for (row, symbols) in trace.rows.iter().enumerate() {
        cells.extend(symbols.chars().enumerate().map(|(column, symbol)| Cell {
            centre: format!("{},{}", 10 * column, 10 * row),
            symbol,
            is_faded: !trace.solved && !reached.contains(&(row, column)),
            has_label: Colour::of(trace, symbol).is_none() || uses[&symbol] == 1,
        }));
    }
    cells
}

impl Picture<'_> {
    fn pixels(&self, units: &usize) -> f64 {
        ((units * self.pixels_a_cell) as f64 / 10.0).round()
    }

    fn colour_of(&self, symbol: &char) -> Colour {
        Colour::of(self.trace, *symbol).unwrap_or(Colour::WHITE)
    }

    fn seconds(&self) -> f64 {
        (self.frames.len() - 1) as f64 * SECONDS_A_MOVE
    }

    /// The die's width and height at the start of each move, and halfway through it.
    fn scales(&self) -> String {
        let during = |(from, to): (&&Step, &&Step)| match () {
            _ if from.row != to.row => "1 1;1 .1",
            _ if from.column != to.column => "1 1;.1 1",
            _ => "1 1;1 1",
        };
        self.frames.iter().tuple_windows().map(during).join(";")
    }

    /// Each face of the die, with its opacity in each half move. All faces lie on top of each
    /// other, and only the one that shows is opaque.
    fn faces(&self) -> impl Iterator<Item = (char, Vec<u8>)> + '_ {
        let halves = self.frames.iter().tuple_windows().flat_map(|(from, to)| [from.face, to.face]);
        let shown = halves.collect_vec();
        let opacities = move |face| (face, shown.iter().map(|&it| u8::from(it == face)).collect());
        self.trace.route.iter().map(|step| step.face).unique().map(opacities)
    }
}

fn centre(step: &Step) -> String {
    format!("{},{}", 10 * step.column, 10 * step.row)
}
