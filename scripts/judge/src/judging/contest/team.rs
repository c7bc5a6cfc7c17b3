//! A team's folder: its members, and which of their files are solutions to which problem.

use crate::base::files;
use crate::problem::names::ProblemNames;
use crate::source::{self, Languages};
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};

/// What builds and editors leave among the sources.
const NO_SOURCES: [&str; 3] = ["target", "__pycache__", "node_modules"];

#[derive(Default)]
pub struct Team {
    pub members: Vec<String>,
    pub solutions: Vec<FoundSolution>,
    /// The programs that fit no problem, or belong to no member.
    pub unmatched: Vec<PathBuf>,
}

pub struct FoundSolution {
    pub member: usize,
    pub problem: usize,
    /// A file, or a folder that bears the problem's name.
    pub path: PathBuf,
}

struct Search<'a> {
    languages: &'a Languages,
    names: &'a ProblemNames,
    /// The contest's own folders, whose programs are the jury's. They may be inside the team's.
    not_the_teams: &'a [PathBuf],
    /// The member's folders that have been searched, with links followed, since those may run in a circle.
    searched: Vec<PathBuf>,
    team: Team,
}

impl Team {
    pub fn find(
        folder: &Path,
        languages: &Languages,
        names: &ProblemNames,
        not_the_teams: &[PathBuf],
    ) -> Result<Team> {
        let shown = files::shown(folder);
        let about = folder.metadata().with_context(|| files::cannot("read", folder))?;
        ensure!(about.is_dir(), "{shown} is not a folder. TEAM has a folder for each member");
        let mut search =
            Search { languages, names, not_the_teams, searched: Vec::new(), team: Team::default() };
        search.team.unmatched = search.programs_in(folder)?;
        for member in search.subfolders(folder)? {
            search.team.members.push(files::name(&member));
            search.searched.clear();
            search.search(&member)?;
        }
        ensure!(
            !search.team.members.is_empty(),
            "{shown} has no folders. Give each member one, and put their solutions in it, as in {}",
            files::shown(&folder.join("ann/a.cpp"))
        );
        Ok(search.team)
    }
}

impl Search<'_> {
    fn search(&mut self, folder: &Path) -> Result<()> {
        let real = folder.canonicalize().with_context(|| files::cannot("read", folder))?;
        if self.searched.contains(&real) {
            return Ok(());
        }
        self.searched.push(real);

        for path in self.programs_in(folder)? {
            match self.names.problem_of(&files::stem(&path)) {
                Some(problem) => self.add(problem, path),
                None => self.team.unmatched.push(path),
            }
        }
        for inner in self.subfolders(folder)? {
            match self.names.problem_of(&files::name(&inner)) {
                Some(problem) => self.add(problem, inner),
                None => self.search(&inner)?,
            }
        }
        Ok(())
    }

    fn programs_in(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let mut entries = files::entries(folder)?;
        entries.retain(|entry| entry.is_file());
        Ok(source::sort(self.languages, &entries, &[]).programs)
    }

    fn subfolders(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let is_the_contests =
            |inner: &Path| self.not_the_teams.iter().any(|it| files::are_same(it, inner));
        let mut entries = files::entries(folder)?;
        entries.retain(|inner| {
            inner.is_dir()
                && !NO_SOURCES.contains(&files::name(inner).as_str())
                && !is_the_contests(inner)
        });
        Ok(entries)
    }

    /// The solution is the latest member's.
    fn add(&mut self, problem: usize, path: PathBuf) {
        let member = self.team.members.len() - 1;
        self.team.solutions.push(FoundSolution { member, problem, path });
    }
}
