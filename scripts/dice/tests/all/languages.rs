//! Solutions in each language. Only Rust's compiler is sure to be installed.

use crate::desk::{checkout, Desk, Outcome, CUBE};

/// A desk whose one case wants the sum of 2 and 3.
pub fn desk() -> Desk {
    let desk = Desk::new();
    desk.case("one", "2 3\n", "5\n");
    desk
}

pub fn judge(desk: &Desk, file: &str, variables: &[(&str, &str)]) -> Outcome {
    let mut judge = desk.program(&format!("test {CUBE} --cases cases --json --solution"));
    Outcome::of(judge.arg(file).envs(variables.iter().copied()))
}

pub fn verdict(desk: &Desk, file: &str) -> String {
    judge(desk, file, &[]).column("verdict").remove(0)
}

/// Saves `source` as `file`, and checks that it is accepted with each of `notes`.
#[track_caller]
fn assert_accepted(file: &str, source: impl AsRef<[u8]>, notes: &[&str]) {
    let desk = desk();
    desk.write(file, source);
    let outcome = judge(&desk, file, &[]).expect(0, notes);
    assert_eq!(
        outcome.stderr.contains("does not compile"),
        !notes.is_empty(),
        "{}",
        outcome.stderr
    );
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
    let decoys =
        b"/* \xff\npublic class Old {} */ class Main { public static void main(String[] a) {} }
        public class Real { public static void main(String[] a) {
            System.out.println(System.getProperty(\"ONLINE_JUDGE\") == null ? 0 : 5); } }";
    assert_accepted("mine.java", decoys, &[]);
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

#[test]
fn rust_knows_that_it_is_judged_and_may_be_of_any_edition() {
    let judged = r#"fn main() {
        if cfg!(ONLINE_JUDGE) && option_env!("ONLINE_JUDGE").is_some() { print!("5") } }"#;
    let utf16: Vec<u8> =
        format!("\u{feff}{judged}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_accepted("a.rs", utf16, &[]);
    let chain = r#"fn main() { if let Some(n) = Some(5) && n > 0 { print!("{n}") } }"#;
    assert_accepted("a.rs", chain, &["built as edition 2024"]);
    assert_accepted(
        "a.rs",
        r#"fn main() { let async = 5; print!("{}", async) }"#,
        &["edition 2015"],
    );
}

#[test]
fn a_table_entry_adds_a_language() {
    let desk = desk();
    desk.write(
        "testcases/p/problem.toml",
        "title = 'P'\nlimits = { time_seconds = 5, memory_mib = 64 }",
    );
    let table = std::fs::read_to_string(checkout().join("scripts/languages.toml")).unwrap();
    let entry = "[Text]\nextensions = ['txt']\ncompile = 'cp {source} {build}/copy'\nrun = 'cat {build}/copy'";
    desk.write("scripts/languages.toml", format!("{table}\n{entry}"));
    desk.write("testcases/p/one.in", "");
    desk.write("testcases/p/one.out", "5");
    let run =
        || Outcome::of(desk.rooted("test p --solution a.txt").env("CARGO_TARGET_DIR", "target"));
    for (text, status) in [("5", 0), ("6", 1)] {
        desk.write("a.txt", text);
        run().expect(status, &["1 case"]);
    }
    desk.write("scripts/languages.toml", "[Text]\nextensions = 'txt'");
    run().expect(2, &["languages.toml", "line 2", "expected a sequence"]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_get_a_standard_that_takes_them() {
    let main = "#ifdef ONLINE_JUDGE\nint main() { BODY; return puts(\"5\") < 0; }\n#endif";
    let with = |start: &str, body: &str| {
        format!("#include <stdio.h>\n{start}\n{}", main.replace("BODY", body))
    };
    assert_accepted("a.cxx", with("", "auto n = 0uz; if consteval { }"), &[]);
    assert_accepted(
        "a.cpp",
        with("#include <cstddef>\nusing namespace std; int byte;", "byte = 1"),
        &["as C++14"],
    );
    assert_accepted("a.cpp", with("int concept[2];", "auto [a, b] = concept"), &["as C++17"]);
    assert_accepted("a.cpp", with("", "char line[9]; gets(line)"), &["as C++11"]);
    assert_accepted("a.c", with("#include <math.h>\nvolatile double new;", "new = sin(new)"), &[]);
}

#[test]
#[ignore = "needs g++"]
fn cxx_may_hold_arguments_or_be_old_and_a_plain_error_is_tried_only_twice() {
    let desk = desk();
    let logged = format!("echo \"$*\" >>{}; exec g++ \"$@\"", desk.quoted("log"));
    desk.script("new", &logged);
    desk.script(
        "old",
        "case $* in *++2b*) echo \"unknown '-std=gnu++2b'\" >&2; exit 1; esac; exec g++ \"$@\"",
    );
    desk.write("a.cpp", "#include <cstdio>\nint main() { printf(\"%d\", A + B); }");
    let outcome = judge(&desk, "a.cpp", &[("CXX", "./old -DA=2"), ("CXXFLAGS", "-DB='1 + 2'")]);
    assert!(!outcome.expect(0, &[]).stderr.contains("does not compile"));
    judge(&desk, "a.cpp", &[("CXX", "./new")]).expect(1, &["was not declared"]);
    assert_eq!(desk.read("log").matches(" -o ").count(), 2);
}

#[test]
#[ignore = "needs kotlinc"]
fn kotlin_is_compiled_and_knows_that_it_is_judged() {
    let source = r#"fun main() {
        if (System.getProperty("ONLINE_JUDGE") != null) println(readln().split(" ").sumOf { it.toInt() }) }"#;
    assert_accepted("my sum.kt", source, &[]);
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn python_may_be_another_interpreter() {
    let desk = desk();
    desk.write(
        "a.py",
        "import os, sys\nif 'ONLINE_JUDGE' in os.environ and 'PyPy' in sys.version: print(5)",
    );
    judge(&desk, "a.py", &[("PYTHON", "pypy3")]).expect(0, &[]);
    judge(&desk, "a.py", &[("PYTHON", "")]).expect(1, &["WA"]);
}

#[test]
#[ignore = "needs python3"]
fn a_folder_starts_from_its_main_file_or_from_the_only_one_that_nothing_imports() {
    let desk = desk();
    desk.write("two/aid.py", "remainder = 5");
    desk.write("two/answer.py", "from aid import remainder\nprint(remainder)");
    assert_eq!(verdict(&desk, "two"), "AC");
    desk.write("two/brute.py", "print(6)");
    assert_eq!(verdict(&desk, "two"), "AC");
    desk.write("two/other.py", "print(6)");
    judge(&desk, "two", &[]).expect(2, &["could start from any of answer.py and other.py"]);
    desk.write("two/main.py3", "print(7)");
    judge(&desk, "two", &[]).expect(1, &[r#"got \"7\""#]);
}

#[test]
fn text_with_no_interpreter_line_never_reaches_a_shell() {
    let desk = desk();
    desk.script("notes", "");
    desk.write("notes", format!("touch {}", desk.quoted("ran")));
    judge(&desk, "notes", &[]).expect(2, &["no `#!` line"]);
    assert!(!desk.path("ran").exists());
}

#[test]
#[ignore = "needs a JDK"]
fn java_has_the_heap_the_encoding_and_the_locale_of_a_contest() {
    let desk = Desk::new();
    desk.case("one", "", "å 1.25\n");
    let source = r#"class A { public static void main(String[] x) {
        int[] held = new int[INTS];
        System.out.printf("\u00e5 %.2f%n", 1.25 + held[5]); } }"#;
    let elsewhere = [("LC_ALL", "C"), ("JAVA_TOOL_OPTIONS", "-XX:MaxRAM=128m -Duser.language=de")];
    for (ints, expected) in [("12000000", "AC"), ("90000000", "MLE")] {
        desk.write("A.java", source.replace("INTS", ints));
        assert_eq!(judge(&desk, "A.java", &elsewhere).column("verdict"), [expected]);
    }
}

#[test]
#[ignore = "needs clang and libc++"]
fn a_compiler_that_lacks_the_whole_library_header_is_given_one() {
    let desk = desk();
    let source = "#include <bits/stdc++.h>\nint main() { std::cout << std::set{5}.size() + _LIBCPP_VERSION * 0 + 4; }";
    desk.write("a.cpp", source);
    judge(&desk, "a.cpp", &[("CXX", "clang++ -stdlib=libc++")]).expect(0, &[]);
}
