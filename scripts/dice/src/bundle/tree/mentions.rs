//! The names that a run of tokens mentions or defines. They are read from tokens, not from syntax,
//! so that macros are covered too.

use super::tokens::{before, closing, is_keyword, position, text, Token};

/// A path such as `a::b::c`, or a lone name.
pub struct ItemPath {
    /// The words of the path. The first may be `::` or `$crate`.
    pub segments: Vec<String>,
    /// The index of its first word among the tokens.
    pub head: usize,
    pub is_macro_call: bool,
}

impl ItemPath {
    /// Whether it starts with `::`.
    pub fn is_global(&self) -> bool {
        self.segments[0] == "::"
    }
}

pub fn paths(tokens: &[Token]) -> impl Iterator<Item = ItemPath> + '_ {
    (0..tokens.len()).filter(|&head| tokens[head].is_word).filter_map(|head| path_at(tokens, head))
}

/// The path whose first word is at `head`, unless that word starts none.
fn path_at(tokens: &[Token], head: usize) -> Option<ItemPath> {
    let word = text(tokens, head);
    let mut segments = match before(tokens, head, 1) {
        "$" if word == "crate" => vec!["$crate".into()],
        "::" if starts_a_path(tokens, head - 1) && text(tokens, head + 1) == "::" => {
            vec!["::".into(), word.into()]
        }
        "$" | "." | "'" | "::" | "fn" => return None,
        _ if is_keyword(word) => return None,
        _ => vec![word.into()],
    };
    let mut last = head;
    while text(tokens, last + 1) == "::" && tokens.get(last + 2).is_some_and(|next| next.is_word) {
        last += 2;
        segments.push(text(tokens, last).into());
    }
    let is_macro_call =
        text(tokens, last + 1) == "!" && ["(", "[", "{"].contains(&text(tokens, last + 2));
    Some(ItemPath { segments, head, is_macro_call })
}

fn starts_a_path(tokens: &[Token], colons: usize) -> bool {
    // The word of a label or a lifetime is no part of a path, as in `break 'outer ::a::b()`.
    let follows_a_label = before(tokens, colons, 2) == "'";
    follows_a_label
        || tokens[..colons].last().is_none_or(|token| !token.is_word || is_keyword(&token.text))
}

/// The words between braces in strings, which a format string may capture.
pub fn format_captures(tokens: &[Token]) -> impl Iterator<Item = &str> {
    let strings = tokens.iter().filter(|token| token.text.ends_with(['"', '#']));
    let after_braces = strings.flat_map(|string| string.text.split('{').skip(1));
    let fields = after_braces.filter_map(|rest| Some(rest.split_once('}')?.0));
    let words = fields.flat_map(|field| field.split(|c: char| !c.is_alphanumeric() && c != '_'));
    words.map(|word| word.trim_start_matches(char::is_numeric)).filter(|word| !word.is_empty())
}

/// The names after `struct`, `fn` and the like. A name that is a macro's parameter is given as `$`.
pub fn defined_names(tokens: &[Token]) -> impl Iterator<Item = &str> {
    const DEFINERS: [&str; 9] =
        ["const", "enum", "fn", "mod", "static", "struct", "trait", "type", "union"];
    let is_defined = |&index: &usize| {
        let steps_to_keyword = if before(tokens, index, 1) == "mut" { 2 } else { 1 };
        DEFINERS.contains(&before(tokens, index, steps_to_keyword))
    };
    (0..tokens.len()).filter(is_defined).map(|index| text(tokens, index))
}

/// The name of each macro that `tokens` define. It is `$` if another macro supplies the name.
pub fn defined_macros(tokens: &[Token]) -> impl Iterator<Item = &Token> {
    let definitions =
        tokens.windows(3).filter(|it| it[0].text == "macro_rules" && it[1].text == "!");
    definitions.map(|definition| &definition[2])
}

/// Whether a block inside the item `tokens` declares a type or a module called `name`.
pub fn declares_locally(tokens: &[Token], name: &str) -> bool {
    const DEFINERS: [&str; 5] = ["enum", "mod", "struct", "trait", "type"];
    let body = &tokens[position(tokens, "{").unwrap_or(tokens.len())..];
    body.windows(2).any(|pair| pair[1].text == name && DEFINERS.contains(&&*pair[0].text))
}

/// A macro's body, parted at the impls that it holds.
#[derive(Default)]
pub struct MacroBody<'a> {
    /// The header of each impl, from `impl` up to its `where` or its `{`.
    pub impl_headers: Vec<&'a [Token]>,
    pub outside_impls: Vec<&'a [Token]>,
}

pub fn split_at_impls(tokens: &[Token]) -> MacroBody<'_> {
    let mut body = MacroBody::default();
    let mut rest = tokens;
    while let Some(start) = position(rest, "impl") {
        let Some(length) = position(&rest[start..], "{") else { break };
        let header = &rest[start..start + length];
        body.impl_headers.push(&header[..position(header, "where").unwrap_or(length)]);
        body.outside_impls.push(&rest[..start]);
        rest = &rest[closing(rest, start + length) + 1..];
    }
    body.outside_impls.push(rest);
    body
}
