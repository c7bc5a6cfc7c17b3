//! Which solutions `dice test` judges, and on which problems.

use crate::base::{files, project, terminal};
use crate::judging::Entrant;
use crate::locate::left_out::Reason;
use crate::locate::{self, attempts, Round};
use crate::problem::Problem;
use crate::settings::{Languages, Settings};
use crate::source::Tool;
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Pair {
    pub problem: Problem,
    /// The solution, unless it is the workspace's own.
    pub file: Option<PathBuf>,
    /// Whether the caller named it, so that it is an error if it cannot be judged.
    pub was_named: bool,
}

/// All that the arguments of a call stand for.
#[derive(Default)]
pub struct Pairs<'a> {
    pub pairs: Vec<Pair>,
    /// The folders whose solutions were looked for, so that a new one there would count.
    pub searched_folders: Vec<PathBuf>,
    cases_root: Option<&'a Path>,
}

impl<'a> Pairs<'a> {
    /// The `arguments` are problems or rounds, and then solutions unless a `solution` is given.
    pub fn of_call(
        arguments: &[String],
        solution: Option<&Path>,
        cases_root: Option<&'a Path>,
    ) -> Result<Pairs<'a>> {
        let mut places = arguments.iter().map(String::as_str).unique().collect_vec();
        let mut solutions = Vec::from_iter(solution);
        while let Some(&last) = places.last().filter(|_| solution.is_none()) {
            if !locate::is_solution(last)? {
                break;
            }
            solutions.insert(0, Path::new(last));
            places.pop();
        }

        let mut found = Pairs { cases_root, ..Pairs::default() };
        match (&places[..], &solutions[..]) {
            ([], []) if project::root().is_some() => found.add_the_projects_own()?,
            ([], []) => found.add_solutions_in(Path::new("."))?,
            ([], _) => solutions.iter().try_for_each(|file| found.add(file, None, true))?,
            (_, []) => places.iter().try_for_each(|place| found.add_solutions_for(place))?,
            _ => {
                for (place, file) in places.iter().cartesian_product(&solutions) {
                    found.add(file, Some(place), true)?;
                }
            }
        }
        Ok(found)
    }

    fn add(&mut self, file: &Path, place: Option<&str>, was_named: bool) -> Result<()> {
        let problem = locate::problem_of(file, place, self.cases_root)?;
        self.pairs.push(Pair { problem, file: Some(file.into()), was_named });
        Ok(())
    }

    fn add_the_projects_own(&mut self) -> Result<()> {
        for name in Problem::names()? {
            let problem = Problem::load(&name, None, self.cases_root)?;
            match problem.ensure_own_solution() {
                Ok(()) => self.pairs.push(Pair { problem, file: None, was_named: false }),
                Err(lack) => terminal::notice(&lack.to_string()),
            }
        }
        Ok(())
    }

    /// Adds the workspace's own solution to the problem at `place`, or else those that lie there.
    fn add_solutions_for(&mut self, place: &str) -> Result<()> {
        let folder = Path::new(place);
        if !locate::is_round(folder) {
            let problem = Problem::load(place, None, self.cases_root)?;
            if !folder.is_dir() || problem.own_solution()?.is_some() {
                problem.ensure_own_solution()?;
                self.pairs.push(Pair { problem, file: None, was_named: true });
                return Ok(());
            }
        }
        self.add_solutions_in(folder)
    }

    /// Adds the solutions in a round's or a problem's `folder`, and names any other program there.
    fn add_solutions_in(&mut self, folder: &Path) -> Result<()> {
        self.searched_folders.push(folder.into());
        let languages = &Settings::near(folder)?.languages;
        let programs = match locate::is_round(folder) {
            true => programs_in_round(folder, languages)?,
            false => programs_for_problem(folder, languages)?,
        };
        let count_before = self.pairs.len();
        for file in programs.iter().map(|file| files::below(Path::new("."), file)) {
            let skip = |cause| terminal::notice_about([files::shown(file)], cause);
            match locate::place_for(file, None) {
                _ if Entrant::is_unwritten(file) => skip("is empty, or still the template"),
                Ok(place) if Tool::of(file).is_some() && !locate::is_named_as(file, &place) => {
                    skip("is a tool, and is not judged")
                }
                Ok(_) => self.add(file, None, false)?,
                Err(error) => terminal::notice(&format!("{error:#}")),
            }
        }
        let shown = files::shown(&files::real(folder));
        ensure!(
            self.pairs.len() > count_before,
            "there is no solution in or for {shown}; give its FILE"
        );
        Ok(())
    }
}

fn programs_in_round(folder: &Path, languages: &Languages) -> Result<Vec<PathBuf>> {
    let team = attempts::find(&Round::in_folder(folder)?, None, languages)?;
    let undecided = team.left_out.into_iter().filter(|it| it.reason == Reason::Undecided);
    let attempts = team.solutions.into_iter().map(|solution| solution.path);
    Ok(attempts.chain(team.unmatched).chain(undecided.map(|it| it.path)).collect())
}

/// The programs in a problem's folder, and those for it that lie beside that in its round.
fn programs_for_problem(folder: &Path, languages: &Languages) -> Result<Vec<PathBuf>> {
    let mut programs = attempts::in_problem(folder, languages)?;
    let above = files::folder_of(&files::real(folder));
    if locate::is_round(&above) {
        let is_for_it = |file: &PathBuf| {
            locate::place_for(file, None).is_ok_and(|it| files::are_same(&it, folder))
        };
        programs.extend(attempts::in_problem(&above, languages)?.into_iter().filter(is_for_it));
    }
    Ok(programs)
}
