//! submit.sh over real HTTP, against a judge on loopback.

use super::fake_judge::{
    refusal, FakeJudge, LOG_IN, OWN_LIST, PASSWORD, RECENT_LIST, SUBMIT, VERDICT,
};
use super::http::{ok, reply, SILENCE};
use crate::desk::{Desk, Outcome, CUBE};
use serde_json::{json, Value};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;

/// The arguments for a submission that neither side has to compile.
const QUICKLY: &str = "six.py --language Text --no-verify --yes";

/// A desk with `six.rs` and `six.py`, which pass the fake judge's one case but not the problem's
/// own.
fn desk_with_solution() -> Desk {
    let desk = Desk::new();
    desk.write("six.rs", r#"fn main() { println!("6") }"#);
    desk.write("six.py", "6\n");
    desk
}

fn write_problem_whose_answer_is_six(desk: &Desk) {
    let toml =
        "title = 'P'\njudge = 'aoj'\nid = '1290'\nlimits = { time_seconds = 5, memory_mib = 64 }";
    desk.write("p/problem.toml", toml);
    desk.write("p/1.in", "");
    desk.write("p/1.out", "6");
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
    let desk = desk_with_solution();
    let judge = FakeJudge::start();
    let outcome = submit(&desk, &judge, "--yes --json").expect(0, &["19 AC", "as problem 1290"]);
    let url = judge.url.replace("/api", "/status/users/team/submissions/1/1290/judge/77/Rust");
    let expected = json!({"verdict": "AC", "seconds": 0.03, "memory_bytes": 2 << 20, "url": url});
    assert_eq!(serde_json::from_str::<Value>(&outcome.stdout).unwrap(), expected);
}

#[test]
fn a_failure_there_shows_its_case_or_its_compilers_message() {
    let desk = desk_with_solution();
    let judge = FakeJudge::start();
    desk.write("six.rs", "fn main() {}");
    let unverified = "six.rs --no-verify --yes";
    submit(&desk, &judge, unverified)
        .expect(1, &["WA on case 1, 0.03 s, 2.0 MiB", "/judge/77/Rust"]);
    desk.write("six.rs", "fn main() { missing() }");
    submit(&desk, &judge, unverified).expect(1, &["CE", "cannot find function"]);
}

#[test]
fn nothing_is_sent_after_a_failure_here_or_with_no_consent() {
    let desk = desk_with_solution();
    let judge = FakeJudge::start();
    submit(&desk, &judge, "six.rs --yes").expect(1, &["fails its cases"]);
    submit(&desk, &judge, "six.rs --no-verify").expect(2, &["give --yes"]);
    Outcome::of(&mut command(&desk, &judge.url, "a-dicey-problem six.rs --no-verify"))
        .expect(0, &["Paste ", "main.rs on the judge \"uva\""]);
    submit(&desk, &judge, &format!("{QUICKLY} --judge atcoder"))
        .expect(0, &["Paste ", "atcoder.jp"]);
    assert!(judge.state().requests.is_empty());
}

#[test]
fn a_file_alone_goes_to_the_problem_that_its_name_fits() {
    let desk = desk_with_solution();
    let judge = FakeJudge::start();
    desk.write("traveling_cube.py", "6\n");
    let submit = |arguments: &str| Outcome::of(&mut command(&desk, &judge.url, arguments));
    submit(&QUICKLY.replace("six", "traveling_cube")).expect(0, &["as problem 1290"]);
    submit(QUICKLY).expect(2, &["cannot tell which problem six.py is for"]);
    assert_eq!(judge.count(SUBMIT), 1);
}

#[test]
fn the_session_is_kept_privately_for_its_host_and_renewed_when_it_is_over() {
    let desk = desk_with_solution();
    let judge = FakeJudge::start();
    let logins_after_submitting = || {
        submit(&desk, &judge, QUICKLY).expect(0, &[]);
        judge.count(LOG_IN)
    };
    assert_eq!(logins_after_submitting(), 1);
    assert_eq!(logins_after_submitting(), 1);
    // The session ends between two runs, and then in the middle of one.
    judge.state().session += 1;
    assert_eq!(logins_after_submitting(), 2);
    judge.answer_once(SUBMIT, refusal(1101));
    assert_eq!(logins_after_submitting(), 3);
    assert_eq!(judge.state().languages.len(), 4);

    let kept =
        desk.path("state/rolling-dice/sessions").read_dir().unwrap().next().unwrap().unwrap();
    assert_eq!(kept.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(!std::fs::read_to_string(kept.path()).unwrap().contains("sesame"));
    let other = FakeJudge::start();
    submit(&desk, &other, QUICKLY).expect(0, &[]);
    assert_eq!(other.state().requests[0], LOG_IN);
}

#[test]
fn a_login_that_the_first_release_kept_still_opens() {
    let desk = desk_with_solution();
    let judge = FakeJudge::start();
    judge.state().session = 5;
    let port = judge.url.trim_end_matches("/api").rsplit(':').next().unwrap();
    desk.write(
        &format!("state/rolling-dice/sessions/http_127.0.0.1_{port}"),
        r#"{"user":"team","cookies":{"route":"a","session":"5"}}"#,
    );
    submit(&desk, &judge, QUICKLY).expect(0, &["Submitted as team"]);
    assert_eq!(judge.count(LOG_IN), 0);
}

#[test]
fn the_password_goes_nowhere_else() {
    let desk = desk_with_solution();
    let judge = FakeJudge::start();
    let elsewhere = FakeJudge::start();
    let moved = reply(307, &format!("Location: {}/session\r\n", elsewhere.url), Value::Null);
    let echo = reply(500, "", json!({"password": PASSWORD}));
    for (mishap, cause) in
        [(moved, "no redirect is followed"), (echo, "500"), (refusal(1401), "password is wrong")]
    {
        judge.answer_once(LOG_IN, mishap);
        submit(&desk, &judge, QUICKLY).expect(2, &["nothing was sent", cause]);
    }
    assert!(elsewhere.state().requests.is_empty());

    write_problem_whose_answer_is_six(&desk);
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
        let desk = desk_with_solution();
        let judge = FakeJudge::start();
        judge.answer_once(SUBMIT, mishap);
        submit(&desk, &judge, QUICKLY).expect(2, &["it is unknown whether", "/status/users/team/"]);
        assert_eq!(judge.count(SUBMIT), 1);
    }
    let desk = desk_with_solution();
    let judge = FakeJudge::start();
    judge.answer_once(SUBMIT, refusal(4002));
    submit(&desk, &judge, QUICKLY).expect(2, &["nothing was submitted", "4002"]);
}

/// Runs on Linux alone, since only there does `SSL_CERT_FILE` add to the system's certificates.
#[test]
#[cfg(target_os = "linux")]
fn a_tls_fault_leaves_the_fate_unknown_only_once_the_request_has_begun() {
    let identity = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let key = rustls::pki_types::PrivatePkcs8KeyDer::from(identity.signing_key.serialize_der());

    #[expect(deprecated, reason = "it is the one that ureq uses")]
    let provider = rustls::crypto::ring::default_provider().into();
    let config = rustls::ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![identity.cert.der().clone()], key.into())
        .map(std::sync::Arc::new)
        .unwrap();
    let desk = desk_with_solution();
    desk.write("certificate.pem", identity.cert.pem());

    let submit_with_damage = |comes_after_request: bool| {
        use super::http::Request;
        use std::io::Write;
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("https://{}/api", listener.local_addr().unwrap());
        let config = config.clone();
        let server = std::thread::spawn(move || {
            let accept = || {
                let connection = rustls::ServerConnection::new(config.clone()).unwrap();
                rustls::StreamOwned::new(connection, listener.accept().unwrap().0)
            };
            let mut login = accept();
            Request::read(&mut login);
            login.write_all(ok(json!({"id": "team"})).as_bytes()).unwrap();
            let mut submission = accept();
            if comes_after_request {
                assert_eq!(Request::read(&mut submission).path, "/api/submissions");
            }
            let damaged_record = [&b"\x17\x03\x03\x00\x20"[..], &[0; 32]].concat();
            submission.sock.write_all(&damaged_record).unwrap();
            submission
        });
        let mut submit = command(&desk, &url, &format!("{CUBE} {QUICKLY}"));
        let outcome = Outcome::of(submit.env("SSL_CERT_FILE", desk.path("certificate.pem")));
        assert!(!outcome.stderr.contains("cannot log in"), "{}", outcome.stderr);
        server.join().unwrap();
        outcome
    };
    submit_with_damage(true).expect(2, &["it is unknown whether", "/status/users/team/"]);
    submit_with_damage(false).expect(2, &["nothing was submitted"]);
}

#[test]
fn ctrl_c_says_what_is_known_of_the_submission() {
    let stages = [
        (SUBMIT, "it is unknown whether the judge took the submission"),
        (VERDICT, "the judge took the submission, but its verdict is unknown"),
    ];
    for (unanswered, message) in stages {
        let desk = desk_with_solution();
        let judge = FakeJudge::start();
        judge.answer_once(unanswered, SILENCE.into());
        write_problem_whose_answer_is_six(&desk);
        let mut submit = command(&desk, &judge.url, "./p six.rs --yes");
        let mut submit = submit.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        while judge.count(unanswered) == 0 {
            assert!(submit.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(5));
        }
        desk.command("sh").args(["-c", &format!("kill -INT {}", submit.id())]).status().unwrap();

        let output = submit.wait_with_output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        let last_line = said.lines().last().unwrap();
        assert!(last_line.contains(message) && last_line.contains("/status/users/team/"), "{said}");
        assert_eq!(output.status.signal(), Some(2));
        assert_eq!(judge.count(SUBMIT), 1);
    }
}

#[test]
fn it_looks_in_the_users_own_list_and_then_among_the_recent_submissions() {
    let desk = desk_with_solution();
    let judge = FakeJudge::start();
    judge.state().has_own_list = true;
    submit(&desk, &judge, QUICKLY).expect(0, &["number 77"]);
    assert_eq!(judge.count(OWN_LIST), 1);
    assert_eq!(judge.count(RECENT_LIST), 0);

    judge.answer_once(OWN_LIST, ok(json!([{"judgeId": 3, "token": "an earlier one"}])));
    submit(&desk, &judge, QUICKLY).expect(0, &["number 77"]);
    assert_eq!(judge.count(RECENT_LIST), 1);
}

#[test]
fn the_wait_outlasts_a_hiccup_and_then_times_out() {
    let desk = desk_with_solution();
    let judge = FakeJudge::start();
    judge.answer_once(VERDICT, reply(503, "", Value::Null));
    submit(&desk, &judge, QUICKLY).expect(0, &[]);
    judge.state().is_stuck = true;
    submit(&desk, &judge, &format!("{QUICKLY} --timeout 3 --json"))
        .expect(2, &["no verdict came", "/judge/77/", "\"verdict\":null"]);
}

#[test]
#[ignore = "needs g++"]
fn cpp_goes_under_the_standard_that_compiled_it() {
    let desk = desk_with_solution();
    let judge = FakeJudge::start();
    desk.write(
        "old.cpp",
        "#include <stdio.h>\nint main() { char line[99]; gets(line); puts(\"6\"); }",
    );
    submit(&desk, &judge, "old.cpp --no-verify --yes").expect(0, &[]);
    submit(&desk, &judge, "old.cpp --no-verify --yes --language C++17").expect(1, &["CE"]);
    assert_eq!(judge.state().languages, ["C++11", "C++17"]);
}

#[test]
#[ignore = "needs g++"]
fn headers_of_the_teams_own_are_sent_inside_the_file() {
    let desk = Desk::new();
    let judge = FakeJudge::start();
    write_problem_whose_answer_is_six(&desk);
    desk.write("one.h", "#define ONE 1");
    desk.write("lib/two.h", "#define TWO 2");
    desk.write("far/three.h", "#define THREE 3");
    let far = desk.path("far/three.h").display().to_string();
    desk.write(
        "a.cpp",
        format!(
            "#include <cstdio>\n#include \"one.h\"\n#include <two.h>\n#include \"{far}\"\n\
             int main() {{ printf(\"%d\\n\", ONE + TWO + THREE); }}"
        ),
    );
    let mut submit = command(&desk, &judge.url, "./p a.cpp --yes");
    Outcome::of(submit.env("CXXFLAGS", "-I lib -std=c++17")).expect(0, &["1 AC", "/judge/77/"]);
    assert_eq!(judge.state().languages, ["C++17"]);
}

#[test]
#[ignore = "needs g++ and python3"]
fn what_the_judge_will_lack_stops_it_by_name() {
    let desk = Desk::new();
    let judge = FakeJudge::start();
    write_problem_whose_answer_is_six(&desk);
    for folder in [".", "lib"] {
        desk.write(&format!("{folder}/ours.py"), "SIX = 6");
    }
    let library = desk.path("lib").display().to_string();
    let python = |start: &str| format!("{start}\nimport ours\nprint(ours.SIX)");
    let solutions = [
        ("a.cpp", "#include \"gone.h\"".into(), "gone.h"),
        ("a.py", python(""), "No module named 'ours'"),
        (
            "a.py",
            python(&format!("import sys; sys.path.append('{library}')")),
            "ours.py, which the judge",
        ),
    ];
    for (file, source, cause) in solutions {
        desk.write(file, source);
        let mut submit = command(&desk, &judge.url, &format!("./p {file} --yes"));
        Outcome::of(submit.env("PYTHONPATH", &library)).expect(1, &[cause, "judged alone"]);
    }
    assert!(judge.state().requests.is_empty());
}
