//! The making of the one account of where an output differs.

use super::places::{self, Place};
use crate::base::evidence::{Account, MarkedPair};
use crate::base::excerpt::{Excerpt, Line};
use crate::base::text::count_newlines;
use crate::base::tokens::TokenRules;
use itertools::Itertools;

const MOST_DIFFERENCES_TOLD: usize = 5;

/// The account of the `places` that a comparison rejected, or `None` if there are none.
pub fn of(places: &[Place], expected: &[u8], output: &[u8]) -> Option<Account> {
    let first = places.first()?;
    let expected_excerpt = Excerpt::around(expected, &first.expected);
    let printed_excerpt = Excerpt::around(output, &first.printed);
    let mut differences = vec![MarkedPair {
        expected: expected_excerpt.marked_line()?.clone(),
        printed: printed_excerpt.marked_line()?.clone(),
    }];

    for (previous, place) in places.iter().tuple_windows() {
        let further_in_expected =
            count_newlines(&expected[previous.expected.start..place.expected.start]);
        let further_in_output =
            count_newlines(&output[previous.printed.start..place.printed.start]);
        if further_in_expected + further_in_output == 0 {
            continue;
        }
        let last = differences.last()?;
        let expected_line = last.expected.number + further_in_expected;
        let printed_line = last.printed.number + further_in_output;
        differences.push(MarkedPair {
            expected: Line::marked(expected, &place.expected, expected_line),
            printed: Line::marked(output, &place.printed, printed_line),
        });
        if differences.len() == MOST_DIFFERENCES_TOLD {
            break;
        }
    }
    Some(Account {
        is_the_cause: true,
        differences,
        count: places.len(),
        expected: expected_excerpt,
        printed: printed_excerpt,
    })
}

/// The account of an output that a checker rejected, or `None` if it is the expected text. Most
/// checkers read tokens, so white space is marked only if nothing else differs.
pub fn after_a_checker(expected: &[u8], output: &[u8]) -> Option<Account> {
    let mut places = places::by_tokens(TokenRules::default(), expected, output);
    if places.is_empty() {
        places = places::of_white_space(expected, output);
    }
    Some(Account { is_the_cause: false, ..of(&places, expected, output)? })
}

#[cfg(test)]
mod tests {
    use super::*;

    type Finder = fn(&[u8], &[u8]) -> Vec<Place>;
    const BY_TOKENS: Finder =
        |expected, output| places::by_tokens(TokenRules::default(), expected, output);

    /// Each difference, with the number of each line and brackets around its mark.
    fn told(find: Finder, expected: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> Vec<String> {
        let (expected, output) = (expected.as_ref(), output.as_ref());
        let account = of(&find(expected, output), expected, output).unwrap();
        let line = |Line { number, before, mark, after, .. }: Line| {
            format!("{number}:{before}[{}]{after}", mark.unwrap())
        };
        let pair = |pair: MarkedPair| format!("{} {}", line(pair.expected), line(pair.printed));
        account.differences.into_iter().map(pair).collect()
    }

    #[test]
    fn a_token_is_marked_on_its_own_line_in_each_text() {
        assert_eq!(told(BY_TOKENS, "1 2 3\n", "1\n\n2\n4\n"), ["1:1 2 [3] 4:[4]"]);
        assert_eq!(told(BY_TOKENS, "1\n2\n", "1\n"), ["2:[2] 2:[(the end of the output)]"]);
        assert_eq!(told(BY_TOKENS, "1 2\n3\n", "7 8\n9\n"), ["1:[1] 2 1:[7] 8", "2:[3] 2:[9]"]);
    }

    #[test]
    fn a_line_that_ends_early_has_its_end_marked() {
        assert_eq!(told(places::by_lines, "1 2\n", "1\n"), ["1:1 [2] 1:1[↵]"]);
        assert_eq!(told(places::by_lines, "", "a\n"), ["1:[(the end of the output)] 1:[a]"]);
    }

    #[test]
    fn white_space_is_marked_with_signs() {
        let told = |output| told(places::of_white_space, "1 2\n3\n", output).join(", ");
        assert_eq!(told("1  2\n3\n"), "1:1[·]2 1:1[··]2");
        assert_eq!(told("1\t2\n3\n"), "1:1[·]2 1:1[→]2");
        assert_eq!(told("1 2 \n3\n"), "1:1 2[↵] 1:1 2[·↵]");
        assert_eq!(told("1 2\r\n3\n"), "1:1 2[↵] 1:1 2[\\r↵]");
        assert_eq!(told("1 2\n\n3\n"), "2:[]3 2:[↵]");
        assert_eq!(told("1 2\n3"), "2:3[↵] 2:3[(the end of the output)]");
    }

    #[test]
    fn what_would_look_the_same_is_spelt_out() {
        assert_eq!(told(BY_TOKENS, "a\n", "a\u{200b}\n"), ["1:[a] 1:[a\\u{200b}]"]);
        assert_eq!(told(BY_TOKENS, b"\xfe\n", b"\xff\n"), ["1:[\\xfe] 1:[\\xff]"]);
    }

    #[test]
    fn a_long_token_is_marked_at_the_character_where_it_parts() {
        let [expected, output] = ["é", "è"].map(|own| format!("{0}{own}{0}\n", "ü".repeat(500)));
        let side = "ü".repeat(16);
        let wanted = format!("1:...{side}[é]{side}... 1:...{side}[è]{side}...");
        assert_eq!(told(places::by_lines, expected, output), [wanted]);
    }

    #[test]
    fn any_two_texts_that_differ_get_marks_that_differ() {
        let texts = (0..=4).flat_map(|length| {
            itertools::repeat_n([b'a', 0x80, b' ', b'\n'], length).multi_cartesian_product()
        });
        let texts = texts.map(places::whole_lines).collect_vec();
        for (expected, output) in texts.iter().tuple_combinations() {
            let by_lines = of(&places::by_lines(expected, output), expected, output);
            for account in [by_lines, after_a_checker(expected, output)] {
                for pair in account.unwrap().differences {
                    assert_ne!(pair.expected.mark, pair.printed.mark, "{expected:?} {output:?}");
                }
            }
        }
    }
}
