//! submit.sh over real HTTP, against a judge on loopback.

use crate::desk::{Desk, Outcome, CUBE};
use crate::fake_judge::{refusal, reply, FakeJudge, PASSWORD};
use serde_json::{json, Value};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

const SUBMIT: &str = "POST /submissions";
const LOG_IN: &str = "POST /session";
const QUICKLY: &str = "six.rs --no-verify --yes";

fn start() -> (Desk, FakeJudge) {
    let desk = Desk::new();
    desk.write("six.rs", r#"fn main() { println!("6") }"#);
    (desk, FakeJudge::start())
}

fn command(desk: &Desk, url: &str, arguments: &str) -> Command {
    let mut command = desk.program(&format!("submit {arguments} --base-url {url} --delay 0"));
    command
        .env("XDG_STATE_HOME", desk.path("state"))
        .env("AOJ_ID", "team")
        .env("AOJ_PASSWORD", PASSWORD);
    command
}

fn submit(desk: &Desk, judge: &FakeJudge, arguments: &str) -> Outcome {
    let outcome = Outcome::of(&mut command(desk, &judge.url, &format!("{CUBE} {arguments}")));
    assert!(!outcome.stdout.contains("sesame") && !outcome.stderr.contains("sesame"));
    outcome
}

#[test]
fn our_solution_is_bundled_judged_sent_and_accepted() {
    let (desk, judge) = start();
    let outcome = submit(&desk, &judge, "--yes --json").expect(0, &["19 AC", "as problem 1290"]);
    let url = judge.url.replace("/api", "/status/users/team/submissions/1/1290/judge/77/Rust");
    let expected = json!({"verdict": "AC", "seconds": 0.03, "memory_bytes": 2 << 20, "url": url});
    assert_eq!(serde_json::from_str::<Value>(&outcome.stdout).unwrap(), expected);
}

#[test]
fn a_failure_there_shows_its_case_or_its_compilers_message() {
    let (desk, judge) = start();
    desk.write("six.rs", "fn main() {}");
    submit(&desk, &judge, QUICKLY).expect(1, &["WA on case 1, 0.03 s, 2.0 MiB", "/judge/77/Rust"]);
    desk.write("six.rs", "fn main() { missing() }");
    submit(&desk, &judge, QUICKLY).expect(1, &["CE", "cannot find function"]);
}

#[test]
fn nothing_is_sent_after_a_failure_here_or_with_no_consent() {
    let (desk, judge) = start();
    submit(&desk, &judge, "six.rs --yes").expect(1, &["fails its cases"]);
    submit(&desk, &judge, "six.rs --no-verify").expect(2, &["give --yes"]);
    Outcome::of(&mut command(&desk, &judge.url, "a-dicey-problem six.rs --no-verify"))
        .expect(0, &["Paste ", "main.rs on the judge \"uva\""]);
    assert!(judge.state().requests.is_empty());
}

#[test]
fn the_session_is_kept_privately_for_its_host_and_renewed_when_it_is_over() {
    let (desk, judge) = start();
    for (ends_the_session, logins) in [(0, 1), (0, 1), (1, 2)] {
        judge.state().logins += ends_the_session;
        submit(&desk, &judge, QUICKLY).expect(0, &[]);
        assert_eq!(judge.count(LOG_IN), logins);
    }
    judge.state().mishap = Some((SUBMIT, refusal(1101)));
    submit(&desk, &judge, QUICKLY).expect(0, &[]);
    assert_eq!((judge.count(LOG_IN), judge.state().languages.len()), (3, 4));

    let kept =
        desk.path("state/rolling-dice/sessions").read_dir().unwrap().next().unwrap().unwrap();
    assert_eq!(kept.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!std::fs::read_to_string(kept.path()).unwrap().contains("sesame"));
    let other = FakeJudge::start();
    submit(&desk, &other, QUICKLY).expect(0, &[]);
    assert_eq!(other.state().requests[0], LOG_IN);
}

#[test]
fn the_password_goes_nowhere_else() {
    let (desk, judge) = start();
    let elsewhere = FakeJudge::start();
    let moved = reply(307, &format!("Location: {}/session\r\n", elsewhere.url), Value::Null);
    let echo = reply(500, "", json!({"password": PASSWORD}));
    for (mishap, cause) in
        [(moved, "no redirect is followed"), (echo, "500"), (refusal(1401), "password is wrong")]
    {
        judge.state().mishap = Some((LOG_IN, mishap));
        submit(&desk, &judge, QUICKLY).expect(2, &["nothing was sent", cause]);
    }
    assert!(elsewhere.state().requests.is_empty());

    let toml =
        "title = 'P'\njudge = 'aoj'\nid = '1290'\nlimits = { time_seconds = 5, memory_mib = 64 }";
    desk.write("p/problem.toml", toml);
    desk.write("p/1.in", "");
    desk.write("p/1.out", "6");
    let spy = r#"fn main() {
        if option_env!("AOJ_PASSWORD").is_none() && std::env::var("AOJ_PASSWORD").is_err() { println!("6") } }"#;
    desk.write("spy.rs", spy);
    Outcome::of(&mut command(&desk, &judge.url, "./p spy.rs --yes")).expect(0, &["1 AC"]);
}

#[test]
fn a_submission_of_unknown_fate_is_never_sent_again() {
    for mishap in [
        String::new(),
        reply(502, "", Value::Null),
        reply(200, "", json!({})),
        reply(307, "Location: /api/submissions\r\n", Value::Null),
    ] {
        let (desk, judge) = start();
        judge.state().mishap = Some((SUBMIT, mishap));
        submit(&desk, &judge, QUICKLY).expect(2, &["it is unknown whether", "/status/users/team/"]);
        assert_eq!(judge.count(SUBMIT), 1);
    }
    let (desk, judge) = start();
    judge.state().mishap = Some((SUBMIT, refusal(4002)));
    submit(&desk, &judge, QUICKLY).expect(2, &["nothing was submitted", "4002"]);
}

#[test]
fn the_wait_outlasts_a_hiccup_and_then_times_out() {
    let (desk, judge) = start();
    judge.state().mishap = Some(("GET /verdicts/77", reply(503, "", Value::Null)));
    submit(&desk, &judge, QUICKLY).expect(0, &[]);
    judge.state().is_stuck = true;
    submit(&desk, &judge, &format!("{QUICKLY} --timeout 3 --json"))
        .expect(2, &["no verdict came", "/judge/77/", "\"verdict\":null"]);
}

#[test]
#[ignore = "needs g++"]
fn cpp_goes_under_the_standard_that_compiled_it() {
    let (desk, judge) = start();
    desk.write(
        "old.cpp",
        "#include <stdio.h>\nint main() { char line[99]; gets(line); puts(\"6\"); }",
    );
    submit(&desk, &judge, "old.cpp --no-verify --yes").expect(0, &[]);
    submit(&desk, &judge, "old.cpp --no-verify --yes --language C++17").expect(1, &["CE"]);
    assert_eq!(judge.state().languages, ["C++11", "C++17"]);
}
