//! The page, the terminal, Markdown and JSON tell one report.

use super::browser::{Browser, PHONE};
use crate::contest::{contest, DOUBLES};
use crate::desk::Desk;
use itertools::Itertools;
use serde_json::Value;

const MISSPELT: &str =
    "title = 'B'\ntolerence = 0.1\nlimits = { time_seconds = 600, memory_mib = 256 }";

/// Every text within a JSON value.
fn texts_in(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(list) => list.iter().flat_map(texts_in).collect(),
        Value::Object(fields) => fields.values().flat_map(texts_in).collect(),
        _ => Vec::new(),
    }
}

/// The letters of a text, which no wrapping, escape or measurement changes.
fn letters(text: &str) -> String {
    let is_no_entity = |word: &&str| !["&lt", "&gt"].iter().any(|it| word.ends_with(it));
    text.split(';')
        .filter(is_no_entity)
        .flat_map(str::chars)
        .filter(char::is_ascii_alphabetic)
        .collect()
}

#[test]
fn each_form_says_all_that_json_says() {
    let desk = contest();
    desk.write("round/bus-lines/problem.toml", MISSPELT);
    desk.write("round/bus-lines/open.in", "8\n");
    desk.script("team/ann/a", DOUBLES);
    desk.script("team/ann/b", "cat");
    desk.script("team/bob/b", "echo 9");
    desk.script("team/bob/stray", "");
    desk.write("team/cy/b.go", "package main");

    for call in ["contest round team", "compare round/bus-lines team --rounds 1"] {
        let json = desk.run(&format!("{call} --json --html page.html")).expect(0, &[]).stdout;
        let json: Value = serde_json::from_str(&json).unwrap();
        let notes = json["notes"].as_array().unwrap().iter().map(|note| &note["cause"]);
        let parts = ["title", "summary", "sections", "legend"].map(|part| &json["report"][part]);
        let said = notes.chain(parts).flat_map(texts_in).collect_vec();
        for wanted in ["tolerence", "WA", "b.go"] {
            assert!(said.iter().any(|text| text.contains(wanted)), "no {wanted} in {said:?}");
        }

        let lines = desk.run(call);
        let markdown = desk.run(&format!("{call} --markdown")).stdout;
        for form in [lines.stdout + &lines.stderr, markdown, desk.read("page.html")] {
            let all = letters(&form);
            said.iter().for_each(|it| assert!(all.contains(&letters(it)), "no {it:?} in {form}"));
        }
    }
}

/// A round with a misspelt key, in which Bob's solution to B stalls.
fn round_that_stalls() -> Desk {
    let desk = contest();
    desk.write("round/bus-lines/problem.toml", MISSPELT);
    desk.script("team/ann/a", DOUBLES);
    desk.script("team/bob/b", &format!("touch {}; sleep 600", desk.quoted("stalled")));
    desk
}

#[test]
fn after_ctrl_c_every_form_says_that_it_is_unfinished() {
    for call in ["contest round team", "compare round/bus-lines team/bob"] {
        let printed = |flag| round_that_stalls().interrupt(&format!("{call} {flag}"), "stalled");
        for lines in ["", "--markdown"].map(printed) {
            assert!(lines.contains("Unfinished") && !lines.contains("Left to solve"), "{lines}");
        }
        let json: Value = serde_json::from_str(&printed("--json")).unwrap();
        assert_eq!(json["is_finished"], false);
    }
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_warning_and_an_unfinished_board_are_the_first_things_in_view() {
    let desk = round_that_stalls();
    desk.interrupt("contest round team --html page.html", "stalled");
    for mut browser in Browser::each(&desk) {
        browser.reopen(PHONE);
        assert!(browser.read(".warning:first-child").starts_with("Unfinished"));
        assert!(browser.read(".warning + .warning").contains("tolerence"));
        assert_eq!(browser.read(".board tr:nth-child(2) td:last-child"), "skipped");
        assert!(browser.scroll_and_read(".list li").starts_with("team/bob/b had not run on every"));
    }
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_ranking_has_its_names_in_view_on_a_phone_and_each_leads_to_its_failure() {
    let desk = contest();
    desk.script("right", DOUBLES);
    desk.script("wrong-from-the-second-case", "echo 2");
    let call = "compare round/twice wrong-from-the-second-case right --rounds 2 --html page.html";
    desk.run(call).expect(0, &[]);
    for mut browser in Browser::each(&desk) {
        browser.reopen(PHONE);
        assert_eq!(browser.read(".ranking tr:first-child a .name"), "right");
        browser.click(".ranking tr:last-child a");
        assert_eq!(browser.read(":target .expected mark"), "4");
    }
}
