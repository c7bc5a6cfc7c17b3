//! The manual: its walk-through does what it shows, and its links lead somewhere.
//!
//! A `sh` block of the walk-through makes files. A `console` block holds commands, each after `$ `,
//! and lines that they must print.

use crate::desk::{checkout, Desk, Outcome};
use itertools::Itertools;
use std::path::Path;

/// The language and the text of each fenced block of a page.
fn blocks_of(page: &str) -> Vec<(String, String)> {
    let page = std::fs::read_to_string(checkout().join(page)).unwrap();
    let fenced = page.split("\n```").skip(1).step_by(2).map(|it| it.split_once('\n').unwrap());
    fenced.map(|(language, text)| (language.into(), text.into())).collect()
}

/// Runs `script` as a reader would, who has `dice` on the PATH.
fn run(desk: &Desk, script: &str) -> Outcome {
    let folder = Path::new(crate::PROGRAM).parent().unwrap().display();
    let mut shell = desk.command("bash");
    shell.args(["-ec", &format!("exec 2>&1\n{script}")]);
    Outcome::of(shell.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap())))
}

/// `step` is a command, and then some of the lines that it prints, in their order.
fn check(desk: &Desk, step: &str) {
    let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
    // The problems are not on AOJ, and even so no call is left with the judge's real address.
    let address =
        if command.starts_with("dice submit") { " --base-url http://127.0.0.1:9" } else { "" };
    let Outcome { code, stdout: printed, .. } = run(desk, &format!("{command}{address}"));
    assert!(code < 2, "{command}\n{printed}");

    let mut printed_lines = printed.lines().map(without_figures);
    for line in shown.lines().filter(|line| !["", "..."].contains(&line.trim())) {
        let is_printed = printed_lines.contains(&without_figures(line));
        assert!(is_printed, "`{command}` does not print\n{line}\nin:\n{printed}");
    }
}

/// The words of a line, less those that differ from run to run: a measurement, which is a number
/// after a verdict or before a unit, and the mark of the fastest.
fn without_figures(line: &str) -> String {
    let words = line.split_whitespace().collect_vec();
    let is_measurement = |index: usize| {
        let is_number = words[index].trim_matches(['(', '*']).parse::<f64>().is_ok();
        let follows_a_verdict = index > 0 && ["AC", "WA"].contains(&words[index - 1]);
        let unit = words.get(index + 1).map(|word| word.trim_end_matches([',', ')', ';']));
        is_number && (follows_a_verdict || matches!(unit, Some("ms" | "KiB" | "MiB")))
    };
    (0..words.len()).filter(|&index| !is_measurement(index)).map(|index| words[index]).join(" ")
}

#[test]
#[ignore = "needs git, g++ and python3, and fetches crates"]
fn the_walk_through_prints_what_it_shows() {
    let desk = Desk::new();
    for (language, text) in blocks_of("scripts/docs/walk-through.md") {
        match language.as_str() {
            "sh" => drop(run(&desk, &text).expect(0, &[])),
            "console" => format!("\n{text}").split("\n$ ").skip(1).for_each(|it| check(&desk, it)),
            other => panic!("nothing runs a block of {other}"),
        }
    }
    assert!(desk.read("team/bob/to-send/b-rolls/main.rs").contains("mod dice_core"));
}

/// What a link to `heading` has after its `#`.
fn anchor_of(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.replace(|c: char| !(c.is_alphanumeric() || "-_".contains(c)), "")
}

#[test]
fn every_link_between_pages_leads_to_a_file_and_a_heading() {
    let folders = ["crates", "scripts", "testcases"].map(|top| checkout().join(top));
    let files = folders.iter().flat_map(walkdir::WalkDir::new).map(|it| it.unwrap().into_path());
    let pages = files.filter(|file| file.extension().is_some_and(|it| it == "md"));
    let (mut links, mut broken) = (0, Vec::new());
    for page in pages.chain([checkout().join("README.md")]) {
        let text = std::fs::read_to_string(&page).unwrap();
        let prose = text.split("```").step_by(2).join("");
        let targets = prose.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for target in targets.filter(|target| !target.starts_with("http")) {
            let (path, anchor) = target.split_once('#').unwrap_or((target, ""));
            let file = if path.is_empty() { page.clone() } else { page.with_file_name(path) };
            let linked = std::fs::read_to_string(&file).unwrap_or_default();
            let mut anchors = linked.lines().filter(|line| line.starts_with('#')).map(anchor_of);
            if !file.exists() || !anchor.is_empty() && !anchors.contains(anchor) {
                broken.push(format!("{}: {target}", page.display()));
            }
            links += 1;
        }
    }
    assert!(broken.is_empty() && links > 30, "of {links} links, these are broken: {broken:#?}");
}
