//! The deprecated readers for proconio, which must go on working.

#![allow(deprecated)]

use crate::input::lines;
use dice_core::input::{Legend, Letters, Lines, Rows, Sides, Size};
use dice_core::{Cell, Grid};
use proconio::{input, read_value};

#[test]
fn proconio_reads_sides_and_letters() {
    input! { from lines("3 4\n0 0\n3 0"), sizes: [Size; 3] }
    assert!(matches!(sizes[..], [Ok(Some((3, 4))), Ok(None), Err(_)]));
    input! { from lines("3 4\n0 0"), sides: [Sides; 2] }
    assert!(matches!(sides[..], [Ok((3, 4)), Err(_)]));
    let refusal = read_value!(from lines("3"), Size).unwrap_err();
    assert_eq!(refusal.to_string(), "expected two positive numbers, found \"3\"");
    assert_eq!(read_value!(from lines("B c a"), with Letters("abc")).unwrap(), b"bca");

    let mut unreadable = Lines::new(&b"\n\xff\n"[..]);
    let size = read_value!(from &mut unreadable, Size);
    let refusal = unreadable.locate(size).unwrap_err();
    assert!(refusal.to_string().starts_with("line 2: the text is not UTF-8"));
}

#[test]
fn proconio_reads_boards() {
    const CELLS: Legend = Legend { plain: ".", marks: "s" };
    let board = read_value!(from lines(".\nS"), with CELLS.rows(2, 1)).unwrap();
    assert_eq!(board.grid, Grid::new(2, 1, b".s".to_vec()));
    assert_eq!(board.mark(b's'), Cell::new(1, 0));
    let refusal = read_value!(from lines(".."), with Rows::new(1, 2, ".", "s")).unwrap_err();
    assert_eq!(refusal.to_string(), "'s' is missing from the board that ends here");
}

#[test]
fn proconio_reads_an_upper_case_legend_alike_with_and_without_spaces() {
    for row in ["a.A", "a . A"] {
        let (grid, _) = read_value!(from lines(row), with Rows::new(1, 3, "aA.", "")).unwrap();
        assert_eq!(grid, Grid::new(1, 3, b"a.A".to_vec()));
    }
}
