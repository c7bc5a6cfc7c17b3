//! `dice case`, and the counterexamples of `dice stress`: cases that the next test runs.

use crate::desk::{Desk, Outcome};

const DOUBLES: &str = "read n; echo $((2 * n))";

/// A round whose problem A is to double a number. Its solution is wrong from 5 on.
fn round(settings: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    desk.write_all("week/a-twice", settings);
    desk.script("week/a.sh", "read n; echo $((n < 5 ? 2 * n : 0))");
    desk
}

const OURS: [(&str, &str); 3] = [
    ("problem.toml", "title = 'Twice'\nlimits = { time_seconds = 9, memory_mib = 256 }"),
    ("1.in", "1\n"),
    ("1.out", "2\n"),
];
const PACKAGE: [(&str, &str); 4] = [
    ("problem.yaml", ""),
    (".timelimit", "9"),
    ("data/secret/1.in", "1\n"),
    ("data/secret/1.ans", "2\n"),
];

fn add_case(desk: &Desk, arguments: &str, typed: &str) -> Outcome {
    desk.write("typed", typed);
    let input = std::fs::File::open(desk.path("typed")).unwrap();
    Outcome::of(desk.installed(&format!("case {arguments}")).stdin(input))
}

#[test]
fn a_case_takes_its_answer_from_a_flag_a_file_or_the_reference() {
    let desk = round(&OURS);
    add_case(&desk, "week/a.sh", "2").expect(2, &["--answer", "a_brute.py"]);
    add_case(&desk, "week/a.sh --answer -4", "\u{feff}-2\r\n").expect(0, &["week/a-twice/own.in"]);
    assert_eq!(
        [desk.read("week/a-twice/own.in"), desk.read("week/a-twice/own.out")],
        ["-2\n", "-4\n"]
    );
    desk.write("six", "6");
    for _ in 0..2 {
        add_case(&desk, "week/a.sh --answer-file six", "3").expect(0, &["own-2.in"]);
    }
    desk.script("week/a_brute.sh", DOUBLES);
    add_case(&desk, "week/a.sh --name large", "7").expect(0, &["large.in", "14"]);
    desk.dice("test week/a.sh").expect(1, &["4 cases: 3 AC, 1 WA"]);
    add_case(&desk, "week/a.sh --name ../up", "7").expect(2, &["only letters"]);
}

#[test]
fn an_input_that_the_reference_fails_on_is_not_lost() {
    let desk = round(&OURS);
    desk.script("week/a_brute.sh", "exit 3");
    add_case(&desk, "week/a.sh", "7").expect(2, &["no answer yet", "the reference failed"]);
    assert_eq!(desk.read("week/a-twice/own.in"), "7\n");
}

#[test]
fn a_file_with_no_problem_gets_cases_of_its_own() {
    let desk = Desk::new();
    desk.script("a.sh", DOUBLES);
    add_case(&desk, "a.sh --answer 2", "1").expect(0, &["a_1.in"]);
    add_case(&desk, "a.sh --answer 4", "2").expect(0, &["a_2.in"]);
    desk.dice("test a.sh").expect(0, &["2 AC"]);
}

#[test]
fn a_counterexample_is_run_by_the_next_test_and_a_package_is_never_written_to() {
    let places = [(&OURS[..], "week/a-twice"), (&PACKAGE, "week/counterexamples/a-twice")];
    for (problem, place) in places {
        let desk = round(problem);
        desk.script("week/a_brute.sh", DOUBLES);
        desk.script("week/a_gen.sh", "echo $1");
        let saved = format!("saved: {place}/stress-5.in");
        desk.dice("stress week/a.sh --runs 9").expect(1, &[&saved]);
        desk.dice("test week/a.sh")
            .without_warnings()
            .expect(1, &["stress-5", "2 cases: 1 AC, 1 WA"]);
        desk.dice("contest week").without_warnings().expect(0, &["of 1 problem"]);
        assert_eq!(desk.path("week/a-twice/stress-5.in").exists(), place == "week/a-twice");
    }
}
