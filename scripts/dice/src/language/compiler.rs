//! The one way to run a compiler: under a time limit, and so that it ends with the judge.

use super::errors::{CannotRun, CompileError};
use super::recipe::Recipe;
use crate::base::limits::Limits;
use crate::base::{files, units};
use crate::run::{Job, Role, Runner};
use crate::settings::online_judge::ONLINE_JUDGE;
use anyhow::{bail, ensure, Context, Result};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const USUAL_SECONDS: f64 = 60.0;
/// A compiler's memory limit, which is more than any contest promises. It only keeps a runaway
/// compiler from taking the machine.
const MEMORY_MIB: f64 = 8192.0;
/// The free space below which a compiler's failure says nothing about the source.
const LEAST_ROOM_BYTES: u64 = 16 << 20;

#[derive(Clone)]
pub struct Compiler {
    pub working_folder: PathBuf,
    pub seconds: f64,
    /// Changes to the judge's own environment. A variable with no value is removed.
    pub environment: BTreeMap<String, Option<String>>,
}

/// What a compiler printed on success.
#[derive(Default, serde::Serialize, serde::Deserialize)]
pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

impl Compiler {
    /// A compiler that works where the caller is, so that relative paths in the caller's flags
    /// hold.
    pub fn new() -> Result<Compiler> {
        Compiler::for_recipe(&Recipe::default())
    }

    /// Such a compiler, with the variables of the `recipe`'s judge.
    pub fn for_recipe(recipe: &Recipe) -> Result<Compiler> {
        // It speaks English, since its messages under two standards are compared.
        let mut environment =
            BTreeMap::from([("LANGUAGE".into(), Some("en".into())), (ONLINE_JUDGE.into(), None)]);
        environment
            .extend(recipe.judges_variables().into_iter().map(|(name, it)| (name, Some(it))));
        let working_folder = std::env::current_dir().context("the current folder is gone")?;
        Ok(Compiler { working_folder, seconds: USUAL_SECONDS, environment })
    }

    /// Runs `command`, which writes in `output_folder`. If the source is to blame for a failure,
    /// the error is a [`CompileError`].
    ///
    /// The compiler's message may quote the source, so it is never searched for signs of a full
    /// disk. The disk itself is asked instead.
    pub fn run(&self, command: Vec<OsString>, output_folder: &Path) -> Result<Printed> {
        let limits = Limits {
            time_seconds: self.seconds,
            memory_mib: MEMORY_MIB,
            output_mib: 256.0,
            output_includes_stderr: false,
        };
        let job = Job {
            role: Role::Tool { working_folder: self.working_folder.clone().into() },
            environment: self.environment.clone().into_iter().collect(),
            keeps_all_stderr: true,
            ..Job::new(command, limits)
        };
        let run = Runner::start()?.run(job, Path::new("/dev/null"))?;
        let stdout = String::from_utf8_lossy(&run.output).into_owned();
        let Some(failure) = run.usage.failure else {
            return Ok(Printed { stdout, stderr: run.stderr });
        };

        if run.usage.was_stopped {
            let memory = units::size(limits.memory_bytes());
            let message =
                format!("the compiler did not finish within {} s and {memory}", self.seconds);
            bail!(CompileError { message, was_stopped: true });
        }
        ensure!(run.usage.status.is_some(), "the compiler could not finish: {failure}");
        for folder in [output_folder, &std::env::temp_dir()] {
            ensure_room_to_build(folder).context("the compiler could not finish")?;
        }
        bail!(CompileError::new(format!("{}\n{stdout}", run.stderr).trim()))
    }
}

/// The whole path of the program that `command` starts on behalf of `source`.
pub fn installed_tool(command: &[OsString], source: &Path) -> Result<PathBuf> {
    let tool = command.first().context("a command of its language is empty")?;
    let Ok(found) = which::which(tool) else {
        bail!(CannotRun::new(
            source,
            format!("needs {}, which is not on the PATH", files::shown(tool.as_ref()))
        ));
    };
    Ok(std::path::absolute(found)?)
}

/// A compiler removes its half-written files, so a disk that it filled has a little room again.
fn ensure_room_to_build(folder: &Path) -> Result<()> {
    let folder = folder.ancestors().find(|place| place.is_dir()).unwrap_or(folder);
    files::ensure_room(folder)?;
    let disk = rustix::fs::statvfs(folder)?;
    let free_bytes = disk.f_bavail.saturating_mul(disk.f_frsize);
    ensure!(free_bytes >= LEAST_ROOM_BYTES, "the disk of {} is full", files::shown(folder));
    let long_file = tempfile::tempfile_in(folder)?.set_len(LEAST_ROOM_BYTES);
    long_file.context("`ulimit -f` is too low")
}
