//! The conditions that surely go one way on the judge, whatever its compiler and its system.
//!
//! Only the plainest are understood, such as `#ifdef LOCAL`. Any other could go either way.

use super::lines::Line;
use crate::settings::online_judge::ONLINE_JUDGE;
use std::collections::HashSet;

/// What compilers define besides the names that are reserved for them, which start with `_`.
const SYSTEMS: [&[u8]; 6] = [b"WIN32", b"WIN64", b"WINNT", b"linux", b"unix", b"i386"];

/// What is known of the macros on the judge.
pub struct Macros<'a> {
    /// The ones that the judge's command line defines, if that is known.
    pub judges: Option<&'a [String]>,
    /// The ones that the source or its headers define or undefine anywhere.
    pub changed: &'a HashSet<Vec<u8>>,
}

impl Macros<'_> {
    /// Whether the condition of an `#if` or one of its kin holds, if that is sure.
    pub fn decide(&self, line: &Line) -> Option<bool> {
        match line.tokens[1..] {
            [b"else"] => Some(true),
            [b"ifdef" | b"elifdef", name] => self.is_defined(name),
            [b"ifndef" | b"elifndef", name] => self.is_defined(name).map(|it| !it),
            [_, b"!", ref rest @ ..] => self.is_true(rest).map(|it| !it),
            _ => self.is_true(&line.tokens[2..]),
        }
    }

    fn is_true(&self, expression: &[&[u8]]) -> Option<bool> {
        match *expression {
            [b"0"] => Some(false),
            [[b'0'..=b'9', ..] | b"true"] => None,
            [name] | [b"defined", name] | [b"defined", b"(", name, b")"] => self.is_defined(name),
            _ => None,
        }
    }

    fn is_defined(&self, name: &[u8]) -> Option<bool> {
        if name.starts_with(b"_") || SYSTEMS.contains(&name) || self.changed.contains(name) {
            return None;
        }
        let defines_it =
            |define: &String| define.split('=').next().map(str::as_bytes) == Some(name);
        match self.judges {
            Some(defines) => Some(defines.iter().any(defines_it)),
            None => (name != ONLINE_JUDGE.as_bytes()).then_some(false),
        }
    }
}
