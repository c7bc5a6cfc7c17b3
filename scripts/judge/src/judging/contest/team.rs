//! A team's folder: its members, and which of their files are solutions to which problem.

use super::names::ProblemNames;
use crate::base::files;
use crate::language::{Languages, Source};
use crate::problem::looks_like_a_program;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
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
    /// A file, or a folder that is one program.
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
        search.team.unmatched = search.programs_among(&files::entries(folder)?);
        for member in search.subfolders(folder)? {
            search.team.members.push(files::name(&member));
            search.searched.clear();
            search.search(&member, None)?;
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
    /// Inside a folder that bears a problem's name, a program that bears none is for that problem.
    fn search(&mut self, folder: &Path, folders_problem: Option<usize>) -> Result<()> {
        let real = folder.canonicalize().with_context(|| files::cannot("read", folder))?;
        if self.searched.contains(&real) {
            return Ok(());
        }
        self.searched.push(real);

        let programs = self.programs_among(&files::entries(folder)?);
        let starting = Source::starting_files(self.languages, &programs);
        let imported = Source::imported_files(&programs);
        for path in programs {
            let stem = files::stem(&path);
            let is_helper = imported.contains(&path) && !self.names.is_plain_name(&stem);
            let own_problem = self.names.problem_of(&stem).filter(|_| !is_helper);
            let can_start = starting.contains(&path);
            match own_problem.or(folders_problem.filter(|_| can_start)) {
                Some(problem) => self.add(problem, path),
                None if can_start => self.team.unmatched.push(path),
                None => {}
            }
        }
        for inner in self.subfolders(folder)? {
            match self.names.problem_of(&files::name(&inner)) {
                Some(problem) if self.is_one_program(&inner, problem)? => self.add(problem, inner),
                own_problem => self.search(&inner, own_problem.or(folders_problem))?,
            }
        }
        Ok(())
    }

    /// A folder with several programs in it holds several attempts.
    fn is_one_program(&self, folder: &Path, problem: usize) -> Result<bool> {
        let is_script = |file: &PathBuf| self.languages.of_script(file).is_some() && file.is_file();
        if files::entries(folder)?.iter().any(is_script) {
            return Ok(true);
        }
        let mut sources = Source::files_in(folder)?;
        sources.retain(|file| self.languages.of(file).is_some());
        let is_for_another = |file: &PathBuf| {
            self.names.problem_of(&files::stem(file)).is_some_and(|own| own != problem)
        };
        Ok(match &Source::starting_files(self.languages, &sources)[..] {
            [] => !sources.is_empty(),
            [only] => !is_for_another(only),
            _ => false,
        })
    }

    /// Sources in any language, known or not, and executables. One that has its source beside it is
    /// left from an earlier build, and may be out of date.
    fn programs_among(&self, entries: &[PathBuf]) -> Vec<PathBuf> {
        let is_source = |file: &PathBuf| {
            self.languages.of(file).is_some()
                || file.extension().is_some() && looks_like_a_program(file)
        };
        let is_built = |file: &PathBuf| {
            file.ends_with("a.out")
                || entries.iter().any(|it| is_source(it) && it.with_extension("") == *file)
        };
        let is_program = |file: &PathBuf| is_source(file) || looks_like_a_program(file);
        entries
            .iter()
            .filter(|file| file.is_file() && is_program(file) && !is_built(file))
            .cloned()
            .collect_vec()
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
