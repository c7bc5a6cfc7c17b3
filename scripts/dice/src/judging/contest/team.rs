//! A team's folder: its members, and which of their files are solutions to which problem.

use super::left_out::{LeftOut, Reason};
use super::rounds::{round_of, Rounds};
use crate::base::files;
use crate::language::Source;
use crate::problem::names::ProblemNames;
use crate::settings::Languages;
use crate::source::{self, kinds};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Team {
    /// The folder that holds the members' folders.
    pub folder: PathBuf,
    pub members: Vec<String>,
    pub solutions: Vec<FoundSolution>,
    /// The programs that fit no problem, or belong to no member.
    pub unmatched: Vec<PathBuf>,
    pub left_out: Vec<LeftOut>,
}

pub struct FoundSolution {
    pub member: usize,
    pub problem: usize,
    /// A file, or a folder that bears the problem's name.
    pub path: PathBuf,
}

/// A search of a team's folder, with all that it goes by.
pub struct Search<'a> {
    languages: &'a Languages,
    names: &'a ProblemNames,
    rounds: Rounds,
    /// The real paths of the contest's own folders, which may be inside the team's.
    not_the_teams: HashSet<PathBuf>,
    team: Team,
}

/// What the search has met in one member's folder.
#[derive(Default)]
struct Finds {
    /// The programs, and the folders that bear a problem's name.
    candidates: Vec<PathBuf>,
    /// The files that are no programs.
    leftovers: Vec<LeftOut>,
    /// The real paths of the folders that have been searched. Links may run in a circle.
    searched: HashSet<PathBuf>,
    has_this_rounds_folder: bool,
}

impl<'a> Search<'a> {
    pub fn new(
        languages: &'a Languages,
        names: &'a ProblemNames,
        contest_name: &str,
        not_the_teams: impl Iterator<Item = &'a Path>,
    ) -> Search<'a> {
        Search {
            languages,
            names,
            rounds: Rounds::new(contest_name),
            not_the_teams: not_the_teams.map(files::real).collect(),
            team: Team::default(),
        }
    }

    pub fn team_in(mut self, folder: &Path) -> Result<Team> {
        let shown = files::shown(folder);
        let about = folder.metadata().with_context(|| files::cannot("read", folder))?;
        ensure!(about.is_dir(), "{shown} is not a folder. TEAM has a folder for each member");
        let members = self.members_in(folder)?;
        ensure!(
            !members.is_empty(),
            "{} has no folders. Give each member one, and put their solutions in it, as in {}",
            files::shown(&self.team.folder),
            files::shown(&self.team.folder.join("ann/a.cpp"))
        );
        // One member's folders may tell of another's rounds, so all are searched before any is
        // sorted.
        let mut all_finds = Vec::new();
        for member in &members {
            let mut finds = Finds::default();
            self.search(member, &mut finds)?;
            all_finds.push(finds);
        }
        for (member, finds) in members.iter().zip(all_finds) {
            self.add_member(member, finds);
        }
        Ok(self.team)
    }

    /// The members' folders. They are in `folder`, or in its subfolder that is named as the
    /// contest.
    fn members_in(&mut self, folder: &Path) -> Result<Vec<PathBuf>> {
        let mut finds = Finds::default();
        let subfolders = self.open(folder, &mut finds)?;
        self.team.unmatched.extend(finds.candidates);
        self.team.left_out.extend(finds.leftovers);
        self.team.folder = folder.into();
        let Some(round) = subfolders.iter().find(|inner| self.rounds.is_this(inner)).cloned()
        else {
            return Ok(subfolders);
        };
        self.leave_out(subfolders.into_iter().filter(|other| *other != round), Reason::OtherRound);
        self.members_in(&round)
    }

    fn search(&mut self, folder: &Path, finds: &mut Finds) -> Result<()> {
        if !finds.searched.insert(files::real(folder)) {
            return Ok(());
        }
        let subfolders = self.open(folder, finds)?;
        let is_a_problems = |inner: &PathBuf| {
            !self.rounds.is_this(inner)
                && self.names.problem_of(&files::name(inner)).is_some()
                && self.holds_a_solution(inner)
        };
        let (of_problems, others): (Vec<_>, Vec<_>) =
            subfolders.into_iter().partition(is_a_problems);
        finds.candidates.extend(of_problems);
        finds.has_this_rounds_folder |= others.iter().any(|inner| self.rounds.is_this(inner));
        self.rounds.learn_from(&others);
        others.iter().try_for_each(|inner| self.search(inner, finds))
    }

    /// Whether `folder` has a program that is no tool, and not only samples or a statement.
    fn holds_a_solution(&self, folder: &Path) -> bool {
        let Ok(inside) = Source::files_in(folder) else { return true };
        let programs = source::sort(self.languages, &inside, &[]).programs;
        programs.iter().any(|file| self.names.tool_of(&files::stem(file)).is_none())
    }

    /// Adds the files of `folder` to `finds`, and gives the subfolders to search.
    fn open(&mut self, folder: &Path, finds: &mut Finds) -> Result<Vec<PathBuf>> {
        let (mut folders, files): (Vec<_>, Vec<_>) =
            files::entries(folder)?.into_iter().partition(|entry| entry.is_dir());
        folders.retain(|inner| !self.not_the_teams.contains(&files::real(inner)));
        let (foreign, own): (Vec<_>, Vec<_>) =
            folders.into_iter().partition(|inner| kinds::is_foreign_folder(inner));
        self.leave_out(foreign, Reason::Foreign);
        let sorted = source::sort(self.languages, &files, &[]);
        finds.candidates.extend(sorted.programs);
        finds.leftovers.extend(sorted.leftovers.into_iter().map(LeftOut::of_leftover));
        Ok(own)
    }

    fn add_member(&mut self, folder: &Path, finds: Finds) {
        let member = self.team.members.len();
        self.team.members.push(files::name(folder));
        let is_of_another_round = |rounds: &Rounds, path: &Path| match finds.has_this_rounds_folder
        {
            true => !rounds.is_in_this(files::below(folder, path)),
            false => rounds.is_in_another(files::below(folder, path)),
        };
        let is_in_a_round = |path: &Path| round_of(files::below(folder, path)) != Path::new("");
        for mut leftover in finds.leftovers {
            // A file such as the member's own README is of no round at all.
            if is_in_a_round(&leftover.path) && is_of_another_round(&self.rounds, &leftover.path) {
                leftover.reason = Reason::OtherRound;
            }
            self.team.left_out.push(leftover);
        }
        let mut found = Vec::new();
        for path in finds.candidates {
            let name = &name_of(&path);
            let problem = self.names.problem_of(name);
            // A file that bears a problem's whole name, and is in no round's folder, speaks for itself.
            let is_plainly_ours =
                problem.is_some() && !self.names.is_by_label(name) && !is_in_a_round(&path);
            match problem {
                _ if is_of_another_round(&self.rounds, &path) && !is_plainly_ours => {
                    self.leave_out([path], Reason::OtherRound)
                }
                _ if self.names.tool_of(name).is_some() => self.leave_out([path], Reason::Tool),
                Some(problem) => found.push(FoundSolution { member, problem, path }),
                None => self.team.unmatched.push(path),
            }
        }
        if !finds.has_this_rounds_folder {
            let undecided = self.take_undecided(folder, &mut found);
            self.leave_out(undecided, Reason::Undecided);
        }
        self.team.solutions.extend(found);
    }

    /// Takes out each file that bears only a label, if another folder of the member's has a file of
    /// that label too. The other labels in such a folder are then in doubt as well, unless it is
    /// the member's own.
    fn take_undecided(&self, member: &Path, found: &mut Vec<FoundSolution>) -> Vec<PathBuf> {
        let round = |solution: &FoundSolution| round_of(files::below(member, &solution.path));
        let is_by_label =
            |solution: &FoundSolution| self.names.is_by_label(&name_of(&solution.path));
        let by_label = found.iter().filter(|solution| is_by_label(solution));
        let mut rounds_by_problem =
            by_label.map(|it| (it.problem, round(it))).unique().into_group_map();
        rounds_by_problem.retain(|_, rounds| rounds.len() > 1);
        let doubtful_rounds: HashSet<_> =
            rounds_by_problem.values().flatten().filter(|round| **round != Path::new("")).collect();
        let is_undecided = |solution: &mut FoundSolution| {
            let is_in_doubt = rounds_by_problem.contains_key(&solution.problem)
                || doubtful_rounds.contains(&round(solution));
            is_in_doubt && is_by_label(solution)
        };
        found.extract_if(.., is_undecided).map(|solution| solution.path).collect()
    }

    fn leave_out(&mut self, paths: impl IntoIterator<Item = PathBuf>, reason: Reason) {
        self.team.left_out.extend(paths.into_iter().map(|path| LeftOut { path, reason }));
    }
}

/// The name of a folder, or that of a file less its extension.
fn name_of(path: &Path) -> String {
    if path.is_dir() {
        files::name(path)
    } else {
        files::stem(path)
    }
}
