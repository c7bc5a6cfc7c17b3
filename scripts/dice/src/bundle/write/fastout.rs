//! proconio's `#[fastout]`, written out.
//!
//! The real attribute hides `print!` and `println!` behind macros that write to a buffer. When the
//! body reaches its end, it drops the body's variables and then flushes the buffer and standard
//! output. A `return` only drops the buffer, which hands its text to standard output unflushed.
//! The text below does the same, and adds no line, so that the solution's lines keep their numbers.

use super::editor::Editor;
use crate::bundle::tree::tokens::{after_inner_attributes, closing, text, Token};
use crate::bundle::tree::{Kind, NodeId};

const BEFORE_BODY: &str =
    " let mut __out = ::std::io::BufWriter::new(::std::io::stdout().lock()); \
    #[allow(unused_macros)] macro_rules! print { ($($all:tt)*) => \
    {{ use ::std::io::Write as _; ::std::write!(__out, $($all)*).unwrap(); }} } \
    #[allow(unused_macros)] macro_rules! println { ($($all:tt)*) => \
    {{ use ::std::io::Write as _; ::std::writeln!(__out, $($all)*).unwrap(); }} } \
    #[allow(unused_braces)] let __value = {";
const AFTER_BODY: &str = "}; #[allow(unreachable_code)] \
    { ::std::io::Write::flush(&mut __out).unwrap(); return __value; } ";

impl Editor<'_> {
    /// Whether the attribute whose `[` is at `open` is proconio's `fastout`, under any name.
    pub fn is_fastout(&self, tokens: &[Token], open: usize, module: NodeId) -> bool {
        let tree = self.tree;
        let name = text(tokens, closing(tokens, open) - 1);
        let imports_it = |id: NodeId| match &tree[id].kind {
            Kind::Import(import) => import.path.last().is_some_and(|last| last == "fastout"),
            _ => false,
        };
        // It may come through a library that exports it again.
        let mut visible = tree.crate_of(module).visible.iter();
        let sees_proconio = visible.any(|&id| tree.crates[id].inlined.contains_key("proconio"));
        sees_proconio && (name == "fastout" || tree.named(module, name).any(imports_it))
    }

    /// Wraps the body of the function after the attribute whose `[` is at `open`.
    pub fn write_out_fastout(&mut self, tokens: &[Token], open: usize) {
        let mut brace = closing(tokens, open) + 1;
        while !["{", ""].contains(&text(tokens, brace)) {
            brace = closing(tokens, brace) + 1;
        }
        if brace >= tokens.len() {
            return;
        }
        let body = after_inner_attributes(tokens, brace + 1)..closing(tokens, brace);
        self.insert(tokens[body.start - 1].bytes.end, BEFORE_BODY);
        self.insert(tokens[body.end].bytes.start, AFTER_BODY);
        self.respell_old_ranges(&tokens[body]);
    }

    /// Rewrites the pattern `1...9` as `1..=9`, which edition 2021 needs. The real macro does that
    /// too.
    fn respell_old_ranges(&mut self, body: &[Token]) {
        for window in body.windows(3) {
            let [dots, last_dot, next] = window else { continue };
            let is_variadic = [")", ","].contains(&&*next.text);
            if dots.text == ".." && last_dot.text == "." && !dots.is_in_macro() && !is_variadic {
                self.replace(last_dot.bytes.clone(), "=");
            }
        }
    }
}
