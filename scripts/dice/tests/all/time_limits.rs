//! The time limit that is derived for a package which states none.

use crate::desk::{Desk, Outcome};

/// Each second that the slowest submission takes would be a hundred in the limit, but the limit
/// moves in steps of twenty. So a quick submission gives 20, and one that sleeps gives more.
fn package() -> Desk {
    let desk = Desk::new();
    let yaml = "limits: { time_multiplier: 100, time_resolution: 20 }";
    desk.write_all(
        "p",
        &[("problem.yaml", yaml), ("data/secret/1.in", "0\n"), ("data/secret/1.ans", "0\n")],
    );
    desk.script("cat", "cat");
    desk
}

fn limit_in(outcome: &Outcome) -> f64 {
    let (_, rest) = outcome.stdout.split_once("a time limit of ").expect(&outcome.stdout);
    rest.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn it_names_the_submission_and_is_kept_until_a_file_in_its_folder_changes() {
    let desk = package();
    desk.script(
        "p/submissions/accepted/a/run",
        &format!("echo >>{}; . ./wait; cat", desk.quoted("log")),
    );
    desk.write("p/submissions/accepted/a/wait", "sleep 0.6");
    desk.script("p/submissions/accepted/b/run", "cat");
    let slow =
        desk.run("test ./p cat").expect(0, &["its slowest accepted submission, accepted/a, takes"]);
    assert!(limit_in(&slow) >= 60.0);
    assert_eq!(limit_in(&desk.run("test ./p cat")), limit_in(&slow));
    assert_eq!(desk.runs_logged_in("log"), 1);

    desk.write("p/submissions/accepted/a/wait", "");
    assert!(limit_in(&desk.run("test ./p cat")) < 60.0);
}

#[test]
fn only_runs_that_were_ac_on_the_packages_own_cases_count() {
    let desk = package();
    desk.script("p/submissions/accepted/a/run", "sleep 0.1; exit 1");
    let parts = ["the jury's accepted/a gets RE on secret/1", "assumed a time limit of 2 s"];
    desk.run("test ./p cat").expect(0, &parts);

    desk.script("p/submissions/accepted/a/run", "read seconds; sleep $seconds; echo $seconds");
    desk.write_all("other/p", &[("1.in", "0.9\n"), ("1.out", "0.9\n")]);
    assert!(limit_in(&desk.run("test ./p cat --cases other").expect(0, &[])) < 90.0);
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn python_runs_under_pypy_or_else_the_limit_is_called_too_lax() {
    let desk = package();
    desk.write("p/submissions/accepted/a.py", "import time; time.sleep(0.3); print(0)");
    desk.write("which.py", "import sys; print(int(sys.implementation.name != 'pypy'))");
    let run = |name, value| {
        Outcome::of(desk.program("test ./p which.py").env_remove("PYTHON").env(name, value))
    };
    run("UNUSED", "".into()).expect(0, &["pypy3 (as at the contest)"]).without_warnings();
    run("PYTHON", "python3".into()).expect(1, &["(from $PYTHON)"]).without_warnings();

    let find = ["-c", "import sys; print(sys.executable)"];
    let cpython = Outcome::of(desk.command("python3").args(find)).stdout;
    desk.write("bin/.keep", "");
    std::os::unix::fs::symlink(cpython.trim(), desk.path("bin/python3")).unwrap();
    run("PATH", desk.path("bin")).expect(1, &["is too lax", "accepted/a.py", "Install pypy3"]);
}

#[test]
fn a_package_can_say_which_runs_count() {
    let desk = package();
    desk.script("p/submissions/accepted/a/run", "cat");
    desk.script("p/submissions/brute_force/b/run", "sleep 0.3; cat");
    for (cases, slowest) in [("sample", "accepted/a"), ("secret/{ 1, 2 }", "brute_force/b")] {
        let yaml = format!("brute_force: {{ '{cases}': {{ use_for_time_limit: lower }} }}");
        desk.write("p/submissions/submissions.yaml", yaml);
        desk.run("test ./p cat").expect(0, &[&format!("submission, {slowest}, takes")]);
    }
}

#[test]
fn in_the_later_format_every_submission_that_may_not_time_out_counts() {
    let desk = package();
    desk.script("p/submissions/wrong_answer/b/run", "echo 1");
    desk.script(
        "p/submissions/time_limit_exceeded/c/run",
        &format!("echo >>{}", desk.quoted("log")),
    );
    let assumed = "assumed a time limit of 2 s";
    desk.run("test ./p cat").expect(0, &[assumed]);

    desk.write("p/problem.yaml", "problem_format_version: 2025-09");
    let counted = "submission, wrong_answer/b, takes";
    let settings = [
        ("", counted),
        ("wrong_answer: { use_for_time_limit: false }", assumed),
        ("wrong_answer: { permitted: [AC, WA, TLE] }", assumed),
        ("wrong_answer: { permitted: [AC, WA, TLE], secret: { permitted: [WA] } }", counted),
    ];
    for (yaml, told) in settings {
        desk.write("p/submissions/submissions.yaml", yaml);
        desk.run("test ./p cat").expect(0, &[told]);
    }
    assert_eq!(desk.runs_logged_in("log"), 0);
}

#[test]
fn a_submission_that_fails_slowly_is_not_timed_on_every_case() {
    let desk = package();
    desk.write_all("p/data/secret", &[("2.in", "0\n"), ("2.ans", "0\n")]);
    let fails = format!("echo >>{}; sleep 3; exit 1", desk.quoted("log"));
    desk.script("p/submissions/accepted/a/run", &fails);
    desk.run("test ./p cat").expect(0, &["the jury's accepted/a gets RE on secret/1"]);
    assert_eq!(desk.runs_logged_in("log"), 1);
}
