//! Each online judge's way to build Rust, and AtCoder's crates in a loose file.

use crate::desk::{Desk, Outcome};

const ATCODER: &str = "url = 'https://atcoder.jp/contests/abc001/tasks/abc001_1'";
const CODEFORCES: &str = "judge = 'codeforces'";
const KATTIS: &str = "url = 'https://open.kattis.com/problems/hello'";
const PRINTS_CFG: &str = r#"print!("{} {}", cfg!(atcoder), cfg!(ONLINE_JUDGE))"#;

/// Writes the problem `./p`, with one case. `listing` says where it is online.
fn add_problem(desk: &Desk, listing: &str, answer: &str) {
    let limits = "limits = { time_seconds = 5, memory_mib = 256 }";
    desk.write("p/problem.toml", format!("title = 'P'\n{listing}\n{limits}"));
    desk.write("p/1.in", "");
    desk.write("p/1.out", format!("{answer}\n"));
}

fn judge(listing: &str, source: &str, answer: &str) -> Outcome {
    let desk = Desk::new();
    add_problem(&desk, listing, answer);
    desk.write("a.rs", source);
    desk.run("test ./p --solution a.rs")
}

/// A checkout with just a template, whose one dependency is the library `team`.
fn small_checkout(library: &str) -> Desk {
    let desk = Desk::new();
    desk.write(
        "Cargo.toml",
        "[workspace]\nresolver = '2'\nmembers = ['scripts/solution-template']",
    );
    let template = "[package]\nname = 'solution-template'\nedition = '2021'\n\
        [dependencies]\nteam.path = '../../team'";
    desk.write("scripts/solution-template/Cargo.toml", template);
    desk.write("scripts/solution-template/src/lib.rs", "");
    desk.write("team/Cargo.toml", "[package]\nname = 'team'\nedition = '2021'");
    desk.write("team/src/lib.rs", library);
    desk
}

/// Judges `file` with a cache of the desk's own, so that a test can look into it.
fn judge_with_own_cache(desk: &Desk, file: &str) -> Outcome {
    let mut judge = desk.rooted(&format!("test ./p --solution {file}"));
    Outcome::of(judge.env("XDG_CACHE_HOME", desk.path("cache")))
}

/// Whether Cargo has built a crate whose folder has this `name` in the desk's own cache.
fn has_built(desk: &Desk, name: &str) -> bool {
    Outcome::of(desk.command("grep").args(["-rq", "--include=*.d", name, "cache"])).code == 0
}

fn judge_in(desk: &Desk, file: &str) -> Outcome {
    Outcome::of(&mut desk.rooted(&format!("test ./p --solution {file}")))
}

#[test]
fn the_solution_and_its_libraries_get_the_judges_cfg() {
    let desk = small_checkout(&format!("pub fn run() {{ {PRINTS_CFG} }}"));
    desk.write(
        "a.rs",
        format!(r#"fn main() {{ {PRINTS_CFG}; print!(" "); team::run(); println!() }}"#),
    );
    let answers = [
        (ATCODER, "true false"),
        (CODEFORCES, "false true"),
        (KATTIS, "false false"),
        ("judge = 'nobody-knows'", "false true"),
        (ATCODER, "true false"),
    ];
    for (listing, answer) in answers {
        add_problem(&desk, listing, &format!("{answer} {answer}"));
        judge_in(&desk, "a.rs").expect(0, &["1 AC"]);
    }
}

#[test]
fn an_edited_table_of_languages_keeps_its_flags() {
    let desk = small_checkout("");
    let table = r#"[Rust]
        extensions = ["rs"]
        compile = "rustc --edition=2018 --cfg=ONLINE_JUDGE --cfg mine {crates} -o {build}/main {source}""#;
    desk.write("scripts/languages.toml", table);
    desk.write("a.rs", format!(r#"fn main() {{ {PRINTS_CFG}; println!(" {{}}", cfg!(mine)) }}"#));
    add_problem(&desk, ATCODER, "true false true");
    judge_in(&desk, "a.rs").expect(0, &["1 AC"]);
}

/// In edition 2024 the borrow ends before `else`. In earlier ones it does not.
const TELLS_EDITION: &str = r#"fn main() {
    let cell = std::cell::RefCell::new(None::<u8>);
    if let Some(_) = *cell.borrow() {} else { println!("{}", cell.try_borrow_mut().is_ok()) };
}"#;

#[test]
fn a_loose_file_is_built_in_the_judges_edition() {
    let desk = small_checkout("");
    desk.write("a.rs", TELLS_EDITION);
    for (listing, is_2024) in [(ATCODER, "true"), (CODEFORCES, "false")] {
        add_problem(&desk, listing, is_2024);
        assert!(!judge_in(&desk, "a.rs").expect(0, &["1 AC"]).stderr.contains("edition"));
    }
    desk.write("a.rs", r#"fn main() { let gen = true; println!("{gen}") }"#);
    add_problem(&desk, ATCODER, "true");
    judge_in(&desk, "a.rs").expect(0, &["edition 2021, which AtCoder lacks"]);
}

#[test]
fn a_file_in_a_package_keeps_its_own_edition() {
    let desk = small_checkout("");
    desk.write("theirs/Cargo.toml", "[workspace.package]\nedition = '2024'");
    desk.write("theirs/a/Cargo.toml", "[package]\nname = 'a'\nedition.workspace = true");
    desk.write("theirs/a/src/bin/a.rs", TELLS_EDITION);
    add_problem(&desk, KATTIS, "true");
    let warning = ["1 AC", "edition 2024, which Kattis lacks", "`if let`"];
    judge_in(&desk, "theirs/a/src/bin/a.rs").expect(0, &warning);
}

#[test]
#[ignore = "fetches a crate"]
fn only_the_crates_that_a_file_names_are_built_and_the_workspace_stays_as_it_is() {
    let desk = small_checkout("");
    add_problem(&desk, CODEFORCES, "1");
    desk.write("a.rs", "mod part; fn main() { let num = part::one(); println!(\"{num}\") }");
    desk.write("part.rs", "use superslice::Ext; pub fn one() -> usize { [1, 2].lower_bound(&2) }");
    judge_with_own_cache(&desk, "a.rs").expect(0, &["1 AC"]);
    assert!(has_built(&desk, "/superslice-1.0.0/") && !has_built(&desk, "/num-"));
    assert!(!desk.path("Cargo.lock").exists() && !desk.path("target").exists());
}

#[test]
fn a_crate_that_cannot_be_fetched_gives_no_verdict() {
    let desk = small_checkout("");
    add_problem(&desk, ATCODER, "1");
    desk.write("a.rs", "use maplit::*; fn main() {}");
    let mut judge = desk.rooted("test ./p --solution a.rs");
    judge.env("XDG_CACHE_HOME", desk.path("cache"));
    judge.env("CARGO_HOME", desk.path("empty")).env("CARGO_NET_OFFLINE", "true");
    Outcome::of(&mut judge).expect(2, &["cannot fetch maplit 1.0.2"]);
}

#[test]
fn any_other_missing_crate_gets_a_pointer() {
    let advice = ["If `whiteread` is a crate", "[language.rs.dependencies] in dice.toml", "CE"];
    for source in ["use whiteread::parse_line;", "use whiteread;", "extern crate whiteread;"] {
        judge("", &format!("{source} fn main() {{}}"), "").expect(1, &advice);
    }
    let outcome = judge("", "fn main() { io::stdin(); }", "").expect(1, &["CE"]);
    assert!(!outcome.stderr.contains("is a crate,"), "{}", outcome.stderr);
}

#[test]
#[ignore = "slow"]
fn a_crate_that_another_exports_has_atcoders_version_too() {
    let desk = small_checkout("");
    add_problem(&desk, ATCODER, "1024");
    desk.write("a.rs", r#"fn main() { println!("{}", num::BigInt::from(2).pow(10)) }"#);
    judge_with_own_cache(&desk, "a.rs").expect(0, &["1 AC"]);
    assert!(has_built(&desk, "/num-bigint-0.4.6/"));
}

#[test]
fn a_file_that_needs_no_crate_does_not_wait_for_cargo() {
    let desk = small_checkout("this library does not compile");
    add_problem(&desk, ATCODER, "1");
    desk.write(
        "a.rs",
        r#"mod num { pub const ONE: u8 = 1; } fn main() { println!("{}", num::ONE) }"#,
    );
    judge_in(&desk, "a.rs").expect(0, &["1 AC"]);
}

#[test]
#[ignore = "fetches crates"]
fn a_crate_is_found_behind_a_glob_of_another_and_in_any_edition() {
    let desk = small_checkout("");
    add_problem(&desk, CODEFORCES, "1");
    let hidden = r#"use superslice::*; fn main() { println!("{}", [0].upper_bound(&::maplit::btreeset![].len_of())) }
        trait Length { fn len_of(&self) -> usize { 0 } } impl Length for std::collections::BTreeSet<u8> {}"#;
    let oldest = r#"#[macro_use] extern crate maplit; fn main() { let async = btreeset![7]; println!("{}", async.len()) }"#;
    for source in [hidden, oldest] {
        desk.write("a.rs", source);
        judge_in(&desk, "a.rs").expect(0, &["1 AC"]);
    }
}
