//! The file in which a compiler lists what it read, in Make's syntax.

use crate::base::inputs::{Aspect, Inputs};
use std::path::{Path, PathBuf};

/// The name of the file, in the folder of a build.
pub const FILE_NAME: &str = "main.d";

pub struct DependencyFile {
    /// The files that were read. Those in the build's own folder are left out, since they follow
    /// from the rest.
    pub files: Vec<PathBuf>,
    variables: Vec<String>,
}

impl DependencyFile {
    /// The one in the folder `build`, if the compiler wrote one. It ran in `working_folder`.
    pub fn read(build: &Path, working_folder: &Path) -> Option<DependencyFile> {
        let text = std::fs::read_to_string(build.join(FILE_NAME)).ok()?;
        let files = listed_files(&text).into_iter().map(|file| working_folder.join(file));
        let variables =
            text.lines().filter_map(|line| line.strip_prefix("# env-dep:")?.split('=').next());
        Some(DependencyFile {
            files: files.filter(|file| !file.starts_with(build)).collect(),
            variables: variables.map(String::from).collect(),
        })
    }

    pub fn inputs(&self) -> Inputs {
        let mut inputs = Inputs::default();
        inputs.add_all(Aspect::Content, &self.files);
        self.variables.iter().for_each(|name| inputs.add_variable(name));
        // A file that was read and is not there was misread from the list, or has just gone.
        if !self.files.iter().all(|file| file.exists()) {
            inputs.add_unknown();
        }
        inputs
    }
}

/// What the first rule of a list depends on.
fn listed_files(list: &str) -> Vec<PathBuf> {
    // No path has a NUL, so that can stand for an escaped space while the words are split.
    let rules =
        list.replace("\\\n", " ").replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    let first_rule = rules.lines().next().unwrap_or_default();
    let (_target, dependencies) = first_rule.split_once(": ").unwrap_or_default();
    let words = dependencies.split(' ').filter(|word| !word.is_empty());
    words.map(|word| word.replace('\0', " ").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_with_its_escapes() {
        let list = "out/main: a\\ b.cc \\\n  $$x/\\#1.h\n\na.h:\n";
        assert_eq!(listed_files(list), ["a b.cc", "$x/#1.h"].map(PathBuf::from));
    }
}
