//! Prints a library with no comments, and no space that the compiler does not need.

use super::trace;
use crate::bundle::tree::tokens::{self, Token};
use anyhow::{anyhow, Result};

/// About how many bytes a line may have, so that editors and judges' forms cope.
const LINE_LENGTH: usize = 400;
/// Pairs of marks that would mean something else if they touched.
const COMPOUND_MARKS: [&str; 26] = [
    "::", "..", "->", "=>", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "<-", "+=", "-=", "*=",
    "/=", "%=", "^=", "&=", "|=", ".=", "//", "/*", "##", "#\"",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Spacing {
    Least,
    /// The least, except in macros, where `stringify!` can tell how the tokens were spaced.
    KeptInMacros,
}

pub fn compact(source: &str, spacing: Spacing) -> Result<String> {
    let tokens = tokens_of(source)?;
    let mut output = String::new();
    let mut line_start = 0;
    for (index, token) in tokens.iter().enumerate() {
        // A comma before `)` may make a tuple of one, and a macro may insist on any comma.
        let ends_list = ["}", "]"].contains(&tokens::text(&tokens, index + 1));
        let is_spare_comma = token.text == "," && ends_list && !token.is_in_macro();
        if is_spare_comma {
            continue;
        }
        output += &token.text;
        let Some(next) = tokens.get(index + 1) else { break };
        let keeps_spacing =
            spacing == Spacing::KeptInMacros && token.is_in_macro() && next.is_in_macro();
        let had_space = token.bytes.end != next.bytes.start;
        let has_space = had_space && (keeps_spacing || would_join(token, next));
        let may_break =
            [";", "{", "}", ","].contains(&&*token.text) && (has_space || !keeps_spacing);
        if may_break && output.len() - line_start > LINE_LENGTH {
            output.push('\n');
            line_start = output.len();
        } else if has_space {
            output.push(' ');
        }
    }
    Ok(output)
}

/// `source` without its comments and documentation, but with its lines and the markers of a trace.
pub fn traced(source: &str) -> Result<String> {
    let mut output = String::new();
    let mut done = 0;
    for token in tokens_of(source)? {
        // All the tokens that a doc comment in a macro stands for have the bytes of that comment.
        if token.bytes.start >= done {
            output += &trace::only_markers(&source[done..token.bytes.start]);
        }
        output += &token.text;
        done = done.max(token.bytes.end);
    }
    Ok(output)
}

fn tokens_of(source: &str) -> Result<Vec<Token>> {
    let stream = source.parse().map_err(|error| anyhow!("the bundler broke a library: {error}"))?;
    Ok(tokens::flatten(stream))
}

/// Whether the two would be read as other tokens if nothing stood between them.
fn would_join(left: &Token, right: &Token) -> bool {
    let Some(last) = left.text.chars().last() else { return false };
    let Some(first) = right.text.chars().next() else { return false };
    let is_wordy = |c: char| c.is_alphanumeric() || "_\"'#".contains(c) || !c.is_ascii();
    let follows_number = left.text.starts_with(|c: char| c.is_ascii_digit());
    (is_wordy(last) && is_wordy(first))
        || (follows_number && (first == '.' || is_wordy(first)))
        || COMPOUND_MARKS.contains(&format!("{last}{first}").as_str())
}
