//! What a team and a user have said once, so that it need not be guessed or typed again.
//!
//! Three layers lie over each other, key by key: the built-in tables of [`languages`] and of
//! [`online_judge`]s, the user's own `dice.toml`, and the team's. Flags outweigh them all.

mod command_line;
mod languages;
mod layer;
pub mod online_judge;
mod round;

pub use command_line::{CommandLine, Substitutions};
pub use languages::{Language, Languages, Standard};
pub use round::set_round;

use crate::base::{files, project, terminal};
use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use layer::{Kind, Layer, Merged};
use online_judge::{OnlineJudge, OnlineJudges};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};

pub const FILE_NAME: &str = "dice.toml";
/// The file that a team starts from. It sets nothing.
pub const STARTER: &str = include_str!("../../assets/templates/dice.toml");

/// The settings that have been made so far. A board asks for them once for each file.
static MADE: LazyLock<Mutex<HashMap<Vec<Layer>, Arc<Settings>>>> = LazyLock::new(Mutex::default);

#[derive(Default)]
pub struct Settings {
    /// The judge of a problem that names none.
    pub judge: Option<OnlineJudge>,
    /// The folder of the current round's problems.
    pub round: Option<PathBuf>,
    pub languages: Languages,
    pub online_judges: OnlineJudges,
    warnings: Vec<String>,
}

impl Settings {
    /// The settings for the solution at `path`. The team's are those in the nearest `dice.toml`
    /// above it, or else above the working folder.
    pub fn near(path: &Path) -> Result<Arc<Settings>> {
        let teams = file_above(path).or_else(|| file_above(Path::new(".")));
        let mut layers = vec![
            built_in(
                Kind::Languages,
                "languages.toml",
                include_str!("../../assets/languages.toml"),
            )?,
            built_in(
                Kind::Judges,
                "online-judges.toml",
                include_str!("../../assets/online-judges.toml"),
            )?,
        ];
        for file in users_file().iter().chain(&teams) {
            layers.push(Layer::read(Kind::Whole, file)?);
        }

        let mut made = MADE.lock().unwrap();
        if !made.contains_key(&layers) {
            made.insert(layers.clone(), Settings::of(&layers)?.into());
        }
        made[&layers].warnings.iter().for_each(|warning| terminal::warn(warning));
        Ok(made[&layers].clone())
    }

    fn of(layers: &[Layer]) -> Result<Settings> {
        let Merged { keys, warnings } = layer::merge(layers)?;
        let online_judges = OnlineJudges::of_tables(keys.online_judge);
        let judge = keys.judge.map(|name| online_judges.named(&name).cloned()).transpose();
        Ok(Settings {
            judge: judge.with_context(|| format!("`judge` in {FILE_NAME}"))?,
            round: keys.round,
            languages: Languages::of_tables(keys.language),
            online_judges,
            warnings,
        })
    }
}

/// The nearest `dice.toml` in or above the folder that `path` is, or lies in. A link to a file
/// counts where it lies.
pub fn file_above(path: &Path) -> Option<PathBuf> {
    let whole = std::path::absolute(path).ok()?;
    let folder = files::real(whole.ancestors().find(|place| place.is_dir())?);
    let mut places = folder.ancestors().map(|folder| folder.join(FILE_NAME));
    places.find(|file| files::is_occupied(file))
}

/// `$XDG_CONFIG_HOME/dice/dice.toml`, or else `~/.config/dice/dice.toml`, if it is there.
fn users_file() -> Option<PathBuf> {
    let file = etcetera::choose_base_strategy().ok()?.config_dir().join("dice").join(FILE_NAME);
    files::is_occupied(&file).then_some(file)
}

/// One of the built-in tables. The scripts read the checkout's own, which its user may have edited.
fn built_in(kind: Kind, name: &str, text: &str) -> Result<Layer> {
    match project::root().map(|root| root.join("scripts").join(name)).filter(|it| it.exists()) {
        Some(file) => Layer::read(kind, &file),
        None => Ok(Layer { kind, file: name.into(), text: text.into() }),
    }
}
