//! A package's title, which a legacy package may have only in its statement.

use crate::base::files;
use crate::problem::formats::yaml::{scalar, Table};
use itertools::Itertools;
use std::path::Path;

pub fn of_package(folder: &Path, yaml: &Table) -> Option<String> {
    in_settings(yaml).or_else(|| in_statement(folder))
}

/// The `name` of `problem.yaml`. That is one text, or one for each language of the statement.
fn in_settings(yaml: &Table) -> Option<String> {
    let name = yaml.get("name")?;
    let in_any_language = || scalar(name.as_hash()?.values().next()?);
    scalar(name).or_else(|| scalar(&name["en"])).or_else(in_any_language)
}

/// The title in the English statement, or else in any other.
fn in_statement(folder: &Path) -> Option<String> {
    let folders = ["problem_statement", "statement"].map(|name| folder.join(name));
    let inside = folders.iter().flat_map(|folder| files::entries(folder).unwrap_or_default());
    let statements = inside.filter(|file| files::extension(file) == "tex");
    let english_first = statements.sorted_by_key(|file| !file.ends_with("problem.en.tex"));
    english_first.flat_map(|file| files::read_text(&file)).find_map(|tex| in_tex(&tex))
}

/// The argument of `\problemname`, or the plain text that a comment gives in its place.
fn in_tex(tex: &str) -> Option<String> {
    let after =
        |start: &str| tex.lines().find_map(|line| Some(line.trim().strip_prefix(start)?.trim()));
    let in_command = || Some(without_markup(after("\\problemname{")?.rsplit_once('}')?.0));
    let title = after("%% plainproblemname:").map(String::from).or_else(in_command);
    title.filter(|title| !title.is_empty())
}

/// The words of a piece of TeX, less its commands and its braces.
fn without_markup(tex: &str) -> String {
    let mut pieces = tex.split('\\');
    let start = pieces.next();
    let after_commands = pieces.map(|piece| piece.trim_start_matches(char::is_alphabetic));
    let words: String = start.into_iter().chain(after_commands).collect();
    words.replace(['{', '}', '$'], "").split_whitespace().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_read_without_its_markup() {
        let read = |tex| in_tex(tex).unwrap_or_default();
        assert_eq!(read("% \\problemname{Old}\n\\problemname{Up \\& \\emph{Down}}"), "Up & Down");
        assert_eq!(read("%% plainproblemname: Pi\n\\problemname{$\\pi$}"), "Pi");
        assert_eq!(in_tex("\\problemname{\\problemyamlname}"), None);
    }
}
