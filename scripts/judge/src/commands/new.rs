//! new.sh: the crate and the folder of the next problem.

use crate::project::Project;
use crate::scaffold::Scaffold;
use crate::terminal::say;
use crate::{files, sites, terminal};
use anyhow::{ensure, Result};

/// Add the crate and the folder of a new problem, or what is missing of them
#[derive(clap::Parser)]
#[command(bin_name = "scripts/new.sh")]
#[command(after_help = "To take problems from the browser instead: new.sh --listen [--port N]")]
pub struct Options {
    /// Lower-case letters, digits and hyphens, starting with a letter
    name: String,
    /// Its id on Aizu Online Judge, for download.sh and submit.sh
    #[arg(long, value_name = "ID")]
    aoj: Option<String>,
    /// Add no Rust crate
    #[arg(long)]
    no_crate: bool,
}

pub fn run(project: &Project, Options { name, aoj, no_crate }: &Options) -> Result<bool> {
    let is_plain = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c));
    ensure!(
        is_plain,
        "{name:?} is not lower-case letters, digits and hyphens, starting with a letter"
    );
    ensure!(aoj.as_deref().is_none_or(sites::is_id), "an id has only letters, digits, - and _");
    let scaffold = Scaffold { project, name };
    ensure!(
        !scaffold.is_name_taken()?,
        "the name {name} is taken by a crate, a program or Cargo; choose another"
    );

    let listing =
        aoj.as_ref().map_or(String::new(), |id| format!("judge = \"aoj\"\nid = \"{id}\"\n"));
    let settings =
        format!("title = \"{name}\"\n{listing}\n[limits]\ntime_seconds = 2\nmemory_mib = 256\n");
    let [added_crate, added_settings] = scaffold.add(&settings, !no_crate)?;
    let settings = files::shown(&scaffold.settings());
    ensure!(added_crate || added_settings, "{settings} exists already, and nothing is missing");

    if added_crate {
        say!("Write the solution in {}", files::shown(&scaffold.solution().join("src/main.rs")));
    }
    if added_settings {
        let download =
            aoj.as_ref().map(|_| format!(", or run {} {name}", project.script("download.sh")));
        say!("Set the title and limits in {settings}");
        say!("Put NAME.in and NAME.out beside that{}", download.unwrap_or_default());
    } else if aoj.is_some() {
        terminal::notice(&format!("{settings} stays as it is; set `judge` and `id` there"));
    }
    say!(
        "Then run {} {name}{}",
        project.script("test.sh"),
        if *no_crate { " --solution FILE" } else { "" }
    );
    Ok(true)
}
