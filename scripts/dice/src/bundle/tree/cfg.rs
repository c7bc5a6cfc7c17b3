//! The predicates of conditional compilation.
//!
//! Features and tests belong to one crate, so they are settled before the crates become one. The
//! rest, such as the platform and `debug_assertions`, is left for the judge's compiler.

use itertools::Itertools;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::{Meta, Token};

/// Options that no build for a judge sets.
const NEVER_SET: [&str; 5] = ["doc", "docsrs", "doctest", "miri", "test"];

/// The options that one crate is built with, spelt as `rustc --print cfg` spells them.
#[derive(Clone, Default)]
pub struct Cfg {
    /// What Cargo sets for this crate alone: its features.
    pub of_crate: Vec<String>,
    /// What the online judge passes to `--cfg`.
    pub of_judge: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub enum Condition {
    Always,
    Never,
    /// A predicate that is left for the judge's compiler.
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

impl Cfg {
    /// What is left of `predicate` once the crate's own options are settled.
    pub fn simplify(&self, predicate: &Meta) -> Condition {
        evaluate(predicate, &|option| {
            if self.of_crate.iter().any(|set| set == option) {
                return Some(true);
            }
            (option.starts_with("feature=") || NEVER_SET.contains(&option)).then_some(false)
        })
    }

    /// Whether `predicate` may hold on the judge, taken as an optimised build on this platform.
    pub fn holds_on_judge(&self, predicate: &Meta) -> bool {
        let given = self.of_crate.iter().chain(&self.of_judge).map(String::as_str);
        let set = given.chain(env!("HOST_CFG").split(' ')).collect_vec();
        evaluate(predicate, &|option| Some(set.contains(&option))) != Condition::Never
    }
}

/// What is left of `predicate` once the known options are put in. `is_set` gives `None` for an
/// option that is to stay open.
fn evaluate(predicate: &Meta, is_set: &dyn Fn(&str) -> Option<bool>) -> Condition {
    use Condition::{Always, Never, Open};
    let as_written = || Open(predicate.span().source_text().unwrap_or_default());
    let name = predicate.path().get_ident().map(ToString::to_string).unwrap_or_default();
    let option = match predicate {
        Meta::Path(_) => name,
        Meta::NameValue(pair) => format!("{name}={:?}", string(&pair.value).unwrap_or_default()),
        Meta::List(list) => {
            let parser = Punctuated::<Meta, Token![,]>::parse_terminated;
            let Ok(parts) = list.parse_args_with(parser) else { return as_written() };
            let parts = parts.iter().map(|part| evaluate(part, is_set)).collect_vec();
            return match (name.as_str(), &parts[..]) {
                ("not", [Always]) => Never,
                ("not", [Never]) => Always,
                ("not", [inner]) => Open(format!("not({inner})")),
                ("all", _) => combine("all", &parts, Always, Never),
                ("any", _) => combine("any", &parts, Never, Always),
                _ => as_written(),
            };
        }
    };
    match is_set(&option) {
        Some(true) => Always,
        Some(false) => Never,
        None => as_written(),
    }
}

/// The `all` or the `any` of `parts`. A `neutral` part can be dropped, and a `decisive` one is the
/// answer.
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

/// The value of a string literal.
pub fn string(expression: &syn::Expr) -> Option<String> {
    match expression {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cfg() -> Cfg {
        Cfg { of_crate: vec!["feature=\"on\"".into()], of_judge: vec!["atcoder".into()] }
    }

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
            assert_eq!(cfg().simplify(&syn::parse_str(predicate).unwrap()).to_string(), left);
        }
    }

    #[test]
    fn the_judge_builds_optimised_with_its_own_options() {
        let holds = |predicate| cfg().holds_on_judge(&syn::parse_str(predicate).unwrap());
        assert!(holds("all(atcoder, unix, target_family = \"unix\", feature = \"on\")"));
        assert!(!holds("any(ONLINE_JUDGE, debug_assertions, windows, test)"));
    }
}
