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

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub command: Vec<OsString>,
    pub input: OsString,
    pub limits: Limits,
}

#[derive(Serialize, Deserialize)]
pub struct Usage {
    /// Elapsed time or processor time, whichever is more.
    pub seconds: f64,
    pub memory_bytes: u64,
    pub output_bytes: u64,
    /// How it ended, unless with status 0.
    pub failure: Option<String>,
}

pub fn send(mut socket: &UnixStream, message: &impl Serialize) -> Result<()> {
    Ok(socket.write_all((serde_json::to_string(message)? + "\n").as_bytes())?)
}
