//! Conditional compilation. Features and tests are decided here; the rest, such as the target
//! and `debug_assertions`, is left for the judge's compiler.

use itertools::Itertools;
use std::ops::Range;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Meta, Token};

#[derive(Debug, PartialEq)]
pub enum Condition {
    Always,
    Never,
    /// A predicate that only the judge's compiler can decide.
    Open(String),
}

impl std::fmt::Display for Condition {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        // Before Rust 1.88, a predicate has no other way to say true and false.
        f.write_str(match self {
            Condition::Always => "all()",
            Condition::Never => "any()",
            Condition::Open(predicate) => predicate,
        })
    }
}

/// `predicate` with all that is decided here taken out.
pub fn simplify(predicate: &Meta, features: &[String]) -> Condition {
    use Condition::{Always, Never, Open};
    let name = predicate.path().get_ident().map(ToString::to_string).unwrap_or_default();
    let parse_parts = |list: &syn::MetaList| {
        list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)
    };
    let parts = predicate.require_list().and_then(parse_parts);
    let parts = parts.map(|parts| parts.iter().map(|part| simplify(part, features)).collect_vec());
    match (predicate, name.as_str(), parts.as_deref()) {
        (Meta::Path(_), "test" | "doc" | "doctest" | "docsrs" | "miri", _) => Never,
        (Meta::NameValue(pair), "feature", _) => match string(&pair.value) {
            Some(feature) if features.contains(&feature) => Always,
            _ => Never,
        },
        (_, "not", Ok([Always])) => Never,
        (_, "not", Ok([Never])) => Always,
        (_, "not", Ok([inner])) => Open(format!("not({inner})")),
        (_, "all", Ok(parts)) => combine("all", parts, Always, Never),
        (_, "any", Ok(parts)) => combine("any", parts, Never, Always),
        _ => Open(predicate.span().source_text().unwrap_or_default()),
    }
}

fn combine(name: &str, parts: &[Condition], neutral: Condition, decisive: Condition) -> Condition {
    if parts.contains(&decisive) {
        return decisive;
    }
    let open = parts.iter().filter(|&part| *part != neutral).join(", ");
    if open.is_empty() {
        neutral
    } else {
        Condition::Open(format!("{name}({open})"))
    }
}

pub fn string(expression: &syn::Expr) -> Option<String> {
    match expression {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}

pub fn switches_off(attribute: &Attribute, features: &[String]) -> bool {
    let is_false = |predicate| simplify(&predicate, features) == Condition::Never;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_decided_here_is_taken_out() {
        let predicates = [
            ("not(test)", "all()"),
            ("not(feature = \"on\")", "any()"),
            ("any(test, feature = \"off\")", "any()"),
            ("any(unix, feature = \"on\")", "all()"),
            ("all(unix, not(test), not(windows))", "all(unix, not(windows))"),
            ("target_os = \"linux\"", "target_os = \"linux\""),
        ];
        for (predicate, left) in predicates {
            let simple = simplify(&syn::parse_str(predicate).unwrap(), &["on".into()]);
            assert_eq!(simple.to_string(), left);
        }
    }
}
