//! A kept build is never stale.

use crate::desk::{Desk, Outcome};
use crate::languages::{desk, judge, verdict};

const PRINTS_SUM: &str =
    "#include <cstdio>\n#include \"sum.h\"\nint main() { printf(\"%d\", SUM); }";

#[test]
fn rust_follows_the_variables_that_it_reads() {
    let desk = desk();
    desk.write("a.rs", r#"fn main() { print!("{}", env!("SUM")) }"#);
    judge(&desk, "a.rs", &[("SUM", "5")]).expect(0, &[]);
    judge(&desk, "a.rs", &[("SUM", "6")]).expect(1, &["WA"]);
}

#[test]
#[ignore = "needs g++"]
fn cpp_follows_the_include_path_and_is_otherwise_kept() {
    let desk = desk();
    desk.script("cxx", &format!("echo \"$*\" >>{}; exec g++ \"$@\"", desk.quoted("log")));
    desk.write("a.cpp", PRINTS_SUM);
    let with = |path| judge(&desk, "a.cpp", &[("CXX", "./cxx"), ("CPLUS_INCLUDE_PATH", path)]).code;
    desk.write("one/sum.h", "#define SUM 5");
    desk.write("two/sum.h", "#define SUM 6");
    assert_eq!([with("one"), with("two"), with("one")], [0, 1, 0]);
    assert_eq!(desk.read("log").matches(" -o ").count(), 2);
    desk.write("one/sum.h", "#define SUM 7");
    assert_eq!(with("one"), 1);
    // A new header, which hides that one.
    desk.write("sum.h", "#define SUM 5");
    assert_eq!(with("one"), 0);
}

#[test]
#[ignore = "needs g++"]
fn a_file_saved_while_the_compiler_runs_is_built_again() {
    for saved in ["sum.h", "a.cpp"] {
        let desk = desk();
        desk.write("a.cpp", PRINTS_SUM);
        desk.write("sum.h", "#define SUM 5");
        desk.write("newer", "#define SUM 6\nint main2();");
        let save = format!("case $* in *' -o '*) [ ! -f newer ] || mv newer {saved}; esac");
        desk.script("cxx", &format!("g++ \"$@\" || exit; {save}"));
        for _ in 0..2 {
            assert_eq!(judge(&desk, "a.cpp", &[("CXX", "./cxx")]).code, 1, "{saved}");
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn the_precompiled_library_changes_no_meaning() {
    let desk = desk();
    let main =
        "#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() { BODY; puts(\"5\"); }";
    let sources = [
        ("", "assert(false)", "RE"),
        ("#define NDEBUG", "assert(false)", "AC"),
        ("#define _GLIBCXX_DEBUG", "std::vector<int> v(1); v[1]", "RE"),
        ("#define private public", "", "CE"),
    ];
    for (start, body, expected) in sources {
        desk.write("a.cpp", format!("{start}\n{}", main.replace("BODY", body)));
        assert_eq!(verdict(&desk, "a.cpp"), expected, "{start}");
    }
}

#[test]
fn a_compiler_with_no_room_to_write_gives_no_verdict() {
    let desk = desk();
    desk.write("a.c", "");
    desk.script("cc", "exit 1");
    let call =
        "ulimit -f 100; CC=./cc exec \"$0\" --project \"$1\" test traveling-cube --cases cases --solution a.c";
    Outcome::of(desk.command("sh").args(["-c", call, crate::PROGRAM]).arg(crate::desk::checkout()))
        .expect(2, &["error: the compiler could not finish", "ulimit -f"]);
}

#[test]
fn a_compilers_words_are_never_taken_for_a_fault_of_the_machine() {
    let desk = desk();
    desk.write("a.c", "");
    desk.script("cc", "echo 'a.c:1: error: puts(\"No space left on device\"' >&2; exit 1");
    judge(&desk, "a.c", &[("CC", "./cc")]).expect(1, &["CE", "No space left"]);
}

#[test]
fn a_solution_is_judged_as_it_was_when_the_run_began() {
    let desk = desk();
    desk.case("two", "1 1\n", "2\n");
    desk.script("later", "echo 2");
    desk.script(
        "edited",
        &format!("mv {} {} || true; echo 5", desk.quoted("later"), desk.quoted("edited")),
    );
    assert_eq!(judge(&desk, "edited", &[]).column("verdict"), ["AC", "WA"]);
}

#[test]
#[ignore = "builds a copy of the workspace"]
fn the_workspaces_own_solution_follows_an_older_file_that_is_moved_into_place() {
    let desk = Desk::with_checkout();
    desk.write("older.rs", "fn main() {}");
    let older = std::fs::File::open(desk.path("older.rs")).unwrap();
    older.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
    Outcome::of(&mut desk.rooted("test traveling-cube")).expect(0, &[]);
    std::fs::rename(desk.path("older.rs"), desk.path("crates/traveling-cube/src/main.rs")).unwrap();
    Outcome::of(&mut desk.rooted("test traveling-cube")).expect(1, &["WA"]);
}

#[test]
fn a_compiler_ends_with_the_judge() {
    let desk = desk();
    let note = desk.quoted("compiler");
    desk.script("bin/build", &format!("echo $$ >{note}~; mv {note}~ {note}; exec sleep 600"));
    desk.interrupt("test traveling-cube bin --cases cases", "compiler");
    let compiler = rustix::process::Pid::from_raw(desk.read("compiler").trim().parse().unwrap());
    assert!(rustix::process::test_kill_process(compiler.unwrap()).is_err());
}
