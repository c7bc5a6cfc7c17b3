//! Which of a round's problems a path names.
//!
//! A problem's names are its label, its folder's name, its title, and the judge's id for it. A
//! file's name fits if its first words spell one, and its folder's name only if it is one outright.

use crate::base::text::{spelling, words};
use crate::base::{files, terminal};
use crate::problem::contest::{self, ContestProblem};
use crate::problem::{self, posted::address};

use crate::source::Tool;
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// What people put before a label, as in `ProblemA.java`.
const WORDS_BEFORE_A_LABEL: [&str; 2] = ["problem", "task"];

pub struct Round {
    pub folder: PathBuf,
    pub name: String,
    pub problems: Vec<ContestProblem>,
    /// The names of each problem, in the same order.
    names: Vec<Vec<Name>>,
}

struct Name {
    spelling: String,
    /// Whether it is a label or a folder's name. Any other gives way to those if it is spelt alike.
    is_firm: bool,
}

pub enum Fit {
    /// The path names the problem with this index.
    One(usize),
    /// Two problems tie, or the file names one and its folder another.
    Several(Vec<usize>),
    /// It fits, but lies in `week1` when the round is `week2`.
    OtherRound,
    None,
}

impl Round {
    pub fn in_folder(folder: &Path) -> Result<Round> {
        ensure!(folder.is_dir(), "the round {} is no folder", files::shown(folder));
        Ok(Round::of(folder, terminal::without_warnings(|| contest::possible_problems(folder))))
    }

    pub fn of(folder: &Path, problems: Vec<ContestProblem>) -> Round {
        let name = contest::name_of(folder);
        let names =
            terminal::without_warnings(|| problems.iter().map(|it| names_of(it, &name)).collect());
        Round { folder: folder.into(), name, problems, names }
    }

    /// The problem of the file, or of the folder that is one program, at `path`.
    pub fn fit(&self, path: &Path) -> Fit {
        let round = files::real(&self.folder);
        // The round's own folder and those above it say nothing of its problems.
        let is_below = |folder: &&Path| !round.starts_with(files::real(folder));
        let folder = Some(folder_that_names(path)).filter(is_below).map(files::name);
        // `c++` and `c#` are languages.
        let folder = folder.filter(|name| !name.ends_with(['+', '#']));
        let by_folder = self.best(&Vec::from_iter(folder.map(|name| spelling(&name))));
        let by_file = self.best(&starts_of(&if path.is_dir() {
            files::name(path)
        } else {
            files::stem(path)
        }));

        let mut folders = path.ancestors().skip(1).take_while(is_below);
        match by_file.into_iter().chain(by_folder).unique().collect_vec()[..] {
            [] => Fit::None,
            _ if folders.any(|folder| self.is_named_as_another(folder)) => Fit::OtherRound,
            [only] => Fit::One(only),
            ref several => Fit::Several(several.into()),
        }
    }

    /// Whether `file` is named as a tool. A problem may itself be called `Spell Check`.
    pub fn is_tool(&self, file: &Path) -> bool {
        Tool::of(file).is_some() && self.best(&[spelling(&files::stem(file))]).is_empty()
    }

    /// Whether an editor has kept another page for `file` than that of the problem with this
    /// `index`.
    pub fn is_for_another_page(&self, file: &Path, index: usize) -> bool {
        let Some(kept) = problem::editors_page(file) else { return false };
        let problem = &self.problems[index];
        let own = problem.own_words().url.or(problem.url.clone());
        own.is_some_and(|own| address::ids_in(&own) != address::ids_in(&kept))
    }

    pub fn is_called(&self, folder: &Path) -> bool {
        spelling(&files::name(folder)) == spelling(&self.name)
    }

    /// Whether the name of `folder` differs from the round's only in a number.
    fn is_named_as_another(&self, folder: &Path) -> bool {
        let without_numbers = |name: &str| spelling(name).replace(char::is_numeric, "");
        let name = files::name(folder);
        let is_a_problems = !self.best(&[spelling(&name)]).is_empty();
        let are_numbered = [&name, &self.name].iter().all(|it| it.contains(char::is_numeric));
        are_numbered
            && without_numbers(&name) == without_numbers(&self.name)
            && !self.is_called(folder)
            && !is_a_problems
    }

    /// The problems that have the longest name among these `spellings`.
    fn best(&self, spellings: &[String]) -> Vec<usize> {
        let all = self
            .names
            .iter()
            .enumerate()
            .flat_map(|(index, names)| names.iter().map(move |it| (index, it)));
        let fitting = all.filter(|(_, name)| spellings.contains(&name.spelling));
        let best = fitting.max_set_by_key(|(_, name)| (name.spelling.len(), name.is_firm));
        best.into_iter().map(|(index, _)| index).unique().collect()
    }
}

/// The folder whose name may tell the problem of `file`. Cargo's own folders tell nothing.
pub fn folder_that_names(file: &Path) -> &Path {
    let mut above = file.ancestors().skip(1);
    above.find(|folder| !folder.ends_with("src") && !folder.ends_with("src/bin")).unwrap_or(file)
}

/// The spellings of all that the problem at `place` is called.
pub fn of_problem(place: &Path) -> Vec<String> {
    let folder = files::real(place);
    let entry = contest::listing_of(&folder).unwrap_or_else(|| ContestProblem::at(folder.clone()));
    let round = contest::name_of(folder.parent().unwrap_or(&folder));
    terminal::without_warnings(|| names_of(&entry, &round))
        .into_iter()
        .map(|it| it.spelling)
        .collect()
}

fn names_of(problem: &ContestProblem, round: &str) -> Vec<Name> {
    let is_a_label = |name: &&str| name.chars().count() <= 2;
    let label = problem.label.as_deref().or(Some(&*problem.name).filter(is_a_label));
    let own = problem.own_words();
    let mut others = [problem.title.clone(), own.title, own.id].into_iter().flatten().collect_vec();
    others.extend(own.url.iter().chain(&problem.url).flat_map(|url| address::ids_in(url)));
    if let Some(label) = label {
        others.extend(WORDS_BEFORE_A_LABEL.map(|word| format!("{word}{label}")));
        // A problem in the folder `a-count-up` is also called `count-up`.
        others.extend(words(&problem.name).strip_prefix(&words(label)[..]).map(<[_]>::concat));
    }
    let firm = [Some(&*problem.name), label].into_iter().flatten().map(|name| (name, true));
    let all = firm
        .chain(others.iter().map(|name| (&**name, false)))
        .filter(|(name, _)| !spelling(name).is_empty());
    // Each may follow the round's name, as in `abc300_a`.
    let in_both_ways = |(name, is_firm): (&str, bool)| {
        [spelling(name), spelling(round) + &spelling(name)]
            .map(|spelling| Name { spelling, is_firm })
    };
    all.flat_map(in_both_ways).collect()
}

/// The spelling of the first word of `stem`, of the first two, and so on.
fn starts_of(stem: &str) -> Vec<String> {
    let words = words(stem);
    (1..=words.len()).map(|count| words[..count].concat()).collect()
}
