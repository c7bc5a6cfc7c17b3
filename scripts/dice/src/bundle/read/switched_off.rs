//! Finds the code that `#[cfg]` and `#[test]` switch off.

use crate::bundle::tree::tokens::{bytes_of, closing, text, Token};
use std::ops::Range;
use syn::parse::Parser;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{AttrStyle, Attribute, Meta};

/// The bytes of the items, members, statements, arms, fields and variants that are switched off,
/// given which predicates hold. `length` is that of the file's text.
pub fn find(file: &syn::File, length: usize, holds: &dyn Fn(&Meta) -> bool) -> Vec<Range<usize>> {
    let mut finder = Finder { holds, owner: None, found: Vec::new() };
    if file.attrs.iter().any(|attribute| finder.switches_off(attribute)) {
        finder.found.push(0..length);
    } else {
        finder.visit_file(file);
    }
    finder.found
}

/// The bytes of each `#[cfg(test)] mod` that a macro writes. The syntax does not show these, and in
/// a crate such as num they are a large part of the text.
pub fn tests_in_macros(tokens: &[Token]) -> Vec<Range<usize>> {
    const START: [&str; 8] = ["#", "[", "cfg", "(", "test", ")", "]", "mod"];
    let module_at = |start: usize| {
        let words = tokens[start..].iter().take(START.len()).map(|token| token.text.as_str());
        if !tokens[start].is_in_macro() || !words.eq(START) {
            return None;
        }
        let name = start + START.len();
        let open = name + if text(tokens, name) == "$" { 2 } else { 1 };
        (text(tokens, open) == "{").then(|| bytes_of(&tokens[start..=closing(tokens, open)]))
    };
    (0..tokens.len()).filter_map(module_at).collect()
}

struct Finder<'a> {
    holds: &'a dyn Fn(&Meta) -> bool,
    /// The innermost piece of syntax around the visitor that could be removed whole.
    owner: Option<&'a dyn Spanned>,
    found: Vec<Range<usize>>,
}

impl Finder<'_> {
    fn switches_off(&self, attribute: &Attribute) -> bool {
        if attribute.path().is_ident("cfg") {
            return attribute.parse_args().is_ok_and(|predicate| !(self.holds)(&predicate));
        }
        attribute.path().is_ident("test")
    }
}

/// Writes the visitor's methods for the kinds of syntax that can be removed whole.
macro_rules! visit_owners {
    ($($visit:ident: $node:ident),*) => {$(
        fn $visit(&mut self, node: &'a syn::$node) {
            let outer = self.owner.replace(node);
            visit::$visit(self, node);
            self.owner = outer;
        }
    )*};
}

impl<'a> Visit<'a> for Finder<'a> {
    visit_owners!(
        visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt,
        visit_arm: Arm, visit_field: Field, visit_field_value: FieldValue, visit_variant: Variant,
        visit_field_pat: FieldPat, visit_fn_arg: FnArg, visit_generic_param: GenericParam
    );

    fn visit_attribute(&mut self, attribute: &'a Attribute) {
        let Some(owner) = self.owner else { return };
        if self.switches_off(attribute) && applies_to_whole(attribute, owner) {
            self.found.push(owner.span().byte_range());
        }
    }
}

/// Whether `attribute` applies to all of its `owner`. An attribute further in, such as one on an
/// array's element, is left to the compiler.
fn applies_to_whole(attribute: &Attribute, owner: &dyn Spanned) -> bool {
    let span = owner.span();
    let offset = attribute.span().byte_range().start - span.byte_range().start;
    let text = span.source_text().unwrap_or_default();
    let follows_only_attributes = Attribute::parse_outer.parse_str(&text[..offset]).is_ok();
    follows_only_attributes || matches!(attribute.style, AttrStyle::Inner(_))
}
