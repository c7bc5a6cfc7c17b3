//! Conditional compilation. Features and tests are decided here; the rest, such as the target
//! and `debug_assertions`, is left for the judge's compiler.

use itertools::Itertools;
use std::ops::Range;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Meta, Token};

/// `all()` and `any()` are how a predicate spells true and false.
pub const TRUE: &str = "all()";
pub const FALSE: &str = "any()";

/// `predicate` with all that is decided here taken out.
pub fn simplify(predicate: &Meta, features: &[String]) -> String {
    let name = predicate.path().get_ident().map(ToString::to_string).unwrap_or_default();
    match (predicate, name.as_str()) {
        (Meta::Path(_), "test" | "doc" | "doctest" | "docsrs" | "miri") => FALSE.into(),
        (Meta::NameValue(pair), "feature") => {
            let is_on = string(&pair.value).is_some_and(|feature| features.contains(&feature));
            if is_on { TRUE } else { FALSE }.into()
        }
        (Meta::List(list), "not" | "all" | "any") => {
            let Ok(parts) = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
            else {
                return source(predicate);
            };
            let mut parts = parts.iter().map(|part| simplify(part, features)).collect_vec();
            let (neutral, decisive) = if name == "any" { (FALSE, TRUE) } else { (TRUE, FALSE) };
            let is_decided = parts.iter().any(|part| part == decisive);
            parts.retain(|part| part != neutral);
            match name.as_str() {
                "not" if is_decided => TRUE.into(),
                "not" if parts.is_empty() => FALSE.into(),
                _ if is_decided => decisive.into(),
                _ => format!("{name}({})", parts.join(", ")),
            }
        }
        _ => source(predicate),
    }
}

fn source(predicate: &Meta) -> String {
    predicate.span().source_text().unwrap_or_default()
}

pub fn string(expression: &syn::Expr) -> Option<String> {
    match expression {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}

pub fn switches_off(attribute: &Attribute, features: &[String]) -> bool {
    let is_false = |predicate| simplify(&predicate, features) == FALSE;
    let path = attribute.path();
    path.is_ident("test") || path.is_ident("cfg") && attribute.parse_args().is_ok_and(is_false)
}

/// The bytes of all that is switched off: items, members, statements, arms, fields and variants.
pub fn inactive(file: &syn::File, features: &[String]) -> Vec<Range<usize>> {
    let mut finder = Finder { features, owner: None, found: Vec::new() };
    finder.visit_file(file);
    finder.found
}

struct Finder<'a> {
    features: &'a [String],
    /// The innermost node that could be cut out whole.
    owner: Option<&'a dyn Spanned>,
    found: Vec<Range<usize>>,
}

macro_rules! owners {
    ($($visit:ident: $node:ident),*) => {$(
        fn $visit(&mut self, node: &'a syn::$node) {
            let outer = self.owner.replace(node);
            visit::$visit(self, node);
            self.owner = outer;
        }
    )*};
}

impl<'a> Visit<'a> for Finder<'a> {
    owners!(
        visit_item: Item, visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt,
        visit_arm: Arm, visit_field: Field, visit_field_value: FieldValue, visit_variant: Variant,
        visit_field_pat: FieldPat, visit_fn_arg: FnArg, visit_generic_param: GenericParam
    );

    fn visit_attribute(&mut self, attribute: &'a Attribute) {
        let Some(owner) = self.owner.filter(|_| switches_off(attribute, self.features)) else {
            return;
        };
        // An attribute further in, as on an array's element, is left to the compiler.
        let (span, start) = (owner.span(), attribute.span().byte_range().start);
        let lead = span.source_text().unwrap_or_default();
        let lead = &lead[..start - span.byte_range().start];
        let leads = syn::parse::Parser::parse_str(Attribute::parse_outer, lead).is_ok();
        if leads || matches!(attribute.style, syn::AttrStyle::Inner(_)) {
            self.found.push(span.byte_range());
        }
    }
}
