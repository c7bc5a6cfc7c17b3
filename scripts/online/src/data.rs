//! Aizu Online Judge's data API, and its ways of sending something else with status 200.
//!
//! `/testcases/{id}/{serial}` is not used: its JSON cuts long files short.

use crate::client::{too_large, Client, Failure, SIZE_CAP};
use judge::text;
use serde::Deserialize;

pub const BASE_URL: &str = "https://judgedat.u-aizu.ac.jp";
const CUT_MARK: &str = "(terminated because of the limitation)";

#[derive(Deserialize)]
pub struct Sample {
    #[serde(rename = "in")]
    pub input: String,
    #[serde(rename = "out")]
    pub output: String,
}

/// Its name is left out: names repeat, may be empty, and must not decide a path.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Header {
    pub serial: u32,
    pub input_size: u64,
    pub output_size: u64,
}

pub fn samples(client: &mut Client, id: &str) -> Result<Vec<Sample>, Failure> {
    json(client, &format!("/testcases/samples/{id}"))
}

pub fn headers(client: &mut Client, id: &str) -> Result<Vec<Header>, Failure> {
    #[derive(Deserialize)]
    struct Reply {
        headers: Vec<Header>,
    }
    json(client, &format!("/testcases/{id}/header")).map(|reply: Reply| reply.headers)
}

/// The `in` or `out` file of a case.
pub fn file(client: &mut Client, id: &str, case: &Header, end: &str) -> Result<Vec<u8>, Failure> {
    let size = if end == "in" { case.input_size } else { case.output_size };
    if size > SIZE_CAP {
        return Err(too_large());
    }
    whole(client.get(&format!("/testcases/{id}/{}/{end}", case.serial), size)?, size)
}

/// `body` if it is a whole file. A longer one is fine, since `size` may leave out a newline.
pub fn whole(body: Vec<u8>, size: u64) -> Result<Vec<u8>, Failure> {
    let content = body.trim_ascii();
    let starts = |start: &str| {
        content.get(..start.len()).is_some_and(|at| at.eq_ignore_ascii_case(start.as_bytes()))
    };
    let is_comment = starts("/*") && content.ends_with(b"*/") && !content.contains(&b'\n');
    Err(if is_comment || starts("<!doctype html") || starts("<html") {
        unexpected(content)
    } else if content.ends_with(CUT_MARK.as_bytes()) {
        Failure::Unusable("the server cut it short".into())
    } else if (body.len() as u64) < size {
        Failure::Unusable(format!("only {} of {size} bytes came", body.len()))
    } else {
        return Ok(body);
    })
}

fn json<T: serde::de::DeserializeOwned>(client: &mut Client, path: &str) -> Result<T, Failure> {
    let body = client.get(path, 0)?;
    serde_json::from_slice(&body).map_err(|_| unexpected(&body))
}

fn unexpected(body: &[u8]) -> Failure {
    let start = text::clip(String::from_utf8_lossy(body).trim(), 100);
    Failure::Unusable(format!("the server sent {start:?}"))
}
