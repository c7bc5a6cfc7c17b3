//! The cases that an editor saved under the name of one source: those of CP Editor and CompetiTest
//! beside it, and cph's in `.cph/`. The source itself then stands for the problem.

use super::ours;
use crate::base::fingerprint::Fingerprint;
use crate::base::{files, terminal, text};
use crate::cache::Store;
use crate::problem::cases::Case;
use crate::problem::posted::post::{Post, Sample};
use crate::problem::posted::settings::PostedSettings;
use crate::problem::{layouts, Problem};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// The number of digits in the MD5 of a source's whole path, which cph puts in a name. It differs
/// from clone to clone, so any will do, and one source may have several.
const HASH_DIGITS: usize = 32;

/// Whether an editor has saved a problem or any case for `source`.
pub fn is_at(source: &Path) -> bool {
    source.is_file() && !(inputs_for(source).is_empty() && cphs_files_for(source).is_empty())
}

pub fn read(problem: &mut Problem, source: &Path) -> Result<()> {
    problem.check_settings.origin = "assumed".into();
    let files = cphs_files_for(source);
    let posts: Vec<_> = files.iter().map(|file| read_post(file)).try_collect()?;

    ensure!(
        posts.iter().filter(|post| is_online(post)).map(|post| &post.name).all_equal(),
        "cph has kept different problems for {}; delete the wrong one of {}",
        files::shown(source),
        text::listed(&files.iter().map(|file| files::shown(file)).collect_vec())
    );
    if let Some(post) = posts.iter().find_or_first(|post| is_online(post)) {
        let PostedSettings { toml, gaps } = PostedSettings::of(post, &problem.settings, None);
        ours::apply(problem, toml, "cph's file")?;
        for gap in gaps.iter().filter(|_| is_online(post)) {
            terminal::warn(&format!("{}: {gap}", files::shown(source)));
        }
    }
    let checkers = posts.iter().filter_map(|post| post.custom_checker_path.as_ref());
    problem
        .check_settings
        .unused_checkers
        .extend(checkers.filter(|it| !it.is_empty()).map(From::from));

    let samples = posts.iter().flat_map(|post| &post.samples);
    let samples = samples.filter(|it| !(it.input.is_empty() && it.answer.is_empty()));
    let samples = samples.unique_by(|it| (it.input.trim_end(), it.answer.trim_end())).collect_vec();
    problem.own_cases = (1..).zip(samples).map(|(number, it)| as_case(number, it)).try_collect()?;
    for input in inputs_for(source) {
        problem.own_cases.push(Case::new(&problem.folder, input)?);
    }
    Ok(())
}

/// The page that cph has kept the problem of `source` from, if it has one.
pub fn page_of(source: &Path) -> Option<String> {
    let mut posts = cphs_files_for(source).into_iter().flat_map(|file| read_post(&file));
    posts.find(is_online).map(|post| post.url)
}

fn read_post(file: &Path) -> Result<Post> {
    serde_json::from_slice(&files::read_saved(file)?).with_context(|| files::shown(file))
}

/// A problem that was made by hand has a path for its address.
fn is_online(post: &Post) -> bool {
    post.url.starts_with("http")
}

/// A case of cph's, written out in the cache. One that was typed often lacks its last line end, and
/// has an empty answer if none was typed.
fn as_case(number: usize, Sample { input, answer }: &Sample) -> Result<Case> {
    let file =
        Store::open("cph").entry(Fingerprint::of((input, answer))).join(format!("cph-{number}.in"));
    let expected = Some(answer.trim_end().as_bytes()).filter(|it| !it.is_empty());
    let input = format!("{}\n", input.strip_suffix('\n').unwrap_or(input));
    let mut case = match file.exists() {
        true => Case { name: files::stem(&file), ..Case::new(&file, file.clone())? },
        false => Case::save(&file, input.as_bytes(), expected)?,
    };
    case.settings.has_trimmed_answer = true;
    Ok(case)
}

fn inputs_for(source: &Path) -> Vec<PathBuf> {
    let stem = files::stem(source);
    let beside = files::entries(&files::folder_of(source)).unwrap_or_default().into_iter();
    let is_its_own = |file: &PathBuf| {
        files::name(file).starts_with(&stem) && layouts::owner_of(file).as_ref() == Some(&stem)
    };
    beside.filter(is_its_own).collect()
}

/// The files `.cph/NAME_HASH.prob`. Older versions put a dot before the name.
fn cphs_files_for(source: &Path) -> Vec<PathBuf> {
    let start = format!("{}_", files::name(source));
    let is_its_own = |file: &PathBuf| {
        let name = files::name(file);
        let rest = name.strip_prefix('.').unwrap_or(&name).strip_prefix(&start);
        rest.and_then(|it| it.strip_suffix(".prob")).is_some_and(|hash| hash.len() == HASH_DIGITS)
    };
    let kept = files::folder_of(source).join(".cph").read_dir().into_iter().flatten().flatten();
    kept.map(|entry| entry.path()).filter(is_its_own).sorted().collect()
}
