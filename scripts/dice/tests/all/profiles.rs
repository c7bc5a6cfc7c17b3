//! Each online judge's profile, and the small environment that a solution runs in.

use crate::contest::DOUBLES;
use crate::desk::{checkout, Desk, Outcome};

/// A desk with the problem `p` on `judge`, whose one case asks for twice 6.
fn problem_on(judge: &str) -> Desk {
    let desk = Desk::new();
    let toml = format!(
        "title = 'Twice'\njudge = '{judge}'\nlimits = {{ time_seconds = 20, memory_mib = 2048 }}"
    );
    desk.write_all("p", &[("problem.toml", &toml), ("1.in", "6\n"), ("1.out", "12\n")]);
    desk
}

#[test]
fn the_judge_of_a_problem_or_of_the_flag_says_how_outputs_compare() {
    let desk = problem_on("aoj");
    desk.write("p/1.out", "Yes\n");
    desk.script("spaced", "echo ' Yes'");
    desk.script("loud", "echo YES");
    desk.run("test ./p spaced").expect(1, &["1 PE", "AOJ (from problem.toml)"]);
    desk.run("test ./p spaced --judge atcoder").expect(0, &["AtCoder (from the command line)"]);
    desk.run("test ./p loud --judge atcoder").expect(1, &["1 WA"]);
    desk.run("test ./p loud --judge kattis").expect(0, &[]);
    assert_eq!(
        desk.run("compare ./p loud --judge kattis --rounds 1 --json").column("verdict"),
        ["AC"]
    );
    desk.run("test ./p loud --judge nowhere").expect(2, &["is no judge \"nowhere\"", "domjudge"]);
}

#[test]
#[ignore = "needs gcc"]
fn online_judge_is_defined_only_where_the_judge_defines_it() {
    let desk = Desk::new();
    desk.write_all(
        "p",
        &[("problem.yaml", ""), ("data/secret/1.in", ""), ("data/secret/1.ans", "")],
    );
    desk.write("a.c", "#ifndef ONLINE_JUDGE\n#error here\n#endif\nint main() {}");
    desk.run("test ./p a.c").expect(
        1,
        &["CE", "DOMjudge (assumed for an ICPC package), which does not define ONLINE_JUDGE"],
    );
    desk.run("test ./p a.c --judge kattis").expect(1, &["CE"]);
    desk.run("test ./p a.c --judge codeforces").expect(0, &[]);
}

#[test]
#[ignore = "needs javac"]
fn java_has_the_judges_stack_and_is_warned_of_a_class_that_the_judge_would_not_start() {
    let desk = problem_on("kattis");
    let deep = "public class Deep {
        static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }
        public static void main(String[] a) { System.out.println(down(6000000) / 500000); }
    }";
    desk.write("Deep.java", deep);
    desk.run("test ./p Deep.java").expect(1, &["StackOverflowError"]).without_warnings();
    desk.run("test ./p Deep.java --judge atcoder")
        .expect(0, &["would not start on AtCoder", "class Main"]);
}

#[test]
fn a_solution_gets_only_the_variables_that_the_manual_lists() {
    let desk = problem_on("aoj");
    desk.script("a", &format!("env >{}; {DOUBLES}", desk.quoted("seen")));
    let mut call = desk.program("test ./p a");
    call.env("PYTHONUNBUFFERED", "1").env("PYTHONPATH", "our lib").env("LANG", "de_DE");
    Outcome::of(&mut call).expect(0, &["PYTHONPATH='our lib'"]);

    let seen = desk.read("seen");
    assert!(seen.contains("PYTHONPATH=our lib") && !seen.contains("de_DE"), "{seen}");
    let manual = std::fs::read_to_string(checkout().join("scripts/docs/profiles.md")).unwrap();
    let set_by_the_shell = ["PWD", "OLDPWD", "SHLVL", "_"];
    for (name, _) in seen.lines().filter_map(|line| line.split_once('=')) {
        assert!(set_by_the_shell.contains(&name) || manual.contains(&format!("`{name}")), "{name}");
    }
}

#[test]
fn a_case_with_crlf_reaches_the_solution_with_lf_and_stays_as_it_is() {
    let desk = problem_on("aoj");
    let input = format!("{}\nab\r\n", "x".repeat(20_000));
    desk.write_all("p", &[("1.in", &input), ("1.out", "20004\r\n")]);
    desk.script("a", "echo $(wc -c)");
    desk.run("test ./p a").expect(0, &[]);
    assert_eq!(desk.read("p/1.in"), input);
}

#[test]
fn the_layouts_of_boca_and_cf_tool_are_read() {
    let desk = Desk::new();
    let boca = [
        ("description/problem.info", "basename=A\nfullname=\"Twice\"\n"),
        ("limits/cpp", "#!/bin/bash\n# seconds\necho 6\necho 2\necho 512\necho 1024\nexit 0\n"),
        ("compare/cpp", "#!/bin/bash\ndiff -q \"$1\" \"$2\"\n"),
        ("tests/cpp", "#!/bin/bash\n"),
        ("input/A_1", "6\n"),
        ("output/A_1", "12\n"),
    ];
    desk.write_all("boca", &boca);
    desk.write_all(
        "cf",
        &[("in1.txt", "6\n"), ("ans1.txt", "12\n"), ("in2.txt", "1\n"), ("ans2.txt", "2\n")],
    );
    desk.script("a", DOUBLES);
    desk.run("test ./boca a").expect(0, &["Twice (3 s, 512 MiB", "1 AC"]).without_warnings();
    desk.run("test ./cf a").expect(0, &["2 AC"]).without_warnings();
}

#[test]
fn the_table_of_the_last_release_still_opens() {
    let desk = problem_on("kattis");
    desk.write("scripts/online-judges.toml", include_str!("../released/online-judges.toml"));
    desk.write_all(
        "q",
        &[("problem.yaml", ""), ("data/secret/1.in", "1"), ("data/secret/1.ans", "2")],
    );
    desk.script("a", DOUBLES);
    for problem in ["./p", "./q"] {
        Outcome::of(&mut desk.rooted(&format!("test {problem} a"))).expect(0, &["1 AC"]);
    }
}

#[test]
fn new_writes_the_judge_that_it_is_given() {
    let desk = Desk::new();
    desk.run("new sum --into round --judge nowhere").expect(2, &["is no judge"]);
    desk.run("new sum --into round --judge Kattis").expect(0, &[]);
    assert!(desk.read("round/sum/problem.toml").contains("judge = \"kattis\""));
}
