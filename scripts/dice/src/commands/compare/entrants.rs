//! Which solutions are compared.

use crate::base::terminal::tell;
use crate::base::{files, terminal};
use crate::judging::race::Measured;
use crate::judging::{jury, Entrant, Skipped};
use crate::language::{self, Recipe, Source};
use crate::problem::{Problem, Submission};
use crate::source::{self, Sorted};
use anyhow::{ensure, Result};
use itertools::Itertools;
use rayon::prelude::*;
use std::path::{Path, PathBuf};

pub struct Field<'a> {
    problem: &'a Problem,

    /// The files that take part only because they lie in a folder. Some may serve others.
    found_in_folders: Vec<PathBuf>,
    pub entrants: Vec<Entrant>,
    pub skipped: Vec<Skipped>,
}

impl<'a> Field<'a> {
    /// Builds the project's own solution, those in `paths`, and the jury's. If there are `paths`,
    /// the jury's are only its accepted ones, and only if it `keeps_jury`.
    pub fn build(problem: &'a Problem, paths: &[PathBuf], keeps_jury: bool) -> Result<Field<'a>> {
        let mut field = Field {
            problem,

            found_in_folders: Vec::new(),
            entrants: Vec::new(),
            skipped: Vec::new(),
        };
        let named: Vec<_> =
            paths.iter().map(|path| field.solutions_in(path)).flatten_ok().try_collect()?;
        field.found_in_folders.retain(|found| !paths.contains(found));
        let is_written = |source: &PathBuf| {
            let is_unwritten = Entrant::is_unwritten(source);
            if is_unwritten {
                note_skipped(source, "is empty, or still the template");
            }
            !is_unwritten
        };

        if let Some(source) = problem.own_solution()?.filter(is_written) {
            field.entrants.push(Entrant::of_workspace(problem, &source)?);
        }
        let named = named.into_iter().unique().filter(is_written).collect_vec();
        field.add_files(&named)?;
        let is_named = |submission: &Submission| {
            named.iter().any(|file| files::are_same(file, &submission.path))
        };
        let is_wanted =
            |it: &Submission| paths.is_empty() || keeps_jury && it.is_accepted() && !is_named(it);
        field.entrants.extend(jury::build(problem, is_wanted)?);

        let name = &problem.name;
        if keeps_jury && !problem.submissions.iter().any(Submission::is_accepted) {
            terminal::notice(&format!("{name} has no accepted submissions for --jury to keep"));
        }
        ensure!(
            !field.entrants.is_empty(),
            "there is no solution to {name} to compare; give a FILE"
        );
        Ok(field)
    }

    /// Takes out the files that turned out to be no solutions, and then shows each compile error.
    pub fn drop_helpers(&mut self, measured: &mut Measured) {
        let is_a_solution = |(entrant, scorecard): (&Entrant, _)| {
            let user = entrant.user_among(&self.entrants, scorecard);
            let user = user.filter(|_| self.found_in_folders.contains(&entrant.source));
            user.inspect(|it| {
                note_skipped(&entrant.source, &format!("is a part of {}", files::shown(&it.source)))
            })
            .is_none()
        };
        let stays = self.entrants.iter().zip(&measured.scorecards).map(is_a_solution).collect_vec();
        measured.retain(&stays);
        let mut stays = stays.into_iter();
        self.entrants.retain(|_| stays.next() == Some(true));
        for complaint in self.entrants.iter().filter_map(|entrant| entrant.solution.complaint()) {
            tell!("{complaint}");
        }
    }

    fn solutions_in(&mut self, path: &Path) -> Result<Vec<PathBuf>> {
        if !path.is_dir() {
            language::open(path, &Recipe::default())?;
            return Ok(vec![path.into()]);
        }
        let found = self.sort_aloud(&Source::files_in(path)?);
        ensure!(!found.is_empty(), "there is no solution in {}", files::shown(path));
        self.found_in_folders.extend(found.iter().cloned());
        Ok(found)
    }

    fn add_files(&mut self, named: &[PathBuf]) -> Result<()> {
        let built = named
            .par_iter()
            .with_max_len(1)
            .map(|file| Entrant::of_file(self.problem, file))
            .collect::<Vec<_>>();
        for (file, built) in named.iter().zip(built) {
            match built {
                Ok(entrant) => self.entrants.push(entrant),
                Err(error) => {
                    let skipped = Skipped::after(error, file)?;
                    note_skipped(file, &skipped.reason);
                    self.skipped.push(skipped);
                }
            }
        }
        Ok(())
    }

    /// The programs among `entries`. A note names each of the others.
    fn sort_aloud(&self, entries: &[PathBuf]) -> Vec<PathBuf> {
        let Sorted { programs, leftovers } =
            source::sort(&self.problem.settings.languages, entries);

        for (path, leftover) in leftovers {
            note_skipped(&path, leftover.reason());
        }
        programs
    }
}

/// Says that `file` is skipped. `reason` is what follows the file's name in a sentence.
fn note_skipped(file: &Path, reason: &str) {
    terminal::notice(&format!("skipped {}: it {reason}", files::shown(file)));
}
