//! A team's day with the installed program, in a repository of its own.
//!
//! `.ci/installed` runs this again with `INSTALLED_DICE` set to a program that has no checkout.

use crate::desk::{checkout, Desk, Outcome};
use crate::listen::{Listener, FROM_EXTENSION};
use serde_json::{json, Value};
use std::process::Command;

const SETTINGS: &str = r#"
[language.cpp]
include = ["lib"]
local_flags = ["-DLOCAL"]
template = "template.cpp"
"#;

const IN_CPP: &str = r#"#include <cstdio>
#include "twice.h"
int main() {
    int number;
    if (std::scanf("%d", &number) == 1) std::printf("%d\n", twice(number));
#ifdef LOCAL
    std::puts("debugging");
#endif
}"#;

const IN_RUST: &str = r#"use dice_core::{Die, Direction, Face};
fn main() {
    proconio::input! { rolls: usize }
    let die = (0..rolls).fold(Die::STANDARD, |die, _| die.roll(Direction::East));
    println!("{}", die[Face::Top]);
}"#;

fn dice(desk: &Desk, arguments: &str) -> Command {
    let program = std::env::var_os("INSTALLED_DICE").unwrap_or(crate::PROGRAM.into());
    let mut command = desk.command(program);
    command.args(arguments.split_whitespace());
    command
}

/// Runs `dice` with no Rust on the PATH.
fn without_rust(desk: &Desk, arguments: &str) -> Outcome {
    let path = std::env::var_os("PATH").unwrap();
    let others = std::env::split_paths(&path).filter(|folder| !folder.join("cargo").exists());
    Outcome::of(dice(desk, arguments).env("PATH", std::env::join_paths(others).unwrap()))
}

fn take_round_from_the_browser(desk: &Desk) {
    let call = "new --listen --port 0 --into week12 --language cpp";
    let listener = Listener::of(dice(desk, call));
    for (name, input, output) in
        [("A. Twice", "3", "6"), ("B. Thrice", "3", "9"), ("C. Roll", "2", "6")]
    {
        let post = json!({
            "name": name,
            "url": format!("https://codeforces.com/contest/1999/problem/{}", &name[..1]),
            "timeLimit": 9000,
            "memoryLimit": 256,
            "tests": [{"input": format!("{input}\n"), "output": format!("{output}\n")}],
            "batch": {"id": "round", "size": 3},
        });
        assert_eq!(listener.post(FROM_EXTENSION, &post), Some(200));
    }
    listener.finish().without_warnings().expect(0, &["week12/c.cpp"]);
}

/// The text that `dice submit` says to paste.
fn to_paste(desk: &Desk, submitted: Outcome) -> String {
    let outcome: Value = serde_json::from_str(&submitted.expect(0, &["1 AC"]).stdout).unwrap();
    desk.read(outcome["file"].as_str().unwrap())
}

#[test]
#[ignore = "needs g++ and python3, and fetches crates"]
fn a_teams_day_goes_from_the_browsers_posts_to_the_files_to_paste() {
    let desk = Desk::new();
    desk.write("dice.toml", SETTINGS);
    desk.write("template.cpp", "int main() {}\n");
    desk.write("lib/twice.h", "inline int twice(int number) { return 2 * number; }\n");
    desk.write("week12/a.cpp", IN_CPP);
    take_round_from_the_browser(&desk);
    assert_eq!([desk.read("week12/a.cpp"), desk.read("week12/b.cpp")], [IN_CPP, "int main() {}\n"]);

    desk.write("week12/b.py", "print(3 * int(input()))\n");
    without_rust(&desk, "test week12/a.cpp week12/b.py").expect(0, &["2 cases: 2 AC"]);
    without_rust(&desk, "run week12/a.cpp --case sample-1").expect(0, &["6\ndebugging\n"]);
    desk.write("week12/c.rs", IN_RUST);
    Outcome::of(dice(&desk, "test").current_dir(desk.path("week12")))
        .expect(0, &["3 cases: 3 AC", "b.cpp is empty, or still the template"]);
    Outcome::of(&mut dice(&desk, "contest week12 --html board.html")).expect(0, &["solved 3 of 3"]);

    let submit = |file: &str| format!("submit week12/{file} --json --base-url http://127.0.0.1:9");
    assert!(to_paste(&desk, without_rust(&desk, &submit("a.cpp"))).contains("inline int twice"));
    assert_eq!(to_paste(&desk, without_rust(&desk, &submit("b.py"))), desk.read("week12/b.py"));
    let bundle = to_paste(&desk, Outcome::of(&mut dice(&desk, &submit("c.rs"))));
    assert!(bundle.contains("mod dice_core") && bundle.contains("mod proconio"));
}

#[test]
#[ignore = "fetches crates"]
fn a_teams_day_has_the_kit_of_a_problem_that_was_copied_out_of_the_checkout() {
    let desk = Desk::new();
    let problem = checkout().join("testcases/dont-rotate-dice");
    Outcome::of(desk.command("cp").arg("-R").arg(problem).arg("dice-maze")).expect(0, &[]);
    desk.script("dice-maze.sh", "echo YES");
    Outcome::of(&mut dice(&desk, "stress dice-maze.sh"))
        .without_warnings()
        .expect(1, &["expected \"NO\"", "saved: dice-maze/stress-"]);
}
