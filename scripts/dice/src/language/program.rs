//! A built program: the command that runs it, and all that went into it and into its runs.

use super::kept_build::BuildFolder;
use super::report::{self, Record};
use super::script::Script;
use crate::base::files;
use crate::base::inputs::{Aspect, Inputs, Moment};
use crate::base::limits::Limits;
use crate::run::{GivenFile, Job, Run};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// The folders that hold devices and the state of processes, and no files that anybody edits.
const NO_REAL_FILES: [&str; 3] = ["/dev", "/proc", "/sys"];

pub struct Program {
    pub(super) launch: Launch,
    pub(super) folder: BuildFolder,
    pub(super) late_flags: Option<LateFlags>,
    /// The variables that it runs with. One with no value is not set.
    pub(super) environment: BTreeMap<String, Option<String>>,
    /// The size of its stack, if its judge gives it less than the memory limit.
    pub(super) stack_mib: Option<u64>,
    pub(super) working_files: Vec<GivenFile>,
    /// Whether its interpreter reports the files that each run uses.
    pub(super) reports_files: bool,
    pub(super) built_at: Moment,
    pub(super) usage: Mutex<FileUsage>,
    /// All that is known to go into a run before any has been made.
    pub inputs: Inputs,
    /// The caller's variables that went into its build or its runs, as in `CXXFLAGS=-DLOCAL`.
    pub callers_variables: Vec<String>,
    /// The file that it starts from.
    pub main_file: PathBuf,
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

/// What the build and the runs so far have used.
#[derive(Default)]
pub(super) struct FileUsage {
    /// The real paths of its author's files that it used, besides the program's own.
    helpers: BTreeSet<PathBuf>,
    inputs_of_runs: Inputs,
}

pub struct Interpreter {
    pub path: PathBuf,
    /// What chose it, as in "from scripts/languages.toml".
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
            report_variable: self.reports_files.then(|| report::VARIABLE.into()),
            ..Job::new(command, limits)
        })
    }

    /// Whether a file that it runs from has just been saved. The latest run may then have read
    /// either version, and has to be made again. The next one reads the files as they were.
    pub fn was_edited(&self) -> bool {
        matches!(&self.launch, Launch::Script(script) if script.lock().unwrap().was_edited())
    }

    /// Takes in what `run` used. The files in `scratch` are the judge's own, and do not count.
    pub fn note_run(&self, run: &Run, scratch: &Path) {
        if !self.reports_files {
            return;
        }
        let mut usage = self.usage.lock().unwrap();
        let Some(report) = &run.report else { return usage.inputs_of_runs.add_unknown() };
        let no_inputs = [scratch.into(), files::real(scratch), self.folder.path.clone()];
        let as_input = |path: &Path| {
            let path = self.original_of(path);
            let mut elsewhere =
                no_inputs.iter().map(PathBuf::as_path).chain(NO_REAL_FILES.map(Path::new));
            (!elsewhere.any(|folder| path.starts_with(folder))).then_some(path)
        };
        for record in report::records(report) {
            match record {
                Record::Read(path) => {
                    let Some(path) = as_input(path) else { continue };
                    usage.inputs_of_runs.add(Aspect::Content, &path);
                    self.add_helper(&mut usage, files::real(&path));
                }
                Record::Depends(aspect, path) => {
                    usage.inputs_of_runs.add_all(aspect, as_input(path))
                }
                Record::Unknown => usage.inputs_of_runs.add_unknown(),
            }
        }
    }

    /// What its runs have used so far, besides [`Program::inputs`].
    pub fn inputs_of_runs(&self) -> Inputs {
        let mut inputs = self.usage.lock().unwrap().inputs_of_runs.clone();
        if inputs.was_written_since(self.built_at) {
            inputs.add_unknown();
        }
        inputs
    }

    /// The headers, modules and other files of its author's that its build and its runs have used.
    pub fn helpers(&self) -> Vec<PathBuf> {
        self.usage.lock().unwrap().helpers.iter().cloned().collect()
    }

    pub(super) fn set_helpers(&mut self, helpers: Vec<PathBuf>) {
        self.usage.get_mut().unwrap().helpers = helpers.into_iter().collect();
    }

    /// The file that a compiler made, if that is what its command starts.
    pub fn executable(&self) -> Option<&Path> {
        let Launch::Built(words) = &self.launch else { return None };
        Some(Path::new(&words[0])).filter(|file| file.starts_with(&self.folder.path))
    }

    fn original_of(&self, path: &Path) -> PathBuf {
        match &self.launch {
            Launch::Built(_) => path.into(),
            Launch::Script(script) => script.lock().unwrap().original_of(path),
        }
    }

    fn add_helper(&self, usage: &mut FileUsage, file: PathBuf) {
        if !file.is_file() {
            return;
        }
        if let Launch::Script(script) = &self.launch {
            let mut script = script.lock().unwrap();
            if script.is_own_file(&file) {
                return;
            }
            script.add_helper(&file);
        }
        usage.helpers.insert(file);
    }
}
