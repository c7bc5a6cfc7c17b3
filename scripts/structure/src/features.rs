//! Every script shares the one build of the judge and of its dependencies.
//!
//! Cargo builds a crate anew for each set of features, and all that depends on it too. So one more
//! feature that a script turns on in a small crate would cost its users a second build of the
//! judge.

use std::collections::BTreeSet;
use std::process::Command;

/// Each crate in the build of `package`, as its name and version, with its features.
fn crates_of(package: &str) -> BTreeSet<(String, String)> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--edges=normal,build", "--prefix=none", "--format={p}|{f}"]);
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
    let judges = crates_of("judge");
    for script in ["bundler", "listen", "online", "page", "watch"] {
        let own = crates_of(script);
        let changed: Vec<_> = judges.difference(&own).map(|(name, _)| name).collect();
        let as_asked: Vec<_> = own.iter().filter(|(name, _)| changed.contains(&name)).collect();
        assert!(
            changed.is_empty(),
            "{script} needs these in scripts/judge/Cargo.toml: {as_asked:?}"
        );
    }
}
