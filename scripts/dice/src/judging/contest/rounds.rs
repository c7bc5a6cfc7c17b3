//! Which of a team's files are of this round. People keep many, and each round has its A.

use crate::base::files;
use crate::problem::names::{spelling, words};
use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The folders that sort files by their kind or their language, and so do not stand for a round.
const NO_ROUNDS: &str = "\
    src bin examples main solutions solution sol code cpp cxx c cc java kotlin kt python py py3 \
    python3 pypy rust rs";

/// What the folders' names tell of the rounds that a team keeps.
pub struct Rounds {
    /// The contest's name, word by word.
    own_words: Vec<String>,
    /// The spelling of each folder's name that some member has beside this round's folder.
    others: HashSet<String>,
}

impl Rounds {
    pub fn new(contest_name: &str) -> Rounds {
        Rounds { own_words: words(contest_name), others: HashSet::new() }
    }

    /// Whether `folder` is named as the contest.
    pub fn is_this(&self, folder: &Path) -> bool {
        !self.own_words.is_empty() && spelling(&files::name(folder)) == self.own_words.concat()
    }

    /// Takes the `folders` of one place for other rounds, if this round's is among them.
    pub fn learn_from(&mut self, folders: &[PathBuf]) {
        if folders.iter().any(|folder| self.is_this(folder)) {
            let others = folders.iter().filter(|it| !self.is_this(it) && may_be_a_round(it));
            self.others.extend(others.map(|folder| spelling(&files::name(folder))).collect_vec());
        }
    }

    /// Whether `inner`, a path below a member's folder, leads through this round's folder.
    pub fn is_in_this(&self, inner: &Path) -> bool {
        inner.ancestors().skip(1).any(|folder| self.is_this(folder))
    }

    /// Whether `inner` leads through a folder that is known to be another round's.
    pub fn is_in_another(&self, inner: &Path) -> bool {
        let is_another = |folder: &Path| {
            let name = files::name(folder);
            self.others.contains(&spelling(&name)) || self.differs_only_in_numbers(&words(&name))
        };
        !self.is_in_this(inner) && inner.ancestors().skip(1).any(is_another)
    }

    /// Whether a name is to the contest's as `week1` is to `week2`.
    fn differs_only_in_numbers(&self, words: &[String]) -> bool {
        let is_number = |word: &String| word.chars().all(char::is_numeric);
        let fits = |(own, other)| own == other || is_number(own) && is_number(other);
        words.len() == self.own_words.len()
            && words != self.own_words
            && self.own_words.iter().zip(words).all(fits)
    }
}

/// The folders above `inner` that may stand for a round. Two files of one round have the same.
pub fn round_of(inner: &Path) -> PathBuf {
    let folders = inner.parent().unwrap_or(inner).iter();
    folders.filter(|name| may_be_a_round(name.as_ref())).collect()
}

fn may_be_a_round(folder: &Path) -> bool {
    let name = spelling(&files::name(folder));
    !NO_ROUNDS.split(' ').any(|known| known == name)
}
