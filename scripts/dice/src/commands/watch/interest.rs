//! Which files bear on the verdicts, and so start a pass when they are saved.

use crate::base::files;
use crate::base::inputs::{Aspect, Inputs};
use crate::commands::test::{Plan, Task};
use crate::language::BuiltSolution;
use crate::problem::cases::is_input;
use crate::source::kinds;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// The files of a problem that are neither cases nor programs.
const SETTINGS: [&str; 6] = [
    "problem.toml",
    "problem.yaml",
    "problem.xml",
    "testdata.yaml",
    "test_group.yaml",
    ".timelimit",
];

/// All that matters, by real paths, since those are what the system reports.
#[derive(Default)]
pub struct Interest {
    files: BTreeSet<PathBuf>,
    /// Folders whose sources matter at any depth, such as a crate.
    program_folders: BTreeSet<PathBuf>,
    /// Folders in which a new case matters, at any depth.
    case_folders: BTreeSet<PathBuf>,
    /// The folder of a solution that does not compile. A failed build does not say what it read,
    /// so any source there matters.
    folder_of_broken: Option<PathBuf>,
    /// The files besides sources that a run opened and the folders that it looked into, each in its
    /// state after the pass. The solution may write these itself, which must not start pass after
    /// pass.
    data: BTreeMap<PathBuf, Inputs>,
}

/// How far below a folder changes are reported.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Entries,
    Whole,
}

impl Interest {
    /// Adds what is known before any build: the solution, the cases and the checkers.
    pub fn add_plan(&mut self, plan: &Plan, chosen_case: Option<&Path>) {
        match plan.file {
            Some(file) => self.add(file),
            None => {
                crate::base::project::root().iter().for_each(|root| self.add(&root.join("crates")))
            }
        }
        self.case_folders.extend(chosen_case.filter(|path| path.is_dir()).map(files::real));
        for Task { problem, cases } in &plan.tasks {
            self.case_folders
                .extend([&problem.folder, &problem.cases_folder()].map(|it| files::real(it)));
            let checks = plan.overrides.check_settings(problem);
            checks.checkers.iter().chain(&checks.interactor).for_each(|program| self.add(program));
            for case in cases {
                self.add(&case.input);
                self.add(case.answer.as_ref().unwrap_or(&case.input.with_extension("out")));
            }
        }
    }

    /// Adds what the builds and the runs used, and gives the files that were not known before.
    pub fn add_used(&mut self, file: Option<&Path>, solutions: &[BuiltSolution]) -> Vec<PathBuf> {
        let known = self.files.clone();
        let is_built = |path: &&Path| path.starts_with(&*crate::cache::FOLDER);
        self.folder_of_broken = None;
        self.data.clear();
        for solution in solutions {
            match &solution.program {
                Ok(program) => {
                    program.inputs.paths().filter(|it| !is_built(it)).for_each(|it| self.add(it));
                    let of_runs = program.inputs_of_runs();
                    of_runs.paths().filter(|it| !is_built(it)).for_each(|it| self.add_opened(it));
                    let listed = of_runs.listed_folders().filter(|it| !is_built(it));
                    listed.for_each(|folder| self.add_data(Aspect::Names, folder));
                }
                Err(error) => {
                    let folder =
                        file.and_then(|file| files::real(file).parent().map(PathBuf::from));
                    let blamed = files_named_in(&error.message, folder.as_deref());
                    blamed.iter().filter(|it| !is_built(&it.as_path())).for_each(|it| self.add(it));
                    self.folder_of_broken = folder;
                }
            }
        }
        self.files.difference(&known).cloned().collect()
    }

    /// The folders to watch. Editors save by renaming, so a watch on a file would last only once.
    pub fn folders(&self) -> BTreeMap<&Path, Depth> {
        let parents = self.files.iter().chain(self.data.keys()).filter_map(|file| file.parent());
        let listed = self.data.keys().map(PathBuf::as_path).filter(|path| path.is_dir());
        let flat = parents.chain(listed).chain(self.folder_of_broken.as_deref());
        let flat = flat.map(|folder| (folder, Depth::Entries));
        let whole = self.program_folders.iter().chain(&self.case_folders);
        flat.chain(whole.map(|folder| (folder.as_path(), Depth::Whole))).collect()
    }

    /// Whether a change of `path` matters, given that it is none of the solution's data.
    pub fn covers(&self, path: &Path) -> bool {
        let is_in_any = |folders: &BTreeSet<PathBuf>| {
            folders.iter().any(|folder| path.starts_with(folder) && !is_litter(folder, path))
        };
        let is_code = kinds::is_source(path) || kinds::is_header(path);
        let is_beside_broken = self.folder_of_broken.as_deref() == path.parent();
        let is_setting = SETTINGS.iter().any(|name| path.ends_with(name));
        self.files.contains(path)
            || is_code && is_beside_broken && !files::is_hidden(path)
            || (is_code || path.ends_with("Cargo.toml")) && is_in_any(&self.program_folders)
            || is_setting && self.case_folders.iter().any(|folder| path.starts_with(folder))
            || is_in_any(&self.case_folders) && holds_an_input(path)
    }

    /// Whether `path` is data of the solution's that has changed since the last pass.
    pub fn is_changed_data(&self, path: &Path) -> bool {
        let with_its_folder = [path].into_iter().chain(path.parent());
        with_its_folder.filter_map(|path| self.data.get(path)).any(Inputs::has_changed)
    }

    /// Adds a file or a folder of sources. A link may be replaced, and so may what it leads to.
    fn add(&mut self, path: &Path) {
        if path.is_dir() {
            self.program_folders.insert(files::real(path));
        } else if let (Ok(whole), Some(name)) = (std::path::absolute(path), path.file_name()) {
            self.files.extend(whole.parent().map(|folder| files::real(folder).join(name)));
            self.files.extend(whole.canonicalize());
        }
    }

    fn add_opened(&mut self, path: &Path) {
        if kinds::is_source(path) {
            self.add(path);
        } else if !path.is_dir() {
            self.add_data(Aspect::History, path);
        }
    }

    fn add_data(&mut self, aspect: Aspect, path: &Path) {
        let mut state = Inputs::default();
        state.add(aspect, path);
        self.data.insert(files::real(path), state);
    }
}

/// Whether `path` is something that an editor, Git or a build keeps in `folder`.
fn is_litter(folder: &Path, path: &Path) -> bool {
    files::is_build_output(folder, path)
        || files::below(folder, path).iter().any(|part| files::is_hidden(part.as_ref()))
}

/// Whether `path` is an input, or a folder with some, as when one is moved into place.
fn holds_an_input(path: &Path) -> bool {
    match path.is_dir() {
        true => files::under(path).unwrap_or_default().iter().any(|file| is_input(file)),
        false => path.is_file() && is_input(path),
    }
}

/// The sources that a compiler's message points into, as in `lib/dsu.h:3:1: error`.
fn files_named_in(message: &str, folder: Option<&Path>) -> Vec<PathBuf> {
    let starts = message.lines().filter_map(|line| Some(line.split_once(':')?.0));
    let names = starts.map(|start| start.trim_start().trim_start_matches("--> "));
    let paths = names.map(|name| folder.unwrap_or(Path::new(".")).join(name));
    paths.filter(|path| path.is_file()).collect()
}
