//! What bundle.sh refuses, verifies and reports.

use crate::desk::Desk;

/// Runs the bundler on `source`, and gives the bundle if one was written.
#[track_caller]
fn expect(source: &str, flags: &str, code: i32, message: &str) -> Option<String> {
    let desk = Desk::with("main.rs", source);
    let outcome = desk.run(&format!("main.rs -o out/bundle.rs {flags}")).expect(code, &[message]);
    assert_eq!(outcome.stdout, "");
    std::fs::read_to_string(desk.path("out/bundle.rs")).ok()
}

const FASTOUT: &str = "use proconio::*;\n#[fastout]\nfn main() { println!(\"{}\", dice_core::Cell::new(1, 2).row()) }";

#[test]
fn what_cannot_be_inlined_is_named_with_its_line() {
    let refusals = [
        (FASTOUT, "main.rs:2: `fastout` is a procedural macro"),
        ("fn main() {\n include_str!(\"a\"); }", "main.rs:2: `include_str!`"),
        ("\nmod gone;", "main.rs:2: there is no file for the module `gone`"),
        ("#[path = \"main.rs\"] mod again;", "contains itself"),
        ("fn main() {\n let = 1; }", "main.rs:2: expected"),
        ("", "has no `fn main`"),
    ];
    for (source, message) in refusals {
        assert_eq!(expect(source, "--no-verify", 1, message), None);
    }
}

#[test]
fn a_wrong_call_exits_2_and_never_overwrites_the_source() {
    let desk = Desk::with("main.rs", "fn main() {} fn spare() {}");
    for call in ["nothing", "nothing.rs", "main.rs --problem nothing", "main.rs -o ./main.rs"] {
        assert_eq!(desk.run(call).code, 2, "{call}");
    }
    assert!(std::fs::read_to_string(desk.path("main.rs")).unwrap().contains("spare"));
}

#[test]
fn a_bundle_that_fails_is_not_written() {
    assert_eq!(expect("fn main() { 1 }", "", 1, "does not compile"), None);
    assert_eq!(expect("fn main() { print!(\"NO\") }", "--problem dont-rotate-dice", 1, "WA"), None);
}

#[test]
fn code_that_aoj_may_refuse_gets_a_warning() {
    let source = "fn main() { u8::try_from(1u32).unwrap(); }";
    assert!(expect(source, "", 0, "warning: the bundle does not compile as edition 2015").is_some());
}

#[test]
fn past_the_limit_it_says_what_takes_the_room() {
    let source = format!("fn main() {{ print!(\"{}\") }}", "x".repeat(70 * 1024));
    expect(&source, "--no-verify", 0, "70.0 KiB  the solution");
}

#[test]
#[ignore = "slow"]
fn atcoders_crates_stay_imports() {
    let bundle = expect(FASTOUT, "--judge atcoder", 0, "atcoder.jp").unwrap();
    assert!(bundle.contains("mod dice_core") && !bundle.contains("mod proconio"));
    Desk::new().run("traveling-cube --judge atcoder").expect(0, &[" AC"]);
}
