//! Commands for the caller to run next.

use crate::base::{files, shell};
use crate::problem::cases::Case;
use crate::problem::{Overrides, Problem};
use itertools::Itertools;
use std::path::Path;

/// What it takes to judge one of a solution's cases again.
pub struct Replay<'a> {
    pub problem: &'a Problem,
    /// The workspace's own solution has none.
    pub solution: Option<&'a Path>,
    pub overrides: &'a Overrides,
}

impl Replay<'_> {
    /// The command for any input.
    pub fn of_input(&self, input: &Path) -> String {
        let solution = self.solution.map(|file| format!("--solution {}", shell::path(file)));
        self.command(solution, Some(shell::path(input)))
    }

    /// A shorter command for one of the problem's own cases, or for all.
    pub fn of_own_case(&self, case: Option<&Case>) -> String {
        let solution = self.solution.map(|path| match path.is_file() {
            true => shell::path(path),
            false => format!("--solution {}", shell::path(path)),
        });
        let is_mistakable = |name: &str| name.starts_with('-') || Path::new(name).exists();
        let case = case.map(|case| match is_mistakable(&case.name) {
            true => shell::path(&case.input),
            false => shell::word(&case.name),
        });
        self.command(solution, case)
    }

    fn command(&self, solution: Option<String>, case: Option<String>) -> String {
        let mut words =
            vec![crate::base::project::command("test"), shell::word(&self.problem.argument)];
        // A source with cases of its own is both the problem and the solution.
        let is_the_problem = self
            .problem
            .edited_source
            .as_deref()
            .zip(self.solution)
            .is_some_and(|(one, other)| files::are_same(one, other));
        words.extend(solution.filter(|_| !is_the_problem));
        words.extend(case.map(|case| format!("--case {case}")));
        words.extend(self.overrides.flags());
        words.join(" ")
    }
}

pub fn no_cases(problem: &Problem) -> String {
    let folder = files::shown(&problem.cases_folder());
    let mut advice = format!("{} has no cases; put NAME.in and NAME.out in {folder}", problem.name);
    if !problem.is_read_only() && problem.online_place.is_on_aoj() {
        advice += &format!(", or run {}", download_command(&[problem]));
    }
    advice
}

pub fn download_command(problems: &[&Problem]) -> String {
    let names = problems.iter().map(|problem| shell::word(&problem.argument));
    let root = problems.iter().find_map(|problem| problem.cases_root.as_ref());
    let cases = root.map(|folder| format!("--cases {}", shell::path(folder)));
    [crate::base::project::command("download")].into_iter().chain(names).chain(cases).join(" ")
}
