//! The little HTTP that the servers in these tests speak.

use std::io::{BufRead, BufReader, Read};

pub struct Request {
    pub method: String,
    pub path: String,
    pub cookie: String,
    pub body: Vec<u8>,
}

impl Request {
    pub fn read(stream: impl Read) -> Request {
        let mut reader = BufReader::new(stream);
        let lines = reader.by_ref().lines().map(Result::unwrap);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let header =
            |name: &str| head.iter().find_map(|line| line.strip_prefix(name)).unwrap_or_default();
        let mut body = vec![0; header("content-length: ").parse().unwrap_or(0)];
        reader.read_exact(&mut body).unwrap();
        let mut words = head[0].split(' ').map(String::from);
        Request {
            method: words.next().unwrap(),
            path: words.next().unwrap(),
            cookie: header("cookie: ").into(),
            body,
        }
    }
}

/// Each of `headers` ends in CRLF.
pub fn reply(status: u16, headers: &str, body: impl ToString) -> String {
    let body = body.to_string();
    format!("HTTP/1.1 {status} X\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len())
}

pub fn ok(body: impl ToString) -> String {
    reply(200, "", body)
}

/// Stands for a reply that never comes.
pub const SILENCE: &str = "silence";
