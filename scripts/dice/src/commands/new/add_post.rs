//! Adding a problem that the browser has posted. No file that is there already is overwritten.

use super::destination::Destination;
use crate::base::terminal::say;
use crate::base::{encoding, files, terminal, text, units};
use crate::problem::posted::address;
use crate::problem::posted::post::{Post, Sample};
use crate::problem::posted::settings::PostedSettings;

use crate::problem::{cases, ProblemToml};

use anyhow::Result;
use itertools::Itertools;
use std::path::Path;

const LONGEST_NAME: usize = 40;

pub fn add_problem(destination: &Destination, post: &Post) -> Result<()> {
    let settings = PostedSettings::of(post, &destination.settings, destination.judge.as_ref());
    let is_for_a_round = destination.member("").is_none();
    let wanted = if is_for_a_round { labelled_name(post) } else { plain_name(post) };
    let name = &free_name(destination, &wanted, &settings.toml)?;
    let folder = destination.folder(name);

    let is_new = destination.add_problem_toml(name, &settings.toml)?;
    // An interactive problem's samples are dialogues, not inputs.
    let samples = if post.interactive { &[] } else { &post.samples[..] };
    let kept_samples = add_samples(&folder.join(cases::DOWNLOADS), samples)?;
    // The crate comes last, since `dice new` can add it later without the post if Cargo fails.
    let solutions = destination.add_solutions(name)?;

    let toml_file = files::shown(&destination.problem_toml(name));
    if is_new {
        for gap in &settings.gaps {
            terminal::warn(&format!("{toml_file}: {gap}"));
        }
    } else {
        let keys = settings.differences_from(&ProblemToml::read(&destination.problem_toml(name))?);
        if !keys.is_empty() {
            terminal::warn(&format!(
                "kept the older {toml_file}, which differs from the page in {}; \
                 edit it if the page is right",
                keys.join(", ")
            ));
        }
    }
    if !kept_samples.is_empty() {
        terminal::warn(&format!(
            "kept older samples that differ from the page's: {} in {}; \
             to take the page's, delete their files and listen again",
            kept_samples.join(", "),
            files::shown(&folder.join(cases::DOWNLOADS))
        ));
    }
    say!("{name}: {}", summary(&settings.toml, samples.len(), &folder));
    solutions.iter().for_each(|file| say!("  write its solution in {}", files::shown(file)));
    Ok(())
}

fn summary(toml: &ProblemToml, sample_count: usize, folder: &Path) -> String {
    let samples = units::count(sample_count, "sample");
    let mut summary = format!("{}, with {samples} in {}", toml.title, files::shown(folder));
    if let Some(file) = &toml.input_file {
        summary += &format!("; it reads {file}");
    }
    if let Some(file) = &toml.output_file {
        summary += &format!("; it writes {file}");
    }
    if toml.checker.interactive {
        summary += "; it needs an interactor and cases";
    }
    text::visible(&summary)
}

/// Writes the samples, and gives the names of the older ones that stay in `folder` although the
/// page has others.
fn add_samples(folder: &Path, samples: &[Sample]) -> Result<Vec<String>> {
    let name_of = |number: usize| format!("sample-{number}");
    let mut kept = Vec::new();
    for (sample, name) in samples.iter().zip((1..).map(name_of)) {
        if !add_sample(&folder.join(&name), sample)? {
            kept.push(name);
        }
    }
    let further_names = (samples.len() + 1..).map(name_of);
    kept.extend(further_names.take_while(|name| folder.join(name).with_extension("in").exists()));
    Ok(kept)
}

/// Writes what is missing of `stem`.in and `stem`.out. If either is there with other content, it
/// writes nothing and gives `false`.
fn add_sample(stem: &Path, sample: &Sample) -> Result<bool> {
    let input_file = stem.with_extension("in");
    let answer_file = stem.with_extension("out");
    let mut missing = Vec::new();
    for (file, content) in [(&answer_file, &sample.answer), (&input_file, &sample.input)] {
        if !files::is_occupied(file) {
            missing.push((file.as_path(), content.as_bytes()));
        } else if files::read_saved(file).ok() != Some(encoding::normalise(content.clone().into()))
        {
            return Ok(false);
        }
    }
    files::write_together(&missing)?;
    Ok(true)
}

/// The name that the posted page already has here, or else one that nothing has. It is `plain`,
/// with a number after it if need be.
fn free_name(destination: &Destination, plain: &str, posted: &ProblemToml) -> Result<String> {
    let mut name = plain.to_string();
    for next_number in 2.. {
        let is_same_page = ProblemToml::read(&destination.problem_toml(&name)).is_ok_and(|kept| {
            kept.url.is_some() && kept.url == posted.url && kept.title == posted.title
        });
        let has_crate = destination.member(&name).is_some_and(|it| it.crate_folder().exists());
        let has_files = destination.folder(&name).exists() || has_crate;
        if is_same_page || (!has_files && !destination.is_name_taken(&name)?) {
            break;
        }
        name = format!("{plain}-{next_number}");
    }
    Ok(name)
}

/// The plain name, with the label of a title such as "B - サイコロ" before it if that got lost. In a
/// round, the label is what ties `b.cpp` to its problem.
fn labelled_name(post: &Post) -> String {
    let (label, name) = (hyphenated(&post.name), plain_name(post));
    let is_label = label.len() <= 2
        && label.starts_with(|c: char| c.is_ascii_lowercase())
        && post.name.to_ascii_lowercase().starts_with(&label);
    if is_label {
        format!("{label}-{name}")
    } else {
        name
    }
}

/// A name of lower-case letters, digits and hyphens that starts with a letter, whatever was posted.
fn plain_name(post: &Post) -> String {
    let mut name = hyphenated(&post.name);
    // Of a Japanese title, no more than the problem's letter is left.
    if name.len() <= 2 {
        name = hyphenated(&address::distinctive_part(&post.url));
    }
    if name.starts_with(|c: char| c.is_ascii_lowercase()) {
        name
    } else {
        hyphenated(&format!("problem {name}"))
    }
}

/// The ASCII words of `text` in lower case, joined by hyphens and cut to a modest length.
fn hyphenated(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut joined = words.map(str::to_ascii_lowercase).join("-");
    joined.truncate(LONGEST_NAME);
    joined.trim_end_matches('-').into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_plain_whatever_is_posted() {
        let name_of = |title: &str, url: &str| {
            plain_name(&Post { name: title.into(), url: url.into(), ..Post::default() })
        };
        let on_aoj =
            |page| name_of("サイコロ", &format!("https://onlinejudge.u-aizu.ac.jp/{page}"));
        assert_eq!(name_of("A. Two Dice!", ""), "a-two-dice");
        assert_eq!(name_of("../../.git/hooks", ""), "git-hooks");
        assert_eq!(
            name_of("B - サイコロ", "https://atcoder.jp/contests/x/tasks/x_b?lang=ja"),
            "x-b"
        );
        assert_eq!(on_aoj("challenges/a/3138/"), "problem-3138");
        assert_eq!(on_aoj("onlinejudge/description.jsp?id=0502"), "problem-0502");
        assert_eq!(on_aoj("services/room.html#Cup/problems/C"), "cup-problems-c");
        assert_eq!(name_of("", ".."), "problem");
        assert_eq!(name_of(&"x".repeat(999), "").len(), 40);
    }
}
