//! What the preprocessor makes of a source, which tells the headers that it uses.
//!
//! Its output also shows what no list of the files that were read can: a header that was looked for
//! in vain and has now come, and one that now hides another of the same name.

use super::whole_library::WHOLE_LIBRARY;
use crate::base::fingerprint::Fingerprint;
use crate::language::compilation::Compilation;
use crate::language::errors::CompileError;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

pub struct Preprocessed {
    pub fingerprint: Fingerprint,
    /// The files that were included, less the system's headers.
    pub headers: Vec<PathBuf>,
}

/// Runs the language's `preprocess` command. There is no result if it has none, or if that refuses
/// the source: the compiler itself will then say what is wrong.
pub fn preprocess(compilation: &Compilation) -> Result<Option<Preprocessed>> {
    let Some(command) = &compilation.language.preprocess else { return Ok(None) };
    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    let substitutions = compilation.lay_out(scratch.path())?;
    let text = match compilation.run(command, &substitutions, scratch.path()) {
        Ok(printed) => printed.stdout,
        // A source that takes it past a limit would only do the same to the compiler.
        Err(error) if error.downcast_ref().is_some_and(|it: &CompileError| !it.was_stopped) => {
            return Ok(None)
        }
        Err(error) => return Err(error),
    };
    let included = text.lines().filter_map(entered_header).unique();
    let whole_paths = included.map(|file| compilation.compiler.working_folder.join(file));
    let headers =
        whole_paths.filter(|file| file.is_file() && !file.starts_with(scratch.path())).filter(
            |file| !(file.ends_with(WHOLE_LIBRARY) && file.starts_with(&*crate::cache::FOLDER)),
        );
    // The output names the files of a copy by the temporary folder, which differs on every call.
    let without_scratch = match compilation.copy.is_needed {
        true => text.replace(&*scratch.path().to_string_lossy(), ""),
        false => text.clone(),
    };
    Ok(Some(Preprocessed {
        fingerprint: Fingerprint::of(without_scratch),
        headers: headers.collect(),
    }))
}

/// The file of a line such as `# 1 "sum.h" 1`, whose flag 1 says that the file starts here. A
/// header of the system's has the flag 3 as well.
fn entered_header(line: &str) -> Option<PathBuf> {
    let string = line.strip_prefix("# 1 ")?.strip_suffix(" 1").filter(|it| it.ends_with('"'))?;
    Some(file_in_marker(string.as_bytes()))
}

/// The file that a line marker names. The preprocessor writes it as a string of C.
pub fn file_in_marker(string: &[u8]) -> PathBuf {
    let inside = string.strip_prefix(b"\"").unwrap_or(string);
    OsString::from_vec(unescaped(inside.strip_suffix(b"\"").unwrap_or(inside))).into()
}

fn unescaped(mut rest: &[u8]) -> Vec<u8> {
    let mut name = Vec::new();
    loop {
        let (byte, length) = match *rest {
            [] => return name,
            [b'\\', high @ b'0'..=b'3', middle @ b'0'..=b'7', low @ b'0'..=b'7', ..] => {
                ((high - b'0') * 64 + (middle - b'0') * 8 + (low - b'0'), 4)
            }
            [b'\\', escaped, ..] => (escaped, 2),
            [plain, ..] => (plain, 1),
        };
        name.push(byte);
        rest = &rest[length..];
    }
}

#[test]
fn only_the_start_of_a_header_that_is_not_the_systems_counts() {
    assert_eq!(entered_header(r#"# 1 "a \"b\"/\303\245.h" 1"#), Some("a \"b\"/å.h".into()));
    for other in [r#"# 1 "/usr/include/stdio.h" 1 3 4"#, r#"# 7 "a.cpp" 2"#, r#"# 1 "a.cpp""#] {
        assert_eq!(entered_header(other), None);
    }
}
