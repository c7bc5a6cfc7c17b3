//! Each key and each file of a problem is used, is known to be harmless, or is named.

use crate::desk::Desk;
use crate::polygon;

const REJECTS_ALL: &str = "#!/bin/sh\nexit 43";

/// An ordinary package, with a slot `#LEVEL` for an unknown key at each level of its settings.
const ICPC: &[(&str, &str)] = &[
    (
        "problem.yaml",
        "problem_format_version: 2025-09\nname: P\nlicense: cc0\n#top\nlimits:\n  time_limit: 5\n  \
         #limits\n  time_multipliers:\n    ac_to_time_limit: 2\n    #multipliers\n",
    ),
    ("domjudge-problem.ini", "color = red\n#ini"),
    ("data/test_group.yaml", "#data"),
    ("data/sample/1.in", "1"),
    ("data/sample/1.ans", "1"),
    ("data/sample/1.png", ""),
    ("data/secret/group/test_group.yaml", "input_validator_args: [a]\n#group"),
    ("data/secret/group/2.in", "2"),
    ("data/secret/group/2.ans", "2"),
    ("data/secret/group/2.yaml", "hint: two\n#case"),
    ("data/invalid_input/3.in", ""),
    ("include/default/words.txt", ""),
    ("submissions/accepted/a.py", "print(input())"),
    ("submissions/submissions.yaml", "accepted:\n  authors: A\n  #submission\n  sample:\n    #cases\n"),
    ("statement/problem.en.tex", ""),
    ("input_validators/v.ctd", ""),
    ("generators/generators.yaml", ""),
    ("LICENSE", ""),
];

const OURS: &[(&str, &str)] = &[
    (
        "problem.toml",
        "title = 'P'\n#top\n[limits]\ntime_seconds = 5\nmemory_mib = 64\n#limits\n[checker]\n#checker\n",
    ),
    ("1.in", "1"),
    ("1.out", "1"),
    ("notes.md", ""),
    ("mine.cpp", ""),
];

fn desk_with(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    desk.write_all("p", files);
    desk.script("cat", "cat");
    desk
}

/// Puts `planted` in the place of `slot`, and expects a single warning that has `name`.
#[track_caller]
fn assert_key_is_named(files: &[(&str, &str)], slot: &str, planted: &str, name: &str) {
    let desk = desk_with(files);
    let (file, text) = files.iter().find(|(_, text)| text.contains(slot)).expect(slot);
    desk.write(&format!("p/{file}"), text.replacen(slot, planted, 1));
    let outcome = desk.run("test ./p cat").expect(0, &[&format!("warning: ./p/{file}"), name]);
    assert_eq!(outcome.stderr.matches("warning").count(), 1, "{}", outcome.stderr);
}

#[track_caller]
fn assert_file_is_named(files: &[(&str, &str)], planted: &str) {
    let desk = desk_with(files);
    desk.write(&format!("p/{planted}"), "");
    let outcome = desk.run("test ./p cat").expect(0, &[]);
    // A file outside the cases and the included files of a package cannot change a verdict.
    let is_a_package = !files.iter().any(|(name, _)| *name == "problem.toml");
    let may_count = ["data/", "include/", "tests/"].iter().any(|it| planted.starts_with(it));
    let kind = if is_a_package && !may_count { "note" } else { "warning" };
    let is_named = |line: &str| line.starts_with(kind) && line.contains("planted");
    assert!(outcome.stderr.lines().any(is_named), "{planted}: {}", outcome.stderr);
}

#[test]
fn an_ordinary_problem_draws_no_warning_and_says_what_it_is_judged_by() {
    let icpc =
        ["a time limit of 5 s from problem.yaml; assumed a memory limit", "comparison: tokens"];
    desk_with(ICPC).run("test ./p cat").expect(0, &icpc).without_warnings();
    let ours = ["limits: from problem.toml", "comparison: the exact text"];
    desk_with(OURS).run("test ./p cat").expect(0, &ours).without_warnings();
    let polygon = ["limits: from problem.xml", "by the checker files/check (from problem.xml)"];
    desk_with(polygon::PACKAGE).run("test ./p cat").expect(0, &polygon).without_warnings();
}

#[test]
fn an_unknown_key_is_named_at_every_level() {
    let icpc = [
        ("#top", "key planted "),
        ("#limits", "limits.planted"),
        ("#multipliers", "limits.time_multipliers.planted"),
        ("#data", "key planted "),
        ("#group", "key planted "),
        ("#case", "key planted "),
        ("#submission", "accepted.planted"),
        ("#cases", "accepted.sample.planted"),
    ];
    for (slot, name) in icpc {
        assert_key_is_named(ICPC, slot, "planted: 1", name);
    }
    assert_key_is_named(ICPC, "#ini", "planted = 1", "key planted ");
    for (slot, name) in
        [("#top", "key planted "), ("#limits", "limits.planted"), ("#checker", "checker.planted")]
    {
        assert_key_is_named(OURS, slot, "planted = 1", name);
    }
    for element in
        ["problem", "judging", "testset", "files", "assets", "checker", "solutions", "solution"]
    {
        let end = format!("</{element}>");
        let name = format!("{element}/planted");
        assert_key_is_named(polygon::PACKAGE, &end, &format!("<planted/>{end}"), &name);
    }
}

#[test]
fn an_unknown_file_is_named_at_every_level() {
    let icpc_folders =
        ["", "data/", "data/sample/", "data/secret/group/", "include/", "submissions/"];
    for folder in icpc_folders {
        assert_file_is_named(ICPC, &format!("{folder}planted.xyz"));
    }
    for file in ["data/secret/planted.ans", "data/planted/1.in", "submissions/planted/a.py"] {
        assert_file_is_named(ICPC, file);
    }
    for file in
        ["planted.xyz", "planted.out", "planted.IN", "deep/planted.ans", "planted-checker.cpp"]
    {
        assert_file_is_named(OURS, file);
    }
    for folder in ["", "files/", "tests/", "solutions/"] {
        assert_file_is_named(polygon::PACKAGE, &format!("{folder}planted.xyz"));
    }
}

#[test]
fn a_validator_that_is_there_and_not_in_use_is_named() {
    let cases = [("data/secret/1.in", "1"), ("data/secret/1.ans", "1")];
    let legacy = [("problem.yaml", "name: P"), ("output_validators/v/run", REJECTS_ALL)];
    let desk = desk_with(&[&cases[..], &legacy].concat());
    desk.run("test ./p cat").expect(0, &["warning: ./p/output_validators looks like a checker"]);
    desk.run("test ./p cat --checker p/output_validators/v --protocol icpc")
        .expect(1, &["1 WA"])
        .without_warnings();

    desk.write_all("p", &OURS[..1]);
    desk.run("test ./p cat").expect(0, &["warning: ./p/problem.toml hides the settings"]);
}

#[test]
fn a_tolerance_that_lacks_its_minus_is_named() {
    desk_with(OURS)
        .run("test ./p cat --tolerance 1e6")
        .expect(0, &["warning: p: a tolerance of 1000000"]);
    desk_with(OURS).run("test ./p cat --tolerance 1e-6").expect(0, &[]).without_warnings();
}

#[test]
fn each_online_judge_has_its_own_comparison() {
    let verdicts = [
        ("url = 'https://codeforces.com/contest/1/problem/A'", "AC"),
        ("url = 'https://open.kattis.com/problems/p'", "AC"),
        ("judge = 'atcoder'", "AC"),
        ("judge = 'atcoder'\nchecker = { tokens = false }", "PE"),
        ("judge = 'aoj'", "PE"),
    ];
    for (listing, verdict) in verdicts {
        let toml =
            format!("title = 'P'\nlimits = {{ time_seconds = 5, memory_mib = 64 }}\n{listing}");
        let desk = desk_with(&[("problem.toml", &toml), ("1.in", "1 \n"), ("1.out", "1\n")]);
        assert_eq!(desk.run("test ./p cat --json").column("verdict"), [verdict], "{listing}");
    }
}

#[test]
fn a_problems_own_files_draw_no_warning_when_its_folder_is_given_for_the_cases() {
    let desk = Desk::new();
    desk.script("echo", "cat");
    let toml = "title = 'P'\nlimits = { time_seconds = 5, memory_mib = 64 }";
    desk.write_all("ours", &[("problem.toml", toml), ("1.in", "1"), ("1.out", "1")]);
    desk.write_all("icpc/data/secret", &[("testdata.yaml", ""), ("1.in", "1"), ("1.ans", "1")]);
    for call in ["./ours --cases .", "./ours --case ours", "./icpc --case icpc/data/secret"] {
        desk.run(&format!("test {call} --solution echo")).expect(0, &["1 AC"]).without_warnings();
    }

    desk.write_all("elsewhere", &[("testdata.yaml", ""), ("1.in", "1"), ("1.ans", "1")]);
    desk.run("test ./icpc echo --case elsewhere").expect(0, &["warning", "testdata.yaml"]);
}
