//! download.sh over real HTTP, against a loopback server that has AOJ's quirks.

use super::http::{ok, reply, Request, SILENCE};
use crate::desk::{checkout, Desk, Outcome, CUBE};
use itertools::Itertools;
use serde_json::json;
use std::collections::HashMap;
use std::io::{Read, Write};
use std::net::TcpListener;
use std::path::Path;
use std::sync::{Arc, Mutex};

const HEADER: &str = "1290/header";
const SAMPLES: &str = "samples/1290";

#[derive(Default)]
struct State {
    /// Raw replies by path below `/testcases/`. The last one repeats.
    replies: HashMap<String, Vec<String>>,
    requests: Vec<String>,
}

struct Server {
    url: String,
    state: Arc<Mutex<State>>,
}

struct Case {
    input: String,
    answer: String,
}

fn case(input: &str, answer: &str) -> Case {
    Case { input: input.into(), answer: answer.into() }
}

impl Server {
    fn start() -> Server {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new(State::default()));
        let shared = state.clone();
        std::thread::spawn(move || {
            let mut kept_waiting = Vec::new();
            for mut stream in listener.incoming().flatten() {
                let path = Request::read(&stream).path.replace("/testcases/", "");
                let mut state = shared.lock().unwrap();
                let answer = match state.replies.get_mut(&path) {
                    Some(replies) if replies.len() > 1 => replies.remove(0),
                    Some(replies) => replies[0].clone(),
                    None => reply(404, "", ""),
                };
                state.requests.push(path);
                match answer.as_str() {
                    SILENCE => kept_waiting.push(stream),
                    _ => drop(stream.write_all(answer.as_bytes())),
                }
            }
        });
        Server { url, state }
    }

    fn set<const N: usize>(&self, path: &str, replies: [String; N]) {
        self.state.lock().unwrap().replies.insert(path.into(), replies.into());
    }

    /// Serves good cases, under a hostile name and with sizes that leave out the last newline.
    fn offer(&self, id: &str, cases: &[Case]) {
        let headers = cases.iter().zip(1..).map(|(Case { input, answer }, serial)| {
            self.set(&format!("{id}/{serial}/in"), [ok(input)]);
            self.set(&format!("{id}/{serial}/out"), [ok(answer)]);
            json!({
                "serial": serial,
                "name": "../../escape",
                "inputSize": input.trim_end().len(),
                "outputSize": answer.trim_end().len(),
            })
        });
        self.set(&format!("{id}/header"), [ok(json!({"headers": headers.collect_vec()}))]);
        self.set(&format!("samples/{id}"), [ok("[]")]);
    }

    fn with_two_cases() -> Server {
        let server = Server::start();
        server.offer("1290", &[case("in 1\r\n", "out 1"), case("in 2\n", "out 2\n")]);
        server
    }

    fn download(&self, desk: &Desk, flags: &str) -> Outcome {
        desk.run(&format!("download {CUBE} --cases got --delay 0 --base-url {} {flags}", self.url))
    }

    fn take_requests(&self) -> Vec<String> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }
}

/// Every file on the desk, hidden ones too.
fn saved(desk: &Desk) -> Vec<String> {
    let files = walkdir::WalkDir::new(desk.path("")).sort_by_file_name().into_iter().flatten();
    let folder = desk.path(&format!("got/{CUBE}/judge"));
    let name = |path: &Path| path.strip_prefix(&folder).unwrap().to_str().unwrap().into();
    files.filter(|entry| entry.file_type().is_file()).map(|entry| name(entry.path())).collect()
}

#[test]
fn it_saves_samples_and_cases_and_then_asks_only_for_what_is_missing() {
    let desk = Desk::new();
    let server = Server::with_two_cases();
    server.set(SAMPLES, [ok(json!([{"serial": 1, "in": "a\n", "out": "b\n"}]))]);
    server.download(&desk, "").expect(0, &["3 new cases"]);
    let names =
        ["case-1.in", "case-1.out", "case-2.in", "case-2.out", "sample-1.in", "sample-1.out"];
    assert_eq!(saved(&desk), names);
    let contents = names.map(|name| desk.read(&format!("got/{CUBE}/judge/{name}")));
    assert_eq!(contents, ["in 1\r\n", "out 1", "in 2\n", "out 2\n", "a\n", "b\n"]);

    server.take_requests();
    std::fs::remove_file(desk.path(&format!("got/{CUBE}/judge/case-2.out"))).unwrap();
    server.download(&desk, "").expect(0, &["1 new case, 2 already"]);
    assert_eq!(server.take_requests(), [SAMPLES, HEADER, "1290/2/in", "1290/2/out"]);
}

fn saved_case(desk: &Desk, name: &str) -> String {
    let read = |extension| desk.read(&format!("got/{CUBE}/judge/{name}.{extension}"));
    format!("{} gives {}", read("in"), read("out"))
}

#[test]
fn a_case_that_has_changed_is_replaced_whole_or_not_at_all() {
    let desk = Desk::new();
    let server = Server::start();
    server.offer("1290", &[case("1 2", "3"), case("4 5", "9")]);
    server.download(&desk, "").expect(0, &["2 new cases"]);

    // The new answer has the size of the old one, so only the input shows the change.
    server.offer("1290", &[case("1 2 3", "6")]);
    server.set("1290/1/out", [reply(404, "", ""), ok("6")]);
    server.download(&desk, "").expect(1, &["is missing case-1.out"]);
    assert_eq!(saved_case(&desk, "case-1"), "1 2 gives 3");
    server.download(&desk, "").expect(0, &["replaced case-1", "still holds case-2"]);
    assert_eq!(saved_case(&desk, "case-1"), "1 2 3 gives 6");
    assert_eq!(saved_case(&desk, "case-2"), "4 5 gives 9");
}

#[test]
fn a_changed_sample_is_replaced_and_a_lack_of_samples_is_said() {
    let desk = Desk::new();
    let server = Server::with_two_cases();
    server.download(&desk, "").expect(0, &["AOJ lists no samples for traveling-cube"]);
    let download_sample = |input: &str, answer: &str| {
        server.set(SAMPLES, [ok(json!([{"in": input, "out": answer}]))]);
        server.download(&desk, "")
    };
    download_sample("1 2", "3").expect(0, &["1 new case"]);
    download_sample("1 2\r\n", "3\r\n").expect(0, &["0 new cases"]);
    download_sample("1 3", "4").expect(0, &["1 new case", "replaced sample-1"]);
    assert_eq!(saved_case(&desk, "sample-1"), "1 3 gives 4");
}

#[test]
fn a_problem_with_no_id_or_broken_settings_does_not_stop_the_others() {
    let desk = Desk::new();
    let server = Server::with_two_cases();
    let toml = "title = 'P'\njudge = 'aoj'\nlimits = { time_seconds = 1, memory_mib = 1 }\n";
    desk.write("testcases/a/problem.toml", toml);
    desk.write("testcases/b/problem.toml", "title =");
    desk.write("testcases/c/problem.toml", format!("{toml}id = '1290'"));
    let mut download = desk.rooted(&format!("download --delay 0 --base-url {}", server.url));
    Outcome::of(&mut download).expect(
        2,
        &["a/problem.toml needs an id", "c: 2 new cases", "nothing was fetched for a, b"],
    );
}

#[test]
fn a_bad_reply_is_never_saved_and_the_good_cases_are_kept() {
    let quirks = [
        (ok("out"), "3 bytes came where 5 are listed (--any-size"),
        (ok("Service Unavailable"), "19 bytes came where 5 are listed"),
        (ok(json!({"error": "busy"})), "are listed"),
        (ok(json!([{"id": 4002, "code": "X", "message": "maintenance"}])), "the server sent"),
        (ok("In preparation.\n"), "the server sent"),
        (ok("out 1..... (terminated because of the limitation)\n"), "cut it short"),
        (ok("/* Test case #1 for problem 1290 is not available. */\n"), "not available"),
        (
            ok("/* This is a single file for multiple testcases. serial should be 1. */"),
            "single file",
        ),
        (ok("<!DOCTYPE html><p>Log in to the wifi"), "DOCTYPE"),
        ("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nout 1 and".into(), "transfer failed"),
        (
            "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n5\r\nout 1\r\n".into(),
            "transfer failed",
        ),
        (String::new(), "transfer failed"),
        (reply(404, "", "out 1"), "404"),
        (reply(500, "", "out 1"), "500"),
        (ok("x".repeat((64 << 20) + 2)), "over the cap"),
    ];
    std::thread::scope(|scope| {
        for (quirk, cause) in quirks {
            scope.spawn(move || {
                let desk = Desk::new();
                let server = Server::with_two_cases();
                server.set("1290/1/out", [quirk]);
                server.download(&desk, "").expect(1, &["is missing case-1.out", cause]);
                assert_eq!(saved(&desk), ["case-2.in", "case-2.out"]);
            });
        }
    });
}

#[test]
fn a_kept_file_that_does_not_fit_is_fetched_again_unless_any_size_will_do() {
    let desk = Desk::new();
    let server = Server::with_two_cases();
    let kept = format!("got/{CUBE}/judge/case-1.out");
    server.set("1290/1/out", [ok("Please log in"), ok("out 1")]);
    for (flags, content) in
        [("--any-size", "Please log in"), ("--any-size", "Please log in"), ("", "out 1")]
    {
        server.download(&desk, flags).expect(0, &[]);
        assert_eq!(desk.read(&kept), content);
    }
}

#[test]
fn sizes_of_nothing_mean_no_data() {
    let desk = Desk::new();
    let server = Server::start();
    server.offer("1290", &[case("", "")]);
    for end in ["in", "out"] {
        desk.write(&format!("got/{CUBE}/judge/case-1.{end}"), "");
    }
    server.download(&desk, "").expect(0, &["lists no data"]);
    assert!(saved(&desk).is_empty());
}

#[test]
fn a_proxy_that_refuses_is_asked_once() {
    let desk = Desk::new();
    let proxy = Server::start();
    let mut download = desk.program("download --cases got --base-url https://127.0.0.1:1");
    download.env("ALL_PROXY", &proxy.url).env_remove("NO_PROXY").env_remove("no_proxy");
    Outcome::of(&mut download).expect(1, &["proxy"]);
    assert_eq!(proxy.take_requests(), ["127.0.0.1:1"]);
}

/// download.sh, with `all_proxy` as the only variable about proxies.
fn download_through(proxy: &str, desk: &Desk, server: &Server) -> Outcome {
    let mut download =
        desk.program(&format!("download {CUBE} --cases got --delay 0 --base-url {}", server.url));
    for name in ["all_proxy", "https_proxy", "http_proxy", "no_proxy"] {
        download.env_remove(name).env_remove(name.to_uppercase());
    }
    Outcome::of(download.env("all_proxy", proxy))
}

#[test]
fn a_socks_proxy_carries_every_request() {
    let desk = Desk::new();
    let server = Server::start();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let proxy = format!("socks5://{}", listener.local_addr().unwrap());
    // It accepts each SOCKS5 handshake, and then answers in the server's place.
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            stream.read_exact(&mut [0; 3]).unwrap();
            stream.write_all(&[5, 0]).unwrap();
            stream.read_exact(&mut [0; 10]).unwrap();
            stream.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).unwrap();
            let body = match Request::read(&stream).path.ends_with(SAMPLES) {
                true => json!([{"in": "a", "out": "b"}]),
                false => json!({"headers": []}),
            };
            stream.write_all(ok(body).as_bytes()).unwrap();
        }
    });
    download_through(&proxy, &desk, &server).expect(0, &["1 new case"]);
    assert!(server.take_requests().is_empty());
}

#[test]
fn a_proxy_that_cannot_be_used_does_not_become_a_direct_connection() {
    let desk = Desk::new();
    let server = Server::with_two_cases();
    let proxy = server.url.replace("http://", "socks6://me:secret@");
    let outcome = download_through(&proxy, &desk, &server)
        .expect(2, &["all_proxy is not the address of a proxy"]);
    assert!(!outcome.stderr.contains("secret"));
    assert!(server.take_requests().is_empty());
}

#[test]
fn a_cut_sample_or_a_broken_list_is_reported() {
    let desk = Desk::new();
    let server = Server::start();
    let cut = "1..... (terminated because of the limitation)";
    server.set(SAMPLES, [ok(json!([{"in": cut, "out": "b"}]))]);
    server.set(HEADER, [ok("/* no such problem */")]);
    server.download(&desk, "").expect(1, &["sample-1.in", "the list of cases", "no such problem"]);
    assert!(saved(&desk).is_empty());
}

#[test]
fn it_retries_what_may_pass() {
    let desk = Desk::new();
    let server = Server::with_two_cases();
    server.set("1290/1/in", [reply(429, "", ""), reply(503, "", ""), SILENCE.into(), ok("in 1\n")]);
    server.download(&desk, "--timeout 1").expect(0, &["2 new cases"]);
    assert_eq!(server.take_requests().iter().filter(|path| *path == "1290/1/in").count(), 4);
}

#[test]
fn with_no_server_it_says_one_line_and_changes_nothing() {
    let desk = Desk::new();
    // The near end of a connection: a port that is ours, and where nobody listens.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let connection = std::net::TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let call =
        format!("download --cases got --base-url http://{}", connection.local_addr().unwrap());
    let outcome = desk.run(&call).expect(1, &["cannot reach"]);
    assert_eq!(outcome.stdout, "");
    assert_eq!(outcome.stderr.lines().count(), 1);
    assert!(!desk.path("got").exists());
}

#[test]
fn a_problem_of_another_judge_is_skipped() {
    let desk = Desk::new();
    let server = Server::start();
    let toml =
        "title = 'P'\njudge = 'uva'\nid = '1'\nlimits = { time_seconds = 1, memory_mib = 1 }";
    desk.write("testcases/p/problem.toml", toml);
    let mut download = desk.rooted(&format!("download --base-url {}", server.url));
    Outcome::of(&mut download).expect(0, &["skipped p"]);
    assert!(server.take_requests().is_empty());
}

/// Serves the cases in `$SAMPLES/PROBLEM/`, or else the project's own, as AOJ would.
#[test]
#[ignore = "builds the scripts"]
fn the_scripts_download_and_judge_every_aoj_problem() {
    let desk = Desk::new();
    let server = Server::start();
    let testcases = checkout().join("testcases");
    let source = std::env::var_os("SAMPLES").map_or(testcases.clone(), Into::into);
    let read = |path: &Path| std::fs::read_to_string(path).unwrap();
    let mut names = Vec::new();
    let mut served = 0;
    for folder in testcases.read_dir().unwrap().flatten().filter(|entry| entry.path().is_dir()) {
        let problem: toml::Table =
            toml::from_str(&read(&folder.path().join("problem.toml"))).unwrap();
        let files = source.join(folder.file_name()).read_dir().into_iter().flatten().flatten();
        let inputs =
            files.map(|file| file.path()).filter(|path| path.extension() == Some("in".as_ref()));
        let cases = inputs
            .map(|input| case(&read(&input), &read(&input.with_extension("out"))))
            .collect_vec();
        if problem.get("judge").and_then(|judge| judge.as_str()) == Some("aoj") {
            server.offer(problem["id"].as_str().unwrap(), &cases);
            served += cases.len();
            names.push(folder.file_name());
        }
    }
    let script = |name: &str| desk.command(checkout().join("scripts").join(name));
    let flags = ["--cases", "got", "--delay", "0", "--base-url", &server.url];
    Outcome::of(script("download.sh").args(&names).args(flags)).expect(0, &[]);
    let judged = Outcome::of(script("test.sh").args(["--cases", "got", "--json"])).expect(0, &[]);
    assert_eq!(judged.column("verdict"), vec!["AC"; served]);
}
