//! Prints a library with no comments, and no space that the compiler does not need.

use crate::tokens::{self, Token};
use anyhow::{anyhow, Result};

/// Lines are broken after about this many bytes, so that editors and judges' forms cope.
const LINE: usize = 160;
/// Pairs of marks that would mean something else if they touched.
const GLUED: [&str; 26] = [
    "::", "..", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "<-", "+=", "-=", "*=",
    "/=", "%=", "^=", "&=", "|=", ".=", "//", "/*", "##", "#\"",
];

/// `stringify!` can tell how a macro's tokens were spaced, so that may have to stay.
pub fn compact(source: &str, spaces_macros: bool) -> Result<String> {
    let tokens = tokens::flatten(
        source.parse().map_err(|error| anyhow!("the bundler broke a library: {error}"))?,
    );
    let (mut output, mut line_start) = (String::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        // In a macro, or in a tuple of one, it would matter.
        if token.text == "," && tokens::text(&tokens, index + 1) == "}" && !token.is_in_macro {
            continue;
        }
        output += &token.text;
        let Some(next) = tokens.get(index + 1) else { break };
        let is_fixed = spaces_macros && token.is_in_macro && next.is_in_macro;
        let has_space =
            if is_fixed { token.bytes.end < next.bytes.start } else { needs_space(token, next) };
        let may_break = [";", "{", "}", ","].contains(&&*token.text) && (has_space || !is_fixed);
        if may_break && output.len() - line_start > LINE {
            output.push('\n');
            line_start = output.len();
        } else if has_space {
            output.push(' ');
        }
    }
    Ok(output)
}

fn needs_space(left: &Token, right: &Token) -> bool {
    let (Some(last), Some(first)) = (left.text.chars().last(), right.text.chars().next()) else {
        return false;
    };
    let is_wordy = |c: char| c.is_alphanumeric() || "_\"'#".contains(c) || !c.is_ascii();
    let is_number = left.text.starts_with(|c: char| c.is_ascii_digit());
    let would_join = is_wordy(last) && is_wordy(first)
        || is_number && (first == '.' || is_wordy(first))
        || GLUED.contains(&String::from_iter([last, first]).as_str());
    would_join && left.bytes.end != right.bytes.start
}
