//! A built program: the command that runs it, and all that went into it.

use super::kept_build::BuildFolder;
use super::script::Script;
use crate::base::inputs::Inputs;
use crate::base::limits::Limits;
use crate::run::{GivenFile, Job};
use anyhow::Result;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

pub struct Program {
    pub(super) launch: Launch,
    pub(super) folder: BuildFolder,
    pub(super) late_flags: Option<LateFlags>,
    /// The variables that it runs with. One with no value is not set.
    pub(super) environment: BTreeMap<String, Option<String>>,
    /// The size of its stack, if its judge gives it less than the memory limit.
    pub(super) stack_mib: Option<u64>,
    pub(super) working_files: Vec<GivenFile>,
    /// The real paths of the headers, modules and other files of its author's that it uses.
    pub helpers: Vec<PathBuf>,
    /// All that is known to go into a run.
    pub inputs: Inputs,
    /// The caller's variables that went into its build or its runs, as in `CXXFLAGS=-DLOCAL`.
    pub callers_variables: Vec<String>,
    /// The file that it starts from.
    pub main_file: PathBuf,
    /// The name of its language.
    pub language: String,
    /// The standard or edition that compiled it, if its language has several.
    pub standard: String,
    /// The interpreter or the virtual machine that runs it.
    pub interpreter: Option<Interpreter>,
    /// What its source files are called in the report of a crash.
    pub file_names: Vec<String>,
    /// What its runtime prints on a crash that ends with the ordinary status 1.
    pub crash_mark: Option<String>,
}

pub(super) enum Launch {
    /// The command runs what is in the build's folder, which nobody edits.
    Built(Vec<OsString>),
    Script(Box<Mutex<Script>>),
}

/// A placeholder in the command that outlasts the build, since its words depend on the limits.
pub(super) struct LateFlags {
    pub placeholder: &'static str,
    pub for_limits: Box<dyn Fn(Limits) -> Vec<String> + Send + Sync>,
}

pub struct Interpreter {
    pub path: PathBuf,
    /// What chose it, as in "from $PYTHON".
    pub origin: String,
    /// A clause that says that the contest has a much faster one, and what to do about it, if that
    /// is so.
    pub handicap: Option<&'static str>,
}

impl Program {
    pub fn job(&self, arguments: &[OsString], limits: Limits) -> Result<Job> {
        let words = match &self.launch {
            Launch::Built(words) => words.clone(),
            Launch::Script(script) => script.lock().unwrap().command()?.into(),
        };
        let mut command = Vec::new();
        for word in words {
            match self.late_flags.as_ref().filter(|late| word == late.placeholder) {
                Some(late) => command.extend((late.for_limits)(limits).into_iter().map(From::from)),
                None => command.push(word),
            }
        }
        command.extend_from_slice(arguments);
        Ok(Job {
            environment: self.environment.clone().into_iter().collect(),
            has_callers_variables: false,
            stack_bytes: self.stack_mib.map(|mib| mib << 20),
            given_files: self.working_files.clone(),
            ..Job::new(command, limits)
        })
    }

    /// Whether a file that it runs from has just been saved. The latest run may then have read
    /// either version, and has to be made again. The next one reads the files as they were.
    pub fn was_edited(&self) -> bool {
        matches!(&self.launch, Launch::Script(script) if script.lock().unwrap().was_edited())
    }

    /// The file that a compiler made, if that is what its command starts.
    pub fn executable(&self) -> Option<&Path> {
        let Launch::Built(words) = &self.launch else { return None };
        Some(Path::new(&words[0])).filter(|file| file.starts_with(&self.folder.path))
    }
}
