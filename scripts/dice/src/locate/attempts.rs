//! Which files in a folder are attempts at a round's problems. Only their paths are looked at.

use super::left_out::{LeftOut, Reason};
use super::{is_round, Fit, Round};
use crate::base::files;
use crate::problem::{self, contest};
use crate::settings::Languages;
use crate::source::{self, kinds};
use anyhow::{ensure, Context, Result};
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
    /// A file, or a folder that is one program.
    pub path: PathBuf,
}

struct Search<'a> {
    round: &'a Round,
    languages: &'a Languages,
    /// The real paths of the folders that have been searched, or must not be. Links may run in a
    /// circle.
    searched: HashSet<PathBuf>,
    team: Team,
}

/// The attempts in each member's folder in `team`. Those that lie in the round's own folder are one
/// more member's, if there is no team or the round lies in its folder.
pub fn find(round: &Round, team: Option<&Path>, languages: &Languages) -> Result<Team> {
    let own_folders = round.problems.iter().map(|problem| &problem.folder).chain([&round.folder]);
    let searched = own_folders.map(|folder| files::real(folder)).collect();
    let mut search = Search { round, languages, searched, team: Team::default() };
    if let Some(folder) = team {
        let about = folder.metadata().with_context(|| files::cannot("read", folder))?;
        ensure!(
            about.is_dir(),
            "{} is not a folder. TEAM has a folder for each member",
            files::shown(folder)
        );
        search.add_members_in(folder)?;
    }
    if team.is_none_or(|team| files::real(&round.folder).starts_with(files::real(team))) {
        search.add_the_rounds_own(team.is_some_and(|team| files::are_same(team, &round.folder)))?;
    }
    ensure!(
        team.is_none() || !search.team.members.is_empty(),
        "{} has no folders. Give each member one, and put their solutions in it, as in {}",
        files::shown(&search.team.folder),
        files::shown(&search.team.folder.join("ann/a.cpp"))
    );
    Ok(search.team)
}

/// The programs directly in a problem's folder or in its `src/`. A package has only the jury's.
pub fn in_problem(folder: &Path, languages: &Languages) -> Result<Vec<PathBuf>> {
    if problem::is_a_package(folder) {
        return Ok(Vec::new());
    }
    let checkers = problem::checkers_named_in(folder);
    let mut inside = [files::entries(folder)?, files::entries(&folder.join("src"))?].concat();
    inside.retain(|file| file.is_file() && !checkers.iter().any(|it| files::are_same(it, file)));
    Ok(source::sort(languages, &inside).programs)
}

impl Search<'_> {
    /// Takes each subfolder for a member, or else each in the one that is named as the round.
    fn add_members_in(&mut self, folder: &Path) -> Result<()> {
        self.team.folder = folder.into();
        let (programs, subfolders) = self.open(folder)?;
        if !files::are_same(folder, &self.round.folder) {
            self.team.unmatched.extend(programs);
        }
        for member in subfolders {
            if self.round.is_called(&member) {
                return self.add_members_in(&member);
            }
            self.team.members.push(files::name(&member));
            self.search(&member)?;
        }
        Ok(())
    }

    /// Adds the solutions in the round's folder and in those of its problems.
    fn add_the_rounds_own(&mut self, are_subfolders_members: bool) -> Result<()> {
        let (round, found_before) = (self.round, self.team.solutions.len());
        self.team.members.push(round.name.clone());
        let left_out_before = self.team.left_out.len();
        let (programs, subfolders) = self.open(&round.folder)?;
        // The reader of the round has accounted for these.
        self.team.left_out.truncate(left_out_before);
        programs.into_iter().for_each(|path| self.add(path, None));
        subfolders.iter().filter(|_| !are_subfolders_members).try_for_each(|it| self.search(it))?;
        for (index, problem) in round.problems.iter().enumerate() {
            in_problem(&problem.folder, self.languages)?
                .into_iter()
                .for_each(|it| self.add(it, Some(index)));
        }
        if self.team.solutions.len() == found_before {
            self.team.members.pop();
        }
        Ok(())
    }

    /// Searches a folder of the latest member's.
    fn search(&mut self, folder: &Path) -> Result<()> {
        if !self.searched.insert(files::real(folder)) {
            return Ok(());
        }
        let is_script = |file: &PathBuf| self.languages.of_script(file).is_some() && file.is_file();
        if matches!(self.round.fit(folder), Fit::One(_))
            && files::entries(folder)?.iter().any(is_script)
        {
            self.add(folder.into(), None);
            return Ok(());
        }
        let (programs, subfolders) = self.open(folder)?;
        programs.into_iter().for_each(|path| self.add(path, None));
        subfolders.iter().try_for_each(|inner| self.search(inner))
    }

    /// The programs in `folder`, and its subfolders that may hold attempts. All else is left out.
    fn open(&mut self, folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>)> {
        let (mut folders, files): (Vec<_>, Vec<_>) =
            files::entries(folder)?.into_iter().partition(|entry| entry.is_dir());
        folders.retain(|inner| !self.searched.contains(&files::real(inner)));
        let has_this_round = folders.iter().any(|inner| self.round.is_called(inner));
        let mut subfolders = Vec::new();
        for path in folders {
            let reason = match () {
                _ if kinds::is_foreign_folder(&path) => Reason::Foreign,
                _ if self.is_another_round(&path, has_this_round) => Reason::OtherRound,
                _ => {
                    subfolders.push(path);
                    continue;
                }
            };
            self.team.left_out.push(LeftOut { path, reason });
        }
        let sorted = source::sort(self.languages, &files);
        self.team.left_out.extend(sorted.leftovers.into_iter().map(LeftOut::of_leftover));
        Ok((sorted.programs, subfolders))
    }

    /// Whether `folder` has problems of its own, or lies beside one that is named as this round.
    fn is_another_round(&self, folder: &Path, is_beside_this_one: bool) -> bool {
        let is_this_ones = |inner: PathBuf| {
            self.round.problems.iter().any(|it| files::are_same(&it.folder, &inner))
        };
        let has_its_own = || is_round(folder) && !contest::problems_in(folder).any(is_this_ones);
        !self.round.is_called(folder) && (is_beside_this_one || has_its_own())
    }

    /// Adds a program of the latest member's, which may lie in the problem with the index `holder`.
    fn add(&mut self, path: PathBuf, holder: Option<usize>) {
        let member = self.team.members.len() - 1;
        let reason = match holder.map_or_else(|| self.round.fit(&path), Fit::One) {
            _ if path.is_file() && self.round.is_tool(&path) => Reason::Tool,
            Fit::One(problem) if self.round.is_for_another_page(&path, problem) => {
                Reason::OtherRound
            }
            Fit::One(problem) => {
                return self.team.solutions.push(FoundSolution { member, problem, path })
            }
            Fit::None => return self.team.unmatched.push(path),
            Fit::Several(_) => Reason::Undecided,
            Fit::OtherRound => Reason::OtherRound,
        };
        self.team.left_out.push(LeftOut { path, reason });
    }
}
