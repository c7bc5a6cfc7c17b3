//! How a header keeps itself from being read twice.

use super::lines::Line;

pub fn is_pragma_once(line: &Line) -> bool {
    matches!(line.tokens[..], [b"#", b"pragma", b"once"])
}

/// How much deeper in conditions the text is after `line` than before it.
fn change_of_depth(line: &Line) -> isize {
    match line.directive() {
        Some(b"if" | b"ifdef" | b"ifndef") => 1,
        Some(b"endif") => -1,
        _ => 0,
    }
}

/// Whether `line` ends one branch of a condition and starts another.
pub fn starts_another_branch(line: &Line) -> bool {
    matches!(line.directive(), Some(b"else" | b"elif" | b"elifdef" | b"elifndef"))
}

/// Each of `lines`, with the number of conditions that are open after it.
fn with_depths<'a>(lines: &'a [Line]) -> impl Iterator<Item = (&'a Line<'a>, isize)> {
    lines.iter().scan(0, |depth, line| {
        *depth += change_of_depth(line);
        Some((line, *depth))
    })
}

/// Whether a `#pragma once` stands outside every condition.
pub fn is_always_once(lines: &[Line]) -> bool {
    with_depths(lines).any(|(line, depth)| depth == 0 && is_pragma_once(line))
}

/// The macro of an include guard: a condition around the whole file that the file itself makes
/// false.
pub fn guard_macro<'a>(lines: &[Line<'a>]) -> Option<&'a [u8]> {
    let lines = &lines[lines.iter().take_while(|line| is_pragma_once(line)).count()..];
    let name = match lines.first()?.tokens[..] {
        [b"#", b"ifndef", name]
        | [b"#", b"if", b"!", b"defined", name]
        | [b"#", b"if", b"!", b"defined", b"(", name, b")"] => name,
        _ => return None,
    };
    let inside = || with_depths(lines).take_while(|(_, depth)| *depth > 0);
    let outermost = || inside().filter(|(_, depth)| *depth == 1).map(|(line, _)| line);
    let is_around_all = inside().count() + 1 == lines.len();
    let is_defined = outermost().any(|line| line.tokens.starts_with(&[b"#", b"define", name]));
    (is_around_all && is_defined && !outermost().any(starts_another_branch)).then_some(name)
}
