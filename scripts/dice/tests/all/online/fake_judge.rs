//! AOJ's submission API on loopback. It compiles and runs what it is sent, on one case.

use super::http::{ok, reply, Request, SILENCE};
use crate::desk::{Desk, Outcome};
use serde_json::{json, Value};
use std::io::Write;
use std::net::TcpListener;
use std::sync::{Arc, Mutex, MutexGuard};

pub const PASSWORD: &str = "open \"sesame\"";
pub const LOG_IN: &str = "POST /session";
pub const SUBMIT: &str = "POST /submissions";
pub const OWN_LIST: &str = "GET /submission_records/users/team/problems/1290";
pub const RECENT_LIST: &str = "GET /submission_records/recent";
pub const VERDICT: &str = "GET /verdicts/77";
const INPUT: &str = "5 3\nkkkkr\nkkmbg\n#yckk\nycmbgr\n0 0\n";
const ANSWER: &str = "6\n";

#[derive(Default)]
pub struct State {
    /// Each as `METHOD /path`.
    pub requests: Vec<String>,
    /// The number of the one session that is valid. Each login starts the next.
    pub session: usize,
    /// The languages of the submissions that it took.
    pub languages: Vec<String>,
    /// Whether it serves a user's own submissions, and not only everybody's recent ones.
    pub has_own_list: bool,
    /// Whether it never finishes judging.
    pub is_stuck: bool,
    mishap: Option<Mishap>,
    verdict: Value,
    /// The requests about the last submission, which takes a few to be listed and to be judged.
    polls: usize,
}

struct Mishap {
    request: &'static str,
    reply: String,
}

pub struct FakeJudge {
    pub url: String,
    state: Arc<Mutex<State>>,
}

/// AOJ's reply for the error with this id.
pub fn refusal(id: u32) -> String {
    reply(400, "", json!([{"id": id, "code": "ERROR", "message": "no"}]))
}

impl FakeJudge {
    pub fn start() -> FakeJudge {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/api", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new(State::default()));
        let shared = state.clone();
        std::thread::spawn(move || {
            let mut kept_waiting = Vec::new();
            for mut stream in listener.incoming().flatten() {
                let request = Request::read(&stream);
                match shared.lock().unwrap().answer(&request).as_str() {
                    SILENCE => kept_waiting.push(stream),
                    reply => drop(stream.write_all(reply.as_bytes())),
                }
            }
        });
        FakeJudge { url, state }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    /// Gives the next such `request` this raw `reply` in place of the right one.
    pub fn answer_once(&self, request: &'static str, reply: String) {
        self.state().mishap = Some(Mishap { request, reply });
    }

    pub fn count(&self, request: &str) -> usize {
        self.state().requests.iter().filter(|&seen| seen == request).count()
    }
}

impl State {
    fn answer(&mut self, request: &Request) -> String {
        let route = format!("{} {}", request.method, request.path.replace("/api", ""));
        self.requests.push(route.clone());
        if let Some(mishap) = self.mishap.take_if(|mishap| mishap.request == route) {
            return mishap.reply;
        }
        let body: Value = serde_json::from_slice(&request.body).unwrap_or_default();
        let is_logged_in = request.cookie == format!("route=a; session={}", self.session);
        match route.as_str() {
            LOG_IN => self.log_in(&body),
            "GET /self" | SUBMIT if !is_logged_in => refusal(1102),
            "GET /self" => ok(json!({"id": "team"})),
            SUBMIT => self.take_submission(&body),
            OWN_LIST if self.has_own_list => ok(json!([{"judgeId": 77, "token": "ours"}])),
            RECENT_LIST => self.recent_list(),
            VERDICT => self.verdict(),
            _ => reply(404, "", Value::Null),
        }
    }

    fn log_in(&mut self, body: &Value) -> String {
        if *body != json!({"id": "team", "password": PASSWORD}) {
            return refusal(1401);
        }
        self.session += 1;
        let cookies =
            format!("Set-Cookie: session={}; HttpOnly\r\nSet-Cookie: route=a\r\n", self.session);
        reply(200, &cookies, json!({"id": "team"}))
    }

    fn take_submission(&mut self, body: &Value) -> String {
        assert_eq!(body["problemId"], "1290");
        let language = body["language"].as_str().unwrap();
        self.languages.push(language.into());
        self.verdict = judge(language, body["sourceCode"].as_str().unwrap());
        self.polls = 0;
        ok(json!({"token": "ours"}))
    }

    fn recent_list(&mut self) -> String {
        self.polls += 1;
        let second = match self.polls {
            1 => json!({"judgeId": 76, "token": "theirs"}),
            _ => json!({"judgeId": 77, "token": "ours"}),
        };
        ok(json!([{"judgeId": 78, "token": null}, second]))
    }

    fn verdict(&mut self) -> String {
        self.polls += 1;
        if self.polls < 4 || self.is_stuck {
            return ok(json!({"submissionRecord": {"status": 9}}));
        }
        ok(&self.verdict)
    }
}

/// The reply to `/verdicts/`, once `source` has been judged.
fn judge(language: &str, source: &str) -> Value {
    let desk = Desk::new();
    desk.write("source", source);
    desk.write("input", INPUT);
    let compile = match language {
        "Rust" => "rustc -O -o main source".into(),
        // A program in this language is its own output.
        "Text" => "echo 'cat source' >main && chmod +x main".into(),
        _ => format!("g++ -std={} -x c++ -o main source", language.to_lowercase()),
    };
    let run = |command: &str| Outcome::of(desk.command("sh").args(["-c", command]));
    let compiled = run(&compile);
    let details = |status: u8, cases: Value| {
        json!({
            "compileError": compiled.stderr,
            "runtimeError": "",
            "submissionRecord": {"status": status, "cpuTime": 3, "memory": 2048},
            "caseVerdicts": cases,
        })
    };
    if compiled.code != 0 {
        details(0, json!([]))
    } else if run("./main <input").stdout == ANSWER {
        details(4, json!([{"serial": 1, "status": "AC"}]))
    } else {
        details(1, json!([{"serial": 1, "status": "WA", "memory": null}]))
    }
}
