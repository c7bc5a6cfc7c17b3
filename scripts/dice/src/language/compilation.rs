//! One source on its way through its language's commands.

use super::compiler::{installed_tool, Compiler, Printed};
use super::copy::SourceCopy;
use super::dependency_file::DependencyFile;
use super::errors::CompileError;
use super::kept_build::{self, Build};
use super::recipe::Recipe;
use super::source::Source;
use super::{standards, toolchains};
use crate::base::inputs::{Aspect, Inputs};
use crate::base::{files, terminal};
use crate::cache::Receipt;
use crate::problem::Mode;
use crate::settings::online_judge::LanguageProfile;
use crate::settings::{CommandLine, Language, Standard, Substitutions};
use anyhow::{anyhow, Result};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The flags of the caller's that a path is joined to.
const FLAGS_WITH_A_PATH: [&str; 4] = ["-isystem", "-I", "-L", "@"];

/// The flags with which a build for a verdict keeps its compiler from warning of anything.
const SILENCING_FLAGS: [&str; 2] = ["-w", "-Awarnings"];

/// All that a build needs. A toolchain adjusts the fields before the commands run.
pub struct Compilation<'a> {
    pub language: &'a Language,
    pub source: &'a Source,
    pub recipe: &'a Recipe,
    /// How the recipe's judge builds and runs the language.
    pub profile: LanguageProfile,
    pub copy: SourceCopy,
    /// The history of the source's files, from just before they were copied.
    pub history: Inputs,
    pub command: CommandLine,
    pub substitutions: Substitutions,
    pub compiler: Compiler,
    /// The team's flags for the programmer's own build, if this is one.
    pub local_flags: Vec<String>,
    /// Whether the caller sees what the compiler says of a source that it takes.
    pub shows_warnings: bool,
    /// The standards to try, in order. There is at least one.
    pub standards: Vec<Standard>,
    /// Whether a note says so when the source needs another standard than the first.
    pub announces_standard: bool,
    /// What its toolchain knows to go into the build, besides the source and the command.
    pub further_inputs: Inputs,
}

/// What a compiler said of a source that it took.
#[derive(Default, Serialize, Deserialize)]
pub struct Compiled {
    /// The name of the standard that took the source.
    pub standard: String,
    pub printed: Printed,
}

impl<'a> Compilation<'a> {
    /// Takes a copy of `source`, ready to build. The `substitutions` hold the variables that differ
    /// from the caller's.
    pub fn new(
        source: &'a Source,
        recipe: &'a Recipe,
        mut substitutions: Substitutions,
    ) -> Result<Compilation<'a>> {
        let language = &source.language;
        let command = language.compile.clone().unwrap_or_default();
        let flags = if recipe.mode == Mode::Debug { &language.debug } else { &language.release };
        let mut flags = flags.expand(&substitutions)?;
        let local_flags = if recipe.is_local() { language.local_flags.clone() } else { Vec::new() };
        let callers_words = [command.callers_words(&substitutions)?, local_flags.clone()].concat();
        let wants_warnings =
            recipe.is_local() && callers_words.iter().any(|it| asks_for_warnings(it));
        flags.retain(|flag| !(wants_warnings && SILENCING_FLAGS.iter().any(|it| flag == it)));
        substitutions.set("mode", flags.into_iter().chain(local_flags.iter().map(From::from)));
        let mut compiler = Compiler::for_recipe(recipe)?;
        compiler.seconds = recipe.source_rules.compile_seconds.unwrap_or(compiler.seconds);
        for (name, value) in substitutions.changed_variables.clone() {
            compiler.environment.entry(name).or_insert(value);
        }
        // A version manager chooses an interpreter by the caller's folder.
        if recipe.is_alone && !language.is_interpreted() {
            compiler.working_folder = source.folder.clone();
        }
        let mut history = Inputs::default();
        history.add_all(Aspect::History, source.all_files());
        Ok(Compilation {
            language,
            source,
            recipe,
            profile: recipe.profile_for(language),
            copy: SourceCopy::take(source, &toolchains::code_of(language), recipe)?,
            history,
            standards: standards::to_try(language, &callers_words),
            local_flags,
            shows_warnings: wants_warnings || recipe.mode == Mode::Debug,
            command,
            substitutions,
            compiler,
            announces_standard: recipe.recipient().is_none_or(|judge| !judge.set_up_varies),
            further_inputs: Inputs::default(),
        })
    }

    /// The kept build if there is one, and otherwise a new one.
    ///
    /// `prepare` is called once the first standard is set, and again if the compiler is too old
    /// for that one. It gives the inputs that depend on the standard.
    pub fn build(
        &mut self,
        mut prepare: impl FnMut(&mut Compilation) -> Result<Inputs>,
    ) -> Result<Build<Compiled>> {
        loop {
            self.substitutions.set("standard", self.standards[0].words());
            let error = match prepare(self).and_then(|inputs| self.kept_or_new(inputs)) {
                Ok(build) => {
                    self.announce_standard(&build.report.standard);
                    return Ok(build);
                }
                Err(error) => error.downcast::<CompileError>()?,
            };
            if self.standards.len() == 1 || !error.refuses(&self.standards[0].flag) {
                return Err(anyhow!(error));
            }
            self.standards.remove(0);
        }
    }

    /// Compiles in `folder`, under the first standard that takes the source.
    pub fn compile_in(&self, folder: &Path) -> Result<Compiled> {
        let mut substitutions = self.lay_out(folder)?;
        if self.command.0.is_empty() {
            return Ok(Compiled::default());
        }
        standards::under_any(&self.standards, self.language.newest_first, |standard| {
            substitutions.set("standard", standard.words());
            let printed = self.run(&self.command, &substitutions, folder)?;
            Ok(Compiled { standard: standard.name.clone(), printed })
        })
    }

    /// Writes the copy of the source in `build` if one is needed, and gives the substitutions for
    /// a command that works there.
    pub fn lay_out(&self, build: &Path) -> Result<Substitutions> {
        if self.copy.is_needed {
            self.copy.write_in(build)?;
        }
        Ok(self.substitutions_for(build, &self.sources_folder(build)))
    }

    /// The folder that the commands of the build in `build` take the sources from.
    pub fn sources_folder(&self, build: &Path) -> PathBuf {
        match self.copy.is_needed {
            true => SourceCopy::folder_in(build),
            false => self.source.folder.clone(),
        }
    }

    /// What a message calls the source.
    pub fn subject(&self) -> String {
        self.recipe.subject(self.source.main())
    }

    /// Whether nothing that lies beside the original files belongs to the program.
    pub fn is_self_contained(&self) -> bool {
        self.source.is_folder || self.recipe.is_alone
    }

    /// The substitutions for a command that writes in `build`, and reads the sources in `folder`.
    pub fn substitutions_for(&self, build: &Path, folder: &Path) -> Substitutions {
        let sources = self.copy.sources.iter().map(|name| folder.join(name)).collect_vec();
        let mut substitutions = self.substitutions.clone();
        substitutions.set("build", [build]);
        // The copy of a lone file still finds the headers that are beside the original.
        substitutions
            .set("folder", [if self.is_self_contained() { folder } else { &self.source.folder }]);
        substitutions.set("source", sources.first());
        substitutions.set("sources", &sources);
        substitutions
    }

    /// Runs one of the language's commands, which writes in `folder`.
    pub fn run(
        &self,
        command: &CommandLine,
        substitutions: &Substitutions,
        folder: &Path,
    ) -> Result<Printed> {
        let mut words = command.expand(substitutions)?;
        words[0] = installed_tool(&words, self.source.main())?.into();
        let mut unknown_flags = Vec::new();
        let ran = loop {
            let error = match self.compiler.run(words.clone(), folder) {
                Ok(printed) => break Ok(printed),
                Err(error) => error.downcast::<CompileError>()?,
            };
            // The judge's compiler may be another than this machine's.
            let mut judges_flags = self.profile.flags.iter();
            match judges_flags.find(|flag| error.refuses(flag) && !unknown_flags.contains(*flag)) {
                Some(flag) => {
                    words.retain(|word| word != flag.as_str());
                    unknown_flags.push(flag.clone());
                }
                None => break Err(error),
            }
        };
        terminal::notice_about(unknown_flags, "is the judge's flag, but this compiler lacks it");

        // The caller knows the files by their own names, and not by where they were copied.
        let copys_folder = format!("{}/", SourceCopy::folder_in(folder).display());
        ran.map_err(|error| {
            anyhow!(CompileError { message: error.message.replace(&copys_folder, ""), ..error })
        })
    }

    /// Fails with a `CannotRun` if the compiler is not installed.
    pub fn ensure_compiler(&self) -> Result<()> {
        if !self.command.0.is_empty() {
            installed_tool(&self.command.expand(&self.substitutions)?, self.source.main())?;
        }
        Ok(())
    }

    /// All that decides what `command` makes of any source: its words, its variables and its tools.
    pub fn inputs_of_command(&self, command: &CommandLine) -> Result<Inputs> {
        let words = command.expand(&self.substitutions)?;
        let callers_words = command.callers_words(&self.substitutions)?;
        let names = self.language.variables.iter();
        let variables = names.map(|name| self.substitutions.variable(name)).collect_vec();

        let mut inputs = Inputs::default();
        inputs.add_setting((&words, &variables));
        // Any of the caller's words may be a program, as in `CXX="ccache g++"`.
        let tools = callers_words.iter().map(OsString::from).chain(words.first().cloned());
        tools.for_each(|name| inputs.add_tool(name));
        let in_variables = variables.iter().flatten().flat_map(std::env::split_paths);
        for path in callers_words.iter().map(|word| path_in(word)).chain(in_variables) {
            if path.is_file() {
                inputs.add(Aspect::Content, path);
            } else if path.is_dir() {
                // A linker lists none of the libraries that it takes from a searched folder.
                inputs.add_setting(files::real(&path));
                let entries = files::entries(&path).unwrap_or_default();
                inputs.add_all(
                    Aspect::Content,
                    entries.iter().filter(|it| files::extension(it) == "a"),
                );
            }
        }
        Ok(inputs)
    }

    /// The source as the commands will see it.
    pub fn inputs_of_source(&self) -> Inputs {
        let mut inputs = Inputs::default();
        inputs.add_setting((&self.copy, &self.source.folder, self.recipe.is_alone));
        inputs.add_setting(self.recipe.judges_variables());
        inputs
    }

    /// The files that the compiler listed as read for the build in `folder`.
    pub fn dependency_file_in(&self, folder: &Path) -> Option<DependencyFile> {
        DependencyFile::read(folder, &self.compiler.working_folder)
    }

    /// The real paths of those of the files that were `read` which are not the source's own.
    pub fn helpers_among(&self, read: Vec<PathBuf>) -> Vec<PathBuf> {
        let own = self.source.files.iter().map(|file| files::real(file)).collect_vec();
        let real = read.iter().map(|file| files::real(file));
        real.filter(|file| !own.contains(file)).unique().collect()
    }

    fn kept_or_new(&self, mut known: Inputs) -> Result<Build<Compiled>> {
        known.merge(&self.further_inputs);
        known.merge(&self.inputs_of_command(&self.command)?);
        known.merge(&self.inputs_of_source());
        known.add_setting((&self.standards, self.compiler.seconds.to_bits()));

        kept_build::kept_or_new(&known, |folder| {
            let compiled = self.compile_in(folder)?;
            let listed = self.dependency_file_in(folder);
            let mut used = listed.as_ref().map(DependencyFile::inputs).unwrap_or_default();
            let is_list_missing = listed.is_none() && !self.language.reads_only_sources;
            // The build is kept under the source as it was first read, which is not what was built.
            let was_edited = !self.copy.is_needed && self.history.has_changed();
            if is_list_missing || was_edited {
                used.add_unknown();
            }
            Ok(Receipt { used, value: compiled })
        })
    }

    fn announce_standard(&self, used: &str) {
        let first = &self.standards[0].name;
        if self.announces_standard && used != first {
            let cause = format!("does not compile as {first}, so it is built as {used}");
            terminal::notice_about([self.subject()], &cause);
        }
    }
}

/// Whether `flag` is one such as `-Wall`, and not one such as `-Wl,-s` that goes to the linker.
fn asks_for_warnings(flag: &str) -> bool {
    flag.starts_with("-W") && !flag.contains(',') || flag.starts_with("--warn")
}

fn path_in(word: &str) -> PathBuf {
    FLAGS_WITH_A_PATH.iter().find_map(|flag| word.strip_prefix(flag)).unwrap_or(word).into()
}
