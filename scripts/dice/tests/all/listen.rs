//! new.sh --listen, posted to as the extension does.

use crate::desk::{Desk, Outcome};
use serde_json::{json, Value};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ChildStdout, Command, Stdio};

pub const FROM_EXTENSION: &str = "Origin: moz-extension://1\r\n";

pub struct Listener {
    program: Child,
    stdout: BufReader<ChildStdout>,
    port: u16,
}

impl Listener {
    fn start(desk: &Desk, flags: &str) -> Listener {
        Listener::of(desk.rooted(&format!("new --listen --port 0 {flags}")))
    }

    pub fn of(mut command: Command) -> Listener {
        let mut program = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut stdout = BufReader::new(program.stdout.take().unwrap());
        let mut greeting = String::new();
        stdout.read_line(&mut greeting).unwrap();
        let port = greeting.split([':', '.']).nth(1).unwrap().parse().unwrap();
        Listener { program, stdout, port }
    }

    /// The status that answers a POST with these headers and this body, if any does.
    fn raw_post(&self, headers: &str, body: &str) -> Option<u16> {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).ok()?;
        stream.write_all(format!("POST / HTTP/1.1\r\n{headers}\r\n{body}").as_bytes()).ok()?;
        let mut status_line = String::new();
        BufReader::new(stream).read_line(&mut status_line).ok()?;
        status_line.split(' ').nth(1)?.parse().ok()
    }

    pub fn post(&self, headers: &str, body: &Value) -> Option<u16> {
        let body = body.to_string();
        self.raw_post(&format!("{headers}Content-Length: {}\r\n", body.len()), &body)
    }

    pub fn finish(mut self) -> Outcome {
        let mut stdout = String::new();
        self.stdout.read_to_string(&mut stdout).unwrap();
        let output = self.program.wait_with_output().unwrap();
        // A shell reports an end by a signal in the same way.
        let code = output.status.code().unwrap_or_else(|| 128 + output.status.signal().unwrap());
        Outcome { code, stdout, stderr: String::from_utf8(output.stderr).unwrap() }
    }
}

/// A post with one sample, and with `fields` in addition to the usual ones or in their place.
fn problem(name: &str, url: &str, fields: Value) -> Value {
    let mut post = json!({
        "name": name,
        "url": url,
        "timeLimit": 1500,
        "memoryLimit": 131,
        "tests": [{"input": "1\n", "output": "2\n"}],
    });
    post.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    post
}

fn listen_to_one(desk: &Desk, post: &Value) -> Outcome {
    let listener = Listener::start(desk, "--no-crate");
    assert_eq!(listener.post(FROM_EXTENSION, post), Some(200));
    listener.finish()
}

fn settings(desk: &Desk, name: &str) -> toml::Table {
    toml::from_str(&desk.read(&format!("testcases/{name}/problem.toml"))).unwrap()
}

#[test]
fn it_takes_a_contest_from_the_extension_alone_and_then_ends() {
    let desk = Desk::with_checkout();
    let listener = Listener::start(&desk, "");
    let one_of_three = |name, url| problem(name, url, json!({"batch": {"id": "one", "size": 3}}));

    for origin in ["https://example.com", "null"] {
        let header = format!("Origin: {origin}\r\n");
        assert_eq!(listener.post(&header, &one_of_three("Page", "")), Some(403));
    }
    assert_eq!(listener.raw_post("Content-Length: 99999999999\r\n", ""), Some(413));
    assert_eq!(listener.post("", &json!({})), Some(400));
    let aoj = "https://onlinejudge.u-aizu.ac.jp/challenges/a/1290?year=1";
    for (name, url) in [("Traveling Cube", aoj), ("../\"x\"\n[y]", ""), ("Dice", "")] {
        assert_eq!(listener.post(FROM_EXTENSION, &one_of_three(name, url)), Some(200));
    }
    listener.finish().expect(0, &[]);

    let cube = desk.read("testcases/traveling-cube-2/problem.toml");
    for part in ["id = \"1290\"", aoj, "= 1.5", "= 128"] {
        assert!(cube.contains(part), "{cube}");
    }
    assert_eq!(settings(&desk, "x-y")["title"].as_str(), Some("../\"x\"\\n[y]"));
    assert_eq!(desk.read("testcases/dice-2/judge/sample-1.out"), "2\n");
    assert!(desk.path("crates/x-y/src/main.rs").exists());
    assert!(!desk.path("testcases/page").exists());
}

#[test]
fn every_post_that_is_acknowledged_is_added() {
    let desk = Desk::with_checkout();
    let listener = Listener::start(&desk, "");
    let names = ["tab-one", "tab-two", "tab-three"];
    let statuses = names.map(|name| {
        let post = problem(name, "", json!({"batch": {"id": name, "size": 1}}));
        listener.post(FROM_EXTENSION, &post)
    });
    listener.finish().expect(0, &[]);
    assert_eq!(statuses[0], Some(200));
    for (name, status) in names.iter().zip(statuses) {
        assert_eq!(desk.path(&format!("crates/{name}")).exists(), status == Some(200), "{name}");
    }
}

#[test]
fn a_crate_that_cannot_be_added_costs_no_samples_and_no_other_post() {
    let desk = Desk::with_checkout();
    std::fs::remove_file(desk.path("scripts/solution-template/src/main.rs")).unwrap();
    desk.write("scripts/solution-template/src/bin/solution-template.rs", "");
    let listener = Listener::start(&desk, "");
    for name in ["first", "second"] {
        let post = problem(name, "", json!({"batch": {"id": "one", "size": 2}}));
        assert_eq!(listener.post(FROM_EXTENSION, &post), Some(200));
    }
    listener.finish().expect(2, &["cannot finish adding \"first\"", "2 problems could not be"]);
    assert_eq!(desk.read("testcases/first/judge/sample-1.in"), "1\n");
    assert_eq!(desk.read("testcases/second/judge/sample-1.in"), "1\n");
}

#[test]
fn ctrl_c_adds_what_has_come_and_counts_what_has_not() {
    let desk = Desk::with_checkout();
    let listener = Listener::start(&desk, "--no-crate");
    let post = problem("first", "", json!({"batch": {"id": "one", "size": 3}}));
    assert_eq!(listener.post(FROM_EXTENSION, &post), Some(200));
    let interrupt = format!("kill -INT {}", listener.program.id());
    Outcome::of(desk.command("sh").args(["-c", &interrupt])).expect(0, &[]);
    listener.finish().expect(130, &["first, with 1 sample", "2 problems of the contest did not"]);
}

#[test]
fn a_second_post_overwrites_nothing_and_says_what_it_kept() {
    let desk = Desk::with_checkout();
    let page = "https://codeforces.com/contest/1/problem/A";
    let post = problem("Again", page, json!({}));
    for _ in 0..2 {
        assert_eq!(listen_to_one(&desk, &post).expect(0, &["again: "]).stderr, "");
    }

    let tests = json!([{"input": "3\n", "output": "4\n"}, {"input": "5\n", "output": "6\n"}]);
    let revised = problem("Again", page, json!({"timeLimit": 3000, "tests": tests}));
    listen_to_one(&desk, &revised)
        .expect(0, &["kept older samples", ": sample-1 in ", "from the page in time_seconds"]);
    assert_eq!(desk.read("testcases/again/judge/sample-1.in"), "1\n");
    assert_eq!(desk.read("testcases/again/judge/sample-2.in"), "5\n");

    std::fs::remove_file(desk.path("testcases/again/judge/sample-1.in")).unwrap();
    desk.write("testcases/again/judge/sample-1.out", "mine");
    listen_to_one(&desk, &post).expect(0, &["sample-1, sample-2"]);
    assert_eq!(desk.read("testcases/again/judge/sample-1.out"), "mine");
    assert!(!desk.path("testcases/again/judge/sample-1.in").exists());
}

#[test]
fn it_records_the_judge_and_the_named_files() {
    let desk = Desk::with_checkout();
    let files = json!({
        "input": {"type": "file", "fileName": "word.in"},
        "output": {"type": "file", "fileName": "word.out"},
    });
    let pages = [
        ("codeforces", "https://codeforces.com/gym/1/problem/A"),
        ("atcoder", "https://atcoder.jp/contests/a/tasks/a_b"),
        ("kattis", "https://open.kattis.com/problems/word"),
        ("library-checker", "https://judge.yosupo.jp/problem/word"),
        ("aoj", "https://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=CGL_1_A&lang=en"),
    ];
    for (judge, page) in pages {
        let name = format!("on-{judge}");
        let outcome = listen_to_one(&desk, &problem(&name, page, files.clone()));
        assert_eq!(outcome.expect(0, &["reads word.in", "writes word.out"]).stderr, "");
        let settings = settings(&desk, &name);
        assert_eq!(settings["judge"].as_str(), Some(judge));
        assert_eq!(settings["input_file"].as_str(), Some("word.in"));
        assert_eq!(settings["output_file"].as_str(), Some("word.out"));
    }
    assert_eq!(settings(&desk, "on-aoj")["id"].as_str(), Some("CGL_1_A"));
}

#[test]
fn it_names_whatever_it_cannot_use() {
    let desk = Desk::with_checkout();
    let odd = json!({
        "input": {"type": "regex", "pattern": "leap.*txt"},
        "output": {"type": "file", "fileName": "../out"},
        "timeLimit": 0,
        "memoryLimit": null,
    });
    listen_to_one(&desk, &problem("Odd", "https://contest.invalid/1", odd)).expect(
        0,
        &["leap.*txt", "../out", "no usable time limit", "no usable memory limit", "tokens = true"],
    );
    let settings = settings(&desk, "odd");
    assert!(!settings.contains_key("input_file") && !settings.contains_key("output_file"));

    let room = "https://onlinejudge.u-aizu.ac.jp/services/room.html#Cup/problems/C";
    listen_to_one(&desk, &problem("Room", room, json!({"input": {"type": "socket"}})))
        .expect(0, &["does not show AOJ's id", "unknown type \"socket\""]);
}

#[test]
fn a_round_goes_in_its_own_folder_with_its_labels_and_no_crates() {
    let desk = Desk::with_checkout();
    let listener = Listener::start(&desk, "--into round");
    for (name, page) in [("A - Count", "abc1_a"), ("B - サイコロ", "abc1_b"), ("Judge", "abc1_c")]
    {
        let url = format!("https://atcoder.jp/contests/abc1/tasks/{page}");
        let post = problem(name, &url, json!({"batch": {"id": "one", "size": 3}}));
        assert_eq!(listener.post(FROM_EXTENSION, &post), Some(200));
    }
    listener.finish().expect(0, &["in round/a-count"]);
    for name in ["a-count", "b-abc1-b", "judge"] {
        assert_eq!(desk.read(&format!("round/{name}/judge/sample-1.out")), "2\n");
        assert!(!desk.path("crates").join(name).exists());
        assert!(!desk.path("testcases").join(name).exists());
    }
}
