//! `dice test --watch`: judge, wait for a save, and judge again.
//!
//! It looks at the folders many times a second, and does not wait for the system to report a
//! change. Such reports end when a folder is replaced, and never come from a network drive or from
//! a Windows drive under WSL.

use super::test::{Judged, Options, Plan};
use crate::base::inputs::{Aspect, Inputs, Moment};
use crate::base::terminal::{self, tell};
use crate::base::{files, project};
use crate::language::BuiltSolution;
use crate::problem::layouts;
use crate::settings::{self, Settings};
use crate::source::kinds;
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The least time between two looks, which also lets an editor finish the steps of a save.
const PAUSE: Duration = Duration::from_millis(15);
/// How many times as long as a look takes the pause after it lasts, so that looking stays cheap.
const REST_FACTOR: u32 = 20;
/// The time between two tries of a call that cannot be planned yet.
const PAUSE_AFTER_AN_ERROR: Duration = Duration::from_millis(250);

/// The places where a change could bear on the verdicts.
#[derive(Default)]
struct Watched {
    /// Files, and places where a build looked for one. They need not exist.
    files: BTreeSet<PathBuf>,
    /// Folders in which any source or header counts, since it is not known which are used.
    code_folders: BTreeSet<PathBuf>,
    /// Folders in which any case or setting counts, at any depth.
    problem_folders: BTreeSet<PathBuf>,
}

/// Each watched file that exists, with its history.
type State = BTreeMap<PathBuf, Inputs>;

/// Goes on until a signal ends it, since the next save may mend any fault.
pub fn run(options: &Options) -> Result<bool> {
    ensure!(
        options.case.as_deref() != Some(Path::new("-")),
        "--watch cannot read standard input again for each run; save the case in a file"
    );
    let mut last_failure = None;
    loop {
        let plan = plan_once_possible(options);
        let mut watched = Watched::before(&plan, options);
        let started = Moment::now()?;
        let before = watched.state();

        match judge(plan, &watched, &before, &mut last_failure) {
            Ok(solutions) => solutions.iter().for_each(|solution| watched.add_used(solution)),
            Err(error) => terminal::report_error(&error),
        }
        // What the builds turned out to read may have been saved since they read it.
        let mut known = watched.state();
        known.retain(|_, history| !history.was_written_since(started));
        known.extend(before);
        tell!("\n--- {} has changed ---", files::shown(&watched.next_change(&known)));
    }
}

/// The plan of the call, as soon as there is one. Its file may not even exist yet.
fn plan_once_possible(options: &Options) -> Plan<'_> {
    let mut told = String::new();
    loop {
        match Plan::of(options) {
            Ok(plan) => return plan,
            Err(error) if format!("{error:#}") == told => std::thread::sleep(PAUSE_AFTER_AN_ERROR),
            Err(error) => {
                told = format!("{error:#}");
                terminal::report_error(&error);
                tell_of_waiting();
            }
        }
    }
}

fn tell_of_waiting() {
    tell!("Waiting for a save. Ctrl-C ends this.");
}

/// Makes one pass, which starts with the case that failed last. A save ends it after the current
/// case.
fn judge(
    mut plan: Plan,
    watched: &Watched,
    before: &State,
    last_failure: &mut Option<PathBuf>,
) -> Result<Vec<BuiltSolution>> {
    for task in &mut plan.tasks {
        task.cases.sort_by_key(|case| Some(&case.input) != last_failure.as_ref());
    }
    let mut next_look = Instant::now();
    let mut is_current = true;
    let Judged { solutions, results, first_failure } = plan.judge(&mut || {
        if is_current && Instant::now() >= next_look {
            let (change, pause) = watched.look(before);
            (is_current, next_look) = (change.is_none(), Instant::now() + pause);
        }
        is_current
    })?;
    if is_current {
        plan.conclude(&results);
    }
    *last_failure = first_failure.or(last_failure.take());
    Ok(solutions)
}

impl Watched {
    /// What is known before any build: the solutions, the cases, the checkers and the settings.
    fn before(plan: &Plan, options: &Options) -> Watched {
        let mut watched = Watched::default();
        watched.code_folders.extend(plan.searched_folders.iter().cloned());
        for task in &plan.tasks {
            let checks = plan.overrides.check_settings(&task.problem);
            let own = task.problem.own_solution().ok().flatten().filter(|_| task.file.is_none());
            for program in
                [&task.file, &own, &checks.interactor].into_iter().flatten().chain(&checks.checkers)
            {
                watched.files.insert(program.clone());
                watched.files.extend(settings::file_above(program));
            }
            let folders = [task.problem.folder.clone(), task.problem.cases_folder()];
            let more = [&options.case, &task.problem.folder_of_more_cases].into_iter().flatten();
            watched.problem_folders.extend(folders.into_iter().chain(more.cloned()));
        }
        watched
    }

    /// Adds what the build of `solution` read, or might have read if it had not failed.
    fn add_used(&mut self, solution: &BuiltSolution) {
        let file =
            project::program(&solution.name).ok().flatten().unwrap_or(solution.name.clone().into());
        let folder = Path::new(".").join(file.parent().unwrap_or(&file));
        let settings = Settings::near(&file).unwrap_or_default();
        let included = settings.languages.of(&file).map_or(&[][..], |it| &it.include);
        let mut folders = [&[folder], included].concat();
        match &solution.program {
            Ok(program) => {
                let is_built = |path: &&Path| path.starts_with(&*crate::cache::FOLDER);
                self.files
                    .extend(program.inputs.paths().filter(|it| !is_built(it)).map(From::from));
                if program.inputs.are_all_known() {
                    return;
                }
            }
            Err(error) => {
                // The message names the files that are at fault, and those that are missing.
                let words =
                    error.message.split(|c: char| c.is_whitespace() || "\"'`:<>".contains(c));
                let named =
                    words.map(Path::new).filter(|word| is_code(word)).unique().collect_vec();
                let blamed =
                    named.iter().filter(|file| file.is_file()).filter_map(|it| it.parent());
                folders.extend(blamed.map(|folder| Path::new(".").join(folder)));
                let places = folders.iter().cartesian_product(&named);
                self.files.extend(places.map(|(folder, name)| folder.join(name)));
                self.files.extend(folders[0].ancestors().map(|folder| folder.join("Cargo.toml")));
            }
        }
        self.code_folders.extend(folders);
    }

    fn state(&self) -> State {
        let inside = |folder: &PathBuf, depth| {
            let walk =
                walkdir::WalkDir::new(folder).follow_links(true).max_depth(depth).into_iter();
            let is_litter = |path: &Path| {
                files::is_hidden(path) && files::name(path) != ".cph"
                    || kinds::is_foreign_folder(path)
            };
            let kept = walk.filter_entry(move |it| {
                it.depth() == 0 || !it.file_type().is_dir() || !is_litter(it.path())
            });
            kept.flatten().filter(|it| it.file_type().is_file()).map(|it| it.into_path())
        };
        let code = self.code_folders.iter().flat_map(|it| inside(it, 1)).filter(|it| is_code(it));
        let of_problems = self.problem_folders.iter().flat_map(|it| inside(it, usize::MAX));
        let others = self.files.iter().filter(|file| file.exists()).cloned();
        let all = code.chain(of_problems.filter(|it| is_case_or_setting(it))).chain(others);
        let with_history = |file: PathBuf| {
            let mut history = Inputs::default();
            history.add(Aspect::History, &file);
            (file, history)
        };
        all.map(with_history).collect()
    }

    /// A file that differs from how it is `known`, if any does, and the time until the next look.
    fn look(&self, known: &State) -> (Option<PathBuf>, Duration) {
        let started = Instant::now();
        let now = self.state();
        let differs =
            |file: &&PathBuf| known.get(*file).map(Inputs::key) != now.get(*file).map(Inputs::key);
        let change = now.keys().chain(known.keys()).find(differs).cloned();
        (change, PAUSE.max(started.elapsed() * REST_FACTOR))
    }

    fn next_change(&self, known: &State) -> PathBuf {
        for looks in 0.. {
            let (change, pause) = self.look(known);
            if let Some(file) = change {
                std::thread::sleep(PAUSE);
                return file;
            }
            if looks == 0 {
                tell_of_waiting();
            }
            std::thread::sleep(pause);
        }
        unreachable!("the looks never end")
    }
}

fn is_code(file: &Path) -> bool {
    !files::is_hidden(file) && (kinds::is_source(file) || kinds::is_header(file))
}

fn is_case_or_setting(file: &Path) -> bool {
    let is_setting = ["toml", "yaml", "xml", "ini", "prob"].contains(&files::extension(file));
    is_setting
        || file.ends_with(".timelimit")
        || layouts::is_input(file)
        || layouts::is_answer(file)
}
