//! Where an output first fails a comparison of tokens, in words.

use crate::base::text;
use crate::base::tokens::{TokenRules, Word};

/// The first token of `output` that `rules` reject, as in `line 2: expected "7", got "8"`. The line
/// is the output's, unless the output has ended. There is no mismatch if the output is right.
pub fn first_mismatch(rules: TokenRules, expected: &[u8], output: &[u8]) -> Option<String> {
    let (wanted, got) = rules.first_rejected(expected, output)?;
    let line = match got.token.is_empty() && !wanted.token.is_empty() {
        true => text::line_number_after(&expected[..wanted.offset]),
        false => text::line_number_after(&output[..got.offset]),
    };
    let detail = match rules.accepts(wanted.token, got.token) {
        true => format!(
            "the white space differs: expected {}, got {}",
            quote(wanted.space),
            quote(got.space)
        ),
        false => format!("expected {}, got {}", quote_token(wanted), quote_token(got)),
    };
    Some(format!("line {line}: {detail}"))
}

fn quote_token(word: Word) -> String {
    match word.token.is_empty() {
        true => "the end of the output".into(),
        false => quote(word.token),
    }
}

fn quote(bytes: &[u8]) -> String {
    format!("{:?}", text::clip_middle(&String::from_utf8_lossy(bytes), 60))
}
