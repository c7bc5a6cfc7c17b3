//! A program's files as they were when they were read, and as a compiler must see them.
//!
//! Most programs are built where they lie. A copy takes their place when a package adds files or
//! replaces constants, and when a file was saved in a form that its compiler refuses.

use super::recipe::Recipe;
use super::source::Source;
use crate::base::{encoding, files};
use crate::problem::Constants;
use crate::run::GivenFile;
use crate::settings::Language;
use crate::source::kinds::is_named_main;
use anyhow::Result;
use std::collections::BTreeMap;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// The name of the copy's folder inside a build's. It is hidden, so that it is none that a build
/// makes or a package has.
const FOLDER_NAME: &str = ".source";

#[derive(Default, Hash)]
pub struct SourceCopy {
    /// The files, by their paths below the program's folder.
    pub files: BTreeMap<PathBuf, CopiedFile>,
    /// The paths of the files in the program's language. It starts from the first.
    pub sources: Vec<PathBuf>,
    /// The paths of the files that a package promises a solution in its working folder: those that
    /// it includes, and those of a solution that is a folder.
    for_working_folder: Vec<PathBuf>,
    /// Whether the originals cannot be used in its place.
    pub is_needed: bool,
}

#[derive(Clone, Hash)]
pub struct CopiedFile {
    pub content: Vec<u8>,
    is_executable: bool,
}

impl CopiedFile {
    pub fn read(file: &Path) -> Result<CopiedFile> {
        Ok(CopiedFile { content: files::read(file)?, is_executable: files::is_executable(file) })
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        files::write(path, &self.content)?;
        if self.is_executable {
            std::fs::set_permissions(path, PermissionsExt::from_mode(0o755))?;
        }
        Ok(())
    }
}

impl SourceCopy {
    /// Reads the files of `source`, and those that its package adds for the language's `code`.
    pub fn take(source: &Source, code: &str, recipe: &Recipe) -> Result<SourceCopy> {
        let language = &source.language;
        let mut copy = SourceCopy { is_needed: recipe.is_alone, ..SourceCopy::default() };
        let constants = match recipe.is_the_jurys {
            true => recipe.source_rules.constants.clone(),
            false => Constants::default(),
        };
        for file in source.all_files() {
            let name = copy.add(&source.folder, file, language, &constants)?;
            if recipe.is_for_a_package && source.is_folder {
                copy.for_working_folder.push(name.clone());
                copy.is_needed = true;
            }
            if source.files.contains(file) {
                copy.sources.push(name);
            }
        }
        if let Some(included) = recipe.included_folder(code) {
            copy.include(included, language, recipe)?;
        }
        Ok(copy)
    }

    /// The package's files replace any of the same name. One that is named main is a driver, which
    /// starts in place of the solution.
    fn include(&mut self, folder: &Path, language: &Language, recipe: &Recipe) -> Result<()> {
        for file in files::under(folder)? {
            let name = self.add(folder, &file, language, &recipe.source_rules.constants)?;
            if language.has(&name) {
                if is_named_main(&name) {
                    self.sources.retain(|source| *source != name);
                    self.sources.insert(0, name.clone());
                } else if !self.sources.contains(&name) {
                    self.sources.push(name.clone());
                }
            }
            self.for_working_folder.push(name);
            self.is_needed = true;
        }
        Ok(())
    }

    /// Returns the path of the copy below the program's folder.
    fn add(
        &mut self,
        folder: &Path,
        file: &Path,
        language: &Language,
        constants: &Constants,
    ) -> Result<PathBuf> {
        let saved = CopiedFile::read(file)?;
        let name = files::below(folder, file).to_path_buf();
        let text = if language.has(file) {
            encoding::decode(&saved.content)
        } else {
            saved.content.clone()
        };
        let content = constants.replace_in(text);
        // Compilers skip a UTF-8 byte order mark themselves, so to lose one is no reason for a
        // copy.
        self.is_needed |= !saved.content.ends_with(&content);
        self.files.insert(name.clone(), CopiedFile { content, ..saved });
        Ok(name)
    }

    /// Gives the source at `index` another file name and another text.
    pub fn replace_source(&mut self, index: usize, file_name: &str, text: String) {
        let old_name = self.sources[index].clone();
        let name = old_name.with_file_name(file_name);
        self.files.remove(&old_name);
        self.files.insert(name.clone(), CopiedFile { content: text.into(), is_executable: false });
        for given in self.for_working_folder.iter_mut().filter(|given| **given == old_name) {
            *given = name.clone();
        }
        self.sources[index] = name;
        self.is_needed = true;
    }

    /// Where the copy is, once it has been written in the folder of a build.
    pub fn folder_in(build: &Path) -> PathBuf {
        build.join(FOLDER_NAME)
    }

    pub fn write_in(&self, build: &Path) -> Result<()> {
        let folder = SourceCopy::folder_in(build);
        self.files.iter().try_for_each(|(name, file)| file.write(&folder.join(name)))
    }

    pub fn text_of(&self, name: &Path) -> String {
        String::from_utf8_lossy(&self.files[name].content).into()
    }

    /// What the program finds in its working folder.
    pub fn working_files(&self, build: &Path) -> Vec<GivenFile> {
        let given = |name: &PathBuf| GivenFile {
            original: SourceCopy::folder_in(build).join(name).into(),
            name: name.into(),
        };
        self.for_working_folder.iter().map(given).collect()
    }
}
