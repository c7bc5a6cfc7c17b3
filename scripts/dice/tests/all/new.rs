//! new.sh, in a copy of the checkout.

use crate::desk::{Desk, Outcome, CUBE};

fn run(desk: &Desk, arguments: &str) -> Outcome {
    Outcome::of(&mut desk.rooted(arguments))
}

#[test]
fn it_adds_a_problem_and_never_overwrites() {
    let desk = Desk::with_checkout();
    desk.write("scripts/solution-template/src/main.rs", "fn main() { /* ours */ }");
    run(&desk, "new just-added --aoj 0123").expect(0, &["crates/just-added/src/main.rs"]);
    assert_eq!(desk.read("crates/just-added/src/main.rs"), "fn main() { /* ours */ }");
    assert!(desk.read("Cargo.lock").contains("name = \"just-added\""));
    assert!(desk.read("testcases/just-added/problem.toml").contains("id = \"0123\""));
    run(&desk, "test just-added").expect(2, &["has no cases", "download.sh just-added"]);

    desk.write("crates/just-added/src/main.rs", "mine");
    let lock = desk.read("Cargo.lock");
    let refusals = [
        ("just-added", "exists already"),
        (CUBE, "exists already"),
        ("dice", "is taken"),
        ("itertools", "is taken"),
        ("test", "is taken"),
        ("../out", "is not lower-case"),
        ("9lives", "is not lower-case"),
        ("x --aoj a/b", "an id has only"),
    ];
    for (arguments, cause) in refusals {
        run(&desk, &format!("new {arguments}")).expect(2, &[cause]);
    }
    assert_eq!(desk.read("crates/just-added/src/main.rs"), "mine");
    assert_eq!(desk.read("Cargo.lock"), lock);
}

#[test]
#[ignore = "slow"]
fn the_new_problem_works_with_no_other_edit() {
    let desk = Desk::with_checkout();
    run(&desk, "new just-added").expect(0, &[]);
    desk.write("testcases/just-added/two.in", "2\n");
    desk.write("testcases/just-added/two.out", "4 6\n");
    run(&desk, "test just-added").expect(0, &["1 AC"]);
    run(&desk, "compare just-added").expect(2, &["it is empty, or still the template"]);
    let main = "crates/just-added/src/main.rs";
    desk.write(main, desk.read(main).replace("To be replaced", "Ours"));
    run(&desk, "compare just-added").expect(0, &["1/1"]);
    run(&desk, "stress just-added").expect(2, &["--generator and --reference"]);
}

#[test]
fn it_adds_only_what_is_missing() {
    let desk = Desk::with_checkout();
    desk.write("testcases/early/one.in", "kept");
    run(&desk, "new early --no-crate").expect(0, &["--solution FILE"]);
    assert!(!desk.path("crates/early").exists());
    desk.write("testcases/early/problem.toml", "mine");
    run(&desk, "new early --no-crate").expect(2, &["nothing is missing"]);
    run(&desk, "new early").expect(0, &["crates/early/src/main.rs"]);
    assert_eq!(desk.read("testcases/early/one.in"), "kept");
    assert_eq!(desk.read("testcases/early/problem.toml"), "mine");
}

#[test]
fn the_crate_has_the_templates_dependencies_with_paths_that_still_hold() {
    let desk = Desk::with_checkout();
    let template = "scripts/solution-template";
    desk.write(
        &format!("{template}/team/Cargo.toml"),
        "[package]\nname = 'team'\nedition = '2021'",
    );
    desk.write(&format!("{template}/team/src/lib.rs"), "");
    let manifest = format!("{template}/Cargo.toml");
    desk.write(&manifest, desk.read(&manifest) + "\n[dependencies.team]\npath = 'team'\n");
    run(&desk, "new just-added").expect(0, &[]);

    let manifest: toml::Table = toml::from_str(&desk.read("crates/just-added/Cargo.toml")).unwrap();
    assert_eq!(manifest["package"]["name"].as_str(), Some("just-added"));
    let dependencies = &manifest["dependencies"];
    assert_eq!(dependencies["dice-core"]["workspace"].as_bool(), Some(true));
    assert_eq!(dependencies["team"]["path"].as_str(), Some("../../scripts/solution-template/team"));
}

#[test]
fn a_problem_for_a_round_goes_in_its_folder_and_gets_no_crate() {
    let desk = Desk::new();
    // The desk is no workspace, so any step towards a crate would fail.
    let new = |arguments: &str| Outcome::of(&mut desk.rooted(&format!("new {arguments}")));
    new("test --into round").expect(0, &["round/test/problem.toml", "test.sh round/test.cpp"]);
    assert!(!desk.path("crates").exists() && !desk.path("testcases").exists());
    new("test --into round").expect(2, &["exists already"]);
    new("b --into round/test").expect(2, &["round/test is one problem"]);
    new("b --into round/test/problem.toml").expect(2, &["cannot make the folder"]);
}
