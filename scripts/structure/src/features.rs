//! Every script shares the one build of the judge and of its dependencies.
//!
//! Cargo builds a crate anew for each set of features, and all that depends on it too. So one more
//! feature that a script turns on in a small crate would cost its users a second build of the
//! judge. So would running a crate that the judge needs only for its macros, as the bundler does
//! with proc-macro2.

use std::collections::BTreeSet;
use std::process::Command;

const SCRIPTS: [&str; 5] = ["bundler", "listen", "online", "page", "watch"];
/// The edges of `cargo tree` that lead to every crate of a build.
const ALL: &str = "normal,build";
/// The edges that lead to the crates which end up in the program.
const LINKED: &str = "normal,no-proc-macro";

/// Each crate that `edges` lead to from `package`, as its name and version, with its features.
fn crates_of(package: &str, edges: &str) -> BTreeSet<(String, String)> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--edges", edges, "--prefix=none", "--format={p}|{f}"]);
    let output = cargo.args(["--package", package]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let entry = |line: &str| {
        let (name, features) = line.trim_end_matches(" (*)").split_once('|').unwrap();
        (name.into(), features.into())
    };
    String::from_utf8(output.stdout).unwrap().lines().map(entry).collect()
}

#[test]
fn no_script_changes_the_features_of_the_judges_dependencies() {
    let judges = crates_of("judge", ALL);
    for script in SCRIPTS {
        let own = crates_of(script, ALL);
        let changed: Vec<_> = judges.difference(&own).map(|(name, _)| name).collect();
        let as_asked: Vec<_> = own.iter().filter(|(name, _)| changed.contains(&name)).collect();
        assert!(
            changed.is_empty(),
            "{script} needs these in scripts/judge/Cargo.toml: {as_asked:?}"
        );
    }
}

#[test]
fn no_script_links_a_crate_that_the_judge_has_only_for_its_macros() {
    let for_macros = &crates_of("judge", ALL) - &crates_of("judge", LINKED);
    for script in SCRIPTS {
        let linked = &for_macros & &crates_of(script, LINKED);
        assert!(
            linked.is_empty(),
            "{script} needs these in scripts/kit-trace/Cargo.toml: {linked:?}"
        );
    }
}
