//! Which file a header's name stands for, and whether the online judge has that file.

use super::account::Account;
use super::name::HeaderName;
use crate::base::files;
use crate::language::Listing;
use std::path::{Path, PathBuf};

/// The folder of the compiler's own list that holds what this machine's owner has installed.
const INSTALLED_BY_HAND: &str = "/usr/local/include";

/// The compiler's lists of folders, and what the online judges add to theirs.
pub struct Search<'a> {
    /// The listing of the source, which has the caller's folders too.
    pub listing: &'a Listing,
    pub account: &'a Account<'a>,
    /// The real paths of the folders that the compiler searches without being told to.
    pub system_folders: Vec<PathBuf>,
    /// The libraries that this judge has, such as `atcoder`.
    pub judges_libraries: &'a [String],
    /// The macros of this judge's command line, if they are known.
    pub judges_defines: Option<&'a [String]>,
    /// The libraries that any judge has. None is part of the system, wherever it is installed.
    pub all_libraries: &'a [String],
}

impl Search<'_> {
    /// The file that `name` stands for in the file `includer`.
    pub fn find(&self, name: &HeaderName, includer: &Path) -> Option<PathBuf> {
        let quote_folders = self.listing.quote_folders.iter().map(PathBuf::as_path);
        let first = includer.parent().into_iter().chain(quote_folders).filter(|_| name.is_quoted);
        let folders = first.chain(self.listing.folders.iter().map(PathBuf::as_path));
        folders.map(|folder| folder.join(&name.path)).find(|file| file.is_file())
    }

    /// That file, if it is an *own header*: one that the judge will not find under this name.
    pub fn find_own(&self, name: &HeaderName, includer: &Path) -> Option<PathBuf> {
        if name.is_whole_library() || self.judges_library_of(name).is_some() {
            return None;
        }
        self.find(name, includer).filter(|file| !self.is_the_systems(file))
    }

    /// The name and the folder here of the judge's library that `name` is in, if it is in one.
    pub fn find_library(&self, name: &HeaderName, includer: &Path) -> Option<(String, PathBuf)> {
        let library = self.judges_library_of(name)?;
        let file = self.find(name, includer)?;
        let searched = file.ancestors().nth(name.path.iter().count())?;
        Some((library.clone(), files::real(&searched.join(library))))
    }

    /// A name in quotes may be of a copy that its user has changed, so it is never the judge's.
    fn judges_library_of(&self, name: &HeaderName) -> Option<&String> {
        name.library_among(self.judges_libraries).filter(|_| !name.is_quoted)
    }

    pub fn is_the_systems(&self, file: &Path) -> bool {
        // A header of the system's may itself be a link to somewhere else.
        let in_real_folder = files::real(file.parent().unwrap_or(file));
        let holders = self.system_folders.iter().filter(|it| in_real_folder.starts_with(it));
        let Some(folder) = holders.max_by_key(|folder| folder.iter().count()) else { return false };
        let below = files::below(folder, &in_real_folder);
        let is_in_a_library = self.all_libraries.iter().any(|library| below.starts_with(library));
        folder != Path::new(INSTALLED_BY_HAND)
            && !is_in_a_library
            && !self.account.read_as_users.contains(&files::real(file))
    }
}
