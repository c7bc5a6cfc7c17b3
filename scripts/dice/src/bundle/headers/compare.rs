//! The check that a bundle is the same program as its source: the compiler must get the same
//! tokens.

use super::account::{Account, CodeLine};
use crate::base::text;
use itertools::{EitherOrBoth, Itertools};

/// A token of the preprocessor's output, with the line that it is in.
type Token<'a> = (&'a [u8], &'a CodeLine<'a>);

/// The place and the kind of the first difference, if there is one. With `skips_whole_library`,
/// what comes from `<bits/stdc++.h>` is left out on both sides.
pub fn first_difference(
    source: &Account,
    bundle: &Account,
    skips_whole_library: bool,
) -> Option<String> {
    let pairs =
        tokens(source, skips_whole_library).zip_longest(tokens(bundle, skips_whole_library));
    pairs.into_iter().find_map(|pair| match pair {
        EitherOrBoth::Both(here, there) if are_alike(here, there) => None,
        EitherOrBoth::Both((token, line), _) if str::from_utf8(token).is_err() => Some(format!(
            "{}: {} is not UTF-8, so it would change on its way to the judge",
            line.place(),
            shown(token)
        )),
        EitherOrBoth::Both((token, line), (other, _)) => {
            Some(format!("{}: {} would become {}", line.place(), shown(token), shown(other)))
        }
        EitherOrBoth::Left((token, line)) => {
            Some(format!("{}: the code from {} on would be lost", line.place(), shown(token)))
        }
        EitherOrBoth::Right((token, line)) => {
            Some(format!("{}: the code from {} on would be added", line.place(), shown(token)))
        }
    })
}

fn tokens<'a>(account: &'a Account, skips_whole_library: bool) -> impl Iterator<Item = Token<'a>> {
    let lines = account.code.iter();
    let compared = lines.filter(move |code| !(skips_whole_library && code.is_of_whole_library));
    compared.flat_map(|code| code.line.tokens.iter().map(move |&token| (token, code)))
}

/// Whether two tokens are equal, or are both what `__FILE__` gives, which no judge keeps anyway.
fn are_alike((token, line): Token, (other, other_line): Token) -> bool {
    token == other || token == line.file && other == other_line.file
}

fn shown(token: &[u8]) -> String {
    format!("`{}`", text::visible(&text::clip(&String::from_utf8_lossy(token), 40)))
}
