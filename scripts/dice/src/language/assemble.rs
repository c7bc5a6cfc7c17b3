//! From a build, or from a script that needs none, to the program that runs it.

use super::compilation::{Compilation, Compiled};
use super::compiler::installed_tool;
use super::kept_build::{Build, BuildFolder};
use super::program::{Interpreter, Launch, Program};
use super::script::Script;
use super::source::ensure_system_can_run;
use crate::base::inputs::{Aspect, Inputs, Moment};
use crate::base::{files, terminal, text};
use crate::problem::Mode;
use crate::settings::{CommandLine, Substitutions};
use anyhow::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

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
    /// command only checks the syntax, so there is no build to keep.
    pub fn interpreted_program(&self) -> Result<Program> {
        let folder = BuildFolder::temporary()?;
        let report = self.compile_in(&folder.path)?;
        let run_line = self.run_line();
        let mut tool = installed_tool(&run_line.expand(&self.substitutions)?, self.source.main())?;
        // A version manager's shim is slow, and would choose anew in the solution's empty folder.
        if self.language.prints_interpreter && tool.iter().any(|part| part == "shims") {
            tool = report.printed.stdout.trim_end().into();
        }
        let launch = self.launch_of_script(&folder, |substitutions| {
            let mut command = run_line.expand(substitutions)?;
            command[0] = tool.clone().into();
            Ok(command)
        })?;
        let build = Build { folder, inputs: self.inputs_of_source(), report };
        self.program(launch, Some(tool), build)
    }

    /// The program that is the source itself.
    pub fn executable_program(&self) -> Result<Program> {
        let folder = BuildFolder::temporary()?;
        let report = self.compile_in(&folder.path)?;
        let itself = CommandLine(vec!["{source}".into()]);
        let launch =
            self.launch_of_script(&folder, |substitutions| itself.expand(substitutions))?;
        self.program(launch, None, Build { folder, inputs: self.inputs_of_source(), report })
    }

    /// The command that runs a program in this language.
    pub fn run_line(&self) -> CommandLine {
        self.language.run.clone().unwrap_or_else(|| CommandLine(vec!["{build}/main".into()]))
    }

    fn launch_of_script(
        &self,
        build: &BuildFolder,
        command: impl Fn(&Substitutions) -> Result<Vec<OsString>>,
    ) -> Result<Launch> {
        let command_in = |folder: &Path| command(&self.substitutions_for(&build.path, folder));
        if self.copy.is_needed && self.is_self_contained() {
            return Ok(Launch::Built(command_in(&self.sources_folder(&build.path))?));
        }
        let history = self.history.clone();
        let script =
            Script::new(&self.source.folder, &self.copy, history, &build.path, command_in)?;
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
            reports_files: false,
            built_at: Moment::now()?,
            usage: Mutex::default(),
            inputs,
            main_file: self.source.main().into(),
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
