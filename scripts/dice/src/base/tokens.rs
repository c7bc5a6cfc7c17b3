//! Comparing token for token, with numbers near enough.

use super::text::common_start;

/// The tolerances that a hint may suggest, from the strictest.
const USUAL_TOLERANCES: [f64; 4] = [1e-9, 1e-6, 1e-5, 1e-4];

/// The rules of a comparison: what two tokens, and the white space before them, may differ by.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TokenRules {
    pub ignores_case: bool,
    pub minds_space: bool,
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
}

/// A token and the white space before it. At the end of a text the token is empty.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub space: &'a [u8],
    pub token: &'a [u8],
    /// The offset in its text at which the token starts.
    pub offset: usize,
}

impl TokenRules {
    /// These rules, with `tolerance` as both the absolute and the relative bound.
    pub fn within(self, tolerance: f64) -> TokenRules {
        TokenRules {
            absolute_tolerance: Some(tolerance),
            relative_tolerance: Some(tolerance),
            ..self
        }
    }

    /// The rules in words, as in "tokens, with numbers within 1e-6".
    pub fn describe(self) -> String {
        let mut parts = vec![String::from("tokens")];
        parts.extend(self.ignores_case.then(|| "in upper or lower case".into()));
        parts.extend(self.minds_space.then(|| "with the same white space".into()));
        parts.extend(
            match (self.absolute_tolerance, self.relative_tolerance) {
                (None, None) => None,
                (Some(both), Some(relative)) if both == relative => Some(format!("{both:e}")),
                (Some(absolute), None) => Some(format!("{absolute:e} absolute")),
                (None, Some(relative)) => Some(format!("{relative:e} relative")),
                (Some(absolute), Some(relative)) => {
                    Some(format!("{absolute:e} absolute or {relative:e} relative"))
                }
            }
            .map(|bound| format!("with numbers within {bound}")),
        );
        parts.join(", ")
    }

    /// The first expected word that the output's word does not match, with that word.
    pub fn first_rejected<'a>(
        self,
        expected: &'a [u8],
        output: &'a [u8],
    ) -> Option<(Word<'a>, Word<'a>)> {
        self.rejected(expected, output).next()
    }

    /// The tolerance that would accept an output which differs only in late decimals.
    pub fn helpful_tolerance(self, expected: &[u8], output: &[u8]) -> Option<f64> {
        let mut least_index = 0;
        for (wanted, got) in self.rejected(expected, output) {
            if !wanted.token.contains(&b'.') && !got.token.contains(&b'.') {
                return None;
            }
            while !self.within(*USUAL_TOLERANCES.get(least_index)?).accepts(wanted.token, got.token)
            {
                least_index += 1;
            }
        }
        Some(USUAL_TOLERANCES[least_index])
    }

    /// Each expected word that the output's word does not match, with that word.
    pub fn rejected<'a>(
        self,
        expected: &'a [u8],
        output: &'a [u8],
    ) -> impl Iterator<Item = (Word<'a>, Word<'a>)> {
        let is_right = move |wanted: Word, got: Word| {
            self.accepts(wanted.token, got.token)
                && (!self.minds_space || wanted.space == got.space)
        };
        doubtful_words(expected, output).filter(move |&(wanted, got)| !is_right(wanted, got))
    }

    /// Whether the token `got` will do for the token `wanted`.
    pub fn accepts(self, wanted: &[u8], got: &[u8]) -> bool {
        wanted == got
            || self.ignores_case && wanted.eq_ignore_ascii_case(got)
            || number(wanted)
                .zip(number(got))
                .is_some_and(|(wanted, got)| self.is_near(wanted, got))
    }

    fn is_near(self, wanted: f64, got: f64) -> bool {
        let error = (wanted - got).abs();
        self.absolute_tolerance.is_some_and(|bound| error <= bound)
            || self.relative_tolerance.is_some_and(|share| error <= share * wanted.abs())
    }
}

/// The words of two texts in pairs, less most of those that are the same byte for byte.
fn doubtful_words<'a>(
    expected: &'a [u8],
    output: &'a [u8],
) -> impl Iterator<Item = (Word<'a>, Word<'a>)> {
    let mut in_expected = 0;
    let mut in_output = 0;
    std::iter::from_fn(move || {
        let rest = &expected[in_expected..];
        let shared = &rest[..common_start(rest, &output[in_output..])];
        let skipped = shared.iter().rposition(is_space).unwrap_or(0);
        let wanted = Word::at(expected, in_expected + skipped);
        let got = Word::at(output, in_output + skipped);
        in_expected = wanted.offset + wanted.token.len();
        in_output = got.offset + got.token.len();
        let have_both_ended = wanted.is_nothing() && got.is_nothing();
        (!have_both_ended).then_some((wanted, got))
    })
}

impl<'a> Word<'a> {
    fn at(text: &'a [u8], start: usize) -> Word<'a> {
        // The scripts' build is not optimised, and there iterators take several times as long.
        let mut offset = start;
        while offset < text.len() && is_space(&text[offset]) {
            offset += 1;
        }
        let mut end = offset;
        while end < text.len() && !is_space(&text[end]) {
            end += 1;
        }
        Word { space: &text[start..offset], token: &text[offset..end], offset }
    }

    fn is_nothing(self) -> bool {
        self.space.is_empty() && self.token.is_empty()
    }
}

/// The number that a token spells. NaN and infinity count as none, since they are near nothing.
fn number(token: &[u8]) -> Option<f64> {
    str::from_utf8(token).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

pub fn is_space(byte: &u8) -> bool {
    // The range has the line ends and the vertical tab, which `is_ascii_whitespace` leaves out.
    matches!(byte, b' ' | b'\t'..=b'\r')
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::Itertools;

    const PLAIN: TokenRules = TokenRules {
        ignores_case: true,
        minds_space: false,
        absolute_tolerance: None,
        relative_tolerance: None,
    };
    const MINDS_SPACE: TokenRules = TokenRules { minds_space: true, ..PLAIN };

    fn absolute(bound: f64) -> TokenRules {
        TokenRules { absolute_tolerance: Some(bound), ..PLAIN }
    }

    fn relative(bound: f64) -> TokenRules {
        TokenRules { relative_tolerance: Some(bound), ..PLAIN }
    }

    fn accepts(rules: TokenRules, expected: &str, output: &str) -> bool {
        rules.first_rejected(expected.as_bytes(), output.as_bytes()).is_none()
    }

    #[test]
    fn case_and_space_matter_only_on_request() {
        assert!(accepts(PLAIN, "Yes 1", " YES\n1 "));
        assert!(
            !accepts(PLAIN, "1", "1.0")
                && !accepts(PLAIN, "1", "1 1")
                && !accepts(PLAIN, "1 1", "1")
        );
        assert!(!accepts(TokenRules::default(), "Yes", "YES"));
        assert!(!accepts(MINDS_SPACE, "a b", "a  b"));
        assert!(accepts(MINDS_SPACE.within(0.1), "1 b", "1.01 b"));
    }

    #[test]
    fn skipping_what_is_shared_changes_no_verdict() {
        let texts = (0..=4).flat_map(|length| {
            itertools::repeat_n(['a', 'b', ' ', '\n'], length).multi_cartesian_product()
        });
        let texts = texts.map(String::from_iter).collect_vec();
        for (expected, output) in texts.iter().cartesian_product(&texts) {
            let same_tokens = expected.split_whitespace().eq(output.split_whitespace());
            assert_eq!(accepts(PLAIN, expected, output), same_tokens, "{expected:?} {output:?}");
            assert_eq!(accepts(MINDS_SPACE, expected, output), expected == output);
        }
    }

    #[test]
    fn a_number_is_within_either_bound_of_the_expected_value() {
        assert!(accepts(PLAIN.within(1e-3), "0 1000", "-9e-4 1000.9"));
        assert!(!accepts(absolute(1e-3), "1000", "1000.9"));
        assert!(!accepts(relative(1e-3), "0", "9e-4"));
        assert!(accepts(relative(0.5), "2", "1"));
        assert!(!accepts(relative(0.5), "1", "2"));
        for no_number in ["nan", "inf", "1e999", "1x"] {
            assert!(!accepts(PLAIN.within(9.0), "1", no_number));
        }
    }

    #[test]
    fn only_late_decimals_earn_a_hint() {
        let hint = |expected: &str, got: &str| {
            TokenRules::default().helpful_tolerance(expected.as_bytes(), got.as_bytes())
        };
        assert_eq!(hint("a 0.3333333", "a 0.333333"), Some(1e-6));
        assert_eq!([hint("0.3", "0.4"), hint("1000000007", "1000000008")], [None; 2]);
    }
}
