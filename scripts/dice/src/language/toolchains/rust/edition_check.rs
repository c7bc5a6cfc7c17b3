//! Whether a program that was built in an edition which its judge lacks could fare otherwise there.

use super::diagnostics::{self, is_error, Lint};
use super::editions;
use crate::base::inputs::Inputs;
use crate::base::store::Store;
use crate::base::Checkout;
use crate::language::recipe::{Recipe, RustOptions};
use anyhow::Result;
use cargo_metadata::diagnostic::Diagnostic;
use std::path::Path;

/// Warns if the program that starts from `file` was built in an `own` edition that its judge lacks,
/// unless rustc finds nothing in it that differs. `built` holds all that went into its build.
pub fn warn_if_it_matters(
    checkout: &Checkout,
    recipe: &Recipe,
    file: &Path,
    own: &str,
    built: &Inputs,
) -> Result<()> {
    // Nobody is going to submit the jury's programs.
    let judge = recipe.online_judge.as_ref().filter(|_| !recipe.is_the_jurys);
    let Some(judge) = judge else { return Ok(()) };
    let judges = &judge.rust.editions_for(Some(own))[0];
    if judges == own {
        return Ok(());
    }
    let mut known = built.clone();
    known.add_setting((own, judges));
    let store = Store::open(checkout, "rust-editions");
    let kept = store.get(&known);
    let differs =
        kept.unwrap_or_else(|| could_differ(checkout, recipe, file, own, judges).unwrap_or(true));
    if kept.is_none() {
        store.put(&known, Inputs::default(), differs)?;
    }
    if differs {
        editions::warn_if_lacking(judge, own);
    }
    Ok(())
}

/// Whether `file` does not compile in the `judges` edition, or has code that behaves otherwise
/// there.
fn could_differ(
    checkout: &Checkout,
    recipe: &Recipe,
    file: &Path,
    own: &str,
    judges: &str,
) -> Result<bool> {
    let lints = editions::lints_between(own, judges);
    let findings_in = |edition: &str, lint| {
        let rust = RustOptions { editions: vec![edition.into()], ..recipe.rust.clone() };
        diagnostics::of_file(checkout, file, &Recipe { rust, ..recipe.clone() }, lint)
    };
    if findings_in(judges, None)?.iter().any(is_error) {
        return Ok(true);
    }
    let findings = findings_in(own.min(judges), Some(Lint::SeveralOfRustc(&lints)))?;
    let is_of_a_lint = |it: &Diagnostic| it.code.iter().any(|code| lints.contains(&&*code.code));
    Ok(findings.iter().any(|it| is_error(it) || is_of_a_lint(it)))
}
