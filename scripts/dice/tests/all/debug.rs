//! From a failure to its cause.

use crate::desk::{Desk, Outcome, CUBE};
use crate::languages::desk;

#[track_caller]
fn assert_only_debug_finds(file: &str, source: &str, parts: &[&str]) {
    let desk = desk();
    desk.write(file, source);
    let call = format!("test {CUBE} --cases cases --solution {file}");
    desk.run(&call).expect(0, &[]);
    desk.run(&format!("{call} --debug"))
        .expect(1, &["(80 s, 1024 MiB)", "1 RE", "--debug"])
        .expect(1, parts);
}

#[test]
#[ignore = "builds the crates again"]
fn rust_finds_an_overflow_and_the_workspace_builds_too() {
    let source = "fn main() { proconio::input! { a: u8 }\nprint!(\"{}\", a * 128 + 5) }";
    assert_only_debug_finds("a.rs", source, &["at a.rs:2", "multiply with overflow", "backtrace"]);
    Desk::new().run(&format!("test {CUBE} --debug")).expect(0, &[]);
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_find_an_overflow_and_a_bad_index() {
    let with = |start, fault| {
        format!("#include <stdio.h>\n{start}\nint main() {{ int unused;\n{fault}; puts(\"5\"); }}")
    };
    let overflow = with("volatile int n = 2000000000;", "n += n");
    assert_only_debug_finds("a.c", &overflow, &["at a.c:4", "integer overflow", "unused variable"]);
    let past_the_end =
        with("#include <stdlib.h>", "volatile char *p = malloc(1); p[unused = 1] = 0");
    assert_only_debug_finds("a.c", &past_the_end, &["at a.c:4"]);
    let bad_index = with("#include <vector>", "std::vector<int> v(9); v.pop_back(); v[8] = 1");
    assert_only_debug_finds("a.cpp", &bad_index, &["at a.cpp:4", "Assertion"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_checks_its_assertions() {
    let source = "public class A { public static void main(String[] a) {\nassert false; System.out.print(5); } }";
    assert_only_debug_finds("mine.java", source, &["at A.java:2", "AssertionError"]);
}

#[test]
fn only_the_first_failure_is_shown_in_full() {
    let desk = Desk::new();
    for number in 1..=50 {
        desk.case(&number.to_string(), &"given\n".repeat(99), "same\nwanted\n");
    }
    desk.script("wrong", "echo same; echo other; seq 500 >&2");
    let call = format!("test {CUBE} --cases cases --solution wrong");
    let parts = ["given", "87 more lines", "-   2 | wanted", "+   2 | other", " 500\n", "50 WA"];
    let outcome = desk.run(&call).expect(1, &parts);
    assert!(outcome.stdout.lines().count() < 90, "{}", outcome.stdout);
    desk.run(&format!("{call} --fail-fast")).expect(1, &["1 case: 1 WA"]);
}

#[test]
fn a_case_is_a_name_a_folder_or_standard_input() {
    let desk = Desk::new();
    for name in ["a", "more/a", "more/b.1"] {
        desk.case(name, "", "");
    }
    desk.script("cat", "cat");
    let call = |case| format!("test {CUBE} --cases cases --solution cat --case {case}");
    let chosen = |case| desk.run(&(call(case) + " --json")).column("case");
    assert_eq!(chosen("a"), ["a"]);
    assert_eq!(chosen("b.1"), ["more/b.1"]);
    assert_eq!(chosen("more"), ["more/a", "more/b.1"]);
    assert_eq!(chosen("cases/traveling-cube/more"), ["a", "b.1"]);
    desk.run(&call("c")).expect(2, &["c is no file"]);

    desk.write("typed", "hello\n");
    let typed = std::fs::File::open(desk.path("typed")).unwrap();
    Outcome::of(desk.program(&call("-")).stdin(typed)).expect(1, &["UNCHECKED", "hello"]);
}

#[test]
fn a_replay_shows_all_of_standard_error_whatever_the_verdict() {
    let desk = Desk::new();
    desk.write_all(
        "p",
        &[("ac.in", "1"), ("ac.out", "1"), ("wa.in", "1"), ("wa.out", "2"), ("open.in", "")],
    );
    desk.script("talks", "seq -f 'step %g.' 9000 >&2; cat");
    for (case, status) in [("ac", 0), ("wa", 1), ("open", 1)] {
        desk.run(&format!("test ./p talks --case {case}"))
            .expect(status, &["step 1.", "step 4500."]);
    }
    assert!(!desk.run("test ./p talks").stdout.contains("step 1."));
}
