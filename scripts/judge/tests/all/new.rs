//! new.sh, in a copy of the checkout.

use crate::desk::{checkout, Desk, Outcome, CUBE};

fn copy() -> Desk {
    let desk = Desk::new();
    let parts =
        ["Cargo.toml", "Cargo.lock", "LICENSE", "README.md", "crates", "scripts", "testcases"];
    Outcome::of(
        desk.command("cp").arg("-R").args(parts.map(|part| checkout().join(part))).arg("."),
    )
    .expect(0, &[]);
    desk
}

fn run(desk: &Desk, arguments: &str) -> Outcome {
    let mut judge = desk.program(arguments);
    Outcome::of(judge.env("DICE_ROOT", desk.path("")).env_remove("CARGO_TARGET_DIR"))
}

#[test]
fn it_adds_a_problem_and_never_overwrites() {
    let desk = copy();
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
        ("judge", "is taken"),
        ("itertools", "is taken"),
        ("test", "is taken"),
        ("../out", "is not lower-case"),
        ("9lives", "is not lower-case"),
        ("x --aoj a/b", "an id has only"),
    ];
    for (arguments, cause) in refusals {
        run(&desk, &format!("new {arguments}")).expect(2, &[cause]);
    }
    assert_eq!(
        [desk.read("crates/just-added/src/main.rs"), desk.read("Cargo.lock")],
        ["mine".into(), lock]
    );
}

#[test]
#[ignore = "slow"]
fn the_new_problem_works_with_no_other_edit() {
    let desk = copy();
    run(&desk, "new just-added").expect(0, &[]);
    desk.write("testcases/just-added/two.in", "2\n");
    desk.write("testcases/just-added/two.out", "4 6\n");
    run(&desk, "test just-added").expect(0, &["1 AC"]);
    run(&desk, "compare just-added").expect(0, &["1/1"]);
    run(&desk, "stress just-added").expect(2, &["--generator and --reference"]);
    let mut bundle = desk.command("scripts/bundle.sh");
    Outcome::of(bundle.arg("just-added").env_remove("CARGO_TARGET_DIR")).expect(0, &["1 AC"]);
}
