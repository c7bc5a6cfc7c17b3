//! Solutions in each language. Only Rust's compiler is sure to be installed.

use crate::desk::{Desk, CUBE};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.case("one", "2 3\n", "5\n");
    desk
}

fn verdict(desk: &Desk, file: &str) -> String {
    let mut judge = desk.program(&format!("test {CUBE} --cases cases --json --solution"));
    crate::desk::Outcome::of(judge.arg(file)).column("verdict").remove(0)
}

#[test]
fn rust_gets_the_crates_and_is_rebuilt_when_a_module_changes() {
    let desk = desk();
    let main = "mod part; use itertools::Itertools;
        #[proconio::fastout] fn main() {
            proconio::input! { v: [u8; 2] }
            println!(\"{}\", v.into_iter().sum1::<u8>().unwrap() * dice_core::Die::STANDARD[part::SIDE]);
        }";
    desk.write("my team/a b.rs", main);
    for (side, expected) in [("Top", "AC"), ("East", "WA")] {
        let part = format!("pub const SIDE: dice_core::Face = dice_core::Face::{side};");
        desk.write("my team/part.rs", part);
        assert_eq!(verdict(&desk, "my team/a b.rs"), expected);
    }
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_rebuilt_when_a_header_changes() {
    let desk = desk();
    let main = "\u{feff}#include <cstdio>\n#include \"sum.h\"\nint main() { printf(\"%d\", SUM); }";
    desk.write("$my team/main.cc", main);
    for (sum, expected) in [("5", "AC"), ("6", "WA"), ("?", "CE"), ("5", "AC")] {
        desk.write("$my team/sum.h", format!("#define SUM {sum}"));
        assert_eq!(verdict(&desk, "$my team/main.cc"), expected);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_may_name_its_class_freely_and_make_garbage() {
    let desk = desk();
    let main = "{ static byte[] junk; public static void main(String[] a) {
        for (int i = 0; i < 5000; i++) junk = new byte[100000];
        System.out.println(5); } }";
    for start in ["\u{feff}public class Main", "package a.b;\npublic final class Dice", "class Any"]
    {
        desk.write("mine.java", format!("{start} {main}"));
        assert_eq!(verdict(&desk, "mine.java"), "AC", "{start}");
    }
    desk.write("mine.java", "class Main {");
    assert_eq!(verdict(&desk, "mine.java"), "CE");
}

#[test]
#[ignore = "needs python3"]
fn python_gets_ce_for_bad_syntax_and_leaves_no_cache() {
    let desk = desk();
    desk.write("part.py", "total = sum(map(int, input().split()))");
    desk.write("main.py", "import part\nprint(part.total)");
    assert_eq!(verdict(&desk, "main.py"), "AC");
    assert!(!desk.path("__pycache__").exists());
    desk.write("main.py", "print(");
    assert_eq!(verdict(&desk, "main.py"), "CE");
}
