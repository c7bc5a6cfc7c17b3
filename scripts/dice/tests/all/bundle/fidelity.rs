//! Ways in which a bundle could differ from its source without a word.

use crate::desk::{Desk, Outcome};

#[track_caller]
fn assert_prints(source: &str, expected: &str) -> String {
    let desk = Desk::with("main.rs", source);
    let bundle = desk.bundle("main.rs");
    desk.assert_prints_everywhere(&bundle, "2", expected);
    bundle
}

#[test]
fn the_solutions_macros_do_not_reach_into_a_library() {
    let source = r#"//! Asserts are switched off for speed.
        #![allow(unused)]
        #[cfg(test)]
        mod tests {}
        macro_rules! assert { ($($all:tt)*) => { () } }
        fn main() {
            assert!(false);
            let grid = dice_core::Grid::new(2, 2, vec![1, 2, 3, 4]);
            print!("{:?}", std::panic::catch_unwind(|| grid[dice_core::Cell::new(0, 3)]).ok());
        }"#;
    let bundle = assert_prints(source, "None");
    assert!(bundle.starts_with("//! Asserts") && bundle.contains("The libraries come first"));
}

#[test]
fn a_macro_that_no_library_calls_leaves_the_solution_first() {
    let source = r#"macro_rules! max { ($a:expr) => { $a } }
        fn main() { proconio::input! { n: u8 } print!("{}", max!(n)) }"#;
    assert!(assert_prints(source, "2").starts_with(source));
}

#[test]
fn a_macros_arguments_stay_as_written() {
    let source = r#"#[macro_use] extern crate itertools;
        macro_rules! show { ($e:expr) => { println!("{} = {:?}", stringify!($e), $e) } }
        mod inner { pub fn run() { show!(itertools::max(0..3)); show!(izip!(0..1, 1..2).next()); } }
        fn main() {
            mod local { pub fn run() { show!(itertools::min(0..3)); } }
            show!(core::cmp::max(1, 2));
            show!(cfg!(not(test)));
            inner::run();
            local::run();
        }"#;
    let expected =
        "core::cmp::max(1, 2) = 2\ncfg!(not(test)) = true\nitertools::max(0..3) = Some(2)\n\
        izip!(0..1, 1..2).next() = Some((0, 1))\nitertools::min(0..3) = Some(0)\n";
    assert_prints(source, expected);
}

#[test]
fn arguments_that_need_a_rewrite_are_refused_only_if_they_can_be_quoted() {
    let main = "fn main() {\n print!(\"{:?}\", ::itertools::max(0..3)) }";
    assert_prints(main, "Some(2)");
    let desk = Desk::with("main.rs", &format!("{main} const NAME: &str = stringify!(a);"));
    desk.run("bundle main.rs --no-verify").expect(1, &["main.rs:2: `::itertools", "`stringify!`"]);
}

#[test]
fn cfg_attr_chooses_a_modules_file_on_the_judge() {
    let source = r#"#[allow(unused)]
        #[cfg_attr(windows, path = "absent.rs")]
        #[cfg_attr(
            chosen,
            path = "chosen.rs",
        )]
        #[cfg_attr(not(test), macro_use)]
        pub mod system;
        fn main() { print!("{}", name!()) }"#;
    let desk = Desk::with("main.rs", source);
    desk.write("chosen.rs", "macro_rules! name { () => { \"chosen\" } }");
    desk.write("system.rs", "macro_rules! name { () => { \"plain\" } }");
    desk.assert_prints_everywhere(&desk.bundle("main.rs"), "", "plain");
    desk.compile("rustc".as_ref(), "2021", "--cfg=chosen");
    assert_eq!(Outcome::of(&mut desk.command(desk.path("bundle"))).stdout, "chosen");
}

#[test]
fn cfg_attr_can_hold_fastout() {
    let source = r#"#[cfg_attr(not(debug_assertions), inline, proconio::fastout)]
        fn main() { print!("buffered"); std::print!("direct ") }"#;
    assert_prints(source, "direct buffered");
}

#[test]
fn fastout_flushes_at_the_end_of_the_body_but_not_on_a_return() {
    let source = r#"struct Loud;
        impl Drop for Loud { fn drop(&mut self) { print!("dropped ") } }
        #[proconio::fastout]
        fn say(returns: bool) { let _loud = Loud; print!("{} ", returns); if returns { return } }
        fn main() { say(false); say(true); std::process::abort() }"#;
    let desk = Desk::with("main.rs", source);
    desk.write("bundle.rs", desk.bundle("main.rs"));
    desk.compile("rustc".as_ref(), "2021", "--emit=link");
    let output = desk.command(desk.path("bundle")).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "dropped false ");
}

#[test]
fn code_that_is_off_on_the_judge_needs_no_files() {
    let source = r#"#[cfg(not(ONLINE_JUDGE))] mod debugging;
        #[cfg(debug_assertions)] mod checks { mod deeper; }
        #[cfg(windows)] const SAMPLE: &str = include_str!("sample.txt");
        fn main() { print!("1") }"#;
    assert_prints(source, "1");
    let refusal = "main.rs:1: there is no file for the module `debugging`";
    Desk::with("main.rs", source)
        .run("bundle main.rs --no-verify --judge atcoder")
        .expect(1, &[refusal]);
}

#[test]
fn the_solutions_lint_levels_do_not_reach_into_a_library() {
    let source = r#"#![forbid(unsafe_code)] #![deny(unreachable_pub, reason = "tidy")]
        fn main() { proconio::input! { n: u8 } print!("{}", n) }"#;
    let desk = Desk::with("main.rs", source);
    desk.write("bundle.rs", desk.bundle("main.rs"));
    desk.compile("rustc".as_ref(), "2021", "--emit=metadata");
}

#[test]
fn a_path_from_the_root_is_found_after_any_keyword() {
    let source = r#"fn main() {
        let mut left = vec![1, 2];
        while ::itertools::max(&left).is_some() { left.pop(); }
        let ::itertools::Either::Left(one) = ::itertools::Either::<u8, u8>::Left(1) else { return };
        let two = loop { break ::itertools::max(0..3) };
        let three = 'outer: loop { break 'outer (::itertools::max(0..4)) };
        print!("{} {} {:?} {:?}", left.len(), one, two, three);
        print!(" {:?}", 'inner: loop { break 'inner ::itertools::max(0..5) })
    }"#;
    assert_prints(source, "0 1 Some(2) Some(3) Some(4)");
}
