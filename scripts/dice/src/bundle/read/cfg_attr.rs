//! Rewrites `cfg_attr` where it holds an attribute that the bundler acts on, so that every later
//! step meets that attribute in its plain form. No line changes its number.

use crate::bundle::tree::cfg::{Cfg, Condition};
use crate::bundle::tree::tokens::{
    self, attribute_start, before, bytes_of, closing, text, Context, Token,
};
use itertools::Itertools;
use std::ops::Range;

const ACTED_ON: [&str; 11] = [
    "cfg",
    "derive_readable",
    "fastout",
    "global_allocator",
    "macro_export",
    "macro_use",
    "no_mangle",
    "no_std",
    "path",
    "test",
    "used",
];

/// One `#[cfg_attr(predicate, attributes...)]`.
struct CfgAttr<'a> {
    /// The indices of its tokens, from `#` to `]`.
    indices: Range<usize>,
    predicate: syn::Meta,
    attributes: Vec<&'a [Token]>,
}

pub fn expand(mut source: String, cfg: &Cfg) -> String {
    while source.contains("cfg_attr") {
        match expand_first(&source, cfg) {
            Some(expanded) => source = expanded,
            None => break,
        }
    }
    source
}

fn expand_first(source: &str, cfg: &Cfg) -> Option<String> {
    let tokens = tokens::flatten(source.parse().ok()?);
    let found = (0..tokens.len()).find_map(|index| CfgAttr::at(source, &tokens, index))?;
    let bytes = bytes_of(&tokens[found.indices.clone()]);
    let opening = if text(&tokens, found.indices.start + 1) == "!" { "#![" } else { "#[" };
    let plain =
        found.attributes.iter().map(|it| format!("{opening}{}]", on_one_line(it))).join(" ");

    let mut expanded = source.to_string();
    let replacement = match (cfg.simplify(&found.predicate), found.module_declaration(&tokens)) {
        // The judge's platform may not be this one, so the bundle holds the module both ways.
        (Condition::Open(predicate), Some(module)) => {
            let predicate = predicate.replace('\n', " ");
            let earlier = on_one_line(&tokens[module.start..found.indices.start]);
            let later = on_one_line(&tokens[found.indices.end..module.end]);
            let otherwise = format!(" #[cfg(not({predicate}))] {earlier} {later}");
            expanded.insert_str(tokens[module.end - 1].bytes.end, &otherwise);
            format!("#[cfg({predicate})] {plain}")
        }
        _ if cfg.holds_on_judge(&found.predicate) => plain,
        _ => String::new(),
    };
    let line_breaks: String = source[bytes.clone()].matches('\n').collect();
    expanded.replace_range(bytes, &(replacement + &line_breaks));
    Some(expanded)
}

impl<'a> CfgAttr<'a> {
    /// The `cfg_attr` whose name is at `index`, if it holds an attribute that the bundler acts on.
    fn at(source: &str, tokens: &'a [Token], index: usize) -> Option<CfgAttr<'a>> {
        let is_attribute = text(tokens, index) == "cfg_attr" && before(tokens, index, 1) == "[";
        if !is_attribute || tokens[index].context == Context::MacroArguments {
            return None;
        }
        let indices = attribute_start(tokens, index - 1)?..closing(tokens, index - 1) + 1;
        let parts = tokens::list(tokens, index + 1);
        let (predicate, attributes) = parts.split_first()?;
        let predicate = syn::parse_str(&source[bytes_of(predicate)]).ok()?;
        let matters = attributes.iter().copied().flatten().any(|it| ACTED_ON.contains(&&*it.text));
        matters.then(|| CfgAttr { indices, predicate, attributes: attributes.to_vec() })
    }

    /// The indices of the `mod name;` whose file this chooses, with all its attributes.
    fn module_declaration(&self, tokens: &[Token]) -> Option<Range<usize>> {
        let mut start = self.indices.start;
        while before(tokens, start, 1) == "]" {
            let open = (0..start)
                .rfind(|&open| closing(tokens, open) == start - 1 && text(tokens, open) == "[")?;
            if before(tokens, open, 1) != "#" {
                break;
            }
            start = open - 1;
        }
        let mut end = self.indices.end;
        while ![";", "{", ""].contains(&text(tokens, end)) {
            end = closing(tokens, end) + 1;
        }
        // Of several `path` attributes, the first counts.
        let is_first_path = self.attributes.iter().any(|it| tokens::position(it, "path").is_some())
            && tokens::position(&tokens[start..self.indices.start], "path").is_none();
        let is_declaration = before(tokens, end, 2) == "mod" && text(tokens, end) == ";";
        (is_first_path && is_declaration).then_some(start..end + 1)
    }
}

fn on_one_line(tokens: &[Token]) -> String {
    let mut line = String::new();
    for (index, token) in tokens.iter().enumerate() {
        if index > 0 && tokens[index - 1].bytes.end < token.bytes.start {
            line.push(' ');
        }
        line += &token.text;
    }
    line
}
