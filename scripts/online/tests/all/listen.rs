//! new.sh --listen, posted to as the extension does.

use crate::desk::Desk;
use serde_json::json;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

fn status_of(port: &str, headers: &str, body: &str) -> String {
    let mut stream = TcpStream::connect(format!("127.0.0.1:{port}")).unwrap();
    write!(stream, "POST / HTTP/1.1\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len())
        .unwrap();
    let mut reply = [0; 12];
    stream.read_exact(&mut reply).unwrap();
    String::from_utf8_lossy(&reply[9..]).into()
}

#[test]
fn it_takes_a_contest_from_the_extension_alone_and_then_ends() {
    let desk = Desk::with_checkout();
    let mut listener =
        desk.rooted("listen --listen --port 0").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(listener.stdout.take().unwrap()).lines().map(Result::unwrap);
    let greeting = lines.next().unwrap();
    let port = greeting.split([':', '.']).nth(1).unwrap();
    let post = |name: &str, url: &str| {
        let tests = [json!({"input": "1\n", "output": "2\n"})];
        let batch = json!({"id": "one", "size": 3});
        json!({"name": name, "url": url, "timeLimit": 1500, "memoryLimit": 131, "tests": tests, "batch": batch}).to_string()
    };

    for origin in ["https://example.com", "null"] {
        assert_eq!(status_of(port, &format!("Origin: {origin}\r\n"), &post("Page", "")), "403");
    }
    assert_eq!(status_of(port, "Content-Length: 99999999999\r\n", ""), "413");
    assert_eq!(status_of(port, "", "{}"), "400");
    let aoj = "https://onlinejudge.u-aizu.ac.jp/challenges/a/1290?year=1";
    for (name, url) in [("Traveling Cube", aoj), ("../\"x\"\n[y]", ""), ("Judge", "")] {
        assert_eq!(status_of(port, "Origin: moz-extension://1\r\n", &post(name, url)), "200");
        lines.next().unwrap();
    }
    assert!(listener.wait().unwrap().success());

    let settings = desk.read("testcases/traveling-cube-2/problem.toml");
    assert!(
        ["id = \"1290\"", aoj, "= 1.5", "= 128"].iter().all(|part| settings.contains(part)),
        "{settings}"
    );
    let hostile: toml::Table = toml::from_str(&desk.read("testcases/x-y/problem.toml")).unwrap();
    assert_eq!(hostile["title"].as_str(), Some("../\"x\"\\n[y]"));
    assert_eq!(desk.read("testcases/judge-2/judge/sample-1.out"), "2\n");
    assert!(desk.path("crates/x-y/src/main.rs").exists() && !desk.path("testcases/page").exists());
}
