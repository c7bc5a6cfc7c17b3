//! Kept results: what runs again, and that a kept board equals a fresh one.

use crate::contest::{brief, contest, json_of, DOUBLES};
use crate::desk::{Desk, Outcome};

#[test]
fn only_what_has_changed_runs_again() {
    let desk = contest();
    let logging = |member: &str, body: &str| {
        desk.script(
            &format!("team/{member}/a/run"),
            &format!("echo >>{}; {body}", desk.quoted(member)),
        );
    };
    let runs_in = |flags: &str| {
        ["ann", "bob"].iter().for_each(|log| desk.write(log, ""));
        json_of(&desk, &format!("round team {flags}"));
        ["ann", "bob"].map(|log| desk.runs_logged_in(log))
    };
    logging("ann", DOUBLES);
    logging("bob", "echo 2");
    assert_eq!(runs_in(""), [3, 2], "a solution stops at its first failure");
    assert_eq!(runs_in(""), [0, 0]);
    logging("bob", DOUBLES);
    assert_eq!(runs_in(""), [0, 3]);
    assert_eq!(runs_in("--fresh"), [3, 3]);
    assert_eq!(runs_in("--rounds 2"), [6, 6]);
    assert_eq!(runs_in("--time-limit 4"), [3, 3]);
    assert_eq!(runs_in("--tolerance 0.1"), [3, 3]);
    desk.write("round/twice/data/secret/1.ans", "3\n");
    assert_eq!(runs_in(""), [1, 1]);
}

#[test]
fn a_near_miss_runs_only_its_own_case_again_and_a_clear_tle_nothing() {
    let desk = contest();
    let slow_on_the_last = |log: &str, seconds| {
        let log = desk.quoted(log);
        format!("echo >>{log}; read n; [ $n = 3 ] && sleep {seconds}; echo $((2 * n))")
    };
    desk.script("team/ann/a/run", &slow_on_the_last("near", "1.02"));
    desk.script("team/bob/a/run", &slow_on_the_last("far", "600"));
    for _ in 0..2 {
        let json = json_of(&desk, "round team --time-limit 1");
        assert_eq!(
            brief(&json),
            ["twice ann team/ann/a TLE secret/3", "twice bob team/bob/a TLE secret/3"]
        );
    }
    assert_eq!([desk.runs_logged_in("near"), desk.runs_logged_in("far")], [4, 3]);
}

#[test]
fn a_run_that_was_killed_is_reported_and_not_kept() {
    let desk = contest();
    let once = desk.quoted("once");
    desk.script(
        "team/ann/b/run",
        &format!("[ -e {once} ] && exec cat; touch {once}; kill -TERM $$"),
    );
    desk.run("contest round team").expect(0, &["something outside the judge killed it"]);
    assert_eq!(desk.run("contest round team --json").column("verdict"), ["AC"]);
}

#[test]
fn a_warning_about_a_run_is_kept_with_its_result() {
    let desk = contest();
    desk.script("team/ann/b/run", &format!("echo >>{}", desk.quoted("runs")));
    desk.script("round/bus-lines/interactor/run", "echo heard >$2");
    let limits = "limits = { time_seconds = 9, memory_mib = 256 }";
    let toml = format!("title = 'B'\n{limits}\nchecker.interactor = 'interactor'");
    desk.write("round/bus-lines/problem.toml", toml);
    for _ in 0..2 {
        desk.run("contest round team").expect(0, &["warning: the interactor wrote a file"]);
    }
    assert_eq!(desk.runs_logged_in("runs"), 1);
}

/// The things that can change, each with its states. All states of one have the same length, so
/// that no change shows in a file's size.
const FILES: [(&str, &[&str]); 9] = [
    ("team/ann/a.c", &[
        "#include <stdio.h>\n#include \"factor.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n * FACTOR); }",
        "#include <stdio.h>\n#include \"factor.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n + FACTOR); }",
    ]),
    ("team/ann/factor.h", &["#ifndef FACTOR\n#define FACTOR 2\n#endif", "#ifndef FACTOR\n#define FACTOR 3\n#endif"]),
    ("team/bob/a.py", &["from ours import F\nprint(int(input()) * F)", "from ours import F\nprint(int(input()) + F)"]),
    ("one/ours.py", &["F = 2", "F = 3"]),
    ("round/a-twice/1.in", &["2\n", "4\n"]),
    ("round/a-twice/1.out", &["4\n", "6\n"]),
    ("round/a-twice/check.py", &[
        "import sys, rule\nsys.exit(rule.wrong(*(int(open(f).read()) for f in sys.argv[2:4])) * 1)",
        "import sys, rule\nsys.exit(rule.wrong(*(int(open(f).read()) for f in sys.argv[2:4])) * 2)",
    ]),
    ("round/a-twice/rule.py", &["wrong = lambda got, answer: got != answer", "wrong = lambda got, answer: got <  answer"]),
    ("round/a-twice/problem.toml", &[
        "title = 'T'\nlimits = { time_seconds = 9, memory_mib = 256 }\nchecker = { program = 'check.py' }",
        "title = 'T'\nlimits = { time_seconds = 9, memory_mib = 0.1 }\nchecker = { program = 'check.py' }",
    ]),
];
const VARIABLES: [(&str, &[&str]); 3] = [
    ("CFLAGS", &["", "-DFACTOR=1"]),
    ("PYTHONPATH", &["one", "two"]),
    ("PYTHONOPTIMIZE", &["", "1"]),
];

#[test]
#[ignore = "needs gcc and python3"]
fn after_any_changes_a_kept_board_equals_a_fresh_one() {
    let desk = Desk::new();
    desk.write("two/ours.py", "F = 1");
    let things = FILES.len() + VARIABLES.len();
    let mut states = vec![0; things];
    FILES.iter().for_each(|(file, contents)| desk.write(file, contents[0]));

    let mut random = fastrand::Rng::with_seed(1290);
    let mut boards = std::collections::BTreeSet::new();
    let mut changes: Vec<usize> = (0..things).chain(0..things).collect();
    random.shuffle(&mut changes);
    for changed in changes {
        states[changed] ^= 1;
        if let Some((file, contents)) = FILES.get(changed) {
            desk.write(file, contents[states[changed]]);
        }
        let board = |flag: &str| {
            let mut call = desk.program(&format!("contest round team --json {flag}"));
            for ((name, values), &state) in VARIABLES.iter().zip(&states[FILES.len()..]) {
                call.env(name, values[state]);
            }
            let outcome = Outcome::of(&mut call).expect(0, &[]);
            let details = outcome.results().into_iter().map(|it| it["detail"].to_string());
            (outcome.column("verdict"), details.collect::<Vec<_>>())
        };
        let kept = board("");
        assert_eq!(kept, board("--fresh"), "after change {changed}, in the states {states:?}");
        boards.insert(kept);
    }
    assert!(boards.len() >= 4, "the changes hardly change the board: {boards:?}");
}
