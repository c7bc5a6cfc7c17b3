//! proconio's `#[fastout]`, written out.

use super::editor::Editor;
use crate::tokens::{closing, text, Token};
use crate::tree::{Id, Kind};

/// Hides the two printing macros behind ones that write to a buffer, which is flushed when the
/// function ends. It is one line, so that the lines after it keep their numbers.
const BUFFER: &str = " let mut __out = ::std::io::BufWriter::new(::std::io::stdout().lock()); \
    #[allow(unused_macros)] macro_rules! print { ($($all:tt)*) => \
    {{ use ::std::io::Write as _; ::std::write!(__out, $($all)*).unwrap(); }} } \
    #[allow(unused_macros)] macro_rules! println { ($($all:tt)*) => \
    {{ use ::std::io::Write as _; ::std::writeln!(__out, $($all)*).unwrap(); }} }";

impl Editor<'_> {
    /// Expands the attribute whose `[` is at `open`, if it is `fastout`, and tells whether it was.
    pub fn fastout(&mut self, tokens: &[Token], open: usize, module: Id) -> bool {
        let (tree, close) = (self.tree, closing(tokens, open));
        let name = text(tokens, close - 1);
        let renames_it = |id: Id| matches!(&tree[id].kind, Kind::Import(import) if import.path.ends_with(&["fastout".into()]));
        let is_fastout = name == "fastout" || tree.named(module, name).any(renames_it);
        if !is_fastout || !tree.crate_of(module).dependencies.contains_key("proconio") {
            return false;
        }
        let mut at = close + 1;
        while !["{", ""].contains(&text(tokens, at)) {
            at = if ["(", "["].contains(&text(tokens, at)) { closing(tokens, at) } else { at } + 1;
        }
        // Inner attributes have to stay first.
        while [text(tokens, at + 1), text(tokens, at + 2)] == ["#", "!"] {
            at = closing(tokens, at + 3);
        }
        let Some(start) = tokens.get(at) else { return false };
        self.replace(start.bytes.end..start.bytes.end, BUFFER);
        self.respell_old_ranges(&tokens[at..closing(tokens, at)]);
        true
    }

    /// The real macro prints the pattern `1...9` back as `1..=9`, which edition 2021 needs.
    fn respell_old_ranges(&mut self, body: &[Token]) {
        for three in body.windows(3) {
            let [dots, last_dot, next] = three else { continue };
            let is_variadic = [")", ","].contains(&&*next.text);
            if dots.text == ".." && last_dot.text == "." && !dots.is_in_macro && !is_variadic {
                self.replace(last_dot.bytes.clone(), "=");
            }
        }
    }
}
