//! What the judge and its launcher say to each other: a line of JSON each way.

use crate::limits::Limits;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::io::Write;
use std::os::unix::net::UnixStream;

/// The first argument that makes the judge a launcher.
pub const LAUNCHER: &str = "--launcher";
/// For standard output, and for standard error.
pub const OUTPUT_LIMIT: u64 = 64 << 20;

/// A program to run.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub command: Vec<OsString>,
    pub environment: Vec<(String, String)>,
    pub limits: Limits,
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub job: Job,
    pub input: OsString,
    /// A new folder for this run alone.
    pub folder: OsString,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Usage {
    /// What the limit applies to: the elapsed time less any wait for a processor, or the
    /// processor time if that is more.
    pub seconds: f64,
    pub elapsed_seconds: f64,
    pub processor_seconds: f64,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// Its exit status, unless a signal ended it.
    pub status: Option<i32>,
    /// How it ended, unless with status 0.
    pub failure: Option<String>,
}

pub fn send(mut socket: &UnixStream, message: &impl Serialize) -> Result<()> {
    Ok(socket.write_all((serde_json::to_string(message)? + "\n").as_bytes())?)
}
