//! test.sh --watch, driven as an editor would drive it.

use crate::desk::Desk;
use std::io::{BufRead, BufReader, PipeReader};
use std::process::Child;

/// A running `test.sh --watch` on a problem that is to copy its input.
struct Watching {
    desk: Desk,
    script: Child,
    printed: BufReader<PipeReader>,
}

impl Watching {
    fn start(solution: &str, files: &[(&str, &str)]) -> Watching {
        let desk = Desk::new();
        let toml = "title = 'Copy'\nlimits = { time_seconds = 20, memory_mib = 256 }";
        desk.write("a-copy/problem.toml", toml);
        desk.write_all("a-copy", &[("1.in", "1"), ("1.out", "1"), ("2.in", "2"), ("2.out", "2")]);
        desk.write_all(".", files);
        let (reader, writer) = std::io::pipe().unwrap();
        let mut command = desk.program(&format!("test {solution} --watch --verbose"));
        let script = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        Watching { desk, script, printed: BufReader::new(reader) }
    }

    /// Saves as most editors do, by renaming a draft.
    fn save(&self, name: &str, content: &str) {
        self.desk.write(".draft", content);
        std::fs::rename(self.desk.path(".draft"), self.desk.path(name)).unwrap();
    }

    /// Reads until it waits again, and checks that `parts` were printed in their order.
    #[track_caller]
    fn expect(&mut self, parts: &[&str]) {
        let mut pass = String::new();
        while !pass.contains("Waiting for a save") {
            assert_ne!(self.printed.read_line(&mut pass).unwrap(), 0, "it ended:\n{pass}");
        }
        let mut rest = &pass[..];
        for part in parts {
            rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{pass}")).1;
        }
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.script.kill().unwrap();
        self.script.wait().unwrap();
    }
}

#[test]
fn the_solution_its_module_and_its_cases_each_start_a_pass() {
    let solution = "import helper\nprint(helper.answer(input()))";
    let helper = "def answer(line): return 1";
    let mut watching = Watching::start("a.py", &[("a.py", solution), ("helper.py", helper)]);
    watching.expect(&["  1\n", "  2\n", "1 AC, 1 WA"]);

    watching.save("b.py", "another problem's solution");
    watching.save("helper.py", "def answer(line): return line");
    watching.expect(&["--- helper.py", "  2\n", "  1\n", "2 cases: 2 AC"]);
    watching.save("a-copy/3.in", "3");
    watching.expect(&["3.in has changed", "3 cases"]);
    watching.save("a-copy/3.out", "3");
    watching.expect(&["3.out has changed", "3 cases: 3 AC"]);
    watching.save("a.py", "print(0)");
    watching.expect(&["--- a.py", "3 WA"]);
}

#[test]
fn a_module_or_a_package_that_was_missing_starts_a_pass_when_it_comes() {
    let solution = "import helper, package\nprint(input())";
    let files = [("a.py", solution), (".package/__init__.py", "")];
    let mut watching = Watching::start("a.py", &files);
    watching.expect(&["No module named 'helper'"]);
    watching.save("helper.py", "");
    watching.expect(&["--- helper.py", "No module named 'package'"]);
    std::fs::rename(watching.desk.path(".package"), watching.desk.path("package")).unwrap();
    watching.expect(&["--- package", "2 AC"]);
}

#[test]
fn it_outlasts_a_header_that_does_not_compile_and_a_broken_problem() {
    let solution = "#include \"lib/copy.h\"\nint main(void) { putchar(getchar()); }";
    let mut watching = Watching::start("a.c", &[("a.c", solution), ("lib/copy.h", "oops")]);
    watching.expect(&["does not compile"]);
    watching.save("lib/copy.h", "#include <stdio.h>");
    watching.expect(&["copy.h has changed", "2 AC"]);

    let toml = watching.desk.read("a-copy/problem.toml");
    watching.save("a-copy/problem.toml", "oops");
    watching.expect(&["error: ", "problem.toml"]);
    watching.save("a-copy/problem.toml", &toml);
    watching.expect(&["2 AC"]);
}

#[test]
fn a_file_that_the_solution_writes_starts_no_pass() {
    let solution = "import os\nprint(input())\n\
        with open(os.path.dirname(os.path.realpath(__file__)) + '/log', 'a+') as log: log.write('x')";
    let mut watching = Watching::start("a.py", &[("a.py", solution), ("log", "")]);
    for _ in 0..2 {
        watching.expect(&["2 AC"]);
        watching.save("a-copy/1.out", "1");
    }
    watching.expect(&["1.out has changed"]);
    assert_eq!(watching.desk.read("log"), "x".repeat(6));
}

#[test]
fn it_waits_for_a_file_that_does_not_exist_yet_and_outlasts_its_folder() {
    let mut watching = Watching::start("me/a.py", &[]);
    watching.expect(&["cannot read me/a.py"]);
    watching.desk.write(".new/a.py", "print(input())");
    let rename = |watching: &Watching, from, to| {
        std::fs::rename(watching.desk.path(from), watching.desk.path(to)).unwrap()
    };
    rename(&watching, ".new", "me");
    watching.expect(&["2 AC"]);

    rename(&watching, "me", ".old");
    watching.expect(&["cannot read me/a.py"]);
    watching.desk.write(".new/a.py", "print(1)");
    rename(&watching, ".new", "me");
    watching.expect(&["1 AC, 1 WA"]);
    watching.save("me/a.py", "print(0)");
    watching.expect(&["2 WA"]);
}

#[test]
fn a_header_that_the_first_build_lacked_starts_a_pass_when_it_comes() {
    let solution = "#include \"../lib/copy.h\"\nint main(void) { putchar(getchar()); }";
    let mut watching = Watching::start("me/a.c", &[("me/a.c", solution), ("lib/other.h", "")]);
    watching.expect(&["does not compile"]);
    watching.save("lib/copy.h", "#include <stdio.h>");
    watching.expect(&["copy.h has changed", "2 AC"]);
}

#[test]
fn standard_input_cannot_be_watched() {
    Desk::new().run("test a.cpp --watch --case -").expect(2, &["standard input"]);
}
