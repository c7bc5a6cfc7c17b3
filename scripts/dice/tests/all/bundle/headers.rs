//! C and C++ with headers of their own. Each program must print 1, the one answer of `./p`.

use crate::desk::{Desk, Outcome};

/// A desk with these files, and with the problem `./p`.
fn desk_with(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    desk.write_all("p", &[("1.in", ""), ("1.out", "1\n")]);
    desk.write_all(".", files);
    desk
}

/// A program that starts with `start`, and prints the number `value`.
fn program(start: &str, value: &str) -> String {
    format!("{start}\n#include <stdio.h>\nint main(void) {{ printf(\"%d\\n\", {value}); }}\n")
}

fn bundle(desk: &Desk, arguments: &str, variables: &[(&str, &str)]) -> Outcome {
    let mut bundler = desk.program(&format!("bundle {arguments} --problem ./p"));
    Outcome::of(bundler.envs(variables.iter().copied()))
}

/// What `bundle` prints when the C compiler gets it in an empty folder, with `flag`.
fn printed_with(bundle: &str, flag: &str) -> String {
    let desk = Desk::with("bundle.c", bundle);
    Outcome::of(desk.command("gcc").args(["bundle.c", flag])).expect(0, &[]);
    Outcome::of(&mut desk.command(desk.path("a.out"))).stdout
}

#[test]
#[ignore = "needs g++ and clang++"]
fn each_header_goes_in_once_by_whatever_name_it_is_reached() {
    let start = "#include \"lib/once.h\"\n#include <guarded.h>\n\
        const char *text = R\"(\n#include \"nowhere.h\"\n)\";\n\
        #include \"link.h\"\n#include \"lib/../lib/guarded.h\"\n\
        #define NAME \"by_macro.h\"\n#include NAME\n\
        #ifdef LOCAL\n#include \"debug.h\"\n#endif\n\
        enum { first,\n#define X one\n#include \"list.inc\"\n#undef X\n#define X two\n\
        #include \"list.inc\"\n};";
    let desk = desk_with(&[
        ("a.cpp", &program(start, "once() + guarded() + by_macro == two")),
        ("lib/once.h", "#pragma once\n#include \"guarded.h\"\nint once() { return 1; }\n"),
        (
            "lib/guarded.h",
            "#ifndef G\n#define G\n#include \"once.h\"\n#include <cassert>\n\
             int guarded() { assert(__LINE__ == 5); return 1; }\n#endif // G\n",
        ),
        ("by_macro.h", "int by_macro;\n"),
        ("debug.h", "#error only here\n"),
        ("list.inc", "X,\n"),
    ]);
    std::os::unix::fs::symlink("lib/once.h", desk.path("link.h")).unwrap();
    for compiler in ["g++", "clang++"] {
        let variables = [("CXX", compiler), ("CXXFLAGS", "-isystem lib -DLOCAL")];
        let text =
            bundle(&desk, "a.cpp", &variables).expect(0, &["1 AC"]).without_warnings().stdout;
        let counts =
            ["int once", "int guarded", "X,", "#pragma"].map(|it| text.matches(it).count());
        assert_eq!(counts, [1, 1, 2, 0], "{text}");
        assert!(text.contains("#ifdef LOCAL\n#include \"debug.h\"\n#endif\n"), "{text}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_condition_that_the_judge_decides_otherwise_keeps_its_meaning() {
    let start = "#ifndef OTHERWISE\n#include \"one.h\"\n#endif\n#include \"one.h\"";
    let desk = desk_with(&[
        ("a.c", &program(start, "one() * (__LINE__ == 6)")),
        ("one.h", "#pragma once\nint one(void) { return 1; }\n"),
    ]);
    let text = bundle(&desk, "a.c", &[]).expect(0, &["1 AC"]).stdout;
    assert_eq!(printed_with(&text, "-DOTHERWISE"), "1\n");
}

#[test]
#[ignore = "needs gcc"]
fn headers_as_people_save_them_give_the_same_bundle() {
    let source = program("#include \"a 'b'.h\"", "ONE");
    let desk = desk_with(&[("a.c", &source), ("a 'b'.h", "// \u{fffd}\n#define \\\n ONE 1\n")]);
    let clean = bundle(&desk, "a.c --no-verify", &[]).expect(0, &[]).stdout;
    desk.write("a.c", format!("\u{feff}{}", source.replace('\n', "\r\n").trim_end()));
    desk.write("a 'b'.h", b"\xef\xbb\xbf// \xe5\r\n#define \\\r\n ONE 1");
    assert_eq!(bundle(&desk, "a.c", &[]).expect(0, &["1 AC"]).stdout, clean);
}

#[test]
#[ignore = "needs g++"]
fn atcoders_library_stays_for_atcoder_and_is_inlined_for_others() {
    let source = program("#include <atcoder/one>", "one()");
    let desk = desk_with(&[
        ("a.cpp", &source),
        ("acl/atcoder/one", "#include \"atcoder/one.hpp\"\n"),
        ("acl/atcoder/one.hpp", "int one() { return 1; }\n"),
    ]);
    let bundle_for = |judge: &str| {
        let variables = [("CPLUS_INCLUDE_PATH", "acl")];
        bundle(&desk, &format!("a.cpp --judge {judge}"), &variables).expect(0, &["1 AC"]).stdout
    };
    assert_eq!(bundle_for("atcoder"), source);
    assert!(!bundle_for("codeforces").contains("#include <atcoder"));
}

#[test]
#[ignore = "needs gcc"]
fn what_one_file_would_change_is_refused_with_its_place() {
    let refusals: [(&[u8], &str); 6] = [
        (b"\n#if __has_include(\"b.h\")\nint b;\n#endif", "a.h:2: `__has_include` finds b.h"),
        (b"\n#include_next <stdio.h>", "a.h:2: this cannot be put into one file: `#include_next`"),
        (b"\nint level = __INCLUDE_LEVEL__;", "a.h:2: `1` would become `0`"),
        (b"\nchar name[] = \"\xe5\";", "a.h:2: `\"\u{fffd}\"` is not UTF-8"),
        (b"#if __INCLUDE_LEVEL__ < 3\n#include \"a.h\"\n#endif", "a.h includes itself"),
        (b"\nint broken = ;", "a.h:2:14: error"),
    ];
    let desk = desk_with(&[("a.c", &program("#include \"a.h\"", "1")), ("b.h", "")]);
    for (header, message) in refusals {
        desk.write("a.h", header);
        bundle(&desk, "a.c -o out.c", &[]).expect(1, &[message]);
        assert!(!desk.path("out.c").exists());
    }
    desk.write("a.h", "int a;");
    for source in ["a.c", "a.h"] {
        bundle(&desk, &format!("a.c -o {source}"), &[]).expect(2, &["would overwrite"]);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_file_that_does_without_its_headers_goes_as_it_is() {
    let asks = "#if __has_include(\"debug.h\")\n#include \"debug.h\"\n#endif";
    let includes_itself =
        "#if !__INCLUDE_LEVEL__\n#include __FILE__\n#endif\n#if __INCLUDE_LEVEL__";
    let sources = [
        (program(asks, "1"), "a.c:1: `__has_include` finds debug.h here"),
        (program(includes_itself, "1") + "#endif\n", "1 AC"),
    ];
    for (source, message) in sources {
        let desk = desk_with(&[("a.c", &source), ("debug.h", "int debug;")]);
        assert_eq!(bundle(&desk, "a.c", &[]).expect(0, &["1 AC", message]).stdout, source);
    }
}

#[test]
#[ignore = "needs gcc"]
fn of_the_callers_flags_only_the_standard_reaches_the_check() {
    let desk = desk_with(&[("a.c", &program("", "ONE")), ("one.h", "#define ONE 1")]);
    for variable in [("CFLAGS", "-D ONE=1"), ("CFLAGS", "-include one.h"), ("CC", "gcc -DONE")] {
        bundle(&desk, "a.c", &[variable]).expect(1, &["does not compile", "without your flags"]);
    }
    desk.write("a.c", program("", "__STDC_VERSION__ == 199901"));
    bundle(&desk, "a.c", &[("CFLAGS", "-Dmain=other -std=c99")]).expect(0, &["1 AC"]);
}

#[test]
#[ignore = "needs g++"]
fn the_headers_are_those_of_the_standard_that_compiles_it() {
    let start = "#include \"both.h\"\n#if __cplusplus < 202002\n#include \"old.h\"\n#endif";
    let desk = desk_with(&[
        ("a.cpp", &program(start, "concept")),
        ("both.h", "#ifndef ONE\n#define ONE 1\n#endif\n"),
        ("old.h", "int concept = ONE;\n"),
    ]);
    assert!(bundle(&desk, "a.cpp", &[]).expect(0, &["1 AC"]).stdout.contains("int concept"));
}

#[test]
#[ignore = "needs gcc"]
fn the_headers_are_those_that_the_judges_own_macros_choose() {
    let start = "#ifdef ONLINE_JUDGE\n#include \"with.h\"\n#else\n#include \"without.h\"\n#endif";
    let desk = desk_with(&[
        ("a.c", &program(start, "one")),
        ("with.h", "int one = 1; // with\n"),
        ("without.h", "int one = 1; // without\n"),
    ]);
    for (judge, comment) in [("codeforces", "// with\n"), ("kattis", "// without\n")] {
        bundle(&desk, &format!("a.c --judge {judge}"), &[]).expect(0, &["1 AC", comment]);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_macro_that_was_added_to_the_table_of_languages_is_not_the_judges() {
    let table = include_str!("../../../assets/languages.toml");
    let edited = table.replace("${CC:-gcc}", "${CC:-gcc} -D LOCAL -DMINE=1 -Ilib");
    let start = "#include <one.h>\n#ifdef LOCAL\n#error only here\n#endif";
    let desk = desk_with(&[
        ("scripts/languages.toml", &edited),
        ("lib/one.h", "int one = 1;\n"),
        ("a.c", &program(start, "one")),
        ("b.c", &program("", "MINE")),
    ]);
    let bundle = |file| Outcome::of(&mut desk.rooted(&format!("bundle {file} --problem ./p")));
    bundle("a.c").expect(0, &["int one = 1;", "1 AC"]);
    bundle("b.c").expect(1, &["MINE", "The judge's verdict would be CE"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_header_goes_in_under_any_condition_that_could_hold_on_the_judge() {
    let conditions = [
        ("#ifdef _WIN32", "codeforces", true),
        ("#if defined(WIN32) && 1", "codeforces", true),
        ("#ifdef __linux__\n#elif defined __APPLE__\n#else", "codeforces", true),
        ("#ifdef _WIN32\n#define SLOW\n#endif\n#if SLOW", "codeforces", true),
        ("#include <math.h>\n#ifndef M_PI", "codeforces", true),
        ("#ifndef ONLINE_JUDGE", "aoj", true),
        ("#ifndef ONLINE_JUDGE", "codeforces", false),
        ("#ifdef ONLINE_JUDGE\n#else", "codeforces", false),
        ("#ifndef ONLINE_JUDGE\n#define MINE\n#endif\n#ifdef MINE", "codeforces", false),
        ("#if defined(LOCAL)", "codeforces", false),
        ("#if 0", "codeforces", false),
    ];
    let desk = desk_with(&[("outer.h", "#include \"inner.h\"\n"), ("inner.h", "int inner;\n")]);
    for (condition, judge, goes_in) in conditions {
        desk.write("a.c", program(&format!("{condition}\n#include \"outer.h\"\n#endif"), "1"));
        let outcome =
            bundle(&desk, &format!("a.c --no-verify --judge {judge}"), &[]).expect(0, &[]);
        assert_eq!(outcome.stdout.contains("int inner;"), goes_in, "{condition} on {judge}");
    }
    desk.write(
        "a.c",
        program("#define NAME \"inner.h\"\n#ifdef _WIN32\n#include NAME\n#endif", "1"),
    );
    bundle(&desk, "a.c --no-verify", &[]).expect(0, &["a.c:3 names its header by a macro"]);
}

#[test]
#[ignore = "needs gcc"]
fn a_file_that_includes_itself_builds_under_the_judges_name_for_it() {
    let desk = desk_with(&[("one.h", "#pragma once\nint one = 1;\n")]);
    for itself in ["__FILE__", "\"a.c\""] {
        let start = format!("#include \"one.h\"\n#ifndef BODY\n#define BODY\n#include {itself}");
        desk.write("a.c", program(&start, "one") + "#endif\n");
        let text = bundle(&desk, "a.c --judge codeforces", &[]).expect(0, &["1 AC"]).stdout;
        assert_eq!(printed_with(&text, "-O0"), "1\n");
    }
    desk.write("a.c", program("#include <string.h>", "strstr(__FILE__, \"/Main.c\") != 0"));
    bundle(&desk, "a.c --judge atcoder", &[]).expect(0, &["1 AC"]);
    bundle(&desk, "a.c --judge kattis", &[]).expect(1, &["WA"]);
}

#[test]
#[ignore = "needs gcc"]
fn the_check_has_neither_the_callers_folder_nor_a_standard_that_the_judge_lacks() {
    let desk = desk_with(&[
        ("a.c", &program("__asm__(\".include \\\"more.s\\\"\");", "1")),
        ("more.s", ""),
    ]);
    desk.run("test ./p a.c").expect(0, &["1 AC"]);
    bundle(&desk, "a.c", &[]).expect(1, &["more.s"]);
    desk.write("a.c", program("", "__STDC_VERSION__ == 201710"));
    bundle(&desk, "a.c --judge kattis", &[("CFLAGS", "-std=c99")]).expect(0, &["1 AC"]);
}

#[test]
#[ignore = "needs gcc"]
fn over_the_limit_headers_shed_all_but_their_notices_and_then_a_known_limit_stops_it() {
    let notice = "// Copyright Ann\n// Do as you like.\n";
    let code = "#define ONE /* a\n b */ (3 - \\\n    2) // c\n\
        \t\tchar *text = \"  /* d */\"; int/**/line = __LINE__;\n";
    let header = format!("{notice}\n{}{code}", "    /// Words on its use.\n".repeat(3000));
    let source = program("// Mine.\n#include \"a.h\"", "ONE * (line == 3007)");
    let desk = desk_with(&[("a.c", &source), ("a.h", &header)]);
    assert!(bundle(&desk, "a.c --judge atcoder", &[]).expect(0, &[]).stdout.contains("Words"));
    let outcome = bundle(&desk, "a.c --judge codeforces", &[]).without_warnings();
    let lean = outcome.expect(0, &["1 AC", "to fit the size limit", notice, "// Mine."]).stdout;
    assert!(lean.contains("\nchar *text = \"  /* d */\"; int line") && !lean.contains("Words"));

    desk.write("a.h", format!("{header}char *more = \"{}\";", "x".repeat(300 << 10)));
    bundle(&desk, "a.c --judge codeforces", &[]).expect(0, &["Codeforces is assumed to have"]);
    let refusal = ["over the limit of 256.0 KiB, so nothing was written", "size_limit_kib = "];
    assert_eq!(
        bundle(&desk, "a.c --judge domjudge --no-verify", &[]).expect(1, &refusal).stdout,
        ""
    );
}
