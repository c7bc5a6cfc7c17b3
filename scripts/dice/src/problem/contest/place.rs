//! A problem's place in its contest.

use crate::base::files;
use crate::problem::formats::{self, OwnWords};

use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct ContestProblem {
    /// Its folder, or its zip file.
    pub folder: PathBuf,
    /// The name of its folder.
    pub name: String,
    /// Its short name, such as `A`. It is the contest's own, and never a guess from the order.
    pub label: Option<String>,
    /// The title that the contest's list gives it.
    pub title: Option<String>,
    /// The page that the contest's list gives it.
    pub url: Option<String>,
    pub time_seconds: Option<f64>,
}

impl ContestProblem {
    /// The problem at `path`, as far as no list says more of it.
    pub fn at(path: PathBuf) -> ContestProblem {
        let name = if path.is_file() { files::stem(&path) } else { files::name(&path) };
        let label = label_of(&path, &name);
        ContestProblem { folder: path, name, label, ..ContestProblem::default() }
    }

    pub fn own_words(&self) -> OwnWords {
        formats::own_words(&self.folder)
    }
}

/// The label in a name such as `a-count-up` or `c2-hard-version`, as `dice new --listen` makes
/// them.
fn label_of(folder: &Path, name: &str) -> Option<String> {
    let (label, _rest) = name.split_once(['-', '_', '.', ' '])?;
    let digits = label.strip_prefix(|first: char| first.is_ascii_alphabetic())?;
    // AtCoder has called the last problem of a round Ex.
    let looks_like_one =
        digits.bytes().all(|byte| byte.is_ascii_digit()) || label.eq_ignore_ascii_case("ex");
    (looks_like_one && !has_title_with_article(folder)).then(|| label.into())
}

/// Whether the title starts with the word "A", as "A Dicey Problem" does. That is no label, since
/// a label stands apart from its title, as in "A. Count Up".
fn has_title_with_article(folder: &Path) -> bool {
    let title = formats::own_words(folder)
        .title
        .filter(|_| !formats::is_a_package(folder))
        .unwrap_or_default();
    title.strip_prefix("A ").is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}
