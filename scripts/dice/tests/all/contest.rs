//! `dice contest` on a team's folders.

use crate::desk::{Desk, Outcome, CUBE};
use itertools::Itertools;
use serde_json::{json, Value};

pub const DOUBLES: &str = "read n; echo $((2 * n))";

/// A contest whose problems are `twice`, with the label A, and then `bus-lines`, with the label B.
pub fn contest() -> Desk {
    let desk = Desk::new();
    desk.write_all(
        "round",
        &[
            ("problems.yaml", "- { id: twice, label: A }\n- { id: bus-lines, label: B }"),
            ("twice/problem.yaml", "name: Twice"),
            ("twice/.timelimit", "5"),
            ("twice/data/secret/1.in", "1\n"),
            ("twice/data/secret/1.ans", "2\n"),
            ("twice/data/secret/2.in", "2\n"),
            ("twice/data/secret/2.ans", "4\n"),
            ("twice/data/secret/3.in", "3\n"),
            ("twice/data/secret/3.ans", "6\n"),
            ("bus-lines/1.in", "7\n"),
            ("bus-lines/1.out", "7\n"),
        ],
    );
    desk
}

pub fn json_of(desk: &Desk, arguments: &str) -> Value {
    let outcome = desk.run(&format!("contest {arguments} --json")).expect(0, &[]);
    serde_json::from_str(&outcome.stdout).unwrap()
}

/// Each result as its problem, member, solution, verdict and failing case.
pub fn brief(json: &Value) -> Vec<String> {
    let fields = ["problem", "member", "solution", "verdict", "case"];
    let words = |result: &Value| fields.iter().filter_map(|field| result[field].as_str()).join(" ");
    json["results"].as_array().unwrap().iter().map(words).collect()
}

#[test]
fn each_solution_is_found_by_its_problems_name_or_label() {
    let desk = contest();
    desk.script("team/ann/a", DOUBLES);
    desk.script("team/ann/a-greedy.sh", "echo 2");
    desk.script("team/ann/apple", "cat");
    desk.write("team/ann/a.in", "not a solution");
    desk.script("team/bob/deep/down/BusLines", "cat");
    desk.script("team/bob/Twice/run", DOUBLES);
    desk.script("team/cy/b/first", "exit 1");
    desk.script("team/cy/b/second", "cat");
    desk.write("team/cy/a.go", "package main");
    desk.script("round/twice/submissions/accepted/slow/run", &format!("sleep 0.3; {DOUBLES}"));
    desk.script("round/twice/submissions/accepted/very-quick/run", DOUBLES);

    let json = json_of(&desk, "round team");
    let expected = [
        "twice ann team/ann/a AC",
        "twice ann team/ann/a-greedy.sh WA secret/2",
        "twice bob team/bob/Twice AC",
        "twice jury round/twice/submissions/accepted/very-quick AC",
        "bus-lines bob team/bob/deep/down/BusLines AC",
        "bus-lines cy team/cy/b/first RE 1",
        "bus-lines cy team/cy/b/second AC",
    ];
    assert_eq!(brief(&json), expected);
    assert_eq!(json["unmatched"], json!(["team/ann/apple"]));
    assert_eq!(json["skipped"][0]["solution"], "team/cy/a.go");
    assert_eq!(json["refused"], json!([]));
    assert!(json["results"][0]["seconds"].as_f64() > Some(0.0));
    assert!(json["results"][0]["memory_bytes"].as_u64() > Some(0));
}

#[test]
fn a_label_comes_from_the_contest_or_a_folders_name_and_never_from_the_alphabet() {
    let desk = contest();
    std::fs::remove_file(desk.path("round/problems.yaml")).unwrap();
    desk.write_all("round/c-count-up", &[("1.in", ""), ("1.out", "")]);
    ["a", "b", "c"].iter().for_each(|label| desk.script(&format!("team/ann/{label}"), ""));
    let json = json_of(&desk, "round team");
    assert_eq!(brief(&json), ["c-count-up ann team/ann/c AC"]);
    assert_eq!(json["unmatched"], json!(["team/ann/a", "team/ann/b"]));
}

#[test]
fn the_board_has_the_best_attempt_and_each_failure_has_a_command_that_replays_it() {
    let desk = contest();
    desk.script("team/ann/a", &format!("sleep 0.2; {DOUBLES}"));
    desk.script("team/ann/a 2", "echo 2");
    desk.script("team/bob/a", DOUBLES);
    desk.script("team/bob/b", "exit 3");
    let cause = "WA ann/a 2 on secret/2: line 1: expected \"4\", got \"2\"";
    let board = desk
        .run("contest round team")
        .expect(0, &["the team solved 1 of 2 problems", cause])
        .stdout;

    let row = |start| {
        board.lines().find(|line| line.starts_with(start)).unwrap().split_whitespace().collect_vec()
    };
    assert!(board.ends_with("Left to solve: B.\n"), "{board}");
    assert_eq!(row("problem"), ["problem", "limit", "ann", "bob"]);
    let marks = row("A twice")
        .into_iter()
        .skip(4)
        .map(|word| word.trim_start_matches(|c: char| c == '.' || c.is_numeric()));
    assert_eq!(marks.collect_vec(), ["AC", "", "×2", "AC", "*"]);
    assert_eq!(row("B bus-lines")[2..6], ["2", "s?", "-", "RE"]);
    assert_eq!(row("solved"), ["solved", "1", "1"]);

    let replay = board.lines().find(|line| line.contains("test.sh")).unwrap();
    let words = shlex::split(replay).unwrap();
    Outcome::of(desk.program("test").args(&words[1..])).expect(1, &["1 case: 1 WA", "secret/2"]);
    desk.run("contest round team --markdown")
        .expect(0, &["| A twice | 5 s | AC ", r"\* |", "  - `"]);
}

#[test]
fn a_problem_that_cannot_be_judged_has_its_reason_and_stops_no_other() {
    let desk = contest();
    desk.write("round/twice/problem.yaml", "type: scoring");
    desk.script("team/ann/a", DOUBLES);
    desk.script("team/ann/b", "cat");
    let json = json_of(&desk, "round team");
    assert_eq!(brief(&json), ["bus-lines ann team/ann/b AC"]);
    assert_eq!(json["refused"][0]["problem"], "twice");
    assert_eq!(json["left_out"], json!([{ "path": "team/ann/a", "reason": "refused-problem" }]));
    desk.run("contest round team").expect(
        0,
        &["A twice      not judged", "A twice cannot be judged: round/twice is a scoring"],
    );
}

#[test]
fn thirteen_problems_and_five_members_fit_in_one_table_of_80_columns() {
    let desk = Desk::new();
    for label in 'a'..='m' {
        let files = [
            ("problem.yaml", ""),
            (".timelimit", "9"),
            ("data/secret/1.in", ""),
            ("data/secret/1.ans", ""),
        ];
        let problem = format!("round/{label}-a-problem-with-a-long-name");
        desk.write_all(&problem, &files);
        desk.script(&format!("{problem}/submissions/accepted/a/run"), "");
        for member in 1..=5 {
            desk.script(&format!("team/member-{member}/{label}"), "");
        }
    }
    let board = desk.run("contest round team").expect(0, &["solved 13 of 13"]).stdout;
    assert!(board.lines().all(|line| line.chars().count() <= 80), "{board}");
    assert_eq!(board.lines().filter(|line| line.matches("AC").count() == 6).count(), 13, "{board}");
}

#[test]
fn members_who_do_not_fit_get_another_table_and_no_name_is_cut() {
    let desk = contest();
    let members = ["a", "b", "c"].map(|it| format!("the-team-of-{it}-in-the-second-year"));
    members.iter().for_each(|member| desk.script(&format!("team/{member}/b"), "cat"));
    let board = desk.run("contest round team").expect(0, &members.each_ref().map(String::as_str));
    assert!(board.stdout.lines().all(|line| line.chars().count() <= 80), "{}", board.stdout);
}

#[test]
fn ctrl_c_prints_what_is_known_and_keeps_nothing_unfinished() {
    let desk = contest();
    desk.script("team/ann/a", DOUBLES);
    let stalled = desk.quoted("stalled");
    desk.script("team/ann/b", &format!("[ -e {stalled} ] && exec cat; touch {stalled}; sleep 600"));
    let board = desk.interrupt("contest round team --time-limit 60", "stalled");
    assert_eq!(board.matches("AC").count(), 1, "{board}");
    assert_eq!(
        desk.run("contest round team --time-limit 60 --json").column("verdict"),
        ["AC", "AC"]
    );
}

#[test]
#[ignore = "needs python3"]
fn a_helper_is_no_solution_and_its_change_is_seen() {
    let desk = contest();
    desk.write("team/ann/a.py", "from a_tools import FACTOR\nprint(int(input()) * FACTOR)");
    desk.write("team/ann/a_tools.py", "FACTOR = 2");
    let json = json_of(&desk, "round team");
    assert_eq!(brief(&json), ["twice ann team/ann/a.py AC"]);
    assert_eq!(json["unmatched"], json!([]));
    desk.write("team/ann/a_tools.py", "FACTOR = 2 // 0");
    desk.run("contest round team").expect(0, &["RE ann/a.py on secret/1", "ZeroDivisionError"]);
}

#[test]
#[ignore = "needs python3"]
fn an_exception_is_named_however_long_the_names_before_it() {
    let desk = contest();
    let case = format!("round/twice/data/secret/0-{}", "long-".repeat(12));
    desk.write(&format!("{case}.in"), "1\n");
    desk.write(&format!("{case}.ans"), "2\n");
    desk.write("team/ann/a-with-a-rather-long-name-for-an-attempt.py", "{}[7]");
    desk.run("contest round team").expect(0, &["KeyError: 7"]);
}

#[test]
fn with_no_team_the_projects_own_solution_is_the_board() {
    let desk = Desk::new();
    desk.case("none", "0 0\n", "");
    let results = desk.run("contest cases --json").expect(0, &[]);
    assert_eq!(results.column("member"), ["project"]);
    assert_eq!(results.column("problem"), [CUBE]);
    assert_eq!(results.column("verdict"), ["AC"]);
}

#[test]
fn a_wrong_call_says_what_to_give() {
    let desk = contest();
    desk.script("flat/a", DOUBLES);
    desk.run("contest round flat").expect(2, &["flat has no folders", "flat/ann/a.cpp"]);
    desk.run("contest round gone").expect(2, &["cannot read gone"]);
    desk.run("contest round/twice").expect(2, &["is one problem"]);
    for call in ["compare round", "compare ./round"] {
        desk.run(call).expect(2, &["holds whole problems", "contest.sh"]);
    }
}

#[test]
fn with_many_cases_the_first_failure_and_the_slowest_time_are_still_found() {
    let desk = Desk::new();
    for number in 1..=24 {
        desk.write(&format!("round/a-twice/{number}.in"), format!("{number}\n"));
        desk.write(&format!("round/a-twice/{number}.out"), format!("{}\n", 2 * number));
    }
    let log = desk.quoted("log");
    desk.script(
        "team/ann/a",
        &format!("read n; [ $n = 9 ] && echo >>{log} && sleep 0.5; echo $((2 * n))"),
    );
    desk.script("team/bob/a", "read n; [ $n -ge 11 ] || echo $((2 * n))");
    let json = json_of(&desk, "round team --time-limit 20");
    assert_eq!(brief(&json), ["a-twice ann team/ann/a AC", "a-twice bob team/bob/a WA 11"]);
    assert_eq!(desk.runs_logged_in("log"), 2, "the slowest case is timed again, alone");
}
