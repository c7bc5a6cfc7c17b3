//! Inlines the headers of a C or C++ file that its online judge lacks, its *own headers*.
//!
//! The compiler decides everything that depends on a macro. Each file uses only earlier ones:
//!
//! | File | Its job |
//! | --- | --- |
//! | `lines`, `name`, `guard` | read text as the preprocessor does |
//! | `condition` | tells which branches the judge surely skips |
//! | `shed` | takes the comments out of a header, if room is short |
//! | `account` | reads from the preprocessor's output which includes it followed |
//! | `search` | finds a header in the compiler's folders, and says whether the judge has it |
//! | `inline` | writes the one file |
//! | `compare` | checks that this file gives the compiler the same tokens as the source |

mod account;
mod compare;
mod condition;
mod guard;
mod inline;
mod lines;
mod name;
mod search;
mod shed;

use super::request::lone_copy;
use crate::base::{encoding, files, terminal, text, Rejected};
use crate::language::{list_includes, CompileError, Listing, Recipe, Source};
use account::Account;
use anyhow::{bail, Context, Result};
use inline::{inline, Inlined};
use itertools::Itertools;
use search::Search;
use std::path::PathBuf;
use tempfile::TempDir;

/// A source, and how its online judge builds it.
pub struct Headers<'a> {
    pub source: &'a Source,
    /// The source's content, as it was saved.
    pub saved: &'a [u8],
    pub recipe: &'a Recipe,
    /// The size above which the headers lose their comments.
    pub most_bytes: usize,
}

/// A source as one file.
#[derive(Default)]
pub struct OneFile {
    /// The source with its own headers in it. There is none if the source can go as it is.
    pub text: Option<String>,
    /// The real paths of those headers.
    pub headers: Vec<PathBuf>,
    /// The standard that the source was preprocessed under, if it was.
    standard: Option<String>,
    /// A folder with links to this machine's copies of the judge's libraries, and nothing else.
    libraries: Option<TempDir>,
}

impl OneFile {
    /// `recipe`, for the file alone with the libraries that its judge has.
    pub fn recipe_alone(&self, recipe: &Recipe) -> Recipe {
        let header_folders = self.libraries.iter().map(|folder| folder.path().into()).collect();
        Recipe { is_alone: true, header_folders, ..recipe.clone() }
    }
}

impl Headers<'_> {
    /// Makes one file. If the preprocessor refuses the source, the error is a [`CompileError`].
    pub fn inline(&self) -> Result<OneFile> {
        let Some(listing) = self.list(self.source, self.recipe, None)? else {
            return Ok(OneFile::default());
        };
        let account = Account::read(&listing.text, self.source.main());
        let inlined = self.inline_from(&listing, &account)?;
        let as_it_is = OneFile {
            standard: Some(listing.standard.clone()),
            libraries: Some(link_libraries(&inlined)?),
            ..OneFile::default()
        };
        if inlined.headers.is_empty() && !inlined.names_itself {
            return Ok(as_it_is);
        }

        let text = String::from_utf8_lossy(&inlined.text).into_owned();
        let Some(difference) = self.difference(&account, &inlined, &text, &as_it_is)? else {
            return Ok(OneFile { text: Some(text), headers: inlined.headers, ..as_it_is });
        };
        let Some(question) = inlined.questions.first() else {
            bail!(Rejected(format!("in one file it would be another program:\n{difference}")));
        };
        let cause = format!(
            "{}: `__has_include` finds {} here, but will not on the judge",
            question.place,
            files::shown(&question.header)
        );
        // A file that asks for its headers, and does without them, was written to go as it is.
        if question.is_in_main_file && self.list_alone(self.saved, &as_it_is)?.is_ok() {
            terminal::warn(&format!("{cause}. The file goes as it is, without its headers"));
            return Ok(as_it_is);
        }
        bail!(Rejected(format!(
            "{cause}. Include it without asking, or only under a macro such as LOCAL. In one \
             file it would be another program:\n{difference}"
        )))
    }

    fn inline_from(&self, listing: &Listing, account: &Account) -> Result<Inlined> {
        let judges = &self.recipe.settings_for(self.source.main())?.online_judges;
        let all_libraries = judges.iter().flat_map(|judge| judge.libraries.clone()).collect_vec();
        let of_nothing = self.list_alone(b"", &OneFile::default())?.map_err(anyhow::Error::msg)?;
        let profile = self.recipe.profile_for(&self.source.language);
        let search = Search {
            listing,
            account,
            system_folders: of_nothing.folders.iter().map(|folder| files::real(folder)).collect(),
            judges_libraries: self.recipe.online_judge.as_ref().map_or(&[], |it| &it.libraries),
            judges_defines: profile.defines.as_deref(),
            all_libraries: &all_libraries,
        };
        let whole = inline(&search, self.source.main(), self.saved, false)?;
        if whole.text.len() <= self.most_bytes || whole.headers.is_empty() {
            return Ok(whole);
        }
        terminal::notice(
            "to fit the size limit, the headers lost their indentation, and all comments but \
             their licence notices",
        );
        inline(&search, self.source.main(), self.saved, true)
    }

    /// How `text` on the judge would differ from the source here, indented.
    fn difference(
        &self,
        of_source: &Account,
        inlined: &Inlined,
        text: &str,
        setting: &OneFile,
    ) -> Result<Option<String>> {
        let difference = match self.list_alone(text.as_bytes(), setting)? {
            Ok(listing) => {
                let of_bundle = Account::read(&listing.text, self.source.main());
                compare::first_difference(of_source, &of_bundle, inlined.has_own_whole_library)
            }
            Err(error) => Some(text::head(error.message.as_bytes(), 10)),
        };
        Ok(difference.map(|difference| text::indent(&difference)))
    }

    /// What the judge's preprocessor makes of `text`, with the standard and libraries of `setting`.
    fn list_alone(&self, text: &[u8], setting: &OneFile) -> Result<Result<Listing, CompileError>> {
        let (_folder, file) = lone_copy(self.source, self.recipe, text)?;
        let source = Source::of_file(&file, self.source.language.clone())?;
        let recipe = setting.recipe_alone(self.recipe);
        match self.list(&source, &recipe, setting.standard.as_deref()) {
            Ok(listing) => Ok(Ok(listing.expect("the language has listed the source"))),
            Err(error) => error.downcast().map(Err),
        }
    }

    fn list(
        &self,
        source: &Source,
        recipe: &Recipe,
        standard: Option<&str>,
    ) -> Result<Option<Listing>> {
        let listing = list_includes(source, recipe, standard)?;
        Ok(listing.map(|it| Listing { text: encoding::with_unix_line_ends(it.text), ..it }))
    }
}

fn link_libraries(inlined: &Inlined) -> Result<TempDir> {
    let folder = tempfile::tempdir().context("cannot make a scratch folder")?;
    for (name, original) in &inlined.libraries {
        let link = folder.path().join(name);
        std::fs::create_dir_all(link.parent().unwrap_or(&link))?;
        std::os::unix::fs::symlink(original, &link)
            .with_context(|| files::cannot("make", &link))?;
    }
    Ok(folder)
}
