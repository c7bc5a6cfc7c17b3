//! One file of settings, and how it is laid over those below it.

use super::languages::Language;
use super::online_judge::OnlineJudge;
use crate::base::{files, keys};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use toml::{Table, Value};

/// The keys that hold a path or a list of them, at any depth.
const PATH_KEYS: [&str; 4] = ["round", "include", "template", "path"];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Layer {
    pub kind: Kind,
    pub file: PathBuf,
    pub text: String,
}

/// What a file has at its top level.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    /// It has the [`Keys`] of a `dice.toml`.
    Whole,
    /// It has a table for each language, by the language's name.
    Languages,
    /// It has a table for each online judge.
    Judges,
}

/// The top level of a `dice.toml`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Keys {
    pub judge: Option<String>,
    pub round: Option<PathBuf>,
    pub language: BTreeMap<String, Language>,
    pub online_judge: BTreeMap<String, OnlineJudge>,
}

pub struct Merged {
    pub keys: Keys,
    /// A line for each key that is unknown.
    pub warnings: Vec<String>,
}

/// Lays each of the `layers` over those before it. In the result, a language goes by its name.
pub fn merge(layers: &[Layer]) -> Result<Merged> {
    let mut merged = Table::new();
    let mut warnings = Vec::new();
    for layer in layers {
        let name_unknown = |key: &str| warnings.push(keys::unknown(&layer.file, key));
        let table = layer.table_over(&mut merged, name_unknown);
        let table = table.with_context(|| files::shown(&layer.file))?;
        lay_over(&mut merged, table);
    }
    Ok(Merged { keys: merged.try_into()?, warnings })
}

impl Layer {
    pub fn read(kind: Kind, file: &Path) -> Result<Layer> {
        Ok(Layer { kind, file: file.into(), text: files::read_text(file)? })
    }

    /// Its settings, ready to be laid over those `below`.
    fn table_over(&self, below: &mut Table, name_unknown: impl FnMut(&str)) -> Result<Table> {
        let mut table: Table = self.text.parse()?;
        let folder = self.file.parent().unwrap_or(&self.file);
        table.iter_mut().for_each(|(key, value)| make_paths_whole(key, value, folder));
        // The file is read by itself too, so that an error has its line.
        let only_key = match self.kind {
            Kind::Languages => {
                keys::read_toml::<BTreeMap<String, Language>>(&self.text, name_unknown)?;
                "language"
            }
            Kind::Judges => {
                keys::read_toml::<BTreeMap<String, OnlineJudge>>(&self.text, name_unknown)?;
                "online_judge"
            }
            Kind::Whole => {
                let keys = keys::read_toml::<Keys>(&self.text, name_unknown)?;
                call_languages_by_name(&mut table, &keys, below)?;
                give_up_claimed_formats(&keys, below);
                return Ok(table);
            }
        };
        Ok(Table::from_iter([(only_key.into(), table.into())]))
    }
}

fn lay_over(below: &mut Table, above: Table) {
    for (key, value) in above {
        match (below.get_mut(&key), value) {
            (Some(Value::Table(below)), Value::Table(above)) => lay_over(below, above),
            (_, value) => _ = below.insert(key, value),
        }
    }
}

/// Lets each path under `key` start from `folder`, or from the home folder if it starts with `~`.
fn make_paths_whole(key: &str, value: &mut Value, folder: &Path) {
    match value {
        Value::String(path) if PATH_KEYS.contains(&key) => {
            let whole = match (Path::new(path).strip_prefix("~"), std::env::home_dir()) {
                (Ok(rest), Some(home)) => home.join(rest),
                _ => folder.join(&path),
            };
            *path = whole.to_string_lossy().into();
        }
        Value::Array(items) => items.iter_mut().for_each(|it| make_paths_whole(key, it, folder)),
        Value::Table(table) => {
            table.iter_mut().for_each(|(key, it)| make_paths_whole(key, it, folder))
        }
        _ => {}
    }
}

/// Renames `[language.cpp]` to `[language."C++"]`, which is what the layers below call it. A table
/// for any other extension adds a language.
fn call_languages_by_name(table: &mut Table, keys: &Keys, below: &Table) -> Result<()> {
    let Some(Value::Table(own)) = table.remove("language") else { return Ok(()) };
    let known: BTreeMap<String, Language> = below["language"].clone().try_into()?;
    let mut renamed = Table::new();
    for (extension, mut language) in own {
        let has_it = |(_, it): &(&String, &Language)| it.extensions.contains(&extension);
        let is_called_so = |(name, it): &(&String, &Language)| {
            it.extensions.is_empty() && name.eq_ignore_ascii_case(&extension)
        };
        let name = known.iter().find(|it| has_it(it) || is_called_so(it)).map(|(name, _)| name);
        if let (None, Value::Table(new)) = (name, &mut language) {
            let stated = &keys.language[&extension];
            ensure!(
                stated.compile.is_some() || stated.run.is_some(),
                "no language has the extension {extension}. Use one of {}, or add a language by \
                 giving [language.{extension}] a `compile` or a `run` command",
                known.values().filter_map(|it| it.extensions.first()).join(", ")
            );
            new.entry("extensions").or_insert(vec![extension.clone()].into());
        }
        lay_over(&mut renamed, Table::from_iter([(name.unwrap_or(&extension).clone(), language)]));
    }
    table.insert("language".into(), renamed.into());
    Ok(())
}

/// Takes each format of packages that `keys` give to a judge away from the judges `below`.
fn give_up_claimed_formats(keys: &Keys, below: &mut Table) {
    let claimed = keys.online_judge.values().flat_map(|judge| &judge.formats).collect_vec();
    let judges = below["online_judge"].as_table_mut().into_iter().flatten();
    for formats in judges.filter_map(|(_, judge)| judge.get_mut("formats")?.as_array_mut()) {
        formats.retain(|format| !claimed.iter().any(|it| Some(it.as_str()) == format.as_str()));
    }
}
