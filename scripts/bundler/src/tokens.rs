//! Source text as a flat list of tokens, which is easy to look back and ahead in.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use std::ops::Range;

pub struct Token {
    pub text: String,
    pub bytes: Range<usize>,
    pub is_word: bool,
    /// It is in a macro's definition or in a call's arguments, so it may mean anything.
    pub is_in_macro: bool,
}

/// Delimiters become tokens, `::` and `..` are one token each, and documentation is left out
/// unless a macro may be asking for it.
pub fn flatten(stream: TokenStream) -> Vec<Token> {
    let mut tokens = Vec::new();
    append(stream, false, &mut tokens);
    tokens
}

fn append(stream: TokenStream, is_in_macro: bool, tokens: &mut Vec<Token>) {
    let token = |text: String, span: Span, is_word| Token {
        text,
        bytes: span.byte_range(),
        is_word,
        is_in_macro,
    };
    for tree in stream {
        match tree {
            TokenTree::Ident(word) => tokens.push(token(word.to_string(), word.span(), true)),
            TokenTree::Literal(value) => tokens.push(token(value.to_string(), value.span(), false)),
            TokenTree::Punct(mark) => {
                let new = token(mark.to_string(), mark.span(), false);
                let doubled =
                    |last: &&mut Token| last.text == new.text && last.bytes.end == new.bytes.start;
                match tokens.last_mut().filter(doubled) {
                    Some(last) if [":", "."].contains(&&*new.text) => {
                        last.text += &new.text;
                        last.bytes.end = new.bytes.end;
                    }
                    _ => tokens.push(new),
                }
            }
            TokenTree::Group(group) => {
                let first = group.stream().into_iter().next();
                let is_doc = matches!(first, Some(TokenTree::Ident(word)) if word == "doc");
                let hash = attribute_start(tokens, tokens.len());
                let [open, close] = match (group.delimiter(), hash) {
                    (Delimiter::Bracket, Some(hash)) if is_doc && !is_in_macro => {
                        tokens.truncate(hash);
                        continue;
                    }
                    (Delimiter::Bracket, _) => ["[", "]"],
                    (Delimiter::Brace, _) => ["{", "}"],
                    _ => ["(", ")"],
                };
                let opens_macro = is_in_macro || ends_in_macro_name(tokens);
                tokens.push(token(open.into(), group.span_open(), false));
                append(group.stream(), opens_macro, tokens);
                tokens.push(token(close.into(), group.span_close(), false));
            }
        }
    }
}

fn ends_in_macro_name(tokens: &[Token]) -> bool {
    match tokens {
        [.., keyword, bang, _] if keyword.text == "macro_rules" && bang.text == "!" => true,
        [.., name, bang] => {
            name.is_word
                && bang.text == "!"
                && !["if", "while", "return", "match"].contains(&&*name.text)
        }
        _ => false,
    }
}

/// The text of token `index`, or nothing past either end. Indices may wrap below zero.
pub fn text(tokens: &[Token], index: usize) -> &str {
    tokens.get(index).map_or("", |token| &token.text)
}

pub fn before(tokens: &[Token], index: usize, steps: usize) -> &str {
    text(tokens, index.wrapping_sub(steps))
}

/// The `#` of the attribute whose `[` is, or would be, at `bracket`.
pub fn attribute_start(tokens: &[Token], bracket: usize) -> Option<usize> {
    match (before(tokens, bracket, 2), before(tokens, bracket, 1)) {
        (_, "#") => Some(bracket - 1),
        ("#", "!") => Some(bracket - 2),
        _ => None,
    }
}

/// The delimiter that closes the one at `open`.
pub fn closing(tokens: &[Token], open: usize) -> usize {
    let mut depth = 0;
    let closes = |&index: &usize| {
        depth += match text(tokens, index) {
            "(" | "[" | "{" => 1,
            ")" | "]" | "}" => -1,
            _ => 0,
        };
        depth == 0
    };
    (open..tokens.len()).find(closes).unwrap_or(tokens.len() - 1)
}

pub fn within<'a>(tokens: &'a [Token], bytes: &Range<usize>) -> &'a [Token] {
    let first_from = |byte| tokens.partition_point(|token| token.bytes.start < byte);
    &tokens[first_from(bytes.start)..first_from(bytes.end)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_are_flattened_and_paths_keep_their_colons_together() {
        let tokens = flatten("a::b(0..1, [c: :d])".parse().unwrap());
        let texts: Vec<&str> = tokens.iter().map(|token| token.text.as_str()).collect();
        assert_eq!(texts.join(" "), "a :: b ( 0 .. 1 , [ c : : d ] )");
        assert_eq!(closing(&tokens, 3), tokens.len() - 1);
    }
}
