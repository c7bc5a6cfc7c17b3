//! What a bundle keeps, drops and rewrites.

use crate::desk::{Desk, Outcome};

const CONTEST: &str = r#"// 日本語の comment
use itertools::{iproduct, Itertools};
use proconio::{input, input_interactive, is_stdin_empty, marker::*, read_value};

fn main() {
    input_interactive! { n: usize }
    input! { order: [Usize1; n], word: Chars, bytes: Bytes, mut shift: Isize1 }
    shift += read_value!(isize); // stays
    let best = order.iter().permutations(2).max().unwrap();
    let runs = word.iter().sorted().dedup().join("→");
    let rises = order.iter().tuple_windows().filter(|(a, b)| a < b).count();
    let pairs = iproduct!(0..n, 0..n, 0..2).unique().count() + (0..n).combinations(2).count();
    let halves = bytes.chunks(2).map(|half| half.get(0).unwrap()).collect_vec();
    println!("{best:?} {runs} {rises} {pairs} {halves:?} {shift} {}", is_stdin_empty());
}
"#;

#[test]
fn contest_code_comes_first_as_written_and_stays_small() {
    let desk = Desk::with("main.rs", &format!("\u{feff}{}", CONTEST.replace('\n', "\r\n")));
    let bundle = desk.bundle("main.rs");
    assert!(bundle.starts_with(CONTEST));
    assert!(bundle.len() <= 48 * 1024, "{} bytes", bundle.len());
    assert!(
        bundle.contains("Copyright 2019 statiolake")
            && bundle.contains("Permission is hereby granted")
    );
    assert!(!bundle.contains("kmerge") && !bundle.contains("///") && !bundle.contains("dice_core"));
    assert_eq!(bundle, desk.bundle("main.rs"));
    let expected = "[2, 1] a→b 1 21 [120] 6 true\n";
    desk.assert_prints_everywhere(&bundle, "3\n2 3 1 bab xy 5 2", expected);
}

#[test]
fn a_slices_methods_do_not_bring_those_of_itertools() {
    let program = |body: &str| {
        let desk =
            Desk::with("main.rs", &format!("use itertools::Itertools;\nfn main() {{ {body} }}"));
        (desk.bundle("main.rs"), desk)
    };
    let (bundle, desk) = program(
        r#"let all = (1..=4).collect_vec();
        for pair in all.chunks(2) { let first = pair.get(0); print!("{first:?}") }"#,
    );
    assert!(!bundle.contains("IntoChunks") && !bundle.contains("IteratorIndex"));
    assert!(!bundle.contains("HashMap"), "an import that nothing needs is kept");
    desk.assert_prints_everywhere(&bundle, "", "Some(1)Some(3)");

    let (bundle, desk) =
        program(r#"for pair in &(0..9).get(1..5).chunks(2) { print!("{}", pair.sum::<u8>()) }"#);
    desk.assert_prints_everywhere(&bundle, "", "37");
}

#[test]
fn shared_imports_stay_inside_their_library() {
    let source = r#"use dice_core::{tour::*, *};
        mod mine { pub const ROLL: u8 = 1; pub const NEVER: u8 = 2; pub struct Reverse; }
        use mine::*;
        fn main() {
            let (lane, _) = (Grid::filled(1, 3, true), Reverse);
            let end = Stop::new(Cell::new(0, 2), |_| true);
            print!("{ROLL} {NEVER} {:?}", distance(&lane, State::default(), end));
        }"#;
    let desk = Desk::with("main.rs", source);
    let bundle = desk.bundle("main.rs");
    assert_eq!(bundle.matches("set::OrientationSet").count(), 1, "it is imported once");
    desk.assert_prints_everywhere(&bundle, "", "1 2 Some(2)");
}

#[test]
fn traveling_cube_leaves_a_quarter_of_its_judges_limit_free() {
    let desk =
        Desk::with("main.rs", include_str!("../../../../../crates/traveling-cube/src/main.rs"));
    let bundle = desk.bundle("main.rs");
    assert!(bundle.len() <= 48 * 1024, "{} bytes", bundle.len());
}

#[test]
fn modules_macros_and_imports_are_followed() {
    let desk = Desk::with(
        "main.rs",
        r#"#!/usr/bin/env run
#![allow(dead_code)]
#[macro_use]
extern crate proconio;
extern crate itertools as tools;
mod either { pub const NAME: &str = "mine"; }
#[macro_use]
mod outer;
#[path = "elsewhere/odd name.rs"]
mod odd;
mod unused { pub fn spare() {} }
use either::NAME;
use outer::inner::{self, Turn::*};

// Unused, and kept all the same.
fn spare() {}
const WIDTH: usize = 3;
thread_local! { static CALLS: u8 = 7; }

fn main() {
    input! { n: u8 }
    #[cfg(feature = "local")]
    dropped_call();
    #[cfg(all(not(test), any(unix, feature = "local")))]
    let system = "unix";
    let side = tools::Either::<u8, u8>::Left(n).flip().right();
    let turn = match Left { Left => inner::top(), #[cfg(test)] dropped_arm => 0, Right => 0 };
    print!("{NAME} {n:WIDTH$} {system} {side:?} {turn} {}", cfg!(feature = "local"));
    println!(" {} {} {}", twice!(n), odd::beside::pairs(), CALLS.with(|calls| *calls));
}

#[cfg(test)]
mod dropped_tests;
"#,
    );
    desk.write(
        "outer.rs",
        "pub mod inner;
        pub fn double(n: u8) -> String { itertools::join(&[n, n], \"\") }
        #[macro_export]
        macro_rules! twice { ($n:expr) => { $crate::outer::double($n) + &itertools::join(0..1, \"\") }; }",
    );
    desk.write(
        "outer/inner/mod.rs",
        "//! Kept as written.
        use {core::cmp::max, dice_core::{Die as Cube, Direction::*, *}};
        pub enum Turn { Left, Right }
        mod deep { pub fn zero() -> u8 { 0 } }
        pub fn top() -> u8 {
            use deep::zero;
            use ::dice_core::Spin::{self, Clockwise};
            let spin: Spin = Clockwise;
            max(zero(), Cube::STANDARD.spin(spin).roll(North)[Face::Top])
        }",
    );
    desk.write("elsewhere/odd name.rs", "use itertools::Itertools as _; pub mod beside;");
    desk.write(
        "elsewhere/beside.rs",
        "use itertools::{self, *};
        pub fn pairs() -> usize { (0..4).tuple_combinations::<(_, _)>().count() + itertools::rev(0..1).count() }",
    );
    let bundle = desk.bundle("main.rs");
    assert!(!bundle.contains("dropped") && !bundle.contains("(feature"), "{bundle:.2000}");
    assert!(bundle.contains("// Unused, and kept all the same.\nfn spare() {}"));
    assert!(bundle.contains("//! Kept as written.") && bundle.contains("any(unix)"));
    desk.assert_prints_everywhere(&bundle, "4", "mine   4 unix Some(4) 3 false 440 7 7\n");
}

#[test]
fn a_packages_own_library_is_inlined_readably() {
    let manifest = "[workspace]\n[package]\nname = 'my-own'\nedition = '2021'";
    let desk = Desk::with("Cargo.toml", manifest);
    desk.write("src/main.rs", "use my_own::say;\nfn main() { say!() }");
    desk.write(
        "src/lib.rs",
        "// why
        pub fn word() -> u8 { crate::ONE }
        const ONE: u8 = 1;
        pub fn spare() {}
        #[macro_export] macro_rules! say { () => { println!(\"{}\", $crate::word()) } }",
    );
    let mut bundler = desk.rooted("bundle my-own --no-verify");
    let bundle = Outcome::of(&mut bundler).expect(0, &[]).stdout;
    assert!(bundle.contains("// why") && bundle.contains("pub fn spare() {}"), "{bundle}");
    desk.assert_prints_everywhere(&bundle, "", "1\n");
}

#[test]
fn our_solutions_stay_small() {
    let desk = Desk::new();
    for (name, most_kib) in [("traveling-cube", 63), ("dont-rotate-dice", 40)] {
        assert!(desk.bundle(name).len() <= most_kib * 1024);
    }
}

#[test]
fn what_only_a_macro_names_is_kept() {
    let source = r#"
        macro_rules! apply { ($outer:ident, $inner:ident: $n:expr) => { $outer!($inner($n)) } }
        macro_rules! negate { ($n:expr) => { -$n } }
        macro_rules! wrap { ($($item:item)*) => { mod wrapped { $($item)* } } }
        fn square(n: i32) -> i32 { n * n }
        wrap! { pub fn joined() -> String { itertools::join(0..2, "+") } }
        fn main() { print!("{} {}", apply!(negate, square: 3), wrapped::joined()) }"#;
    let desk = Desk::with("main.rs", source);
    desk.assert_prints_everywhere(&desk.bundle("main.rs"), "", "-9 0+1");
}

#[test]
fn modules_that_all_import_each_other_are_no_harder() {
    let globs: String = (0..40).map(|n| format!("use crate::m{n}::*;")).collect();
    let modules = (0..40).map(|n| {
        format!(
            "mod m{n} {{ {} pub fn f{n}() {{}} }}",
            globs.replace(&format!("use crate::m{n}::*;"), "")
        )
    });
    let source =
        format!("{globs} {} fn main() {{ f39(); print!(\"done\") }}", modules.collect::<String>());
    let desk = Desk::with("main.rs", &source);
    desk.assert_prints_everywhere(&desk.bundle("main.rs"), "", "done");
}

#[test]
fn fastout_is_written_out_and_buffers() {
    let source = r#"use proconio::{fastout as fast, input};
        #[fast]
        pub fn rest(_: [u8; { 1 }]) -> u8 { #![allow(unused)] print!("{}", 1); println!(); return 2 }
        #[proconio::fastout]
        fn main() {
            input! { n: u8 }
            print!("{n}");
            // That is still in the buffer, and this goes round it.
            std::print!("first ");
            let two = rest([0]);
            println!("{two}");
        }"#;
    let desk = Desk::with("main.rs", source);
    desk.assert_prints_everywhere(&desk.bundle("main.rs"), "7", "first 1\n72\n");
}

#[test]
fn under_fastout_an_old_range_pattern_builds_in_every_edition() {
    let source = r#"macro_rules! span { ($low:tt ... $high:tt) => { $high - $low } }
        #[proconio::fastout]
        fn main() {
            let _printf: Option<unsafe extern "C" fn(*const u8, ...) -> i32> = None;
            let size = match span!(2...7) { 0...9 => "small...", _ => "large" };
            println!("{}", size);
        }"#;
    let desk = Desk::with("main.rs", source);
    desk.assert_prints_everywhere(&desk.bundle("main.rs"), "", "small...\n");
}
