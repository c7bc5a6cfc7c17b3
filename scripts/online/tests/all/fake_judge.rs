//! AOJ's submission API on loopback. It compiles and runs what it is sent, on one case.

use crate::desk::{Desk, Outcome};
use serde_json::{json, Value};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};

pub const PASSWORD: &str = "open \"sesame\"";
const CASE: [&str; 2] = ["5 3\nkkkkr\nkkmbg\n#yckk\nycmbgr\n0 0\n", "6\n"];

#[derive(Default)]
pub struct State {
    /// Each as `METHOD /path`.
    pub requests: Vec<String>,
    /// The one session that is valid.
    pub logins: usize,
    /// The languages of the submissions that it took.
    pub languages: Vec<String>,
    /// A request, and the raw reply that it gets once in place of the right one.
    pub mishap: Option<(&'static str, String)>,
    pub is_stuck: bool,
    verdict: Value,
    looks: usize,
}

pub struct FakeJudge {
    pub url: String,
    state: Arc<Mutex<State>>,
}

pub fn reply(status: u16, headers: &str, body: Value) -> String {
    let body = body.to_string();
    format!("HTTP/1.1 {status} X\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len())
}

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
            for mut stream in listener.incoming().flatten() {
                let (request, cookie, body) = read(&stream);
                let answer = shared.lock().unwrap().answer(&request, &cookie, &body);
                let _ = stream.write_all(answer.as_bytes());
            }
        });
        FakeJudge { url, state }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn count(&self, request: &str) -> usize {
        self.state().requests.iter().filter(|&seen| seen == request).count()
    }
}

fn read(stream: &TcpStream) -> (String, String, Value) {
    let mut reader = BufReader::new(stream);
    let head: Vec<_> =
        reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let header =
        |name: &str| head.iter().find_map(|line| line.strip_prefix(name)).unwrap_or_default();
    let mut body = vec![0; header("content-length: ").parse().unwrap_or(0)];
    reader.read_exact(&mut body).unwrap();
    let request = head[0].trim_end_matches(" HTTP/1.1").replace("/api", "");
    (request, header("cookie: ").into(), serde_json::from_slice(&body).unwrap_or_default())
}

impl State {
    fn answer(&mut self, request: &str, cookie: &str, body: &Value) -> String {
        self.requests.push(request.into());
        if let Some((_, reply)) = self.mishap.take_if(|mishap| mishap.0 == request) {
            return reply;
        }
        let is_logged_in = cookie == format!("route=a; session={}", self.logins);
        match request {
            "POST /session" if *body != json!({"id": "team", "password": PASSWORD}) => {
                refusal(1401)
            }
            "POST /session" => {
                self.logins += 1;
                let cookies = format!(
                    "Set-Cookie: session={}; HttpOnly\r\nSet-Cookie: route=a\r\n",
                    self.logins
                );
                reply(200, &cookies, json!({"id": "team"}))
            }
            "GET /self" | "POST /submissions" if !is_logged_in => refusal(1102),
            "GET /self" => reply(200, "", json!({"id": "team"})),
            "POST /submissions" => {
                assert_eq!(body["problemId"], "1290");
                let [language, source] =
                    ["language", "sourceCode"].map(|key| body[key].as_str().unwrap());
                self.languages.push(language.into());
                (self.verdict, self.looks) = (judge(language, source), 0);
                reply(200, "", json!({"token": "ours"}))
            }
            "GET /submission_records/recent" => {
                self.looks += 1;
                let ours = (self.looks > 1).then(|| json!({"judgeId": 77, "token": "ours"}));
                reply(
                    200,
                    "",
                    json!([{"judgeId": 78, "token": null}, ours.unwrap_or(json!({"judgeId": 76, "token": "theirs"}))]),
                )
            }
            "GET /verdicts/77" => {
                self.looks += 1;
                let running = json!({"submissionRecord": {"status": 9}});
                reply(
                    200,
                    "",
                    if self.looks < 4 || self.is_stuck { running } else { self.verdict.clone() },
                )
            }
            _ => reply(404, "", Value::Null),
        }
    }
}

fn judge(language: &str, source: &str) -> Value {
    let desk = Desk::new();
    desk.write("source", source);
    desk.write("input", CASE[0]);
    let compile = match language {
        "Rust" => "rustc -O -o main source".into(),
        _ => format!("g++ -std={} -x c++ -o main source", language.to_lowercase()),
    };
    let run = |command: &str| Outcome::of(desk.command("sh").args(["-c", command]));
    let compiled = run(&compile);
    let (status, cases) = match compiled.code {
        0 if run("./main <input").stdout == CASE[1] => (4, json!([{"serial": 1, "status": "AC"}])),
        0 => (1, json!([{"serial": 1, "status": "WA", "memory": null}])),
        _ => (0, json!([])),
    };
    let record = json!({"status": status, "cpuTime": 3, "memory": 2048});
    json!({"compileError": compiled.stderr, "runtimeError": "", "submissionRecord": record, "caseVerdicts": cases})
}
