//! Sources, cut into pieces that the page colours by their kind.

use crate::base::{files, text};
use std::path::Path;
use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxReference, SyntaxSet};

/// The most characters of a line that is coloured. The parser can be very slow on a longer one.
const LONGEST_COLOURED_LINE: usize = 240;

/// The CSS class for each scope of the syntax definitions. The first that fits is taken.
const CLASSES: [(&str, &str); 9] = [
    ("comment", "c"),
    ("string", "s"),
    ("constant", "n"),
    ("keyword.operator.logical.python", "k"),
    ("keyword.operator", ""),
    ("keyword", "k"),
    ("storage", "k"),
    ("entity.name", "f"),
    ("support", "f"),
];
/// The extensions that the syntax definitions lack, each with that of a language like it.
const LOOKS_LIKE: [(&str, &str); 3] = [("kt", "scala"), ("py3", "py"), ("C", "cpp")];

/// The syntax definitions, and the CSS classes for their scopes.
pub struct Highlighter {
    syntaxes: SyntaxSet,
    classes: Vec<(Scope, &'static str)>,
}

/// A part of a line that has one colour.
pub struct Piece {
    /// The CSS class of the colour, which is empty for plain text.
    pub class: &'static str,
    pub text: String,
}

impl Highlighter {
    pub fn new() -> Highlighter {
        let parse =
            |(scope, class)| (Scope::new(scope).expect("the scopes above are valid"), class);
        Highlighter {
            syntaxes: SyntaxSet::load_defaults_newlines(),
            classes: CLASSES.map(parse).into(),
        }
    }

    /// Whether `file` is in a known language or is a script, as a solution's data is not.
    pub fn is_code(&self, file: &Path) -> bool {
        let is_script = || files::read_start(file).is_ok_and(|start| start.starts_with(b"#!"));
        !["", "txt"].contains(&files::extension(file)) && self.syntax_by_name(file).is_some()
            || is_script()
    }

    /// The pieces of each of `lines`, which are the first lines of `file`.
    pub fn highlight(&self, file: &Path, lines: &[String]) -> Vec<Vec<Piece>> {
        let by_first_line = || self.syntaxes.find_syntax_by_first_line(lines.first()?);
        let syntax = self.syntax_by_name(file).or_else(by_first_line);
        let mut parser = ParseState::new(syntax.unwrap_or(self.syntaxes.find_syntax_plain_text()));
        let mut scopes = ScopeStack::new();
        lines.iter().map(|line| self.pieces(line, &mut parser, &mut scopes)).collect()
    }

    fn syntax_by_name(&self, file: &Path) -> Option<&SyntaxReference> {
        let extension = files::extension(file);
        let borrowed = LOOKS_LIKE.iter().find(|(own, _)| *own == extension);
        self.syntaxes.find_syntax_by_extension(borrowed.map_or(extension, |(_, other)| other))
    }

    /// The pieces of one line. A line that is too long, or that the parser fails on, is plain text.
    fn pieces(&self, line: &str, parser: &mut ParseState, scopes: &mut ScopeStack) -> Vec<Piece> {
        let plain = || vec![Piece { class: "", text: text::visible_lines(line) }];
        if line.chars().nth(LONGEST_COLOURED_LINE).is_some() {
            return plain();
        }
        let line = text::visible_lines(line) + "\n";
        let Ok(changes) = parser.parse_line(&line, &self.syntaxes) else { return plain() };
        let mut pieces: Vec<Piece> = Vec::new();
        for (region, change) in ScopeRegionIterator::new(&changes, &line) {
            if scopes.apply(change).is_err() {
                return plain();
            }
            let region = region.trim_end_matches('\n');
            // White space has no colour to show. Joining it to a piece spares the browser elements.
            let class = (!region.trim_start().is_empty()).then(|| self.class_of(scopes));
            match pieces.last_mut() {
                Some(last) if class.is_none_or(|class| class == last.class) => last.text += region,
                _ => pieces.push(Piece { class: class.unwrap_or(""), text: region.into() }),
            }
        }
        pieces
    }

    fn class_of(&self, scopes: &ScopeStack) -> &'static str {
        let is_open =
            |wanted: Scope| scopes.as_slice().iter().any(|&open| wanted.is_prefix_of(open));
        self.classes.iter().find(|(scope, _)| is_open(*scope)).map_or("", |&(_, class)| class)
    }
}
