//! Interactive problems: who is to blame for what.

use crate::desk::Desk;

/// Tells a number, and wants it doubled.
const DOUBLER: &str = r#"n=$(cat "$1"); echo $n; read got; [ "$got" = $((2 * n)) ] || { echo "not $got" >&2; exit 1; }"#;
const RIGHT: &str = "read n; echo $((2 * n))";

#[track_caller]
fn assert_earns(verdict: &str, interactor: &str, solution: &str, parts: &[&str]) {
    let desk = Desk::new();
    desk.write("p/1.in", "21");
    desk.script("interactor", interactor);
    desk.script("solution", solution);
    let outcome = desk.run("test ./p --solution solution --checker interactor --interactive --time-limit 0.3 --memory-limit 32");
    outcome
        .expect(i32::from(verdict != "AC"), parts)
        .expect(i32::from(verdict != "AC"), &[&format!("1 {verdict}")]);
}

#[test]
fn a_rejection_comes_before_what_then_befalls_the_solution() {
    assert_earns("AC", DOUBLER, RIGHT, &[]);
    assert_earns("WA", DOUBLER, "read n; echo 7", &["rejects it: not 7", "< 21\n        > 7"]);
    assert_earns("WA", DOUBLER, "exit 0", &[]);
    for then in ["read more || exit 3", "exec yes", "exec sleep 600"] {
        assert_earns("WA", DOUBLER, &format!("echo 7; {then}"), &[]);
    }
}

#[test]
fn a_solutions_own_fault_comes_before_the_rejection_that_follows() {
    assert_earns("RE", DOUBLER, "read n; exit 3", &[]);
    assert_earns("RE", "read got || kill -SEGV $$", "exit 3", &[]);
    assert_earns("MLE", DOUBLER, "dd if=/dev/zero of=/dev/null bs=100000k", &[]);
    assert_earns("TLE", DOUBLER, "read n; read more", &["did it flush"]);
}

#[test]
fn a_right_answer_excuses_nothing_after_it() {
    assert_earns("RE", DOUBLER, &format!("{RIGHT}; exit 3"), &[]);
    assert_earns("TLE", DOUBLER, &format!("{RIGHT}; exec sleep 600 >&-"), &[]);
    assert_earns("OLE", "cat >/dev/null", "exec cat /dev/zero", &[]);
}

#[test]
fn an_interactor_that_crashes_gives_je() {
    assert_earns("JE", "kill -SEGV $$", "read n || exit 3", &["the interactor failed"]);
    assert_earns("JE", "cat; exit 3", "", &[]);
}

#[test]
#[ignore = "slow"]
fn an_interactor_that_hangs_gives_je() {
    assert_earns("JE", "exec sleep 600", RIGHT, &["did not finish"]);
}
