//! Which edition a solution is built in, and what to say when its online judge lacks that one.

use crate::base::{files, terminal};
use crate::language::compilation::Compilation;
use crate::settings::online_judge::OnlineJudge;
use crate::settings::Standard;
use itertools::Itertools;
use std::path::Path;

/// Each edition in which some code compiles as before but does something else, with what changes.
const CHANGES: [(&str, &str); 2] = [
    ("2021", "what a closure captures, and what an array's `into_iter()` yields"),
    (
        "2024",
        "when the temporaries of an `if let` and of a block's last expression are dropped, which \
         matters for a `RefCell` or a lock",
    ),
];

/// Puts the file's own edition first, then the judge's, and then the rest of `languages.toml`.
pub(super) fn choose(compilation: &mut Compilation) {
    let recipe = compilation.recipe;
    if !recipe.rust.editions.is_empty() {
        compilation.standards = recipe.rust.editions.iter().map(|it| standard_for(it)).collect();
        compilation.announces_standard = false;
        return;
    }
    let own = in_manifest(compilation.source.main());
    let judges = recipe.recipient().into_iter().flat_map(|judge| &judge.rust.editions);
    let preferred = own.iter().chain(judges).map(|it| standard_for(it).flag).collect_vec();
    let rank = |standard: &Standard| preferred.iter().position(|flag| *flag == standard.flag);
    compilation.standards.sort_by_key(|standard| rank(standard).unwrap_or(usize::MAX));
}

fn standard_for(edition: &str) -> Standard {
    Standard { name: format!("edition {edition}"), flag: format!("--edition={edition}") }
}

/// The edition of a standard, such as `2021` for the one that is called `edition 2021`.
pub fn of_standard(name: &str) -> Option<&str> {
    name.strip_prefix("edition ")
}

/// The edition that a package states, if `file` is in its `src/` or its `examples/`.
pub fn in_manifest(file: &Path) -> Option<String> {
    let file = file.canonicalize().ok()?;
    let holds_programs = |folder: &&Path| folder.ends_with("src") || folder.ends_with("examples");
    let package_folder = file.ancestors().find(holds_programs)?.parent()?;
    let manifest_in = |folder: &Path| -> Option<toml::Table> {
        files::read_text(&folder.join("Cargo.toml")).ok()?.parse().ok()
    };
    let stated = manifest_in(package_folder)?.get("package")?.get("edition")?.clone();
    let inherited = || {
        let mut manifests = package_folder.ancestors().filter_map(manifest_in);
        let workspace = manifests.find_map(|mut manifest| manifest.remove("workspace"))?;
        Some(workspace.get("package")?.get("edition")?.as_str()?.into())
    };
    stated.as_str().map(String::from).or_else(inherited)
}

/// Warns if `judge` lacks the edition that a solution is written in, which is its `own`.
pub fn warn_if_lacking(judge: &OnlineJudge, own: &str) {
    let used = &judge.rust.editions_for(Some(own))[0];
    if used == own {
        return;
    }
    let changes = changes_between(own, used).map(|changes| format!(", and also {changes}"));
    terminal::warn(&format!(
        "the solution is in edition {own}, which {} lacks, so it would be submitted as {used}. \
         That may change what compiles{}",
        judge.title,
        changes.unwrap_or_default()
    ));
}

/// What may behave differently in the two editions, if anything may.
pub fn changes_between(one: &str, other: &str) -> Option<String> {
    let between = CHANGES.iter().filter(|&&(edition, _)| (one < edition) != (other < edition));
    let changes = between.map(|(_, what_changes)| what_changes).join("; and ");
    (!changes.is_empty()).then_some(changes)
}
