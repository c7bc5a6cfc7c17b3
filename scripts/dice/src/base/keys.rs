//! Reading a file of settings so that no key of it is passed over in silence.

use super::files;
use serde::de::DeserializeOwned;
use std::path::Path;

/// Reads TOML, and gives `name_unknown` the whole path of each key that `T` lacks.
pub fn read_toml<T: DeserializeOwned>(
    text: &str,
    mut name_unknown: impl FnMut(&str),
) -> Result<T, toml::de::Error> {
    let toml = toml::Deserializer::parse(text)?;
    // The library writes `?` for a step through an optional value.
    serde_ignored::deserialize(toml, |key| name_unknown(&key.to_string().replace("?.", "")))
}

/// The warning for a `key` of `file` that no reader knows.
pub fn unknown(file: &Path, key: &str) -> String {
    format!("{}: the key {key} is unknown, and has no effect", files::shown(file))
}
