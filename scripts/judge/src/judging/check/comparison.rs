//! The check that needs no program: comparing an output with the expected one.

use super::lines::differences;
use super::tokens::first_mismatch;
use crate::base::verdict::{Outcome, Verdict};
use crate::base::{encoding, files, terminal};
use crate::problem::cases::CaseSettings;
use crate::problem::{CheckSettings, ComparisonKind, Overrides, Problem, TokenRules};
use anyhow::{bail, Result};
use itertools::Itertools;
use std::path::Path;

#[derive(Hash)]
pub struct Comparison {
    kind: ComparisonKind,
    /// The bits of the tolerance, which can be hashed.
    tolerance_bits: Option<u64>,
    /// The caller's `--tokens` outweighs a package's `space_change_sensitive`.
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

    /// Says how it compares. This reads every case's flags, so a bad one shows before any run.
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

    /// `output` is as the solution printed it.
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
        let expected = encoding::normalise(expected);
        let output = encoding::normalise(output.into());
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

    fn compare_text(&self, settings: &CaseSettings, expected: &[u8], output: &[u8]) -> Outcome {
        let compare = |output: &[u8]| match self.ignores_case {
            true => compare_lines(&expected.to_ascii_lowercase(), &output.to_ascii_lowercase()),
            false => compare_lines(expected, output),
        };
        let outcome = compare(output);
        if outcome.verdict != Verdict::Pe || !settings.has_trimmed_answer {
            return outcome;
        }
        let lines = output.trim_ascii_end().split(|&byte| byte == b'\n');
        let trimmed = compare(&lines.map(<[u8]>::trim_ascii_end).collect_vec().join(&b'\n'));
        if trimmed.is_accepted() {
            terminal::warn(
                "the output has white space at the end of a line. The browser extension trims that \
                 from samples, so it passes here; see on the problem's page that it belongs there",
            );
        }
        trimmed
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

fn compare_lines(expected: &[u8], output: &[u8]) -> Outcome {
    let Some(first) = differences(expected, output).next() else { return Outcome::accepted() };
    let verdict = match first_mismatch(TokenRules::default(), expected, output) {
        None => Verdict::Pe,
        Some(_) => Verdict::Wa,
    };
    let line = first.line;
    let detail =
        format!("line {line}: expected {}, got {}", first.quoted_left(), first.quoted_right());
    wrong_at(line, Outcome::new(verdict, detail))
}

fn compare_tokens(rules: TokenRules, expected: &[u8], output: &[u8]) -> Outcome {
    match first_mismatch(rules, expected, output) {
        None => Outcome::accepted(),
        Some(mismatch) => wrong_at(mismatch.line, Outcome::new(Verdict::Wa, mismatch.detail)),
    }
}

/// Every run of white space counts, even the last. Only the answer may have other line ends than
/// the output, since Git and editors on Windows change them.
fn compare_with_space(rules: TokenRules, expected: Vec<u8>, output: &[u8]) -> Outcome {
    if first_mismatch(rules, &expected, output).is_none() {
        return Outcome::accepted();
    }
    compare_tokens(rules, &encoding::with_unix_line_ends(expected), output)
}

fn wrong_at(line: usize, mut outcome: Outcome) -> Outcome {
    outcome.evidence.first_wrong_line = Some(line);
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
