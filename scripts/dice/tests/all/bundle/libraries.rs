//! A team's own libraries, in a workspace of their own.

use crate::desk::{Desk, Outcome};

/// A workspace with the binary `solution`, which depends on the library `team`.
fn workspace(main: &str, library: &str) -> Desk {
    let manifest = "[workspace]\nresolver = '2'\nmembers = ['crates/*']";
    let desk = Desk::with("Cargo.toml", manifest);
    add_package(&desk, "solution", "[dependencies]\nteam.path = '../team'");
    desk.write("crates/solution/src/main.rs", main);
    add_package(&desk, "team", "[features]\nloud = []");
    desk.write("crates/team/src/lib.rs", library);
    desk
}

fn add_package(desk: &Desk, name: &str, tables: &str) {
    let manifest = format!("[package]\nname = '{name}'\nedition = '2021'\n{tables}");
    desk.write(&format!("crates/{name}/Cargo.toml"), manifest);
}

fn bundle(desk: &Desk, flags: &str) -> Outcome {
    Outcome::of(&mut desk.rooted(&format!("bundle solution {flags}")))
}

#[track_caller]
fn assert_prints(desk: &Desk, expected: &str) {
    let bundle = bundle(desk, "--no-verify").expect(0, &[]).stdout;
    desk.assert_prints_everywhere(&bundle, "", expected);
}

#[test]
fn a_feature_that_only_another_member_asks_for_stays_off() {
    let library = r#"pub const IS_LOUD: bool = cfg!(feature = "loud");"#;
    let desk = workspace(r#"fn main() { print!("{}", team::IS_LOUD) }"#, library);
    add_package(&desk, "other", "[dependencies]\nteam = { path = '../team', features = ['loud'] }");
    desk.write("crates/other/src/lib.rs", "");
    assert_prints(&desk, "false");
}

#[test]
fn a_macro_may_have_the_name_of_its_crate() {
    let main = r#"use team::{team, ONE}; fn main() { print!("{}", team!() + ONE) }"#;
    let library = "pub const ONE: u8 = 1; #[macro_export] macro_rules! team { () => { 2 } }";
    assert_prints(&workspace(main, library), "3");
}

#[test]
fn a_library_may_declare_the_standard_crates() {
    let library = r#"#![no_std]
        extern crate alloc as heap;
        #[macro_use] extern crate std;
        pub mod inner {
            extern crate std;
            use self::std::string::String;
            pub fn word() -> String { format!("{:?}", heap::boxed::Box::new(1)) }
        }"#;
    assert_prints(&workspace(r#"fn main() { print!("{}", team::inner::word()) }"#, library), "1");
}

#[test]
fn a_build_script_that_changes_the_build_is_refused() {
    let desk = workspace("fn main() { team::run() }", "pub fn run() {}");
    desk.write("crates/team/build.rs", "fn main() {\n println!(\"cargo:rustc-cfg=fast\") }");
    bundle(&desk, "--no-verify").expect(1, &["build.rs:2: `rustc-cfg` changes how team is built"]);
}

const TWO_ENUMS: &str = "pub enum Way { North, South } pub enum Side { Top, South, North }";

#[test]
fn a_name_that_two_globs_share_is_refused_until_it_is_imported_by_name() {
    let main = "use team::{Side::*, Way::*};\nfn main() { print!(\"{}\", North as u8) }";
    let desk = workspace(main, TWO_ENUMS);
    let told = ["main.rs:2: `North` is ambiguous", "import it by name"];
    bundle(&desk, "--judge kattis").expect(1, &told);
    desk.write("crates/solution/src/main.rs", format!("use team::Side::North; {main}"));
    assert_prints(&desk, "2");
}

#[test]
fn an_error_in_a_library_is_told_at_its_own_line() {
    let library = "//! Notes.\n#[test]\nfn dropped() {}\npub mod inner;";
    let desk = workspace("fn main() { team::inner::run() }", library);
    let inner =
        "/// Notes.\nuse crate::inner as _;\n\npub fn run() { let _gen = 1;\n let gen = 1; }";
    desk.write("crates/team/src/inner.rs", inner);
    let place = "crates/team/src/inner.rs:5: expected identifier";
    bundle(&desk, "--judge library-checker").expect(1, &[place]);
}

#[test]
fn a_path_that_a_library_prints_draws_a_warning() {
    let library = r#"macro_rules! show { ($e:expr) => { print!("{} {}", stringify!($e), $e) } }
        pub const ONE: u8 = 1;
        pub fn run() { show!(crate::ONE); print!("{}", crate::ONE) }"#;
    let outcome = bundle(&workspace("fn main() { team::run() }", library), "--no-verify");
    let warnings = outcome.expect(0, &["lib.rs:3: the bundle rewrites a path", "`show!`"]).stderr;
    assert_eq!(warnings.matches("warning").count(), 1);
}
