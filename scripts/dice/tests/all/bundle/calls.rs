//! What bundle.sh refuses, verifies and reports.

use crate::desk::{Desk, Outcome};

/// Runs the bundler on `source`, and gives the bundle if one was written.
#[track_caller]
fn expect(source: &str, flags: &str, code: i32, message: &str) -> Option<String> {
    let desk = Desk::with("main.rs", source);
    let outcome =
        desk.run(&format!("bundle main.rs -o out/bundle.rs {flags}")).expect(code, &[message]);
    assert_eq!(outcome.stdout, "");
    std::fs::read_to_string(desk.path("out/bundle.rs")).ok()
}

const FASTOUT: &str = "use proconio::*;\n#[fastout]\nfn main() { println!(\"{}\", dice_core::Cell::new(1, 2).row()) }";

#[test]
fn what_cannot_be_inlined_is_named_with_its_line() {
    let refusals = [
        (
            "use proconio::*;\n#[derive_readable]\nstruct A(u8); fn main() { A(1); }",
            "main.rs:2: `derive_readable` is a procedural macro",
        ),
        ("fn main() {\n include_str!(\"a\"); }", "main.rs:2: `include_str!`"),
        ("\nmod gone;", "main.rs:2: there is no file for the module `gone`"),
        ("fn main() {\n #[path = \"a.rs\"] mod a; }", "main.rs:2: `mod NAME;` is in a macro or a"),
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
        assert_eq!(desk.run(&format!("bundle {call}")).code, 2, "{call}");
    }
    assert!(std::fs::read_to_string(desk.path("main.rs")).unwrap().contains("spare"));
}

#[test]
fn a_bundle_that_fails_is_not_written() {
    assert_eq!(expect("fn main() { 1 }", "", 1, "main.rs does not compile"), None);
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
    expect("fn main() { let gen = 1; }", "--judge atcoder", 1, "edition 2024, which AtCoder uses");
    Desk::new().run("bundle traveling-cube --judge atcoder").expect(0, &[" AC"]);
}

#[test]
fn own_code_is_cut_only_to_fit_and_that_is_said() {
    let source = format!(
        "fn main() {{ used() }} fn used() {{}}\n// why\nfn spare() {{ \"{}\"; }}\n",
        "x".repeat(70 * 1024)
    );
    let bundle =
        expect(&source, "--no-verify", 0, "to fit the size limit, what seems unused was cut");
    assert_eq!(bundle.unwrap(), "fn main() { used() } fn used() {}\n");
    assert_eq!(expect(&source, "--no-verify --judge atcoder", 0, "atcoder.jp").unwrap(), source);
}

#[test]
fn a_bundle_that_does_not_compile_is_tried_with_more_cut() {
    let source = "fn main() {}\nfn spare() { include_str!(\"notes\"); }";
    assert_eq!(expect(source, "", 0, "to make it compile").unwrap(), "fn main() {}\n");
}

#[test]
fn codeforces_is_told_the_edition_that_builds() {
    expect("fn main() { let gen = 1; }", "--judge codeforces", 0, "as Rust 2021");
    let chain = "fn main() { if let Some(n) = Some(1) && n > 0 {} }";
    expect(chain, "--judge codeforces", 0, "as Rust 2024");
    expect(chain, "", 1, "does not compile");
}

#[test]
fn the_problem_says_where_it_goes_and_may_lack_answers() {
    let desk = Desk::with("main.rs", "fn main() {}");
    desk.write("p/open.in", "");
    let limits = "title = 'P'\nlimits = { time_seconds = 5, memory_mib = 64 }";
    let listings = [
        ("judge = 'AOJ'\nid = '1'", "u-aizu.ac.jp/problems/1"),
        ("judge = 'codeforces'", "codeforces.com/problemset/submit, as Rust 2021"),
        ("judge = 'uva'", "the judge \"uva\""),
        ("url = 'https://example.com/p'", "on https://example.com/p"),
        ("", "the problem's judge"),
    ];
    for (listing, destination) in listings {
        desk.write("p/problem.toml", format!("{listing}\n{limits}"));
        desk.run("bundle main.rs --problem ./p").expect(0, &["1 UNCHECKED", destination]);
    }
}

#[test]
fn a_crate_keeps_its_edition_or_is_told_what_may_change() {
    let desk = Desk::with("Cargo.toml", "[workspace]\n[package]\nname = 'new'\nedition = '2024'");
    desk.write("src/main.rs", "fn main() {}");
    let bundle_for = |judge: &str| {
        Outcome::of(&mut desk.installed(&format!("bundle src/main.rs --no-verify --judge {judge}")))
    };
    assert!(!bundle_for("codeforces").expect(0, &["as Rust 2024"]).stderr.contains("warning"));
    bundle_for("kattis").expect(0, &["edition 2024, which Kattis lacks", "`if let`"]);
}

#[test]
fn code_that_may_act_otherwise_on_the_judge_is_named() {
    let source = "fn main() {\n let _ = cfg!(ONLINE_JUDGE); }";
    expect(source, "--no-verify", 0, "main.rs:2: AOJ is assumed to define ONLINE_JUDGE");
    let warning = "AtCoder does not define ONLINE_JUDGE. It has `cfg(atcoder)`";
    expect(source, "--no-verify --judge atcoder", 0, warning);
    let source = "#[test] fn a() {}\nfn main() {\n line!(); }";
    expect(source, "--no-verify", 0, "main.rs:3: `line` may give another value");
}

#[test]
fn a_file_alone_is_judged_on_the_problem_that_its_name_fits() {
    let desk = Desk::with("twice.rs", "fn main() {}");
    let settings = "title = 'P'\njudge = 'kattis'\nlimits = { time_seconds = 5, memory_mib = 64 }";
    let problem = [("problem.toml", settings), ("1.in", ""), ("1.out", "2\n")];
    desk.write_all("a-twice", &problem);
    desk.run("bundle twice.rs").expect(1, &["WA"]);
    desk.write_all("b-twice", &problem);
    desk.run("bundle twice.rs").expect(2, &["fits ./a-twice and ./b-twice"]);
}

#[test]
fn a_members_package_goes_with_its_library_and_its_path_dependencies() {
    let desk = Desk::new();
    let manifest = "[package]\nname = 'ann'\nedition = '2024'\n[workspace]\n\
        [[bin]]\nname = 'a'\npath = 'a.rs'\n[dependencies]\nshared.path = '../shared'";
    let library =
        format!("{}pub fn two() -> u8 {{ shared::ONE * 2 }}", "/// Words.\n".repeat(7000));
    let main = r#"fn main() { println!("{}", ann::two()) }"#;
    desk.write_all("ann", &[("Cargo.toml", manifest), ("src/lib.rs", &library), ("a.rs", main)]);
    let manifest = "[package]\nname = 'shared'\nedition = '2024'";
    desk.write_all("shared", &[("Cargo.toml", manifest), ("src/lib.rs", "pub const ONE: u8 = 1;")]);
    desk.write_all("p", &[("1.in", ""), ("1.out", "2\n")]);

    let call = "bundle ann/a.rs --problem ./p --judge codeforces";
    let told = ["1 AC", "as Rust 2024", "your library lost its comments"];
    let verified = desk.dice(call).expect(0, &told).without_warnings();
    assert_eq!(desk.dice(&format!("{call} --no-verify")).stdout, verified.stdout);
}

#[test]
#[ignore = "needs python3"]
fn what_an_unverified_bundle_lacks_is_named() {
    expect("fn main() { nowhere::f() }", "--no-verify", 0, "nowhere is in no crate");
    let desk = Desk::with("a.py", "import ours");
    desk.write("ours.py", "");
    desk.dice("bundle a.py --no-verify").expect(0, &["ours.py is imported, but is not sent"]);
}

#[test]
fn the_check_has_none_of_the_callers_variables() {
    let desk = Desk::with("a.rs", r#"fn main() { print!(env!("TEAM")) }"#);
    desk.write_all("p", &[("1.in", ""), ("1.out", "ours")]);
    let call = |arguments| Outcome::of(desk.installed(arguments).env("TEAM", "ours"));
    call("test ./p a.rs").expect(0, &["1 AC"]);
    call("bundle a.rs --problem ./p").expect(1, &["`TEAM` not defined"]);
}

/// On any other system it would overwrite the clipboard of whoever runs the tests.
#[test]
#[cfg(target_os = "linux")]
fn with_no_clipboard_a_copy_says_where_the_file_is() {
    let desk = Desk::with("a.rs", "fn main() {}\n");
    desk.write("p/1.in", "");
    for call in ["bundle a.rs", "submit ./p a.rs --base-url http://127.0.0.1:1"] {
        let mut call = desk.installed(&format!("{call} --no-verify --copy"));
        let outcome = Outcome::of(call.env_remove("DISPLAY")).expect(0, &["there is no clipboard"]);
        let (_, file) = outcome.stderr.trim_end().rsplit_once("The file is ").unwrap();
        assert_eq!(desk.read(file), "fn main() {}\n");
    }
}
