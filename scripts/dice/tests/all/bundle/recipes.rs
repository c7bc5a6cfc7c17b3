//! Each judge's own way to build a bundle, and AtCoder's crates.

use crate::desk::{Desk, Outcome};

/// A desk with `main.rs`, and the problem `./p` whose one answer is 1.
fn desk_with(source: &str) -> Desk {
    let desk = Desk::with("main.rs", source);
    desk.write("p/1.in", "");
    desk.write("p/1.out", "1\n");
    desk
}

#[test]
fn a_bundle_gets_its_judges_cfg_and_none_of_the_callers() {
    let options = [("atcoder", "atcoder"), ("codeforces", "ONLINE_JUDGE"), ("kattis", "")];
    for (judge, option) in options {
        let desk = desk_with(&format!(
            "fn main() {{
                let count = [cfg!(atcoder), cfg!(ONLINE_JUDGE), cfg!(local)].map(u8::from);
                let is_right = cfg!(all({option})) && count.iter().sum::<u8>() == {};
                println!(\"{{}}\", u8::from(is_right));
            }}",
            u8::from(!option.is_empty())
        ));
        let mut bundler = desk.program(&format!("bundle main.rs --problem ./p --judge {judge}"));
        Outcome::of(bundler.env("RUSTFLAGS", "--cfg local")).expect(0, &["1 AC"]);
    }
}

#[test]
#[ignore = "needs Rust 1.79"]
fn code_that_is_newer_than_the_judge_draws_a_warning_with_both_versions() {
    let desk = desk_with("fn main() {\n println!(\"{}\", 0u32.strict_add(1)) }");
    desk.run("bundle main.rs --judge aoj").expect(0, &["has Rust 1.79", "main.rs:2: "]);
}

#[test]
fn a_version_that_was_not_tried_is_named() {
    let desk = desk_with("fn main() {}");
    desk.run("bundle main.rs --judge kattis")
        .expect(0, &["the version that Kattis has is not known"]);
    let mut bundler = desk.program("bundle main.rs");
    let outcome = Outcome::of(bundler.env("OLD_RUST", desk.path("p")));
    outcome.expect(0, &["was not tried with AOJ's Rust 1.79"]);
}

#[test]
fn a_file_in_a_package_keeps_its_edition() {
    let desk = Desk::with("theirs/Cargo.toml", "[package]\nname = 'theirs'\nedition = '2024'");
    desk.write("theirs/src/bin/a.rs", "fn main() {}");
    desk.run("bundle theirs/src/bin/a.rs --judge codeforces").expect(0, &["as Rust 2024"]);
}

#[test]
fn atcoders_crates_are_left_out_for_it_and_inlined_for_others() {
    let source = "use superslice::Ext; fn main() { println!(\"{}\", [1, 2].lower_bound(&2)) }\n";
    let desk = desk_with(source);
    let for_atcoder = desk.run("bundle main.rs --problem ./p --judge atcoder").expect(0, &["1 AC"]);
    assert_eq!(for_atcoder.stdout, source);
    let for_aoj = desk.run("bundle main.rs --problem ./p --judge aoj").expect(0, &["1 AC"]);
    assert!(for_aoj.stdout.contains("mod superslice"));
}

#[test]
fn a_module_with_a_crates_name_is_not_the_crate() {
    let source = "mod own { pub mod rand { pub fn one() -> u8 { 1 } } } use own::*;
        fn main() { println!(\"{}\", rand::one()) }\n";
    assert_eq!(desk_with(source).bundle("main.rs"), source);
}

#[test]
#[ignore = "slow"]
fn nums_gcd_fits_where_there_is_little_room() {
    let desk = desk_with("fn main() { println!(\"{}\", num::integer::gcd(2, 3)) }");
    let bundle = desk.run("bundle main.rs --problem ./p").expect(0, &["1 AC"]).stdout;
    assert!(bundle.len() <= 64 * 1024, "{} bytes", bundle.len());
}

#[test]
#[ignore = "slow"]
fn a_crate_that_cannot_be_inlined_is_named_where_it_is_used() {
    let users = [("rand", "rand::random::<u8>()"), ("indexmap", "indexmap::indexset![1]")];
    for (name, call) in users {
        let desk = desk_with(&format!("fn main() {{\n {call}; }}"));
        let outcome =
            desk.run("bundle main.rs").expect(1, &[&format!("main.rs:2: the crate `{name}`")]);
        assert!(!outcome.stderr.contains("registry"), "{}", outcome.stderr);
    }
}

#[test]
fn the_replay_of_a_failure_fails_too() {
    let desk = desk_with(r#"fn main() { println!("{}", u8::from(cfg!(ONLINE_JUDGE))) }"#);
    let report = desk.run("bundle main.rs --problem ./p --judge kattis").expect(1, &["WA"]).stderr;
    let replay = report.lines().find_map(|line| line.trim().strip_prefix("replay: ")).unwrap();
    let program = replay.split(' ').find(|word| word.ends_with("/main")).unwrap();
    assert_eq!(Outcome::of(&mut desk.command(desk.path("").join(program))).stdout, "0\n");
}
