//! Imperfect and oversized input, through the real binary.

use assert_cmd::Command;
use std::io::{Read, Write};
use std::process::Stdio;

const BINARY: &str = env!("CARGO_BIN_EXE_traveling-cube");
/// A dataset that takes six rolls, each onto the next colour.
const DATASET: &str = "5 3\nkkkkr\nkkmbg\n#yckk\nycmbgr\n";

fn run(input: impl Into<Vec<u8>>) -> assert_cmd::assert::Assert {
    Command::new(BINARY).write_stdin(input).assert()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn files_as_people_save_them_get_the_clean_answer() {
    let clean = format!("{DATASET}{DATASET}0 0\n");
    let spaced = |space| clean.chars().flat_map(|c| [c, space]).collect::<String>();
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let forms: [Vec<u8>; 17] = [
        clean.replace('\n', "\r").into(),
        utf16(&windows.replace('\n', ""), u16::to_le_bytes),
        clean.trim_end().into(),
        clean.replace('\n', "\n\n \t\n").into(),
        clean.to_uppercase().into(),
        spaced(' ').into(),
        spaced('\t').into(),
        spaced('\u{a0}').into(),
        spaced('\u{3000}').into(),
        DATASET.repeat(2).into(),
        DATASET.repeat(2).trim_end().into(),
        format!("\u{feff}{DATASET}").repeat(2).into(),
        [clean.as_bytes(), b"\xff anything"].concat(),
        format!("{}\r\n{clean}", " ".repeat(64 * 1024)).into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        windows.into(),
    ];
    for form in forms {
        run(form).success().stdout("6\n6\n").stderr("");
    }
    run("0 0").success().stdout("");
}

#[test]
fn bad_input_is_refused_with_its_line_after_the_earlier_answers() {
    let edit = |from, to| DATASET.replace(from, to);
    let refusals = [
        (edit("5 3", "5"), "6: expected two positive numbers, found \"5\""),
        (edit("5 3", "5 3 1"), "6: expected two positive numbers, found \"5 3 1\""),
        (edit("5 3", "5 0"), "6: expected two positive numbers, found \"5 0\""),
        (edit("5 3", "-5 3"), "6: expected two positive numbers, found \"-5 3\""),
        (edit("5 3", "1001 3"), "6: a side is above 1000 in \"1001 3\""),
        (
            edit("3", "99999999999999999999"),
            "6: a side is above 1000 in \"5 99999999999999999999\"",
        ),
        (edit("5 3", "3 5"), "7: the row has 5 cells, expected 3; the sizes look swapped"),
        (edit("kkmbg", "kmbg"), "8: the row has 4 cells, expected 5"),
        (edit("kkmbg", "k\u{1b}mbg"), "8: unknown cell '\\u{1b}', expected one of wk#rgbcmy"),
        (edit("kkmbg", "k黒mbg"), "8: unknown cell '黒', expected one of wk#rgbcmy"),
        (edit("kkmbg", "kRmbg"), "8: 'r' is repeated on the board"),
        (edit("#", "w"), "9: '#' is missing from the board that ends here"),
        (edit("ycmbgr", "ycmbgg"), "10: expected a permutation of rgbcmy, found \"ycmbgg\""),
        (edit("ycmbgr\n", ""), "10: expected a permutation of rgbcmy, found the end of the input"),
        ("5 3\nkkkkr\n".into(), "8: the input ends after 1 of 3 rows"),
        (" ".repeat(64 * 1024 + 1), "6: the line is longer than 64 KiB"),
    ];
    for (bad, message) in refusals {
        let message = format!("error: line {message}\n");
        for end in ["\n", "\r\n", "\r"] {
            run(format!("{DATASET}{bad}").replace('\n', end))
                .code(2)
                .stdout("6\n")
                .stderr(message.clone());
        }
    }
}

#[test]
fn unreadable_input_is_refused() {
    run("").code(2).stderr("error: line 1: the input is empty, expected a size\n");
    let not_utf8 = "error: line 2: the text is not UTF-8; save it as UTF-8\n";
    run(&b"5 3\n\xff"[..]).code(2).stderr(not_utf8);
    let unmarked = "error: line 1: the text has zero bytes, as UTF-16 does; save it as UTF-8\n";
    run(utf16(DATASET, u16::to_le_bytes)).code(2).stderr(unmarked);
}

#[test]
fn a_side_of_1000_is_solved() {
    // A multiple of four rolls down the corridor leaves the cube as it started.
    let top = "k".repeat(992) + "kkkkrkkk";
    let middle = "k".repeat(992) + "kkmbgkkk";
    let corridor = format!("#{}wyckkkkk", "w".repeat(991));
    run(format!("1000 3\n{top}\n{middle}\n{corridor}\nycmbgr\n")).success().stdout("998\n");
}

fn spawn() -> std::process::Child {
    let mut command = std::process::Command::new(BINARY);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn it_stops_at_the_closing_line_while_the_input_is_still_open() {
    let mut child = spawn();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{DATASET}0 0").unwrap();
    let mut output = String::new();
    child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(output, "6\n");
}

#[test]
fn a_closed_output_ends_it_quietly() {
    let mut child = spawn();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(DATASET.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
