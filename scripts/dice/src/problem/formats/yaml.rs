//! YAML settings that know which of their keys nobody has asked for.

use super::audit;
use crate::base::files;
use crate::base::limits::Positive;
use crate::problem::Constants;
use anyhow::{anyhow, bail, Context, Result};
use std::cell::RefCell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use yaml_rust2::{Yaml, YamlLoader};

pub struct Document {
    file: PathBuf,
    root: Yaml,
}

/// A mapping in a document. A key that is missing and one that has no value both say nothing.
pub struct Table<'a> {
    file: &'a Path,
    /// The keys that lead to it, each followed by a dot.
    place: String,
    mapping: &'a Yaml,
    known_keys: RefCell<HashSet<String>>,
}

impl Document {
    /// A file that is missing or empty says nothing.
    pub fn read(file: &Path, constants: &Constants) -> Result<Document> {
        let saved = if files::is_occupied(file) { files::read_saved(file)? } else { Vec::new() };
        let text = constants.replace_in(saved);
        let documents = YamlLoader::load_from_str(&String::from_utf8_lossy(&text))
            .with_context(|| files::shown(file))?;
        Ok(Document { file: file.into(), root: documents.into_iter().next().unwrap_or(Yaml::Null) })
    }

    pub fn table(&self) -> Result<Table<'_>> {
        Table::new(&self.file, String::new(), &self.root)
    }

    /// The mappings of a document that is a list. Each item that is none has its own error.
    pub fn items(&self) -> Result<Vec<Result<Table<'_>>>> {
        match &self.root {
            Yaml::Null => Ok(Vec::new()),
            Yaml::Array(items) => {
                Ok(items.iter().map(|item| Table::new(&self.file, String::new(), item)).collect())
            }
            _ => bail!("{}: expected a list", files::shown(&self.file)),
        }
    }
}

impl<'a> Table<'a> {
    fn new(file: &'a Path, place: String, mapping: &'a Yaml) -> Result<Table<'a>> {
        let table = Table { file, place, mapping, known_keys: RefCell::default() };
        match mapping {
            Yaml::Hash(_) | Yaml::Null => Ok(table),
            _ => Err(table.error("expected keys with their values")),
        }
    }

    pub fn keys(&self) -> Vec<String> {
        self.entries().map(|(key, _)| key).collect()
    }

    /// Asking for a key makes it a known one.
    pub fn get(&self, key: &str) -> Option<&'a Yaml> {
        self.known_keys.borrow_mut().insert(key.into());
        let (_, value) = self.entries().find(|(own_key, _)| own_key == key)?;
        Some(value).filter(|value| !value.is_null())
    }

    pub fn table(&self, key: &str) -> Result<Table<'a>> {
        Table::new(self.file, format!("{}{key}.", self.place), self.get(key).unwrap_or(&Yaml::Null))
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        let Some(value) = self.get(key) else { return Ok(None) };
        scalar(value).map(Some).ok_or_else(|| self.error(&format!("expected one value for {key}")))
    }

    pub fn number(&self, key: &str) -> Result<Option<Positive>> {
        let Some(word) = self.text(key)? else { return Ok(None) };
        let explain = |cause| self.error(&format!("{cause} for {key}, found {word:?}"));
        word.parse().map(Some).map_err(explain)
    }

    /// The formats write a list either as one, or as a string with spaces.
    pub fn words(&self, key: &str) -> Result<Option<Vec<String>>> {
        let words = match self.get(key) {
            None => return Ok(None),
            Some(Yaml::Array(items)) => items.iter().map(scalar).collect(),
            Some(value) => {
                scalar(value).map(|text| text.split_whitespace().map(From::from).collect())
            }
        };
        words.map(Some).ok_or_else(|| self.error(&format!("expected words or a list for {key}")))
    }

    /// Names each key that was not asked for, and is not one of the `harmless`.
    pub fn name_other_keys(self, harmless: &[&str]) {
        for key in self.keys() {
            if !self.known_keys.borrow().contains(&key) && !harmless.contains(&key.as_str()) {
                audit::unknown_key(self.file, &format!("{}{key}", self.place));
            }
        }
    }

    /// An error that starts with the file, and with the place of this table in it.
    pub fn error(&self, cause: &str) -> anyhow::Error {
        match self.place.strip_suffix('.') {
            Some(place) => anyhow!("{}: {place}: {cause}", files::shown(self.file)),
            None => anyhow!("{}: {cause}", files::shown(self.file)),
        }
    }

    fn entries(&self) -> impl Iterator<Item = (String, &'a Yaml)> {
        let entries = self.mapping.as_hash().into_iter().flatten();
        entries.map(|(key, value)| (scalar(key).unwrap_or_else(|| format!("{key:?}")), value))
    }
}

/// A single value, as it was written.
pub fn scalar(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        Yaml::Boolean(truth) => Some(truth.to_string()),
        _ => None,
    }
}
