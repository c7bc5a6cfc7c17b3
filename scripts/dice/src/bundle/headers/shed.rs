//! A header less its comments and its indentation, for a bundle that is too large with them.
//!
//! Every token stays on its line, so that `__LINE__` and the judge's errors still tell the truth.

use super::lines::{gap_length, token_length};
use bstr::ByteSlice;

/// The words of which one is in any comment that states a licence or credits an owner.
const SIGNS_OF_A_NOTICE: [&str; 6] =
    ["copyright", "©", "license", "licence", "redistribut", "warrant"];

pub fn shed(mut rest: &[u8]) -> Vec<u8> {
    let mut lean = Vec::new();
    while !rest.is_empty() {
        let piece;
        (piece, rest) = rest.split_at(piece_length(rest));
        let newlines = piece.find_iter("\n").count();
        let is_line_empty = lean.is_empty() || lean.ends_with(b"\n") && !lean.ends_with(b"\\\n");
        match piece {
            [b'/', b'/' | b'*', ..] if is_a_notice(piece) => lean.extend(piece),
            [b'/', b'/', ..] => lean.extend(b"\n".repeat(newlines)),
            [b'/', b'*', ..] | b" " | b"\t" if is_line_empty => lean.extend(b"\n".repeat(newlines)),
            [b'/', b'*', ..] | b" " | b"\t" => {
                if !lean.ends_with(b" ") && !lean.ends_with(b" \\\n") {
                    lean.push(b' ');
                }
                // A directive goes on after a comment of several lines.
                lean.extend(b"\\\n".repeat(newlines));
            }
            _ => lean.extend(piece),
        }
    }
    lean
}

/// The length of the token, the space or the comment that `text` starts with. Lines of `//` that
/// follow each other are one comment, since a notice may take several.
fn piece_length(text: &[u8]) -> usize {
    let mut length = gap_length(text).unwrap_or_else(|| token_length(text));
    while let Some(next_line) =
        text[length..].strip_prefix(b"\n").filter(|_| text.starts_with(b"//"))
    {
        let indentation = next_line.find_not_byteset(" \t").unwrap_or(0);
        let comment = &next_line[indentation..];
        match gap_length(comment).filter(|_| comment.starts_with(b"//")) {
            Some(more) => length += 1 + indentation + more,
            None => break,
        }
    }
    length
}

fn is_a_notice(comment: &[u8]) -> bool {
    let comment = comment.to_ascii_lowercase();
    SIGNS_OF_A_NOTICE.iter().any(|sign| comment.contains_str(sign))
}
