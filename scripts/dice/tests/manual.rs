//! Follows the walk-through and the README as a reader would, through the real scripts.
//!
//! A `sh` block of the walk-through makes files. A `console` block holds commands, each after `$ `,
//! and lines that they must print. The scripts rebuild programs that the other tests run, so this
//! is a test binary of its own.

#[path = "all/desk.rs"]
mod desk;
#[allow(dead_code, reason = "the tests of submit.sh use the rest")]
#[path = "all/online/fake_judge.rs"]
mod fake_judge;
#[path = "all/online/http.rs"]
mod http;

use desk::{checkout, Desk, Outcome};
use fake_judge::{FakeJudge, PASSWORD};
use itertools::Itertools;

const PROGRAM: &str = env!("CARGO_BIN_EXE_dice");
const WALK_THROUGH: &str = "scripts/docs/walk-through.md";
/// Only a terminal is asked this, so the test gives `--yes` in its place.
const QUESTION: &str = "Submit it? [y/N] y";

struct Block {
    language: String,
    text: String,
}

/// A folder that looks like the top of a clone, with a judge to submit to.
struct Reader {
    desk: Desk,
    judge: FakeJudge,
}

fn blocks_of(page: &str) -> Vec<Block> {
    let page = std::fs::read_to_string(checkout().join(page)).unwrap();
    let fenced = page.split("\n```").skip(1).step_by(2);
    let block = |fenced: &str| {
        let (language, text) = fenced.split_once('\n').unwrap();
        Block { language: language.into(), text: text.into() }
    };
    fenced.map(block).collect()
}

impl Reader {
    fn new() -> Reader {
        let desk = Desk::new();
        for folder in ["crates", "scripts", "testcases"] {
            std::os::unix::fs::symlink(checkout().join(folder), desk.path(folder)).unwrap();
        }
        Reader { desk, judge: FakeJudge::start() }
    }

    fn follow(&self, block: &Block) {
        match block.language.as_str() {
            "sh" => drop(self.run(&block.text).expect(0, &[])),
            "console" => {
                let session = format!("\n{}", block.text);
                session.split("\n$ ").skip(1).for_each(|step| self.check(step));
            }
            other => panic!("nothing runs a block of {other}"),
        }
    }

    /// `step` is a command, and then some of the lines that it prints, in their order.
    fn check(&self, step: &str) {
        let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
        let outcome = if command.starts_with("scripts/submit.sh") {
            self.run(&format!("{command} --yes --delay 0 --base-url {}", self.judge.url))
        } else {
            self.run(command)
        };
        let printed = self.as_in_a_clone(&outcome.stdout);
        assert!(outcome.code < 2, "{command}\n{printed}");

        let mut printed_lines = printed.lines().map(without_figures);
        for line in shown.lines().filter(|line| !["", "...", QUESTION].contains(&line.trim())) {
            let is_printed = printed_lines.contains(&without_figures(line));
            assert!(is_printed, "`{command}` does not print\n{line}\nin:\n{printed}");
        }
    }

    fn run(&self, script: &str) -> Outcome {
        let reaches_a_judge = script.contains("submit.sh") || script.contains("download.sh");
        assert!(!reaches_a_judge || script.ends_with(&self.judge.url), "{script}");
        let mut shell = self.desk.command("bash");
        shell.args(["-ec", &format!("exec 2>&1\n{script}")]);
        shell.env("XDG_STATE_HOME", self.desk.path("state"));
        Outcome::of(shell.env("AOJ_ID", "team").env("AOJ_PASSWORD", PASSWORD))
    }

    fn as_in_a_clone(&self, printed: &str) -> String {
        let site = self.judge.url.trim_end_matches("/api");
        let root = format!("{}/", checkout().display());
        printed.replace(&root, "").replace(site, "https://onlinejudge.u-aizu.ac.jp")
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
#[ignore = "it builds the bundler"]
fn the_walk_through_prints_what_it_shows() {
    let reader = Reader::new();
    blocks_of(WALK_THROUGH).iter().for_each(|block| reader.follow(block));
    assert!(reader.desk.read("team/to-send.txt").contains("mod dice_core"));
}

#[test]
#[ignore = "it builds submit.sh"]
fn the_readme_prints_what_it_shows() {
    // Its examples use the walk-through's files, as they are before the mend.
    let reader = Reader::new();
    let files = blocks_of(WALK_THROUGH).into_iter().filter(|block| block.language == "sh");
    let examples = blocks_of("README.md").into_iter().filter(|block| block.language == "console");
    files.chain(examples).for_each(|block| reader.follow(&block));
    assert_eq!(reader.judge.state().languages, ["Rust"]);
}
