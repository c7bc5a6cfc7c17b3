//! contest.sh on folders as people keep them: many rounds, tools, packages and archives.

use crate::contest::{brief, contest, json_of, DOUBLES};
use crate::desk::{Desk, Outcome};
use itertools::Itertools;
use serde_json::Value;

/// Each thing that is left out, with its reason.
fn left_out(json: &Value) -> Vec<String> {
    let in_words =
        |it: &Value| ["reason", "path"].map(|field| it[field].as_str().unwrap()).join(" ");
    json["left_out"].as_array().into_iter().flatten().map(in_words).sorted().collect()
}

fn solutions(json: &Value) -> Vec<&str> {
    json["results"].as_array().unwrap().iter().map(|it| it["solution"].as_str().unwrap()).collect()
}

fn desk_with_solutions(paths: &str) -> Desk {
    let desk = contest();
    paths.split(' ').for_each(|path| desk.script(&format!("team/{path}"), DOUBLES));
    desk
}

#[test]
fn a_folder_that_is_named_as_the_contest_picks_the_round() {
    let desk = desk_with_solutions("ann/Round/a ann/warm-up/a cy/today/a");
    let json = json_of(&desk, "round team");
    assert_eq!(solutions(&json), ["team/ann/Round/a", "team/cy/today/a"]);
    assert_eq!(left_out(&json), ["other-round team/ann/warm-up"]);

    let desk = desk_with_solutions("round/ann/a warm-up/ann/a");
    assert_eq!(brief(&json_of(&desk, "round team")), ["twice ann team/round/ann/a AC"]);
    desk.run("contest round team")
        .expect(0, &["other rounds are left out: 1 folder, team/warm-up"]);
}

#[test]
fn a_round_whose_name_has_another_number_is_not_this_one() {
    let desk = desk_with_solutions("ann/week1/a bob/a bob/old/week2_a");
    std::fs::rename(desk.path("round"), desk.path("week2")).unwrap();
    assert_eq!(solutions(&json_of(&desk, "week2 team")), ["team/bob/a", "team/bob/old/week2_a"]);
}

#[test]
fn a_file_whose_folder_names_another_problem_is_not_judged() {
    let desk = desk_with_solutions("ann/b/a ann/c++/a bob/a_check_parity");
    let json = json_of(&desk, "round team");
    assert_eq!(solutions(&json), ["team/ann/c++/a", "team/bob/a_check_parity"]);
    assert_eq!(left_out(&json), ["undecided team/ann/b/a"]);
    desk.run("contest round team").expect(0, &["team/ann/b/a fits several problems"]);
}

#[test]
fn one_persons_round_is_a_board_and_another_round_is_no_member() {
    let desk = Desk::new();
    for round in ["abc001", "arc001"] {
        for problem in ["a", "b"] {
            desk.write_all(
                &format!("{round}/{problem}/test"),
                &[("1.in", "1\n"), ("1.out", "2\n")],
            );
        }
        desk.script(&format!("{round}/a/main"), DOUBLES);
        desk.script(&format!("{round}/a/gen"), "echo 1");
        desk.script(&format!("{round}/b.sh"), "echo 3");
    }
    for call in ["abc001", "abc001 ."] {
        let json = json_of(&desk, call);
        assert_eq!(brief(&json), ["a abc001 abc001/a/main AC", "b abc001 abc001/b.sh WA test/1"]);
    }
    assert!(left_out(&json_of(&desk, "abc001 .")).contains(&"other-round ./arc001".into()));
}

#[test]
fn tools_and_foreign_folders_are_left_out_and_counted() {
    let desk =
        desk_with_solutions("ann/a-slow ann/a_gen ann/env/bin/a bob/a/mine bob/a/brute __MACOSX/a");
    desk.write_all("team/ann", &[("env/pyvenv.cfg", ""), ("a.in", ""), ("a.adb", "")]);
    let json = json_of(&desk, "round team");
    assert_eq!(solutions(&json), ["team/ann/a-slow", "team/bob/a/mine"]);
    let expected = [
        "foreign team/__MACOSX",
        "foreign team/ann/env",
        "harmless team/ann/a.in",
        "tool team/ann/a_gen",
        "tool team/bob/a/brute",
        "unknown team/ann/a.adb",
    ];
    assert_eq!(left_out(&json), expected);
    desk.run("contest round team")
        .expect(0, &["checkers are left out: 2 files", "a.adb is in no known language"]);
}

#[test]
fn a_members_cargo_package_has_its_own_library_and_gains_only_a_lock_file() {
    let desk = contest();
    let main = "fn main() {
        let line = std::io::stdin().lines().next().unwrap().unwrap();
        println!(\"{}\", mine::FACTOR * line.parse::<u32>().unwrap());
    }";
    let manifest = "[package]\nname = 'mine'\nedition = '2021'\n[dependencies]\nours = { path = '../../ours' }";
    desk.write_all(
        "ours",
        &[("Cargo.toml", "[package]\nname = 'ours'"), ("src/lib.rs", "pub const TWO: u32 = 2;")],
    );
    for (member, library) in
        [("ann", "pub use ours::TWO as FACTOR;"), ("bob", "pub const FACTOR: u32 = 3;")]
    {
        let files = [("Cargo.toml", manifest), ("src/lib.rs", library), ("src/bin/a.rs", main)];
        desk.write_all(&format!("team/{member}"), &files);
    }
    desk.write("dice.toml", "[online_judge.domjudge.rust]\neditions = ['2021']");
    let verdicts = || desk.run("contest round team --json").without_warnings().column("verdict");
    assert_eq!(verdicts(), ["AC", "WA"]);
    assert_eq!(desk.path("team/ann").read_dir().unwrap().count(), 3);
    assert_eq!(desk.read("team/ann/Cargo.toml"), manifest);
    desk.write("ours/src/lib.rs", "pub const TWO: u32 = 5;");
    assert_eq!(verdicts(), ["WA", "WA"]);
}

#[test]
fn a_contest_package_opens_and_a_bad_entry_of_its_list_costs_only_itself() {
    let desk = Desk::new();
    let files = [
        ("problems.yaml", "- { label: A }\n- { id: p17, label: B, time_limit: 7 }"),
        ("teams/1/photo.jpg", ""),
        ("problems/p17/problem_statement/problem.en.tex", "\\problemname{Twice Over}"),
        ("problems/p17/data/secret/1.in", "1\n"),
        ("problems/p17/data/secret/1.ans", "2\n"),
        ("problems/odd/question", "1\n"),
    ];
    desk.write_all("round", &files);
    desk.script("team/ann/TwiceOver", DOUBLES);
    let said =
        ["entry 1 is not used", "round/problems/odd is not in the contest's list", "7 s  AC"];
    let board = desk.run("contest round team").expect(0, &said);
    assert_eq!(board.stderr.matches("warning").count(), 1, "{}", board.stderr);
    desk.run("test round/problems/p17 team/ann/TwiceOver").expect(0, &["7 s"]);
}

#[test]
#[ignore = "needs python3"]
fn a_zipped_problem_is_judged_and_a_broken_one_is_named() {
    let desk = desk_with_solutions("ann/a");
    let zip = ["-m", "zipfile", "-c", "round/twice.zip", "round/twice"];
    Outcome::of(desk.command("python3").args(zip)).expect(0, &[]);
    std::fs::remove_dir_all(desk.path("round/twice")).unwrap();
    desk.write("round/broken.zip", "no archive");
    let json = json_of(&desk, "round team");
    assert_eq!(brief(&json), ["twice ann team/ann/a AC"]);
    assert_eq!(json["refused"][0]["problem"], "broken");
    desk.write("dice.toml", "round = 'round'");
    for call in ["test round/twice.zip team/ann/a", "test team/ann/a"] {
        desk.run(call).expect(0, &["3 AC"]);
    }
}

#[test]
fn divisions_are_not_one_contest_and_groups_of_cases_are_one_problem() {
    let desk = Desk::new();
    for folder in ["div1/a", "div1/b", "div2/sums", "div2/paths"] {
        desk.write_all(&format!("archive/{folder}"), &[("1.in", "1\n"), ("1.out", "2\n")]);
    }
    desk.run("contest archive").expect(2, &["It holds archive/div1 and archive/div2"]);
    for group in ["sample", "subtask2"] {
        desk.write_all(&format!("archive/twice/{group}"), &[("1.in", "1\n"), ("1.out", "2\n")]);
    }
    desk.script("team/ann/twice", DOUBLES);
    desk.write("archive/odd/question", "1\n");
    let said = [
        "archive/odd is no problem in a layout",
        "solved 1 of 1",
        "each of archive/div1 and archive/div2 holds a contest of its own",
    ];
    desk.run("contest archive team").expect(0, &said);
}

#[test]
fn a_folder_of_samples_is_no_attempt_and_another_rounds_data_is_not_named() {
    let desk = desk_with_solutions("ann/a/mine ann/samples/a/testing_tool bob/round/a");
    desk.write_all(
        "team",
        &[("ann/samples/a/1.in", ""), ("bob/old/test1", ""), ("bob/README.md", "")],
    );
    let json = json_of(&desk, "round team");
    assert_eq!(solutions(&json), ["team/ann/a/mine", "team/bob/round/a"]);
    assert!(left_out(&json).contains(&"other-round team/bob/old".into()));
    assert!(left_out(&json).contains(&"harmless team/bob/README.md".into()));
}

#[test]
#[ignore = "needs gcc and a JDK"]
fn a_program_of_several_files_is_built_without_the_tools_in_its_folder() {
    let desk = contest();
    let in_c = "#include <stdio.h>\nint twice(int);\n\
        int main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", twice(n)); }";
    let in_java = "public class Solve { public static void main(String[] a) {
        System.out.println(Util.twice(new java.util.Scanner(System.in).nextInt())); } }";
    let files = [
        ("ann/a/solve.c", in_c),
        ("ann/a/twice.c", "int twice(int n) { return 2 * n; }"),
        ("ann/a/gen.c", "int main() {}"),
        ("bob/a/Solve.java", in_java),
        ("bob/a/Util.java", "class Util { static int twice(int n) { return 2 * n; } }"),
        ("bob/a/Brute.java", "class Brute { public static void main(String[] a) {} }"),
    ];
    desk.write_all("team", &files);
    let json = json_of(&desk, "round team");
    assert_eq!(brief(&json), ["twice ann team/ann/a AC", "twice bob team/bob/a AC"]);
    assert_eq!(left_out(&json), ["tool team/ann/a/gen.c", "tool team/bob/a/Brute.java"]);
    desk.run("test round/twice team/ann/a").expect(0, &["3 AC"]);
}

#[test]
fn an_empty_file_is_no_attempt() {
    let desk = desk_with_solutions("ann/a");
    desk.write_all("team/ann", &[("a2.cpp", ""), ("b.py", "\u{feff} \r\n")]);
    let json = json_of(&desk, "round team");
    assert_eq!(solutions(&json), ["team/ann/a"]);
    assert_eq!(left_out(&json), ["template team/ann/a2.cpp", "template team/ann/b.py"]);
    desk.run("contest round team").expect(0, &["team/ann/b.py is empty"]);
}
