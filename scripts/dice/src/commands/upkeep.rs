//! `dice init`, `dice clean` and `dice completions`, which look after the program itself.

use crate::base::terminal::{self, say};
use crate::base::{files, units};
use crate::{cache, settings};
use anyhow::{ensure, Result};
use clap_complete::Shell;
use std::path::Path;

pub fn init() -> Result<bool> {
    let file = Path::new(settings::FILE_NAME);
    ensure!(!files::is_occupied(file), "{} is there already, and stays as it is", file.display());
    let above = settings::file_above(Path::new("."));
    files::write(file, settings::STARTER.as_bytes())?;
    say!("Wrote {}. Commit it, so that the whole team has it.", file.display());
    if let Some(above) = above {
        terminal::notice(&format!("here it takes the place of {}", files::shown(&above)));
    }
    Ok(true)
}

pub fn clean() -> Result<bool> {
    let bytes = cache::empty()?;
    say!("Removed {} from {}.", units::size(bytes), files::shown(&cache::FOLDER));
    Ok(true)
}

pub fn completions(shell: Shell, mut program: clap::Command) -> Result<bool> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "dice", &mut script);
    terminal::print(format_args!("{}", String::from_utf8_lossy(&script)));
    Ok(true)
}
