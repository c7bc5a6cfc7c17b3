//! What every other folder uses: files, the terminal, text, units, verdicts and limits.

pub mod difference;
pub mod encoding;

pub mod evidence;
pub mod excerpt;
pub mod files;
pub mod fingerprint;
pub mod inputs;
pub mod keys;
pub mod limits;

pub mod notes;
pub mod project;
pub mod shell;

pub mod terminal;
pub mod text;
pub mod tokens;
// The kits write what this program reads, and it is packaged without their crate.
#[path = "../../assets/libraries/kit-core/src/trace.rs"]
pub mod trace;
pub mod units;
pub mod unzip;
pub mod verdict;

/// A fault of the solution, which ends a command with status 1. Any other error gives status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Rejected(pub String);
