//! Problems outside `testcases/`: bare cases and ICPC packages.

use crate::desk::Desk;

fn desk(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    files.iter().for_each(|(name, content)| desk.write(&format!("p/{name}"), content));
    desk.script("cat", "cat");
    desk
}

#[test]
fn each_layout_of_bare_cases_is_found() {
    let desk = desk(&[
        ("a.in", "1"),
        ("a.ans", "1"),
        ("in/b.txt", "2"),
        ("out/b.txt", "2"),
        ("in/c.in", "3"),
        ("out/c.out", "3"),
        ("tests/01", "4"),
        ("tests/01.a", "4"),
        ("README", "no case"),
    ]);
    let outcome =
        desk.run("test ./p --solution cat --json").expect(0, &["assumed a time limit of 2 s and"]);
    assert_eq!(outcome.column("case"), ["a", "in/b", "in/c", "tests/01"]);
    desk.run("test p --solution cat").expect(2, &["the folder is ./p"]);
    desk.run("test p/").expect(2, &["give its FILE"]);
}

#[test]
fn a_legacy_package_has_its_limits_and_its_flags_by_group() {
    let desk = desk(&[
        (
            "problem.yaml",
            "\u{feff}name: Near\r\nvalidator_flags: float_tolerance 0.1\r\nlimits:\r\n  memory: 99",
        ),
        ("domjudge-problem.ini", "color='red'\ntimelimit='2.5'"),
        ("data/sample/1.in", "YES  1.05"),
        ("data/sample/1.ans", "yes\n1"),
        ("data/sample/1.out", "a picture"),
        ("data/secret/strict/testdata.yaml", "output_validator_flags: case_sensitive"),
        ("data/secret/strict/deep/2.in", "YES"),
        ("data/secret/strict/deep/2.ans", "yes"),
        ("data/invalid_input/3.in", ""),
        ("output_validators/validate.ctd.template", ""),
    ]);
    desk.run("test ./p --solution cat")
        .expect(1, &["Near (2.5 s, 99 MiB)", "2 cases: 1 AC, 1 WA"])
        .without_warnings();
    desk.run("test . --solution cat").expect(2, &["has its name"]);
}

#[test]
fn a_later_package_has_its_validator_built_in_a_copy() {
    let desk = desk(&[
        ("problem.yaml", "problem_format_version: 2025-09\nname: { sv: Tal }\nlimits: { time_limit: 1.5 }"),
        ("data/secret/test_group.yaml", "output_validator_args: [group, 'two words']"),
        ("data/secret/1.in", "two words"), ("data/secret/1.ans", ""),
        ("data/secret/2.in", "own"), ("data/secret/2.ans", ""), ("data/secret/2.yaml", "output_validator_args: [a, 1]"),
        ("output_validator/build", "#!/bin/sh\ncp source run; chmod +x run"),
        ("output_validator/source", "#!/bin/sh\n[ \"$(cat)\" = \"$5\" ] && exit 42; echo \"not $5\" >\"$3judgemessage.txt\"; exit 43"),
    ]);
    desk.run("test ./p --solution cat")
        .expect(1, &["Tal (1.5 s, 2048 MiB)", "1 AC, 1 WA", "rejects it: not 1"]);
    assert!(!desk.path("p/output_validator/run").exists());
}

#[test]
fn what_cannot_be_judged_is_refused_by_name() {
    let packages = [
        ("type: scoring", 2, "is a scoring problem"),
        ("validation: custom score", 2, "is a scoring problem"),
        ("type: multi-pass", 2, "is a multi-pass problem, so it needs an ICPC validator"),
        ("type: submit-answer", 2, "is a submit-answer problem"),
        ("type: inteactive", 2, "the type \"inteactive\" is unknown"),
        ("validator_flags: case_sensitve", 2, "case_sensitve is none that the default validator"),
        ("validation: custom interactive", 2, "needs an interactor"),
        ("limits: { memory: lots }", 2, "problem.yaml: limits: expected a number"),
        ("name: [", 2, "problem.yaml"),
        ("validation: custom\nvalidator_flags: own", 0, "a validator that is not in the package"),
    ];
    for (yaml, status, cause) in packages {
        let desk =
            desk(&[("problem.yaml", yaml), ("data/sample/1.in", "A"), ("data/sample/1.ans", "a")]);
        desk.run("test ./p --solution cat").expect(status, &[cause]);
    }
}

#[test]
fn the_jury_is_held_to_its_folders_and_sets_a_missing_time_limit() {
    let script = |body| format!("#!/bin/sh\n{body}");
    let desk = desk(&[
        ("problem.yaml", "limits: { time_multiplier: 1, time_resolution: 0.5 }"),
        ("data/secret/1.in", "1"),
        ("data/secret/1.ans", "1"),
        ("submissions/accepted/good/run", &script("cat")),
        ("submissions/accepted/old.py", "#!/usr/bin/env python2\nprint 1"),
        ("submissions/accepted/other.pas", ""),
        ("submissions/run_time_error/crash/run", &script("exit 1")),
        ("submissions/wrong_answer/right/run", &script("cat")),
    ]);
    let parts = [
        "a time limit of 0.5 s (its slowest",
        "it is Python 2",
        "other.pas is skipped: it is in no known language",
        "2 of the jury's 3",
        "Not as promised: wrong_answer/right gets AC",
    ];
    desk.run("compare ./p").expect(0, &parts);
    let rows = desk.run("compare ./p --json").results();
    assert_eq!(rows.iter().map(|row| &row["as_promised"]).collect::<Vec<_>>(), [true, true, false]);
}
