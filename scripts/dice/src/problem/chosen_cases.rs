//! The cases that a call runs: the problem's own, or those that its flags name.

use super::cases::{self, Case};
use super::description::Problem;
use super::formats;
use crate::base::files;
use crate::source::kinds::COUNTEREXAMPLES;
use anyhow::{anyhow, bail, Result};
use itertools::Itertools;
use std::path::Path;

impl Problem {
    /// Its own cases, or those that `--cases` puts in their place.
    pub fn cases(&self) -> Result<Vec<Case>> {
        if self.cases_root.is_some() {
            return self.cases_in(&self.cases_folder());
        }
        if let Some(fault) = &self.fault_in_own_cases {
            bail!("{fault}");
        }
        let more = self.folder_of_more_cases.iter().map(|folder| self.cases_in(folder));
        let more: Vec<Case> = more.flatten_ok().try_collect()?;
        let apart = |case: Case| Case { name: format!("{COUNTEREXAMPLES}/{}", case.name), ..case };
        Ok(self.own_cases.iter().cloned().chain(more.into_iter().map(apart)).collect())
    }

    /// What `--case` names: a file, a folder, or some of its cases by their name.
    pub fn chosen_cases(&self, chosen: &Path) -> Result<Vec<Case>> {
        let folder = self.cases_folder();
        let cases = if chosen.is_file() {
            vec![self.adopt(Case::new(&folder, chosen.into())?)]
        } else if chosen.is_dir() {
            self.cases_in(chosen)?
        } else {
            cases::named(self.cases()?, &chosen.to_string_lossy())
        };
        if cases.is_empty() {
            let chosen = files::shown(chosen);
            bail!(
                "{chosen} is no file, no folder of cases and no case in {}",
                files::shown(&folder)
            );
        }
        Ok(cases)
    }

    /// The one case that `chosen` names, for a command that takes no more. It may be a pipe.
    pub fn chosen_case(&self, chosen: &Path) -> Result<Case> {
        if chosen.exists() && !chosen.is_file() && !chosen.is_dir() {
            return Case::new(Path::new("."), chosen.into());
        }
        self.chosen_cases(chosen)?.into_iter().exactly_one().map_err(|cases| {
            let names = cases.map(|case| case.name).collect_vec();
            let (shown, count) = (files::shown(chosen), names.len());
            anyhow!("{shown} stands for {count} cases; name one, such as {}", names[0])
        })
    }

    fn cases_in(&self, folder: &Path) -> Result<Vec<Case>> {
        let cases = formats::loose_cases(folder, &self.folder)?;
        Ok(cases.into_iter().map(|case| self.adopt(case)).collect())
    }
}
