//! Which files a solution is and uses, as its compiler or its interpreter tells.

use crate::contest::{brief, contest, json_of};
use crate::desk::{Desk, Outcome};

const HERE: &str = "import os, sys\nhere = os.path.dirname(os.path.abspath(__file__))\n";

fn verdicts(desk: &Desk, interpreter: &str) -> Vec<String> {
    Outcome::of(desk.program("contest round team --json").env("PYTHON", interpreter))
        .column("verdict")
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn a_python_result_follows_whatever_the_script_loads_or_opens() {
    let ways = [
        ("sys.path.append(here + '/../../common'); from ours import FACTOR", "common/ours.py"),
        (
            "FACTOR = __import__('importlib').import_module('o' + 'urs.inner').FACTOR",
            "team/ann/ours/inner.py",
        ),
        ("exec(open(here + '/../../common/ours.txt').read())", "common/ours.txt"),
        (
            "exec(open(here + '/more/' + os.listdir(here + '/more')[0]).read())",
            "team/ann/more/x.txt",
        ),
    ];
    for (interpreter, (way, helper)) in itertools::iproduct!(["python3", "pypy3"], ways) {
        let desk = contest();
        desk.write("team/ann/a.py", format!("{HERE}{way}\nprint(FACTOR * int(input()))"));
        assert_eq!(verdicts(&desk, interpreter), ["RE"], "{way}");
        desk.write(helper, "FACTOR = 2");
        assert_eq!(verdicts(&desk, interpreter), ["AC"], "{way}");
        desk.write(helper, "FACTOR = 3");
        assert_eq!(verdicts(&desk, interpreter), ["WA"], "{way}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_result_is_kept_until_something_beside_it_changes_that_is_no_attempt() {
    let desk = contest();
    let log = format!("open({}, 'a').write('run\\n')", desk.quoted("log"));
    desk.write("team/ann/a.py", format!("import math\n{log}\nprint(2 * int(input()))"));
    let runs_after = |file: &str| {
        desk.write("log", "");
        desk.write(&format!("team/{file}"), "print(7)");
        assert_eq!(verdicts(&desk, "python3")[0], "AC");
        desk.runs_logged_in("log")
    };
    let files = ["bob/b.py", "bob/notes.txt", "ann/b.py", "ann/data/input.txt", "ann/.swap"];
    assert_eq!(files.map(runs_after), [3, 0, 0, 3, 0]);
}

#[test]
#[ignore = "needs python3"]
fn nothing_is_added_to_a_run_of_python() {
    let desk = contest();
    let depth = "def room(f):\n  try: f(0); return 1 + room(f)\n  except RecursionError: return 0";
    desk.write("a.py", format!("{depth}\nprint(2 * int(input()) if room(id) == room(abs) else 0)"));
    Outcome::of(desk.program("test round/twice a.py").env("PYTHON", "python3"))
        .expect(0, &["3 AC"]);
}

#[test]
#[ignore = "needs python3"]
fn nothing_is_kept_of_a_run_whose_inputs_nobody_can_name() {
    let desk = contest();
    let helper = desk.quoted("factor");
    desk.script("team/ann/a", &format!("read n; echo $((n * $(cat {helper})))"));
    let calls = format!(
        "import subprocess\nprint(int(subprocess.check_output(['cat', {helper}])) * int(input()))"
    );
    desk.write("team/bob/a.py", calls);
    for (factor, verdict) in [("2", "AC"), ("3", "WA")] {
        desk.write("factor", factor);
        assert_eq!(verdicts(&desk, "python3"), [verdict; 2]);
    }
}

#[test]
#[ignore = "needs python3"]
fn two_files_with_one_text_have_a_result_each() {
    let desk = contest();
    for (member, factor) in [("ann", 2), ("bob", 3)] {
        desk.write(
            &format!("team/{member}/a.py"),
            "from ours import FACTOR\nprint(FACTOR * int(input()))",
        );
        let saved = format!("\u{feff}FACTOR = {factor}");
        let as_utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        desk.write(&format!("team/{member}/ours.py"), as_utf16);
    }
    for _ in 0..2 {
        assert_eq!(verdicts(&desk, "python3"), ["AC", "WA"]);
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_file_is_a_part_only_if_the_compiler_says_so() {
    let desk = contest();
    let main = |start: &str, value: &str| {
        format!("#include <stdio.h>\n{start}\nint main() {{ int n, mod = 99, a2, dp; scanf(\"%d\", &n);\na2 = dp = {value} % mod; printf(\"%d\", dp); }}")
    };
    desk.write_all(
        "team",
        &[
            ("ann/a.c", &main("#include \"a_lib.c\"", "twice(n)")),
            ("ann/a_lib.c", "int twice(int n) { return 2 * n; }"),
            ("ann/a2.c", &main("", "n")),
            ("bob/a/dp.c", &main("", "2 * n")),
            ("bob/a/greedy.c", &main("", "n")),
            ("cy/a/linked.c", "int twice(int n) { return 2 * n; }"),
            ("cy/a/start.c", &main("int twice(int);", "twice(n)")),
        ],
    );
    let expected = [
        "twice ann team/ann/a.c AC",
        "twice ann team/ann/a2.c WA secret/1",
        "twice bob team/bob/a/dp.c AC",
        "twice bob team/bob/a/greedy.c WA secret/1",
        "twice cy team/cy/a AC",
    ];
    assert_eq!(brief(&json_of(&desk, "round team")), expected);
}

#[test]
#[ignore = "needs python3"]
fn compare_names_a_helper_and_ranks_a_solution_that_another_imports() {
    let desk = contest();
    desk.write("team/ann/a.py", "import util\nprint(util.twice(int(input())))");
    desk.write("team/ann/util.py", "def twice(n): return 2 * n");
    desk.write("team/ann/same.py", "import a");
    desk.write("team/bob/a.go", "package main");
    let notes =
        ["skipped team/ann/util.py: it is a part of another solution", "\"skipped\":[{", "a.go"];
    let outcome =
        desk.run("compare round/twice team --case secret/1 --rounds 1 --json").expect(0, &notes);
    assert_eq!(outcome.column("solution"), ["team/ann/a.py", "team/ann/same.py"]);
}

#[test]
#[ignore = "needs python3"]
fn a_script_and_its_helper_are_judged_as_they_were_first_read() {
    let desk = contest();
    let spoil = |file: &str| format!("if n == 2: open({}, 'w').write('1 / 0')", desk.quoted(file));
    let start = "import ours\nn = int(input())";
    for edited in ["ann/a.py", "ann/ours.py"] {
        desk.write("ann/ours.py", "FACTOR = 2");
        desk.write("ann/a.py", format!("{start}\n{}\nprint(ours.FACTOR * n)", spoil(edited)));
        desk.run("test round/twice ann/a.py").expect(0, &["3 AC"]);
        assert_eq!(desk.read(edited), "1 / 0");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_program_in_a_package_is_run_or_refused_whatever_it_is_called() {
    let desk = contest();
    desk.write("a.py", "print(2 * int(input()))");
    desk.write("round/twice/submissions/accepted/notes.py", "print(2 * int(input()))");
    desk.run("compare round/twice --rounds 1").expect(0, &["1 of the jury's 1"]);

    desk.write("round/twice/problem.yaml", "problem_format_version: 2025-09");
    desk.write("round/twice/output_validator/README", "");
    desk.write("round/twice/output_validator/validator.jar", "");
    desk.run("test round/twice a.py").expect(2, &["output_validator holds no program"]);
    desk.write("round/twice/output_validator/cargo.py", "exit(43)");
    desk.run("test round/twice a.py").expect(1, &["3 WA"]);
}
