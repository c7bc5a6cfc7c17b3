//! A header's name, as an `#include` or a `__has_include` writes it.

use crate::language::WHOLE_LIBRARY;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

#[derive(Clone, PartialEq)]
pub struct HeaderName {
    pub path: PathBuf,
    /// Whether it is in quotes, and not in angle brackets.
    pub is_quoted: bool,
}

impl HeaderName {
    /// The name that `tokens` start with. There is none where a macro stands for it.
    pub fn read(tokens: &[&[u8]]) -> Option<HeaderName> {
        let (name, is_quoted) = match tokens {
            [[b'"', name @ .., b'"'], ..] => (name.to_vec(), true),
            [b"<", rest @ ..] => (rest[..rest.iter().position(|it| it == b">")?].concat(), false),
            _ => return None,
        };
        Some(HeaderName { path: OsStr::from_bytes(&name).into(), is_quoted })
    }

    /// Whether it is the header that holds all of GCC's library. Every judge is taken to have it.
    pub fn is_whole_library(&self) -> bool {
        self.path.as_os_str() == WHOLE_LIBRARY
    }

    /// The one of `libraries` whose folder the name starts with.
    pub fn library_among<'a>(&self, libraries: &'a [String]) -> Option<&'a String> {
        libraries.iter().find(|library| self.path.starts_with(library))
    }
}
