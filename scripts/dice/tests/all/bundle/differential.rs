//! Programs that a careless cut would change. Each must print the same from its bundle as it
//! does when Cargo builds it.

use crate::desk::{Desk, Outcome};

const TEAM_LIBRARY: &str = r#"
    #![deny(warnings)]
    pub mod guards {
        pub struct Loud(pub u8);
        macro_rules! noisy { ($t:ty) => { impl Drop for $t { fn drop(&mut self) { println!("{}", self.0) } } } }
        macro_rules! all_noisy { ($($t:ty),*) => { $(noisy!($t);)* } }
        all_noisy!(Loud);
    }
    pub mod notes {
        macro_rules! noted { ($(#[doc = $line:literal])* $name:ident) => { pub const $name: &str = concat!($($line),*); } }
        noted! { /** Its own text. */ NOTE }
        pub fn spelt() -> &'static str { stringify!(a + b.c (d,e)) }
    }
    pub struct Secretive;
    impl Secretive {
        pub(crate) fn word(&self) -> &str { "private" }
        pub fn tell(&self) -> &str { self.word() }
    }
    pub trait Zero { const ZERO: Self; }
    impl Zero for u8 { const ZERO: u8 = 0; }
    pub mod prelude { pub use crate::Zero as _; pub use itertools::Itertools; }
    #[macro_export] macro_rules! ask_caller { () => { callers_own() + $crate::helper!() } }
    #[macro_export] macro_rules! helper { () => { 1 } }
"#;

const PROGRAMS: [&str; 18] = [
    "fn main() { let _loud = team::guards::Loud(7); }",
    r#"fn main() { print!("{} {}", team::notes::NOTE, team::notes::spelt()) }"#,
    r#"trait Word { fn word(&self) -> &str { "the trait's" } } impl Word for team::Secretive {}
       fn main() { print!("{} {}", team::Secretive.word(), team::Secretive.tell()) }"#,
    r#"use team::prelude::*; fn main() { print!("{}", [u8::ZERO].iter().join("")) }"#,
    r#"#[macro_use] extern crate team; fn callers_own() -> u8 { 2 } fn main() { print!("{}", ask_caller!()) }"#,
    r#"const N: u8 = 1; mod inner { pub const N: u8 = 2; } fn main() { use inner::*; print!("{N}") }"#,
    r#"use itertools::Itertools; macro_rules! call { ($on:expr, $method:ident) => { $on.$method() } }
       fn main() { print!("{:?}", call!(call!([2, 1, 2].iter(), unique), collect_vec)) }"#,
    r#"macro_rules! from { ($lib:ident) => { $lib::join(0..2, "+") } } fn main() { print!("{}", from!(itertools)) }"#,
    r#"macro_rules! start { () => { extern crate itertools as tools; use tools::Itertools; } } start!();
       fn main() { print!("{}", (0..2).join("+")) }"#,
    r#"use itertools::{self, Itertools}; fn main() { print!("{}", itertools::rev(0..2).join("+")) }"#,
    r#"use itertools; mod a { pub fn f() -> String { itertools::join(0..2, "") } } fn main() { print!("{}", a::f()) }"#,
    r#"mod a { mod itertools { pub fn max(_: [u8; 1]) -> u8 { 9 } } pub fn f() -> u8 { itertools::max([1]) } }
       fn main() { print!("{} {:?}", a::f(), itertools::max([1])) }"#,
    r#"mod a { enum Way { Up = 1 } pub fn f() -> u8 { enum Way { Up = 2 } use Way::*; Up as u8 } } fn main() { print!("{}", a::f()) }"#,
    r#"mod mine { pub mod core { pub const N: u8 = 3; } } use mine::*; fn main() { print!("{}", core::N) }"#,
    r#"#[macro_use] extern crate itertools;
       fn main() { macro_rules! izip { ($a:expr) => { "mine" } } print!("{} {}", izip!(0), iproduct!(0..2, 0..2).count()) }"#,
    r#"fn main() { mod local { pub fn f() -> String { itertools::join(0..2, "") } } print!("{}", local::f()) }"#,
    r#"struct Twice; impl proconio::source::Readable for Twice { type Output = u8;
           fn read<R: std::io::BufRead, S: proconio::source::Source<R>>(from: &mut S) -> u8 { 2 * u8::read(from) } }
       fn main() { proconio::input! { from proconio::source::once::OnceSource::from("4"), n: Twice } print!("{n}") }"#,
    r#"use dice_core::*; trait Lane { fn row(&self, _: usize) -> &str { "mine" } } impl Lane for Grid<u8> {}
       fn main() { print!("{} {}", Grid::new(1, 1, vec![0]).row(0), Die::STANDARD) }"#,
];

/// The checkout, with `dependency` added to the template.
fn checkout_with(dependency: &str) -> Desk {
    let desk = Desk::with_checkout();
    let manifest = "scripts/solution-template/Cargo.toml";
    desk.write(
        manifest,
        desk.read(manifest).replace("[dependencies]", &format!("[dependencies]\n{dependency}")),
    );
    desk
}

/// What the bundle of `solution` prints, and what the bundler said.
fn bundled(desk: &Desk, solution: &str) -> [String; 2] {
    let said = Outcome::of(&mut desk.rooted(&format!("bundle {solution} -o bundle.rs")))
        .expect(0, &[])
        .stderr;
    desk.compile("rustc".as_ref(), "2021", "--emit=link");
    [Outcome::of(&mut desk.command(desk.path("bundle"))).expect(0, &[]).stdout, said]
}

fn judge(desk: &Desk, arguments: &str) -> Outcome {
    Outcome::of(&mut desk.rooted(arguments))
}

#[test]
#[ignore = "slow"]
fn each_prints_the_same_whole_and_cut_to_fit() {
    let desk = checkout_with("team = { path = '../../crates/team' }");
    desk.write(
        "crates/team/Cargo.toml",
        "[package]\nname = 'team'\nedition = '2021'\n[dependencies]\nitertools.workspace = true",
    );
    desk.write("crates/team/src/lib.rs", TEAM_LIBRARY);
    let ballast =
        format!("\n#[allow(dead_code)] const BALLAST: &str = \"{}\";", "x".repeat(70 << 10));
    let file_of = |index: usize| format!("scripts/solution-template/src/bin/program{index}.rs");
    for (index, program) in PROGRAMS.iter().enumerate() {
        desk.write(&file_of(index), program);
    }
    let mut cargo = desk.command("cargo");
    cargo.args(["build", "--package", "solution-template"]).env_remove("CARGO_TARGET_DIR");
    Outcome::of(&mut cargo).expect(0, &[]);

    for (index, program) in PROGRAMS.iter().enumerate() {
        let mut built = desk.command(desk.path(&format!("target/debug/program{index}")));
        let expected = Outcome::of(&mut built).expect(0, &[]).stdout;
        assert!(!expected.is_empty());
        for (source, is_cut) in
            [(program.to_string(), false), (program.to_string() + &ballast, true)]
        {
            desk.write(&file_of(index), source);
            let [printed, said] = bundled(&desk, &format!("program{index} --no-verify"));
            assert_eq!((&printed, said.contains(" cut")), (&expected, is_cut), "{program}\n{said}");
        }
    }
}

#[test]
#[ignore = "slow, and fetches a crate"]
fn a_crate_in_the_template_is_there_for_loose_files_new_crates_and_bundles() {
    let desk = checkout_with("ac-library-rs = '0.2'");
    let source = r#"use ac_library::{Dsu, Max, ModInt998244353 as Mint, Segtree};
        #[proconio::fastout] fn main() {
            let mut sets = Dsu::new(3);
            sets.merge(0, 2);
            println!("{} {} {}", sets.size(2), Mint::new(2).pow(30), Segtree::<Max<u8>>::from(vec![4, 9]).all_prod());
        }"#;
    desk.write("main.rs", source);
    let expected = "2 75497471 9\n";
    assert_eq!(bundled(&desk, "main.rs")[0], expected);
    Outcome::of(&mut desk.rooted("bundle main.rs --judge atcoder -o atcoder.rs")).expect(0, &[]);
    assert_eq!(desk.read("atcoder.rs").trim_end(), source);

    judge(&desk, "new sets").expect(0, &[]);
    desk.write("crates/sets/src/main.rs", source);
    desk.write("testcases/sets/one.in", "");
    desk.write("testcases/sets/one.out", expected);
    judge(&desk, "test sets").expect(0, &["1 AC"]);
    judge(&desk, "test sets --solution main.rs").expect(0, &["1 AC"]);
    assert_eq!(bundled(&desk, "sets")[0], expected);
}
