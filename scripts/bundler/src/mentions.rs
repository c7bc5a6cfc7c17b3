//! The names that a run of tokens mentions. Tokens, not syntax, so that macros are covered too.

use crate::tokens::{before, closing, text, Token};

/// Words that a path's leading `::` can follow.
const KEYWORDS: [&str; 13] = [
    "as", "const", "dyn", "else", "for", "if", "impl", "in", "match", "mut", "return", "use",
    "where",
];
const DEFINERS: [&str; 9] =
    ["const", "enum", "fn", "mod", "static", "struct", "trait", "type", "union"];

pub struct Path {
    /// It may begin with `::` or `$crate`.
    pub segments: Vec<String>,
    /// The index of its first word.
    pub head: usize,
    pub is_macro: bool,
}

pub fn paths(tokens: &[Token]) -> impl Iterator<Item = Path> + '_ {
    (0..tokens.len()).filter(|&head| tokens[head].is_word).filter_map(move |head| {
        let word = text(tokens, head);
        let mut segments = match before(tokens, head, 1) {
            "$" if word == "crate" => vec!["$crate".into()],
            "::" if is_leading(tokens, head - 1) && text(tokens, head + 1) == "::" => {
                vec!["::".into(), word.into()]
            }
            "$" | "." | "'" | "::" | "fn" => return None,
            _ if KEYWORDS.contains(&word) => return None,
            _ => vec![word.into()],
        };
        let mut last = head;
        while text(tokens, last + 1) == "::"
            && tokens.get(last + 2).is_some_and(|next| next.is_word)
        {
            last += 2;
            segments.push(text(tokens, last).into());
        }
        let is_macro =
            text(tokens, last + 1) == "!" && ["(", "[", "{"].contains(&text(tokens, last + 2));
        Some(Path { segments, head, is_macro })
    })
}

fn is_leading(tokens: &[Token], colons: usize) -> bool {
    let previous = tokens.get(colons.wrapping_sub(1));
    previous.is_none_or(|token| !token.is_word || KEYWORDS.contains(&&*token.text))
}

/// The words between braces in strings, which a format string may capture.
pub fn captures(tokens: &[Token]) -> impl Iterator<Item = &str> {
    let strings = tokens.iter().filter(|token| token.text.ends_with(['"', '#']));
    let fields = strings.flat_map(|string| string.text.split('{').skip(1));
    let fields = fields.filter_map(|field| Some(field.split_once('}')?.0));
    let words = fields.flat_map(|field| field.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.map(|word| word.trim_start_matches(char::is_numeric)).filter(|word| !word.is_empty())
}

/// The words after `struct`, `fn` and the like. `$` stands for a name given to a macro.
pub fn definitions(tokens: &[Token]) -> impl Iterator<Item = &str> {
    let is_defined = |&index: &usize| {
        let keyword = before(tokens, index, if before(tokens, index, 1) == "mut" { 2 } else { 1 });
        DEFINERS.contains(&keyword)
    };
    (0..tokens.len()).filter(is_defined).map(|index| text(tokens, index))
}

/// Whether `tokens` hold a block that declares a type or a module called `word`.
pub fn defines(tokens: &[Token], word: &str) -> bool {
    let inside =
        &tokens[tokens.iter().position(|token| token.text == "{").unwrap_or(tokens.len())..];
    let declares = |pair: &[Token]| {
        pair[1].text == word && ["enum", "mod", "struct", "trait", "type"].contains(&&*pair[0].text)
    };
    inside.windows(2).any(declares)
}

/// A macro's body, as the headers of the impls in it and the runs of tokens outside them.
pub fn split_impls(tokens: &[Token]) -> (Vec<&[Token]>, Vec<&[Token]>) {
    let (mut headers, mut outside, mut rest) = (Vec::new(), Vec::new(), tokens);
    let find = |tokens: &[Token], word| tokens.iter().position(|token| token.text == word);
    while let Some((start, length)) =
        find(rest, "impl").and_then(|at| Some((at, find(&rest[at..], "{")?)))
    {
        let header = &rest[start..start + length];
        headers.push(&header[..find(header, "where").unwrap_or(length)]);
        outside.push(&rest[..start]);
        rest = &rest[closing(rest, start + length) + 1..];
    }
    outside.push(rest);
    (headers, outside)
}
