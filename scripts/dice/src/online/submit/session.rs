//! The login that is kept between runs, in a file for each server that only its owner can read.

use super::credentials::user_from_environment;
use crate::base::files;
use anyhow::{Context, Result};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::io::Write;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

/// A login to one server. Users have this on disk as JSON, so its fields must keep their names.
#[derive(Default, Serialize, Deserialize)]
pub struct Session {
    /// The user's name, which is empty if nobody is logged in.
    pub user: String,
    cookies: BTreeMap<String, String>,
}

impl Session {
    /// The session that is kept for `origin`. Nobody is logged in if no session is kept, or if
    /// `AOJ_ID` names another user.
    pub fn load(origin: &str) -> Session {
        let saved = session_file(origin).and_then(|file| files::read(&file)).unwrap_or_default();
        let session: Session = serde_json::from_slice(&saved).unwrap_or_default();
        match user_from_environment() {
            Some(user) if user != session.user => Session::default(),
            _ => session,
        }
    }

    pub fn save(&self, origin: &str) -> Result<()> {
        let file = session_file(origin)?;
        write_privately(&file, &serde_json::to_vec(self)?)
            .with_context(|| files::cannot("write", &file))
    }

    /// Keeps the name and the value from a `Set-Cookie` header, and ignores its attributes.
    pub fn set_cookie(&mut self, header: &str) {
        let pair = header.split(';').next().unwrap_or_default();
        if let Some((name, value)) = pair.split_once('=') {
            self.cookies.insert(name.trim().into(), value.trim().into());
        }
    }

    pub fn cookie_header(&self) -> String {
        self.cookies.iter().map(|(name, value)| format!("{name}={value}")).join("; ")
    }
}

fn session_file(origin: &str) -> Result<PathBuf> {
    let state_folder = match std::env::var_os("XDG_STATE_HOME").map(PathBuf::from) {
        Some(folder) if folder.is_absolute() => folder,
        _ => std::env::home_dir().context("there is no home folder")?.join(".local/state"),
    };
    let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-".contains(c);
    let name = origin.replace("://", "_").replace(|c| !is_plain(c), "_");
    Ok(state_folder.join("rolling-dice/sessions").join(name))
}

fn write_privately(file: &Path, content: &[u8]) -> Result<()> {
    let folder = file.parent().context("it has no folder")?;
    std::fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    // A temporary file is created with mode 0600, so nobody else can ever open it.
    let mut staged = tempfile::NamedTempFile::new_in(folder)?;
    staged.write_all(content)?;
    staged.persist(file)?;
    Ok(())
}
