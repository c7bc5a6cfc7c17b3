//! The check that needs no program: comparing an output with the expected one.

use crate::base::difference::{self, whole_lines, Account, Place};
use crate::base::verdict::{Outcome, Verdict};
use crate::base::{encoding, files, terminal};
use crate::problem::cases::CaseSettings;
use crate::problem::{CheckSettings, ComparisonKind, Overrides, Problem, TokenRules};
use anyhow::{bail, Result};
use itertools::Itertools;
use std::borrow::Cow;
use std::path::Path;

/// The way in which one problem's outputs are compared with its answers.
#[derive(Hash)]
pub struct Comparison {
    kind: ComparisonKind,
    /// The tolerance for numbers, as its bits, since those can be hashed.
    tolerance_bits: Option<u64>,
    /// Whether the caller gave `--tokens`, which outweighs a package's `space_change_sensitive`.
    forgives_space: bool,
    ignores_case: bool,
}

impl Comparison {
    pub fn new(settings: &CheckSettings, overrides: &Overrides) -> Comparison {
        Comparison {
            kind: settings.comparison,
            tolerance_bits: settings.tolerance.map(f64::to_bits),
            ignores_case: settings.ignores_case,
            forgives_space: overrides.ask_for_tokens(),
        }
    }

    /// The comparison in words. This reads every case's flags, so a bad one shows before any run.
    pub fn describe(&self, problem: &Problem) -> Result<String> {
        if self.kind == ComparisonKind::Exact {
            let case = if self.ignores_case { " in upper or lower case" } else { "" };
            return Ok(format!("the exact text{case}, so other white space is PE"));
        }
        let mut settings = problem.own_cases.iter().map(|case| &case.settings).collect_vec();
        if settings.is_empty() {
            settings.push(&problem.other_cases_settings);
        }
        let all_rules: Vec<_> = settings.into_iter().map(|it| self.rules_for(it)).try_collect()?;
        all_rules.iter().for_each(|rules| warn_of_a_wide_tolerance(problem, rules));
        Ok(all_rules.into_iter().map(TokenRules::describe).unique().join("; in other cases "))
    }

    /// The verdict on `output`, which is as the solution printed it, against the file `answer`.
    /// The evidence of a rejection has the account of where the two differ.
    pub fn compare(
        &self,
        settings: &CaseSettings,
        answer: &Path,
        output: &[u8],
    ) -> Result<Outcome> {
        let rules = self.rules_for(settings)?;
        let expected = encoding::decode(files::read(answer)?);
        if expected == output {
            return Ok(Outcome::accepted());
        }
        if rules.minds_space {
            return Ok(compare_with_space(rules, expected, output));
        }
        let expected = whole_lines(encoding::normalise(expected));
        let output = whole_lines(encoding::normalise(output.into()));
        let mut outcome = match self.kind {
            ComparisonKind::Exact => self.compare_text(settings, &expected, &output),
            ComparisonKind::Tokens => compare_tokens(rules, &expected, &output),
        };
        let helpful_flag = match outcome.verdict {
            Verdict::Pe => Some("--tokens".into()),
            Verdict::Wa => {
                let tolerance = rules.helpful_tolerance(&expected, &output);
                tolerance.map(|tolerance| format!("--tolerance {tolerance:e}"))
            }
            _ => None,
        };
        outcome.detail.extend(helpful_flag.map(|flag| format!("; {flag} would accept it")));
        Ok(outcome)
    }

    /// The verdict on the exact text. Both texts consist of [`whole_lines`].
    fn compare_text(&self, settings: &CaseSettings, expected: &[u8], output: &[u8]) -> Outcome {
        let outcome = self.compare_lines(expected, output);
        if outcome.verdict != Verdict::Pe || !settings.has_trimmed_answer {
            return outcome;
        }
        let lines = output.trim_ascii_end().split(|&byte| byte == b'\n');
        let trimmed_output = lines.map(<[u8]>::trim_ascii_end).collect_vec().join(&b'\n');
        let trimmed = self.compare_lines(expected, &whole_lines(trimmed_output));
        let warning =
            "the output has white space at the end of a line. The browser extension trims \
                       that from samples, so it passes here; see on the problem's page that it \
                       belongs there";
        Outcome { warning: trimmed.is_accepted().then(|| warning.into()), ..trimmed }
    }

    fn compare_lines(&self, expected: &[u8], output: &[u8]) -> Outcome {
        let [wanted, got] = [expected, output].map(|text| match self.ignores_case {
            true => Cow::Owned(text.to_ascii_lowercase()),
            false => Cow::Borrowed(text),
        });
        let (verdict, places) = match TokenRules::default().first_rejected(&wanted, &got) {
            None => (Verdict::Pe, difference::of_white_space(&wanted, &got)),
            Some(_) => (Verdict::Wa, difference::by_lines(&wanted, &got)),
        };
        outcome_of(verdict, &places, expected, output)
    }

    fn rules_for(&self, settings: &CaseSettings) -> Result<TokenRules> {
        if let Some(fault) = &settings.fault_in_flags {
            bail!("{fault}");
        }
        let mut rules = settings.token_rules;
        rules.ignores_case |= self.ignores_case;
        rules.minds_space &= !self.forgives_space;
        Ok(self.tolerance_bits.map_or(rules, |bits| rules.within(f64::from_bits(bits))))
    }
}

fn compare_tokens(rules: TokenRules, expected: &[u8], output: &[u8]) -> Outcome {
    outcome_of(Verdict::Wa, &difference::by_tokens(rules, expected, output), expected, output)
}

/// The verdict under rules by which every run of white space counts, even the last. Only the answer
/// may have other line ends than the output, since Git and editors on Windows change them.
fn compare_with_space(rules: TokenRules, expected: Vec<u8>, output: &[u8]) -> Outcome {
    if rules.first_rejected(&expected, output).is_none() {
        return Outcome::accepted();
    }
    compare_tokens(rules, &encoding::with_unix_line_ends(expected), output)
}

/// The outcome with `verdict` and the account of the `places`, or AC if there are none.
fn outcome_of(verdict: Verdict, places: &[Place], expected: &[u8], output: &[u8]) -> Outcome {
    let Some(account) = Account::of(places, expected, output) else { return Outcome::accepted() };
    let mut outcome = Outcome::new(verdict, account.gist());
    outcome.evidence.account = Some(account);
    outcome
}

fn warn_of_a_wide_tolerance(problem: &Problem, rules: &TokenRules) {
    let tolerances = [rules.absolute_tolerance, rules.relative_tolerance];
    if let Some(wide) = tolerances.into_iter().flatten().find(|&tolerance| tolerance >= 1.0) {
        terminal::warn(&format!(
            "{}: a tolerance of {wide} accepts numbers that are far off. One millionth is written \
             1e-6",
            problem.name
        ));
    }
}
