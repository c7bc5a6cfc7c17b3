//! A command of the language table. It is split into words before anything is put in, and no
//! shell sees it, so a file's name stays one word whatever it holds.

use anyhow::{Context, Result};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;

#[derive(Clone, Default, Hash, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct CommandLine(pub Vec<String>);

/// What is put into a command line.
#[derive(Clone, Default)]
pub struct Substitutions {
    /// The words that each `{placeholder}` stands for.
    placeholders: BTreeMap<&'static str, Vec<OsString>>,
    /// The variables that differ from the caller's. One with no value counts as not set.
    pub changed_variables: BTreeMap<String, Option<String>>,
}

/// A word such as `$CXXFLAGS` or `${CXX:-g++}`.
struct Variable<'a> {
    name: &'a str,
    default: &'a str,
}

impl TryFrom<String> for CommandLine {
    type Error = &'static str;

    fn try_from(text: String) -> Result<CommandLine, Self::Error> {
        shlex::split(&text).map(CommandLine).ok_or("a quote is not closed")
    }
}

impl CommandLine {
    pub fn mentions(&self, placeholder: &str) -> bool {
        self.0.iter().any(|word| word.contains(placeholder))
    }

    pub fn expand(&self, substitutions: &Substitutions) -> Result<Vec<OsString>> {
        let mut words = Vec::new();
        for word in &self.0 {
            if let Some(value) = substitutions.for_whole_word(word) {
                words.extend_from_slice(value);
            } else if let Some(variable) = Variable::parse(word) {
                words.extend(variable.words(substitutions)?.into_iter().map(OsString::from));
            } else {
                words.push(substitutions.fill(word));
            }
        }
        Ok(words)
    }

    pub fn variable_names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|word| Some(Variable::parse(word)?.name))
    }

    /// The words that come from variables.
    pub fn callers_words(&self, substitutions: &Substitutions) -> Result<Vec<String>> {
        let variables = self.0.iter().filter_map(|word| Variable::parse(word));
        variables.map(|variable| variable.words(substitutions)).flatten_ok().collect()
    }
}

impl Substitutions {
    pub fn set<Word: Into<OsString>>(
        &mut self,
        placeholder: &'static str,
        words: impl IntoIterator<Item = Word>,
    ) {
        self.placeholders.insert(placeholder, words.into_iter().map(Into::into).collect());
    }

    /// A variable that holds only white space counts as not set.
    pub fn variable(&self, name: &str) -> Option<String> {
        let changed = self.changed_variables.get(name).cloned();
        let value = changed.unwrap_or_else(|| std::env::var(name).ok());
        value.filter(|value| !value.trim().is_empty())
    }

    fn for_whole_word(&self, word: &str) -> Option<&Vec<OsString>> {
        self.placeholders.get(word.strip_prefix('{')?.strip_suffix('}')?)
    }

    /// Braces around anything but a placeholder's name stay as they are.
    fn fill(&self, word: &str) -> OsString {
        let mut parts = word.split('{');
        let mut filled = OsString::from(parts.next().unwrap_or_default());
        for part in parts {
            let (name, rest) = part.split_once('}').unwrap_or_default();
            match self.placeholders.get(name) {
                Some(value) => filled.extend([value.join(" ".as_ref()), rest.into()]),
                None => filled.push(format!("{{{part}")),
            }
        }
        filled
    }
}

impl<'a> Variable<'a> {
    fn parse(word: &'a str) -> Option<Variable<'a>> {
        let inside = word.strip_prefix('$')?.trim_matches(['{', '}']);
        let (name, default) = inside.split_once(":-").unwrap_or((inside, ""));
        Some(Variable { name, default })
    }

    fn words(&self, substitutions: &Substitutions) -> Result<Vec<String>> {
        let value = substitutions.variable(self.name).unwrap_or_else(|| self.default.into());
        // The path of a program is one word, even if it has a space in it.
        if Path::new(&value).is_file() {
            return Ok(vec![value]);
        }
        shlex::split(&value).with_context(|| format!("a quote is not closed in ${}", self.name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_put_in_stays_text() {
        let mut substitutions = Substitutions::default();
        substitutions.set("source", ["$HOME/{build} 'a"]);
        substitutions.set("flags", ["-a", "-b"]);
        substitutions.set("build", ["out"]);
        let text = "${NEVER_SET:-cc} $NEVER_SET {flags} -o={source}.x '{ a } {build}'".to_string();
        let words = CommandLine::try_from(text).unwrap().expand(&substitutions).unwrap();
        assert_eq!(words, ["cc", "-a", "-b", "-o=$HOME/{build} 'a.x", "{ a } out"]);
        assert!(CommandLine::try_from("cc 'open".to_string()).is_err());
    }
}
