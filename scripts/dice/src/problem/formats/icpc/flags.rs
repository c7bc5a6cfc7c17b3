//! The flags of ICPC's default validator.

use crate::problem::TokenRules;

/// The comparison that `flags` ask for. If they were written for a package's own validator, those
/// that only it would know are skipped.
pub fn rules_of_flags(flags: &[String], are_for_another: bool) -> Result<TokenRules, String> {
    let mut rules = TokenRules { ignores_case: true, ..TokenRules::default() };
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut number = || {
            let number = flags.next().and_then(|word| word.parse::<f64>().ok());
            let finite = number.filter(|number| number.is_finite());
            finite.ok_or_else(|| format!("the package's flag {flag} needs a number"))
        };
        match flag.as_str() {
            "case_sensitive" => rules.ignores_case = false,
            "space_change_sensitive" => rules.minds_space = true,
            "float_absolute_tolerance" => rules.absolute_tolerance = Some(number()?),
            "float_relative_tolerance" => rules.relative_tolerance = Some(number()?),
            "float_tolerance" => rules = rules.within(number()?),
            _ if are_for_another => {}
            _ => {
                return Err(format!(
                    "the package's flag {flag} is none that the default validator knows"
                ))
            }
        }
    }
    Ok(rules)
}

#[test]
fn bad_flags_are_refused() {
    for flag in ["float_tolerance", "loose"] {
        assert!(rules_of_flags(&[flag.into()], false).is_err());
    }
}
