//! What an interpreter says of the files that a run used.
//!
//! A report is a row of records. Each is a word, a space and a whole path, and ends with a NUL.

use crate::base::inputs::Aspect;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// The variable that holds the path of the file to write a report in.
pub const VARIABLE: &str = "JUDGE_REPORT_FILE";

pub enum Record<'a> {
    /// The run loaded or opened this file of its author's.
    Read(&'a Path),
    /// The run depends on this aspect of a path in another way, as when it looked there in vain.
    Depends(Aspect, &'a Path),
    /// The run did something whose inputs the interpreter cannot see, as when it started a program.
    Unknown,
}

pub fn records(report: &[u8]) -> impl Iterator<Item = Record<'_>> {
    report.split(|&byte| byte == 0).filter(|record| !record.is_empty()).map(|record| {
        let mut parts = record.splitn(2, |&byte| byte == b' ');
        let word = parts.next().unwrap_or_default();
        let path = Path::new(OsStr::from_bytes(parts.next().unwrap_or_default()));
        match word {
            b"read" => Record::Read(path),
            b"sought" => Record::Depends(Aspect::Content, path),
            b"listed" => Record::Depends(Aspect::Names, path),
            b"library" => Record::Depends(Aspect::History, path),
            _ => Record::Unknown,
        }
    })
}
