//! The solutions that are set against each other on one problem, built and ready to run.

use super::board::{Attempt, Author};
use crate::base::files;
use crate::judging::{Entrant, Scorecard, Skipped};
use crate::language;
use crate::problem::Problem;
use crate::run;
use anyhow::Result;
use indicatif::ProgressBar;
use itertools::Itertools;
use rayon::prelude::*;
use std::path::PathBuf;

#[derive(Default)]
pub struct Field {
    pub entrants: Vec<(Author, Entrant)>,
    pub skipped: Vec<(Author, Skipped)>,
}

impl Field {
    /// Builds `sources` side by side, and counts them on `bar`.
    pub fn build(
        problem: &Problem,
        sources: &[(Author, PathBuf)],
        bar: &ProgressBar,
    ) -> Result<Field> {
        bar.inc_length(sources.len() as u64);
        let build = |(author, path): &(Author, PathBuf)| {
            run::ensure_not_interrupted()?;
            let built = match author {
                Author::Project => Entrant::of_workspace(problem, path),
                _ => Entrant::of_file(problem, path),
            };
            bar.inc(1);
            built
        };
        let built: Vec<_> = sources.par_iter().with_max_len(1).map(build).collect();
        let mut field = Field::default();
        for ((author, path), built) in sources.iter().zip(built) {
            match built {
                Ok(entrant) => field.entrants.push((*author, entrant)),
                Err(error) => field.skipped.push((*author, Skipped::after(error, path)?)),
            }
        }
        Ok(field)
    }

    /// Takes the entrants out as attempts, each with the scorecard at its place.
    pub fn take_attempts(&mut self, scorecards: Vec<Scorecard>) -> Vec<Attempt> {
        let attempt = |((author, entrant), scorecard)| Attempt { author, entrant, scorecard };
        self.entrants.drain(..).zip(scorecards).map(attempt).collect()
    }

    /// Builds the folder of a problem as one program, if it has several sources that a compiler
    /// takes together and none of them builds alone.
    pub fn link_if_needed(&mut self, problem: &Problem) {
        let solutions = &mut self.entrants;
        let by_folder = solutions
            .iter()
            .into_group_map_by(|(author, it)| (*author, files::folder_of(&it.source)));
        let is_a_part = |(_, entrant): &&(Author, Entrant)| {
            let language = problem.settings.languages.of(&entrant.source);
            entrant.program().is_none() && language.is_some_and(language::compiles_files_together)
        };
        let of_parts =
            by_folder.into_iter().filter(|(_, all)| all.len() > 1 && all.iter().all(is_a_part));
        let folders = of_parts
            .map(|(key, _)| key)
            .filter(|(_, folder)| crate::locate::is_named_as(folder, &problem.folder));
        for (author, folder) in folders.sorted().collect_vec() {
            if let Some(whole) =
                Entrant::of_file(problem, &folder).ok().filter(|it| it.program().is_some())
            {
                solutions.retain(|(_, part)| part.source.parent() != Some(&folder));
                solutions.push((author, whole));
            }
        }
        solutions.sort_by_key(|(author, _)| *author);
    }
}
