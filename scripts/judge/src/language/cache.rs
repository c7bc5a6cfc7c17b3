//! Builds, kept under `target/` by the content of what went into them.

use crate::files;
use crate::project::{Built, Project};
use anyhow::{Context, Result};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The hash of the headers or modules that a build read.
const STAMP: &str = "stamp";

pub struct Recipe {
    /// The compiler with its flags.
    pub command: Command,
    /// The files known beforehand to matter.
    pub inputs: Vec<PathBuf>,
}

impl Recipe {
    pub fn new(compiler: PathBuf, source: &Path) -> Recipe {
        Recipe { command: Command::new(compiler), inputs: vec![source.into()] }
    }

    /// The folder of the build. If it has to be made, `aim` points the command at a new folder.
    pub fn build(
        mut self,
        project: &Project,
        aim: impl FnOnce(&mut Command, &Path) -> Result<()>,
    ) -> Result<Built<PathBuf>> {
        let compiler_date = Path::new(self.command.get_program()).metadata()?.modified()?;
        let key = hash((format!("{:?}", self.command), compiler_date, contents(&self.inputs)));
        let cache = project.output("solutions")?;
        let folder = cache.join(&key);
        std::fs::create_dir_all(&folder)?;
        // Another judge may be building the same file.
        let lock = std::fs::File::create(cache.join(key + ".lock"))?;
        lock.lock()?;

        if std::fs::read_to_string(folder.join(STAMP)).ok() != Some(stamp(&folder)) {
            std::fs::remove_dir_all(&folder)?;
            std::fs::create_dir(&folder)?;
            aim(&mut self.command, &folder)?;
            if let Err(complaint) = complaint_or_output(&mut self.command)? {
                return Ok(Err(complaint));
            }
            files::write(&folder.join(STAMP), stamp(&folder).as_bytes())?;
        }
        Ok(Ok(folder))
    }
}

/// Hashes the files that the compiler listed, in Make's syntax, in `main.d`.
fn stamp(folder: &Path) -> String {
    let rules = std::fs::read_to_string(folder.join("main.d")).unwrap_or_default();
    let rules =
        rules.replace("\\\n", " ").replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let needs = rules.lines().next().and_then(|rule| rule.split_once(": ")).unwrap_or_default().1;
    let files = needs.split(' ').map(|word| word.replace('\0', " ").into());
    hash(contents(&files.collect::<Vec<_>>()))
}

fn contents(files: &[PathBuf]) -> Vec<(&PathBuf, Option<Vec<u8>>)> {
    files.iter().map(|file| (file, std::fs::read(file).ok())).collect()
}

fn hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub fn complaint_or_output(command: &mut Command) -> Result<Built<String>> {
    let output =
        command.output().with_context(|| files::cannot("run", command.get_program().as_ref()))?;
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ok(if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) })
}
