//! Where an output differs from the expected one.
//!
//! A comparison finds each [`Place`], and an [`Account`] tells of them. It is made once, when the
//! output is judged, so a verdict's line, the terminal and the page all point at the same bytes.

use super::excerpt::{line_at, Excerpt, Line, KEY_TO_SIGNS, LONGEST_MARK};
use super::text::{self, common_start};
use super::tokens::{is_space, TokenRules, Word};
use super::units;
use bstr::ByteSlice;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::ops::Range;

const MOST_DIFFERENCES_TOLD: usize = 5;
/// The most differences whose exact number is told.
const MOST_COUNTED: usize = 1000;

/// One place where two texts differ, as the bytes to mark in each. Neither range goes past the end
/// of its line. An empty one is where its text lacks something, or has ended.
pub struct Place {
    expected: Range<usize>,
    printed: Range<usize>,
}

/// All that is told of where an output differs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Account {
    /// Whether these differences caused the verdict. They did not if a checker gave it.
    pub is_the_cause: bool,
    /// Where the first difference is, as in "line 2, token 7".
    pub position: String,
    /// What the expected text and the output have there, in words.
    pub quotations: [String; 2],
    /// The expected and the printed line of the first few differences. The two have different
    /// numbers if tokens are compared and the texts break their lines differently.
    pub differences: Vec<[Line; 2]>,
    /// The number of differences in all. Counting stops just past [`MOST_COUNTED`].
    count: usize,
    /// The expected lines around the first difference.
    pub expected: Excerpt,
    /// The printed lines around the first difference.
    pub printed: Excerpt,
}

/// A normalised text with its final newline put back, so that every line has an end to mark.
pub fn whole_lines(mut text: Vec<u8>) -> Vec<u8> {
    if !text.is_empty() {
        text.push(b'\n');
    }
    text
}

/// The place of each token, or run of white space, that `rules` reject.
pub fn by_tokens(rules: TokenRules, expected: &[u8], output: &[u8]) -> Vec<Place> {
    let rejected = rules.rejected(expected, output).take(MOST_COUNTED + 1);
    rejected.map(|words| Place::of_words(rules, words)).collect()
}

/// The place of each run of white space that differs between two texts with the same tokens.
pub fn of_white_space(expected: &[u8], output: &[u8]) -> Vec<Place> {
    by_tokens(TokenRules { minds_space: true, ..TokenRules::default() }, expected, output)
}

/// The first other token of each line that has one. Both texts consist of [`whole_lines`].
pub fn by_lines(expected: &[u8], output: &[u8]) -> Vec<Place> {
    let rules = TokenRules::default();
    let mut places = Vec::new();
    let (mut wanted, mut got) = (0..0, 0..0);
    while places.len() <= MOST_COUNTED && (wanted.end < expected.len() || got.end < output.len()) {
        let shared = common_start(&expected[wanted.end..], &output[got.end..]);
        wanted = line_at(expected, wanted.end + shared);
        got = line_at(output, got.end + shared);
        if let Some(words) = rules.first_rejected(&expected[wanted.clone()], &output[got.clone()]) {
            let within = Place::of_words(rules, words);
            places.push(Place {
                expected: in_whole_text(within.expected, &wanted),
                printed: in_whole_text(within.printed, &got),
            });
        }
    }
    places
}

impl Account {
    /// The account of the `places` that a comparison rejected, or `None` if there are none.
    pub fn of(places: &[Place], expected: &[u8], output: &[u8]) -> Option<Account> {
        let first = places.first()?;
        let starts_a_line = |(previous, place): &(&Place, &Place)| {
            expected[previous.expected.start..place.expected.start].contains(&b'\n')
                || output[previous.printed.start..place.printed.start].contains(&b'\n')
        };
        let on_later_lines = places.iter().tuple_windows().filter(starts_a_line).map(|pair| pair.1);
        let told = [first].into_iter().chain(on_later_lines).take(MOST_DIFFERENCES_TOLD);
        let marked = |place: &Place| {
            [Line::marked(expected, &place.expected), Line::marked(output, &place.printed)]
        };
        Some(Account {
            is_the_cause: true,
            position: match first.printed.start == output.len() {
                true => position(expected, &first.expected),
                false => position(output, &first.printed),
            },
            quotations: [quoted(expected, &first.expected), quoted(output, &first.printed)],
            differences: told.map(marked).collect(),
            count: places.len(),
            expected: Excerpt::around(expected, &first.expected),
            printed: Excerpt::around(output, &first.printed),
        })
    }

    /// The account of two normalised texts that no comparison has judged, or `None` if they are the
    /// same. Most checkers read tokens, so white space is marked only if nothing else differs.
    pub fn without_rules(expected: &[u8], output: &[u8]) -> Option<Account> {
        let [expected, output] = &[expected, output].map(|text| whole_lines(text.into()));
        let mut places = by_tokens(TokenRules::default(), expected, output);
        if places.is_empty() {
            places = of_white_space(expected, output);
        }
        Some(Account { is_the_cause: false, ..Account::of(&places, expected, output)? })
    }

    /// The first difference in one line, as in `line 2: expected "7", got "8"`.
    pub fn gist(&self) -> String {
        let [wanted, got] = &self.quotations;
        format!("{}: expected {wanted}, got {got}", self.position)
    }

    /// The sentences that a reader needs who sees only the first `shown` differences.
    pub fn notes(&self, shown: usize) -> impl Iterator<Item = String> {
        let rest = match self.count {
            count if count <= shown => None,
            count @ ..=MOST_COUNTED => Some(units::count(count - shown, "more difference")),
            _ => Some(format!("over {MOST_COUNTED} differences in all")),
        };
        let has_signs = self.differences.iter().take(shown).flatten().any(Line::has_sign_in_mark);
        let caveat = format!(
            "The first difference ({}) need not be a mistake: a checker may accept other answers.",
            self.position
        );
        let rest = rest.map(|rest| format!("... {rest} ..."));
        [rest, has_signs.then(|| KEY_TO_SIGNS.into()), (!self.is_the_cause).then_some(caveat)]
            .into_iter()
            .flatten()
    }
}

/// Where `mark` is in `text`, as exactly as it takes to find it in a long line or a long token.
fn position(text: &[u8], mark: &Range<usize>) -> String {
    let line = line_at(text, mark.start);
    let before = &text[line.start..mark.start];
    let tokens_begun = before.split(is_space).filter(|token| !token.is_empty()).count();
    let start_of_token = before.rsplit(is_space).next().unwrap_or_default();

    let mut parts = vec![format!("line {}", text::line_number_after(&text[..line.start]))];
    if text[mark.clone()].first().is_some_and(is_space) {
        parts.extend((tokens_begun > 0).then(|| format!("after token {tokens_begun}")));
        return parts.join(", ");
    }
    if text[line].trim_ascii().iter().any(is_space) {
        parts.push(format!("token {}", tokens_begun + usize::from(start_of_token.is_empty())));
    }
    if !start_of_token.is_empty() {
        parts.push(format!("character {}", start_of_token.chars().count() + 1));
    }
    parts.join(", ")
}

fn quoted(text: &[u8], mark: &Range<usize>) -> String {
    match &text[mark.clone()] {
        _ if mark.start == text.len() => "the end of the output".into(),
        b"" => "nothing".into(),
        b"\n" => "the end of the line".into(),
        bytes => format!("{:?}", text::clip(&bytes.to_str_lossy(), LONGEST_MARK)),
    }
}

impl Place {
    /// The place where two words differ: in their tokens, or else in the space before those.
    fn of_words(rules: TokenRules, (wanted, got): (Word, Word)) -> Place {
        if rules.accepts(wanted.token, got.token) {
            let shared = common_start(wanted.space, got.space);
            return Place { expected: in_space(wanted, shared), printed: in_space(got, shared) };
        }
        if wanted.token.len().max(got.token.len()) <= LONGEST_MARK {
            return Place { expected: whole_token(wanted), printed: whole_token(got) };
        }
        let shared = match rules.ignores_case {
            true => {
                common_start(&wanted.token.to_ascii_lowercase(), &got.token.to_ascii_lowercase())
            }
            false => common_start(wanted.token, got.token),
        };
        Place { expected: in_long_token(wanted, shared), printed: in_long_token(got, shared) }
    }
}

fn whole_token(word: Word) -> Range<usize> {
    word.offset..word.offset + word.token.len()
}

/// The one character of a token that follows its first `shared` bytes.
fn in_long_token(word: Word, shared: usize) -> Range<usize> {
    // It starts at most three bytes earlier, so the rest of a long token need not be decoded.
    let skipped = shared.saturating_sub(3);
    let mut characters = word.token[skipped..].char_indices();
    let offset = word.offset + skipped;
    match characters.find(|&(_, end, _)| skipped + end > shared) {
        Some((start, end, _)) => offset + start..offset + end,
        None => word.offset + shared..word.offset + shared,
    }
}

/// The white space before a token, as far as it is on the line where its first `shared` bytes end.
fn in_space(word: Word, shared: usize) -> Range<usize> {
    let line = line_at(word.space, shared);
    let start = line.start.max(shared.saturating_sub(LONGEST_MARK / 2));
    let space_offset = word.offset - word.space.len();
    space_offset + start..space_offset + line.end
}

/// A mark that was found within `line`, as a range of the whole text. If the line has no more
/// tokens, the mark is on its line end.
fn in_whole_text(mark: Range<usize>, line: &Range<usize>) -> Range<usize> {
    match !line.is_empty() && mark.start == line.len() {
        true => line.end - 1..line.end,
        false => line.start + mark.start..line.start + mark.end,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Finder = fn(&[u8], &[u8]) -> Vec<Place>;
    const BY_TOKENS: Finder = |expected, output| by_tokens(TokenRules::default(), expected, output);

    /// Each difference, with the number of each line and brackets around its mark.
    fn told(find: Finder, expected: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> Vec<String> {
        let (expected, output) = (expected.as_ref(), output.as_ref());
        let account = Account::of(&find(expected, output), expected, output).unwrap();
        let line = |Line { number, before, mark, after, .. }: Line| {
            format!("{number}:{before}[{}]{after}", mark.unwrap())
        };
        let pair = |lines: [Line; 2]| lines.map(line).join(" ");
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
        assert_eq!(told(by_lines, "1 2\n", "1\n"), ["1:1 [2] 1:1[↵]"]);
        assert_eq!(told(by_lines, "", "a\n"), ["1:[(the end of the output)] 1:[a]"]);
    }

    #[test]
    fn white_space_is_marked_with_signs() {
        let told = |output| told(of_white_space, "1 2\n3\n", output).join(", ");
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
        let side = "ü".repeat(LONGEST_MARK);
        let wanted = format!("1:...{side}[é]{side}... 1:...{side}[è]{side}...");
        assert_eq!(told(by_lines, expected, output), [wanted]);
    }

    #[test]
    fn any_two_texts_that_differ_get_marks_that_differ() {
        let texts = (0..=4).flat_map(|length| {
            itertools::repeat_n([b'a', 0x80, b' ', b'\n'], length).multi_cartesian_product()
        });
        for (expected, output) in texts.collect_vec().into_iter().tuple_combinations() {
            let without_rules = Account::without_rules(&expected, &output).unwrap();
            let [expected, output] = &[expected, output].map(whole_lines);
            let by_lines = Account::of(&by_lines(expected, output), expected, output);
            let tokens_differ = !BY_TOKENS(expected, output).is_empty();
            assert!(by_lines.is_some() || !tokens_differ, "{expected:?} {output:?}");
            for [wanted, got] in
                by_lines.iter().chain([&without_rules]).flat_map(|it| &it.differences)
            {
                assert_ne!(wanted.mark, got.mark, "{expected:?} {output:?}");
            }
        }
    }
}
