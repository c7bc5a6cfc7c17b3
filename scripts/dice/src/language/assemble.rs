//! From a build, or from a script that needs none, to the program that runs it.

use super::compilation::{Compilation, Compiled};
use super::compiler::installed_tool;
use super::kept_build::{self, Build, BuildFolder};
use super::program::{Interpreter, Launch, Program};
use super::script::Script;
use super::source::ensure_system_can_run;
use crate::base::inputs::{Aspect, Inputs};
use crate::base::{files, terminal, text};
use crate::cache::Receipt;
use crate::problem::Mode;
use crate::settings::{CommandLine, Substitutions};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// What a script takes from outside itself.
#[derive(Default, Serialize, Deserialize)]
pub struct Imported {
    /// The real paths of its author's modules.
    pub helpers: Vec<PathBuf>,
    /// The names of the modules that it may find only once it has changed its search path.
    pub missing: Vec<String>,
    /// Whether a run can read no other file, unless it spells out a whole path.
    pub is_all: bool,
}

impl Compilation<'_> {
    /// The program that runs what a compiler has made.
    pub fn compiled_program(&self, build: Build<Compiled>) -> Result<Program> {
        let folder = &build.folder.path;
        let substitutions = self.substitutions_for(folder, &self.sources_folder(folder));
        let mut command = self.run_line().expand(&substitutions)?;
        let tool = installed_tool(&command, self.source.main())?;
        if !self.language.scripts.is_empty() {
            ensure_system_can_run(&tool)?;
        }
        command[0] = tool.clone().into();
        let interpreter = Some(tool).filter(|tool| !tool.starts_with(folder));
        self.program(Launch::Built(command), interpreter, build)
    }

    /// The program that has an interpreter read the source on every run. The language's `compile`
    /// command only checks the syntax.
    ///
    /// `list_imports` gets the interpreter and the folder of the source, and notes what else a run
    /// will read. With the program come its [`Imported::missing`] modules.
    pub fn interpreted_program(
        &self,
        list_imports: impl Fn(&Path, &Path) -> Result<Receipt<Imported>>,
    ) -> Result<(Program, Vec<String>)> {
        let interpreter = self.real_interpreter()?;
        let mut known = self.inputs_of_source();
        known.merge(&self.inputs_of_command(&self.command)?);
        known.add(Aspect::Content, &interpreter);
        let Build { folder, inputs, report: (report, imported) } =
            kept_build::kept_or_new(&known, |build| {
                let compiled = self.compile_in(build)?;
                let Receipt { mut used, value } =
                    list_imports(&interpreter, &self.sources_folder(build))?;
                if self.history.has_changed() {
                    used.add_unknown();
                }
                Ok(Receipt { used, value: (compiled, value) })
            })?;

        let launch = self.launch_of_script(&folder, &imported.helpers, |substitutions| {
            let mut command = self.run_line().expand(substitutions)?;
            command[0] = interpreter.clone().into();
            Ok(command)
        })?;
        let mut program =
            self.program(launch, Some(interpreter), Build { folder, inputs, report })?;
        program.helpers = imported.helpers;
        if !imported.is_all {
            program.inputs.add_unknown();
        }
        Ok((program, imported.missing))
    }

    /// The interpreter. A version manager's shim is slow, and would choose anew in the solution's
    /// empty folder, so it is asked once what it stands for.
    fn real_interpreter(&self) -> Result<PathBuf> {
        static BEHIND_SHIMS: Mutex<BTreeMap<PathBuf, PathBuf>> = Mutex::new(BTreeMap::new());
        let tool =
            installed_tool(&self.run_line().expand(&self.substitutions)?, self.source.main())?;
        if !self.language.prints_interpreter || !tool.iter().any(|part| part == "shims") {
            return Ok(tool);
        }
        let mut known = BEHIND_SHIMS.lock().unwrap();
        if !known.contains_key(&tool) {
            let printed = self.compile_in(&BuildFolder::temporary()?.path)?.printed.stdout;
            known.insert(tool.clone(), printed.trim_end().into());
        }
        Ok(known[&tool].clone())
    }

    /// The program that is the source itself.
    pub fn executable_program(&self) -> Result<Program> {
        let folder = BuildFolder::temporary()?;
        let report = self.compile_in(&folder.path)?;
        let itself = CommandLine(vec!["{source}".into()]);
        let launch =
            self.launch_of_script(&folder, &[], |substitutions| itself.expand(substitutions))?;
        self.program(launch, None, Build { folder, inputs: self.inputs_of_source(), report })
    }

    /// The command that runs a program in this language.
    pub fn run_line(&self) -> CommandLine {
        self.language.run.clone().unwrap_or_else(|| CommandLine(vec!["{build}/main".into()]))
    }

    fn launch_of_script(
        &self,
        build: &BuildFolder,
        helpers: &[PathBuf],
        command: impl Fn(&Substitutions) -> Result<Vec<OsString>>,
    ) -> Result<Launch> {
        let command_in = |folder: &Path| command(&self.substitutions_for(&build.path, folder));
        if self.copy.is_needed && self.is_self_contained() {
            return Ok(Launch::Built(command_in(&self.sources_folder(&build.path))?));
        }
        let history = self.history.clone();
        let mut script = Script::new(&self.source.folder, &self.copy, history, command_in)?;
        helpers.iter().try_for_each(|helper| script.add_helper(helper))?;
        Ok(Launch::Script(Mutex::new(script).into()))
    }

    fn program(
        &self,
        launch: Launch,
        interpreter: Option<PathBuf>,
        Build { folder, mut inputs, report }: Build<Compiled>,
    ) -> Result<Program> {
        if self.shows_warnings && !report.printed.stderr.is_empty() {
            terminal::tell!("{}", text::head(report.printed.stderr.as_bytes(), 30));
        }
        inputs.merge(&self.inputs_of_runtime(interpreter.as_deref())?);
        Ok(Program {
            launch,
            working_files: self.copy.working_files(&folder.path),
            folder,
            late_flags: None,
            // A build with every check needs a larger stack for the same calls.
            stack_mib: self.profile.stack_mib.filter(|_| self.recipe.mode == Mode::Release),
            callers_variables: Vec::new(),
            environment: self.substitutions.changed_variables.clone(),
            helpers: Vec::new(),
            inputs,
            main_file: self.source.main().into(),
            language: self.language.name.clone(),
            standard: report.standard,
            interpreter: interpreter.map(|path| self.interpreter(path)),
            file_names: self.copy.sources.iter().map(|source| files::name(source)).collect(),
            crash_mark: self.language.crash.clone(),
        })
    }

    /// What runs the program, and how it is told to.
    fn inputs_of_runtime(&self, interpreter: Option<&Path>) -> Result<Inputs> {
        let mut inputs = self.inputs_of_command(&self.run_line())?;
        inputs.add_all(Aspect::Content, interpreter);
        inputs.add_setting((&self.recipe.entry_point, self.recipe.mode, &self.profile));
        Ok(inputs)
    }

    fn interpreter(&self, path: PathBuf) -> Interpreter {
        let run_line = self.run_line();
        let is_set = |name: &&str| Substitutions::default().variable(name).is_some();
        let origin = match run_line.variable_names().next().filter(is_set) {
            Some(name) => format!("from ${name}"),
            None => "from the settings".into(),
        };
        Interpreter { path, origin, handicap: None }
    }
}
