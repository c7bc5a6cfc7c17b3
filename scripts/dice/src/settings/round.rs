//! The one change that this program makes to a team's `dice.toml`: the value of `round`.

use super::{file_above, FILE_NAME};
use crate::base::{files, terminal};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use toml::Spanned;

/// The line of the starter's that the setting takes the place of.
const COMMENTED_OUT: &str = "# round = \"week12\"";

#[derive(serde::Deserialize)]
struct Stated {
    round: Option<Spanned<PathBuf>>,
}

/// Makes `round` the current one, and leaves the rest of the file as it is. With no `dice.toml`
/// above the round or the working folder, it writes one in the latter.
pub fn set_round(round: &Path) -> Result<()> {
    let round = files::real(round);
    let existing = file_above(&round).or_else(|| file_above(Path::new(".")));
    let file = existing.clone().unwrap_or_else(|| files::real(Path::new(".")).join(FILE_NAME));
    let text = existing.map(|file| files::read_text(&file)).transpose()?.unwrap_or_default();
    let stated = toml::from_str::<Stated>(&text).with_context(|| files::shown(&file))?.round;
    let folder = files::folder_of(&file);
    if stated.as_ref().is_some_and(|it| files::are_same(&folder.join(it.get_ref()), &round)) {
        return Ok(());
    }

    let path = Some(files::below(&folder, &round)).filter(|path| *path != Path::new(""));
    let value = toml::Value::from(&*path.unwrap_or(Path::new(".")).to_string_lossy());
    let line = format!("round = {value}");
    let is_before_any_table = |start: &usize| !text[..*start].lines().any(|it| it.starts_with('['));
    let mut edited = text.clone();
    match (stated, text.find(COMMENTED_OUT).filter(is_before_any_table)) {
        (Some(old), _) => edited.replace_range(old.span(), &value.to_string()),
        (None, Some(start)) => edited.replace_range(start..start + COMMENTED_OUT.len(), &line),
        (None, None) => edited.insert_str(0, &format!("{line}\n")),
    }
    files::write(&file, format!("{}\n", edited.trim_end()).as_bytes())?;
    terminal::notice(&format!("{} now has {line}", files::shown(&file)));
    Ok(())
}
