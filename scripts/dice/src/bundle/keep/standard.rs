//! What is known of the standard library, so that its names need not keep a tested library's code.

use crate::bundle::tree::tokens::{before, closing, opening, text, Token};

/// Some imports from the standard library, and the words for which code that does not name the
/// import may still need it. For a trait those are its methods, and a type has none.
const IMPORTS: [(&str, &[&str]); 13] = [
    ("Borrow", &["borrow"]),
    ("FromIterator", &["from_iter"]),
    ("FromStr", &["from_str"]),
    ("Hash", &["hash", "hash_slice"]),
    ("HashMap", &[]),
    ("HashSet", &[]),
    ("IntoIterator", &[]),
    ("Ordering", &[]),
    ("String", &[]),
    ("TryInto", &["try_into"]),
    ("Vec", &[]),
    ("VecDeque", &[]),
    ("Write", &["flush", "write", "write_all", "write_char", "write_fmt", "write_str", "writeln"]),
];

/// The words for which the import of `name` is needed, or `None` if that is not known.
pub fn words_that_need(name: &str) -> Option<&'static [&'static str]> {
    IMPORTS.iter().find(|(known, _)| *known == name).map(|&(_, words)| words)
}

/// Whether the method that is called at `index` cannot be the one of that name in `Itertools`.
/// These are the large ones whose names a slice has too.
pub fn is_not_of_itertools(tokens: &[Token], index: usize, is_in_library: bool) -> bool {
    let close = closing(tokens, index + 1);
    match text(tokens, index) {
        // What itertools gives is no iterator: only a reference to it is.
        "chunks" | "chunk_by" => match text(tokens, close + 1) {
            "." => !["clone", "into_iter"].contains(&text(tokens, close + 2)),
            "{" => word_before_receiver(tokens, index) == "in",
            _ => false,
        },
        // Itertools' takes a range, and no tested library calls it.
        "get" => {
            let argument = text(tokens, index + 2);
            let is_number = close == index + 3 && argument.parse::<usize>().is_ok();
            is_in_library || is_number || argument == "&"
        }
        _ => false,
    }
}

/// The token in front of the chain of calls, fields and indices that ends with the word at `index`.
fn word_before_receiver(tokens: &[Token], mut index: usize) -> &str {
    loop {
        match before(tokens, index, 1) {
            ")" | "]" => index = opening(tokens, index - 1),
            "." => index -= 1,
            word if word != "in" && index > 0 && tokens[index - 1].is_word => index -= 1,
            other => return other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::tree::tokens::{flatten, position};

    fn is_ruled_out(code: &str, method: &str) -> bool {
        let tokens = flatten(code.parse().unwrap());
        is_not_of_itertools(&tokens, position(&tokens, method).unwrap(), false)
    }

    #[test]
    fn only_a_call_that_itertools_could_not_serve_is_ruled_out() {
        assert!(is_ruled_out("a.chunks(f(2)).take(3)", "chunks"));
        assert!(is_ruled_out("for row in a.b(1)[2..].chunks(3) {}", "chunks"));
        assert!(is_ruled_out("a.get(0)", "get") && is_ruled_out("a.get(&key)", "get"));
        assert!(!is_ruled_out("a.chunks(2).into_iter()", "chunks"));
        assert!(!is_ruled_out("for row in &a.iter().chunks(3) {}", "chunks"));
        assert!(!is_ruled_out("let rows = a.chunks(3);", "chunks"));
        assert!(!is_ruled_out("match a.chunks(3) {}", "chunks"));
        assert!(!is_ruled_out("a.get(1..3)", "get") && !is_ruled_out("a.get(range)", "get"));
    }
}
