//! Aizu Online Judge's API for test data.
//!
//! `/testcases/{id}/{serial}` would give both files of a case at once, but it cuts long ones short.

use super::client::{Client, FetchError, SIZE_CAP};
use super::integrity::unexpected_reply;
use serde::Deserialize;

pub const BASE_URL: &str = "https://judgedat.u-aizu.ac.jp";

/// One of the two files of a case.
#[derive(Clone, Copy)]
pub enum Part {
    Input,
    Answer,
}

#[derive(Deserialize)]
pub struct Sample {
    #[serde(rename = "in")]
    input: String,
    #[serde(rename = "out")]
    answer: String,
}

/// An entry in a problem's list of cases. AOJ's name for the case is not read: those names repeat,
/// may be empty, and are not safe in a path.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ListedCase {
    pub serial: u32,
    input_size: u64,
    output_size: u64,
}

impl Part {
    pub const BOTH: [Part; 2] = [Part::Input, Part::Answer];

    /// The extension of the saved file, which is also the last word of its URL.
    pub fn extension(self) -> &'static str {
        match self {
            Part::Input => "in",
            Part::Answer => "out",
        }
    }
}

impl Sample {
    pub fn text(&self, part: Part) -> &str {
        match part {
            Part::Input => &self.input,
            Part::Answer => &self.answer,
        }
    }
}

impl ListedCase {
    /// The name that its files are saved under.
    pub fn name(&self) -> String {
        format!("case-{}", self.serial)
    }

    pub fn size(&self, part: Part) -> u64 {
        match part {
            Part::Input => self.input_size,
            Part::Answer => self.output_size,
        }
    }

    /// Whether it is a case of two empty files, which AOJ may list for a problem whose data it does
    /// not publish.
    pub fn is_placeholder(&self) -> bool {
        self.input_size == 0 && self.output_size == 0
    }
}

pub fn samples(client: &mut Client, id: &str) -> Result<Vec<Sample>, FetchError> {
    get_json(client, &format!("/testcases/samples/{id}"))
}

pub fn listed_cases(client: &mut Client, id: &str) -> Result<Vec<ListedCase>, FetchError> {
    #[derive(Deserialize)]
    struct Reply {
        headers: Vec<ListedCase>,
    }
    let reply: Reply = get_json(client, &format!("/testcases/{id}/header"))?;
    Ok(reply.headers)
}

pub fn case_file(
    client: &mut Client,
    id: &str,
    case: &ListedCase,
    part: Part,
) -> Result<Vec<u8>, FetchError> {
    let size = case.size(part);
    if size > SIZE_CAP {
        return Err(FetchError::too_large());
    }
    client.get(&format!("/testcases/{id}/{}/{}", case.serial, part.extension()), size)
}

fn get_json<T: serde::de::DeserializeOwned>(
    client: &mut Client,
    path: &str,
) -> Result<T, FetchError> {
    let body = client.get(path, 0)?;
    serde_json::from_slice(&body).map_err(|_| unexpected_reply(&body))
}
