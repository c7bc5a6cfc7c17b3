//! `Lines` and its methods. The solutions' tests cover each refusal.

use dice_core::input::{run, Error, Legend, Lines};
use dice_core::{Cell, Grid};
use itertools::Itertools;
use std::io::{BufReader, Read};
use std::process::ExitCode;

fn lines(text: &str) -> Lines<&[u8]> {
    Lines::new(text.as_bytes())
}

#[test]
fn lines_and_their_numbers_do_not_depend_on_the_buffer() {
    const PIECES: [&str; 9] = ["\n", "\r", "\r\n", " ", "\t", "\u{3000}", "a", "黒", "wwwwwwwwwww"];
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..2000 {
        let text = (0..rng.usize(..30)).map(|_| PIECES[rng.usize(..PIECES.len())]).join("");
        let mut lines = Lines::new(BufReader::with_capacity(rng.usize(1..60), text.as_bytes()));
        let plain = text.replace("\r\n", "\n").replace('\r', "\n");
        for (line, number) in
            plain.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty())
        {
            assert_eq!(lines.next_line().unwrap(), Some(line), "{text:?}");
            let located = lines.locate::<()>(Err(Error::refuse("here")));
            assert_eq!(
                located.unwrap_err().to_string(),
                format!("line {number}: here"),
                "{text:?}"
            );
        }
        assert_eq!(lines.next_line().unwrap(), None);
    }
}

#[test]
fn utf16_is_decoded_wherever_the_buffer_ends() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = "\u{feff}a🎲\r\n\r\u{10a}黒".encode_utf16().flat_map(to_bytes).collect_vec();
        for capacity in 2..9 {
            let mut lines = Lines::new(BufReader::with_capacity(capacity, &bytes[..]));
            assert_eq!(lines.next_line().unwrap(), Some("a🎲"));
            assert_eq!(lines.next_line().unwrap(), Some("\u{10a}黒"));
            assert_eq!(lines.next_line().unwrap(), None);
        }
    }
}

#[test]
fn half_a_utf16_character_is_not_lost() {
    let mut lines = Lines::new(&b"\xff\xfea\0\n\0b"[..]);
    assert_eq!(lines.next_line().unwrap(), Some("a"));
    assert_eq!(lines.next_line().unwrap(), Some("\u{fffd}"));
}

#[test]
fn nothing_is_read_past_the_line_that_was_asked_for() {
    struct NeverAnswers;
    impl Read for NeverAnswers {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("this read would wait for ever")
        }
    }
    for typed in [&b"0 0\n"[..], b"0 0\r", b"\xff\xfe0\0 \x000\0\r\0"] {
        let mut lines = Lines::new(BufReader::new(typed.chain(NeverAnswers)));
        assert_eq!(lines.next_sides().unwrap(), None);
    }

    let mut reader = &b"3 4\nthe rest"[..];
    assert_eq!(Lines::new(&mut reader).sides().unwrap(), (3, 4));
    assert_eq!(reader, b"the rest");
}

/// A terminal tells of its end once, and would wait if it were read again.
#[test]
fn the_end_of_the_input_and_an_error_need_to_be_told_only_once() {
    struct Replies(Vec<std::io::Result<&'static [u8]>>);
    impl Read for Replies {
        fn read(&mut self, into: &mut [u8]) -> std::io::Result<usize> {
            self.0.remove(0)?.read(into)
        }
    }
    let after_first_line = |reply| {
        let mut lines = Lines::new(BufReader::new(Replies(vec![Ok(b"1 1\n"), reply])));
        lines.sides().unwrap();
        lines.next_sides().map_err(|error| error.to_string())
    };
    assert_eq!(after_first_line(Ok(b"")), Ok(None));
    assert_eq!(after_first_line(Err(std::io::Error::other("unplugged"))), Err("unplugged".into()));
}

#[test]
fn datasets_end_at_two_zeros_or_with_the_input_but_there_must_be_a_line() {
    let mut unclosed = lines("3 4\n\n");
    assert_eq!(unclosed.next_sides().unwrap(), Some((3, 4)));
    assert_eq!(unclosed.next_sides().unwrap(), None);
    assert_eq!(lines("0 0").next_sides().unwrap(), None);
    let refusal = lines(" \n").next_sides().unwrap_err();
    assert_eq!(refusal.to_string(), "the input is empty, expected a size");
}

#[test]
fn no_method_takes_an_unreadable_line_for_the_end() {
    let after_first_line = || {
        let mut lines = Lines::new(&b"1 1\n\xff\n"[..]);
        lines.sides().unwrap();
        lines
    };
    let refusals = [
        after_first_line().next_line().unwrap_err(),
        after_first_line().next_sides().unwrap_err(),
        after_first_line().sides().unwrap_err(),
        after_first_line().board(Legend { plain: ".", marks: "" }, 1, 1).unwrap_err(),
        after_first_line().permutation_of("ab").unwrap_err(),
        after_first_line().numbers::<i32>().unwrap_err(),
        after_first_line().expect_end("too much").unwrap_err(),
    ];
    for refusal in refusals {
        assert_eq!(refusal.to_string(), "the text is not UTF-8; save it as UTF-8");
    }
}

#[test]
fn only_blank_lines_may_follow_the_end() {
    assert!(lines("\n").expect_end("too much").is_ok());
    assert_eq!(lines("\nmore").expect_end("too much").unwrap_err().to_string(), "too much");
}

#[test]
fn a_refusal_gives_exit_status_2() {
    assert_eq!(run(|_, _| Ok(())), ExitCode::SUCCESS);
    assert_eq!(run(|_, _| Err(Error::refuse("no goal"))), ExitCode::from(2));
}

/// Everything that is read from `text`, up to and including the first refusal.
fn transcript(text: &[u8], capacity: usize) -> Vec<String> {
    const CELLS: Legend = Legend { plain: ".#", marks: "sg" };
    let mut lines = Lines::new(BufReader::with_capacity(capacity, text));
    let mut read = Vec::new();
    let mut read_all = || {
        while let Some((height, width)) = lines.next_sides()? {
            let board = lines.board_ignoring_case(CELLS, height, width)?;
            read.push(format!("{board:?} {:?}", b"sg".map(|mark| board.mark(mark))));
            read.push(format!("{:?}", lines.permutation_of("sg")?));
        }
        Err(Error::refuse("the end"))
    };
    let end: dice_core::input::Result<()> = read_all();
    read.push(lines.locate(end).unwrap_err().to_string());
    read
}

/// Clean lines are read in a faster way if they are in the buffer, which one of a byte prevents.
#[test]
fn the_fast_way_reads_and_refuses_what_the_slow_way_does() {
    const STRAYS: &[u8] = b".#sgSx 019\n\r\xff";
    let mut rng = fastrand::Rng::with_seed(11);
    for _ in 0..1500 {
        let mut text = Vec::new();
        for _ in 0..2 {
            let (height, width) = (rng.usize(1..5), rng.usize(2..12));
            let mut cells = (0..height * width).map(|_| b".#"[rng.usize(..2)]).collect_vec();
            cells[..2].copy_from_slice(b"sg");
            rng.shuffle(&mut cells);
            text.extend(format!("{height} {width}\n").bytes());
            cells.chunks(width).for_each(|row| text.extend(row.iter().chain(b"\n")));
            text.extend(b"gs\n");
        }
        if rng.bool() {
            text = String::from_utf8(text).unwrap().replace('\n', "\r\n").into();
        }
        for _ in 0..rng.u8(..3) {
            let at = rng.usize(..text.len());
            let strays =
                (0..rng.usize(..2)).map(|_| STRAYS[rng.usize(..STRAYS.len())]).collect_vec();
            text.splice(at..at + rng.usize(..2), strays);
        }
        let slowly = transcript(&text, 1);
        assert_eq!(transcript(&text, 1000), slowly, "{}", text.escape_ascii());
        assert_eq!(transcript(&text, rng.usize(2..80)), slowly, "{}", text.escape_ascii());
    }
}

#[test]
fn numbers_are_read_between_any_blanks() {
    let mut lines = lines("\u{feff} 3\t-4\u{a0}+5 \r\n\r\n0.5\u{3000}1e3\n7 8");
    assert_eq!(lines.numbers::<i64>().unwrap(), [3, -4, 5]);
    assert_eq!(lines.numbers::<f64>().unwrap(), [0.5, 1000.0]);
    assert_eq!(lines.array_of_numbers::<u8, 2>().unwrap(), [7, 8]);
}

#[test]
fn a_bad_line_of_numbers_is_refused_with_its_place_and_cause() {
    let refusals = [
        ("\n1 x", "line 2: expected a number of type u8 as word 2, found \"x\""),
        ("256 1", "line 1: expected a number of type u8 as word 1, found \"256\""),
        ("1 -1", "line 1: expected a number of type u8 as word 2, found \"-1\""),
        ("1,2", "line 1: expected a number of type u8 as word 1, found \"1,2\""),
        ("1\n2", "line 1: expected 2 numbers, found 1"),
        ("1 2 3", "line 1: expected 2 numbers, found 3"),
        ("\n", "line 2: expected a number, found the end of the input"),
    ];
    for (text, message) in refusals {
        let mut lines = lines(text);
        let pair = lines.array_of_numbers::<u8, 2>();
        assert_eq!(lines.locate(pair).unwrap_err().to_string(), message);
    }
}

#[test]
fn sides_that_are_far_too_large_are_refused_before_memory_is_set_aside() {
    const FLOOR: Legend = Legend { plain: ".", marks: "" };
    let refusal = |height, width| lines("..").board(FLOOR, height, width).unwrap_err().to_string();
    assert_eq!(refusal(1, 65536), "a side is above 65535 in 1 x 65536");
    assert!(refusal(usize::MAX, usize::MAX).starts_with("a side is above 65535"));
    assert_eq!(refusal(65535, 65535), "the row has 2 cells, expected 65535");
}

#[test]
fn letters_of_two_cases_are_told_apart_with_and_without_spaces() {
    const CELLS: Legend = Legend { plain: "aAb", marks: "S" };
    for row in ["aSA", " a S A"] {
        let board = lines(row).board(CELLS, 1, 3).unwrap();
        assert_eq!(board.grid, Grid::new(1, 3, b"aSA".to_vec()));
        assert_eq!(board.mark(b'S'), Cell::new(0, 1));
        assert_eq!(lines(row).permutation_of("ASa").unwrap(), b"aSA");
    }
    let refusal = |row| lines(row).board(CELLS, 1, 3).unwrap_err().to_string();
    assert_eq!(refusal("asA"), "unknown cell 's', expected one of aAbS");
    assert_eq!(refusal("BSA"), "unknown cell 'B', expected one of aAbS");
    assert!(lines("AB").permutation_of("Ab").is_err());
}

#[test]
fn case_is_ignored_only_on_request_and_then_gives_the_legends_own_letters() {
    const CELLS: Legend = Legend { plain: ".w", marks: "S" };
    let refusal = lines("W.S").board(CELLS, 1, 3).unwrap_err();
    assert_eq!(refusal.to_string(), "unknown cell 'W', expected one of .wS");
    let board = lines("W.s").board_ignoring_case(CELLS, 1, 3).unwrap();
    assert_eq!(board.grid, Grid::from_lines(["w.S"]));
    assert_eq!(board.mark(b'S'), Cell::new(0, 2));
    assert!(lines("Ba").permutation_of("ab").is_err());
    assert_eq!(lines("Ba").permutation_ignoring_case("Ab").unwrap(), b"bA");
}

/// Marks are looked for in groups and blocks of cells, and narrow rows are copied in their own way.
#[test]
fn a_mark_is_found_on_any_cell_of_a_board_of_any_width() {
    const CELLS: Legend = Legend { plain: ".", marks: "ab" };
    let mut rng = fastrand::Rng::with_seed(12);
    for (width, end) in (1..70).cartesian_product(["\n", "\r\n"]) {
        let height = rng.usize(2..70);
        let mut cells = vec![b'.'; height * width];
        cells[..2].copy_from_slice(b"ab");
        rng.shuffle(&mut cells);
        let rows = cells.chunks(width).map(String::from_utf8_lossy).join(end);
        let text = format!("{height} {width}{end}{rows}{end}");
        let mut lines = Lines::new(BufReader::with_capacity(rng.usize(1..5000), text.as_bytes()));
        lines.sides().unwrap();
        let board = lines.board(CELLS, height, width).unwrap();
        assert_eq!(board.grid, Grid::new(height, width, cells));
        for mark in *b"ab" {
            assert_eq!(Some(board.mark(mark)), board.grid.find(mark));
        }
    }
}
