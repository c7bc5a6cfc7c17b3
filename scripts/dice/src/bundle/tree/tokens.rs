//! Source text as a flat list of tokens, which is easy to look back and ahead in.

use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};
use std::ops::Range;

/// The keywords of every edition, less `crate`, `self`, `Self` and `super`, which are parts of
/// paths. `dyn` is a plain name in edition 2015 alone, and nobody calls a crate that.
const KEYWORDS: [&str; 32] = [
    "as", "break", "const", "continue", "dyn", "else", "enum", "extern", "false", "fn", "for",
    "if", "impl", "in", "let", "loop", "match", "mod", "move", "mut", "pub", "ref", "return",
    "static", "struct", "trait", "true", "type", "unsafe", "use", "where", "while",
];

pub struct Token {
    pub text: String,
    pub bytes: Range<usize>,
    /// Whether it is an identifier or a keyword.
    pub is_word: bool,
    pub context: Context,
}

/// Where a token stands with regard to macros.
#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    Code,
    MacroDefinition,
    /// The arguments of a call, even of one that is inside a definition.
    MacroArguments,
}

impl Token {
    /// Whether it is in a macro. There it may mean anything, since macros are not expanded.
    pub fn is_in_macro(&self) -> bool {
        self.context != Context::Code
    }
}

/// The tokens of `stream` in one flat list. Delimiters become tokens, and `::` and `..` are one
/// token each. Documentation is left out, except in macros, which can read it.
pub fn flatten(stream: TokenStream) -> Vec<Token> {
    let mut tokens = Vec::new();
    append(stream, Context::Code, &mut tokens);
    tokens
}

fn append(stream: TokenStream, context: Context, tokens: &mut Vec<Token>) {
    for tree in stream {
        match &tree {
            TokenTree::Group(group) => append_group(group, context, tokens),
            TokenTree::Punct(_) => append_mark(plain(&tree, tree.span(), context), tokens),
            TokenTree::Literal(_) => tokens.push(plain(&tree, tree.span(), context)),
            TokenTree::Ident(_) => {
                tokens.push(Token { is_word: true, ..plain(&tree, tree.span(), context) })
            }
        }
    }
}

fn plain(text: impl ToString, span: Span, context: Context) -> Token {
    Token { text: text.to_string(), bytes: span.byte_range(), is_word: false, context }
}

fn append_mark(mark: Token, tokens: &mut Vec<Token>) {
    let can_double = mark.text == ":" || mark.text == ".";
    match tokens.last_mut() {
        Some(last)
            if can_double && last.text == mark.text && last.bytes.end == mark.bytes.start =>
        {
            last.text += &mark.text;
            last.bytes.end = mark.bytes.end;
        }
        _ => tokens.push(mark),
    }
}

fn append_group(group: &Group, context: Context, tokens: &mut Vec<Token>) {
    if context == Context::Code && is_documentation(group) {
        if let Some(hash) = attribute_start(tokens, tokens.len()) {
            return tokens.truncate(hash);
        }
    }
    let (open, close) = match group.delimiter() {
        Delimiter::Bracket => ("[", "]"),
        Delimiter::Brace => ("{", "}"),
        Delimiter::Parenthesis | Delimiter::None => ("(", ")"),
    };
    let inner_context = context_of_next_group(tokens, context);
    tokens.push(plain(open, group.span_open(), context));
    append(group.stream(), inner_context, tokens);
    tokens.push(plain(close, group.span_close(), context));
}

/// Whether `word` can be neither a part of a path nor the name of a macro.
pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(&word)
}

fn is_documentation(group: &Group) -> bool {
    let first = group.stream().into_iter().next();
    group.delimiter() == Delimiter::Bracket
        && matches!(first, Some(TokenTree::Ident(word)) if word == "doc")
}

fn context_of_next_group(tokens: &[Token], outer: Context) -> Context {
    match tokens {
        _ if outer == Context::MacroArguments => outer,
        [.., keyword, bang, _] if keyword.text == "macro_rules" && bang.text == "!" => {
            Context::MacroDefinition
        }
        // After a keyword, `!(` negates.
        [.., name, bang] if name.is_word && bang.text == "!" && !is_keyword(&name.text) => {
            Context::MacroArguments
        }
        _ => outer,
    }
}

/// The text of the token at `index`, or nothing past the end.
pub fn text(tokens: &[Token], index: usize) -> &str {
    tokens.get(index).map_or("", |token| &token.text)
}

/// The text of the token `steps` before `index`, or nothing past the start.
pub fn before(tokens: &[Token], index: usize, steps: usize) -> &str {
    index.checked_sub(steps).map_or("", |index| text(tokens, index))
}

/// The index of the first token that reads `word`.
pub fn position(tokens: &[Token], word: &str) -> Option<usize> {
    tokens.iter().position(|token| token.text == word)
}

/// The index of the `#` that makes an attribute of a `[` at `bracket`, if there is one.
pub fn attribute_start(tokens: &[Token], bracket: usize) -> Option<usize> {
    match (before(tokens, bracket, 2), before(tokens, bracket, 1)) {
        (_, "#") => Some(bracket - 1),
        ("#", "!") => Some(bracket - 2),
        _ => None,
    }
}

/// The index of the first token from `start` on that is in no inner attribute.
pub fn after_inner_attributes(tokens: &[Token], mut start: usize) -> usize {
    while text(tokens, start) == "#" && text(tokens, start + 1) == "!" {
        start = closing(tokens, start + 2) + 1;
    }
    start
}

/// The index of the delimiter that closes the one at `open`. Any other token closes itself.
pub fn closing(tokens: &[Token], open: usize) -> usize {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate().skip(open) {
        match token.text.as_str() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth <= 0 {
            return index;
        }
    }
    tokens.len() - 1
}

/// The index of the delimiter that opens the one at `close`.
pub fn opening(tokens: &[Token], close: usize) -> usize {
    (0..close).rfind(|&open| closing(tokens, open) == close).unwrap_or(0)
}

/// The comma-separated parts of the group that opens at `open`. None of them is empty.
pub fn list(tokens: &[Token], open: usize) -> Vec<&[Token]> {
    let close = closing(tokens, open);
    let mut parts = Vec::new();
    let mut start = open + 1;
    while start < close {
        let mut end = start;
        while end < close && tokens[end].text != "," {
            end = closing(tokens, end) + 1;
        }
        if end > start {
            parts.push(&tokens[start..end]);
        }
        start = end + 1;
    }
    parts
}

/// The bytes from the first of `tokens` to the last.
pub fn bytes_of(tokens: &[Token]) -> Range<usize> {
    tokens[0].bytes.start..tokens[tokens.len() - 1].bytes.end
}

/// The tokens that start in `bytes`.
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
        assert_eq!(list(&tokens, 3).into_iter().map(bytes_of).collect::<Vec<_>>(), [5..9, 11..18]);
    }
}
