//! The fast way to read lines that are written exactly as a judge writes them, as nearly all are.
//!
//! Such lines need not be looked for, checked as text or trimmed. A board's rows each end `width`
//! bytes after they start, and nearly all its cells are plain, which vector instructions tell for
//! many at once. Boards are read inline, so that a constant legend is part of those instructions.
//!
//! Each function takes what it reads from the start of `text`, and also gives the rest. It explains
//! nothing: whatever it does not take is read again line by line, which finds the fault if any.

use super::legend::{place_among, Board, Legend};
use crate::grid::Grid;
use crate::place::{Cell, MAX_SIDE};
use std::convert::TryInto;

/// How many cells are tested for a mark at once.
const GROUP: usize = 16;

/// A line of two numbers, each of up to four digits, with a space between them.
#[inline]
pub fn two_numbers(text: &[u8]) -> Option<((usize, usize), &[u8])> {
    let (first, text) = number_before(b' ', text)?;
    let (second, text) = number_before(b'\n', text)?;
    Some(((first, second), text))
}

#[inline]
fn number_before(end: u8, text: &[u8]) -> Option<(usize, &[u8])> {
    let length = text.iter().take(4).take_while(|byte| byte.is_ascii_digit()).count();
    let (digits, text) = text.split_at(length);
    let number = digits.iter().fold(0, |number, digit| 10 * number + usize::from(digit - b'0'));
    let rest = text.strip_prefix(&[end])?;
    (length > 0).then_some((number, rest))
}

/// A line of `length` bytes, whatever they are.
#[inline]
pub fn line(text: &[u8], length: usize) -> Option<(&[u8], &[u8])> {
    let rest = text.get(length..)?.strip_prefix(b"\n")?;
    (length > 0).then(|| (&text[..length], rest))
}

/// The rows of a board of this size, which agree with `legend` as they are. Neither side may be
/// above [`MAX_SIDE`].
#[inline(always)]
pub fn board<'a, 'text>(
    mut text: &'text [u8],
    legend: Legend<'a>,
    height: usize,
    width: usize,
) -> Option<(Board<'a>, &'text [u8])> {
    if height == 0 || text.len() < height * (width + 1) {
        return None;
    }
    let mut cells = Vec::with_capacity(height * width);
    for _ in 0..height {
        let (row, rest) = line(text, width)?;
        cells.extend_from_slice(row);
        text = rest;
    }
    let marked_cells = find_marks(&cells, legend, width)?;
    let grid = Grid::new(height, width, cells);
    Some((Board { grid, marks: legend.marks, marked_cells }, text))
}

/// The cell of each of the legend's marks, if each occurs once and all other cells are plain.
#[inline(always)]
fn find_marks(cells: &[u8], legend: Legend, width: usize) -> Option<Vec<Cell>> {
    const NOT_FOUND: Cell = Cell::new(MAX_SIDE, MAX_SIDE);
    let mut marked_cells = vec![NOT_FOUND; legend.marks.len()];
    for (group, flags) in not_plain(cells, legend.plain).chunks_exact(GROUP).enumerate() {
        let mut flags = u128::from_le_bytes(flags.try_into().unwrap());
        while flags != 0 {
            let offset = GROUP * group + flags.trailing_zeros() as usize / 8;
            flags &= flags - 1;
            let marked_cell = &mut marked_cells[place_among(legend.marks, cells[offset])?];
            if *marked_cell != NOT_FOUND {
                return None;
            }
            *marked_cell = Cell::new(offset / width, offset % width);
        }
    }
    (!marked_cells.contains(&NOT_FOUND)).then_some(marked_cells)
}

/// A 1 for each of `cells` that is none of `plain` and a 0 for each other, padded with zeros to
/// whole groups.
#[inline(always)]
fn not_plain(cells: &[u8], plain: &str) -> Vec<u8> {
    let length = cells.len().next_multiple_of(GROUP);
    let mut flags = Vec::with_capacity(length);
    let is_plain = |&cell: &u8| plain.bytes().fold(false, |is, symbol| is | (cell == symbol));
    flags.extend(cells.iter().map(|cell| u8::from(!is_plain(cell))));
    flags.resize(length, 0);
    flags
}
