//! Where a case of one's own is saved, so that the next test runs it.

use super::cases::Case;
use super::description::Problem;
use super::{formats, layouts};
use crate::base::files;
use crate::cache;
use crate::source::kinds::COUNTEREXAMPLES;
use anyhow::Result;
use std::path::{Path, PathBuf};

impl Problem {
    /// Whether its folder is a jury's, or was unpacked from a zip file, and so is never written to.
    pub fn is_read_only(&self) -> bool {
        formats::is_a_package(&self.folder) || self.folder.starts_with(&*cache::FOLDER)
    }

    /// A folder for what is written about `solution`. It is beside that, or else where the caller
    /// is, but never in a package.
    pub fn folder_beside(&self, solution: Option<&Path>) -> PathBuf {
        let is_outside = |folder: &PathBuf| {
            !self.is_read_only() || !files::real(folder).starts_with(files::real(&self.folder))
        };
        let mut places = solution.map(files::folder_of).into_iter().chain([".".into()]);
        places.find(is_outside).unwrap_or_else(|| files::folder_of(&files::real(&self.folder)))
    }

    /// Lets a package also have the cases that were saved for it beside `solution`.
    pub fn take_cases_beside(&mut self, solution: &Path) {
        self.folder_of_more_cases = self.counterexamples_beside(Some(solution));
    }

    /// The folder for further cases, if its own is never written to.
    fn counterexamples_beside(&self, solution: Option<&Path>) -> Option<PathBuf> {
        let folder = || self.folder_beside(solution).join(COUNTEREXAMPLES).join(&self.name);
        self.is_read_only().then(folder)
    }

    /// Saves a further case under `name`, or with a number after that if another case has the name.
    /// `expected` is normalised.
    pub fn add_case(&self, name: &str, input: &[u8], expected: Option<&[u8]>) -> Result<Case> {
        if let Some(source) = &self.edited_source {
            // This is CP Editor's layout, in which the source's name ties a case to it.
            let places =
                (1..).map(|it| source.with_file_name(format!("{}_{it}.in", files::stem(source))));
            return save_in_first_free(places, "ans", input, expected);
        }
        let of_other_tools = ["test", "tests"].map(|it| self.folder.join(it));
        let apart = self.folder_of_more_cases.clone().or_else(|| self.counterexamples_beside(None));
        let folder = apart.or_else(|| of_other_tools.into_iter().find(|it| it.is_dir()));
        let folder = folder.unwrap_or(self.folder.clone());
        save_as(files::below(Path::new("."), &folder.join(format!("{name}.in"))), input, expected)
    }
}

/// Saves a case as `wanted`, with a number added if need be, so that no other case changes.
pub fn save_as(wanted: &Path, input: &[u8], expected: Option<&[u8]>) -> Result<Case> {
    let numbered =
        (2..).map(|it| wanted.with_file_name(format!("{}-{it}.in", files::stem(wanted))));
    save_in_first_free([wanted.into()].into_iter().chain(numbered), "out", input, expected)
}

fn save_in_first_free(
    mut places: impl Iterator<Item = PathBuf>,
    answers_extension: &str,
    input: &[u8],
    expected: Option<&[u8]>,
) -> Result<Case> {
    let is_free = |file: &PathBuf| {
        let is_absent = |extension| !files::is_occupied(&file.with_extension(extension));
        ["in", "ans", "out"].into_iter().all(is_absent)
    };
    let has_this_case = |file: &PathBuf| {
        let answer = layouts::answer_to(file).and_then(|it| files::read_saved(&it).ok());
        file.is_file()
            && files::read(file).is_ok_and(|it| it == input)
            && answer.as_deref() == expected
    };
    let file = places.find(|it| is_free(it) || has_this_case(it)).expect("the numbers never end");
    match file.exists() {
        true => Case::new(&files::folder_of(&file), file.clone()),
        false => Case::save_with(&file, answers_extension, input, expected),
    }
}
