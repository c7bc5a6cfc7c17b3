//! `problem.toml`.

use crate::limits::{Limits, Positive};
use crate::sites::{Listing, Site};
use crate::{files, terminal};
use anyhow::{Context, Result};
use serde::Deserialize;
use std::path::{Path, PathBuf};

#[derive(Deserialize)]
pub struct Settings {
    pub title: String,
    pub judge: Option<String>,
    pub id: Option<String>,
    /// The problem's page.
    pub url: Option<String>,
    /// The name of its kit's binary.
    pub kit: Option<String>,
    pub limits: Limits,
    #[serde(default)]
    pub checker: CheckerSettings,
}

// Both the `[checker]` table and the flags that say the same.
#[derive(Clone, Default, PartialEq, Deserialize, clap::Args)]
#[serde(default)]
pub struct CheckerSettings {
    /// Ignore white space
    #[arg(long)]
    pub tokens: bool,
    /// Accept numbers within this absolute or relative error; implies --tokens
    #[arg(long, value_name = "E")]
    pub tolerance: Option<Positive>,
    /// Let this program, in any language, check the output
    #[arg(long = "checker", value_name = "FILE")]
    pub program: Option<PathBuf>,
    /// How the checker is called [default: testlib]
    #[arg(long, value_enum, requires = "program")]
    pub protocol: Option<Protocol>,
    /// The checker is an interactor
    #[arg(long, requires = "program")]
    pub interactive: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    #[default]
    Testlib,
    Icpc,
}

impl Settings {
    /// For a problem that states nothing.
    pub fn assumed(title: &str) -> Settings {
        Settings {
            title: title.into(),
            judge: None,
            id: None,
            url: None,
            kit: None,
            limits: Limits { time_seconds: Positive(2.0), memory_mib: Positive(1024.0) },
            checker: CheckerSettings::default(),
        }
    }

    pub fn read(file: &Path) -> Result<Settings> {
        let (source, shown) = (files::read_text(file)?, files::shown(file));
        let warn = |key: serde_ignored::Path| {
            terminal::warn(&format!("{shown}: the key {key} is unknown, and has no effect"));
        };
        let parsed = toml::Deserializer::parse(&source)
            .and_then(|toml| serde_ignored::deserialize(toml, warn));
        let mut settings: Settings = parsed.with_context(|| shown.clone())?;
        let folder = file.parent().unwrap_or(file);
        settings.checker.program = settings.checker.program.map(|program| folder.join(program));
        Ok(settings)
    }

    pub fn listing(&self) -> Listing<'_> {
        Listing { judge: self.judge.as_deref(), id: self.id.as_deref(), url: self.url.as_deref() }
    }

    pub fn site(&self) -> Option<Site> {
        self.listing().site()
    }

    pub fn is_on_aoj(&self) -> bool {
        self.site() == Some(Site::Aoj)
    }
}
