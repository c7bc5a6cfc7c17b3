//! The parts of an ICPC package that change a verdict.

use crate::desk::Desk;

const CURRENT: &str = "problem_format_version: 2025-09\nlimits: { time_limit: 5 }\n";

/// A package with this `problem.yaml` and these files, and one case that wants 42 for 41.
fn package(yaml: &str, files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    let common =
        [("problem.yaml", yaml), ("data/secret/1.in", "41\n"), ("data/secret/1.ans", "42\n")];
    desk.write_all("p", &common);
    desk.write_all("p", files);
    desk
}

fn verdicts(desk: &Desk, solution: &str) -> Vec<String> {
    desk.script("solution", solution);
    desk.run("test ./p solution --json").column("verdict")
}

#[test]
fn a_case_has_its_arguments_and_files_and_every_solution_the_included_ones() {
    let desk = package(
        CURRENT,
        &[
            ("data/secret/test_group.yaml", "args: [40]"),
            ("data/secret/1.files/more", "1"),
            ("include/default/most", "1"),
        ],
    );
    assert_eq!(verdicts(&desk, "echo $(($1 + $(cat more) + $(cat most)))"), ["AC"]);
}

#[test]
#[ignore = "needs python3 and g++"]
fn an_included_driver_starts_the_solution() {
    let desk = package(
        CURRENT,
        &[
            (
                "include/python3/__main__.py",
                "from mine import next_of\nprint(next_of(int(input())))",
            ),
            (
                "include/cpp/main.cpp",
                "#include <cstdio>\nint next_of(int);\nint main() { printf(\"%d\", next_of(41)); }",
            ),
        ],
    );
    desk.write("mine.py", "def next_of(n): return n + 1");
    desk.write("mine.cpp", "int next_of(int n) { return n + 1; }");
    desk.run("test ./p mine.py").expect(0, &[]);
    desk.run("test ./p mine.cpp").expect(0, &[]);
}

#[test]
fn constants_are_replaced_in_the_jurys_programs_and_never_in_a_teams() {
    let yaml = format!("{CURRENT}constants: {{ step: {{ value: 1, word: one }} }}");
    let validator = "#!/bin/sh\n[ \"$(cat) $4\" = \"$((41 + {{step}})) one\" ] && exit 42; exit 43";
    let desk = package(
        &yaml,
        &[
            ("output_validator/run", validator),
            ("data/secret/test_group.yaml", "output_validator_args: ['{{step.word}}']"),
            ("submissions/accepted/a/run", "#!/bin/sh\necho $((41 + {{step}}))"),
        ],
    );
    desk.run("compare ./p --rounds 1").expect(0, &["1 of the jury's 1"]);
    assert_eq!(verdicts(&desk, "echo 42"), ["AC"]);
    assert_eq!(verdicts(&desk, "echo 4{{step}} | tr 1 2"), ["WA"]);
}

#[test]
fn every_validator_must_accept() {
    let wants = |pattern| format!("#!/bin/sh\ngrep -q {pattern} && exit 42; exit 43");
    let validators =
        [("output_validators/a/run", &*wants("^4")), ("output_validators/b/run", &*wants("2$"))];
    let desk = package("validation: custom", &validators);
    for (output, verdict) in [("42", "AC"), ("41", "WA"), ("52", "WA")] {
        assert_eq!(verdicts(&desk, &format!("echo {output}")), [verdict]);
    }
}

#[test]
fn a_stray_file_among_the_validators_is_named_and_one_in_an_unknown_language_refused() {
    let files =
        [("output_validators/v/run", "#!/bin/sh\nexit 42"), ("output_validators/v.stray", "")];
    let desk = package("validation: custom", &files);
    desk.script("solution", "");
    desk.run("test ./p solution").expect(0, &["warning", "v.stray"]);
    desk.write("p/output_validators/w.go", "");
    desk.run("test ./p solution").expect(2, &["w.go is not"]);
}

#[test]
fn the_limits_on_output_validation_and_compilation_hold() {
    let desk = package("limits: { output: 1 }", &[]);
    assert_eq!(verdicts(&desk, "echo 42; yes '' | head -c 900000"), ["AC"]);
    assert_eq!(verdicts(&desk, "echo 42; yes '' | head -c 1100000"), ["OLE"]);

    let slow_validator = [("output_validators/v/run", "#!/bin/sh\nsleep 600")];
    let desk = package("validation: custom\nlimits: { validation_time: 0.2 }", &slow_validator);
    assert_eq!(verdicts(&desk, "echo 42"), ["JE"]);

    let desk = package("limits: { compilation_time: 0.2 }", &[]);
    desk.script("endless/build", "sleep 600");
    desk.run("test ./p endless").expect(1, &["1 CE", "did not finish within 0.2 s"]);
}

#[test]
fn under_space_change_sensitive_even_the_last_white_space_counts() {
    let desk = package("validator_flags: space_change_sensitive", &[]);
    for (output, verdict) in [(r"42\n", "AC"), ("42", "WA"), (r"42\r\n", "WA"), (r"42\n\n", "WA")] {
        assert_eq!(verdicts(&desk, &format!("printf '{output}'")), [verdict], "{output}");
    }
    desk.write("p/data/secret/1.ans", "42\r\n");
    assert_eq!(verdicts(&desk, "echo 42"), ["AC"]);
}

#[test]
fn the_flags_hold_however_a_case_is_named_and_with_a_missing_validator() {
    let desk = package(
        "validation: custom\nvalidator_flags: own_flag",
        &[
            ("data/sample/testdata.yaml", "output_validator_flags: case_sensitive"),
            ("data/sample/2.in", ""),
            ("data/sample/2.ans", "Yes"),
        ],
    );
    desk.script("solution", "echo yes");
    for case in ["sample/2", "p/data/sample/2.in", "p/data/secret/../sample/2.in", "p/data/sample"]
    {
        desk.run(&format!("test p/data/.. solution --case {case}")).expect(1, &["1 case: 1 WA"]);
    }
}

#[test]
fn a_multi_pass_problem_runs_again_on_what_its_validator_leaves() {
    // It asks for one pass after another until the solution has counted up to the answer.
    let validator = "#!/bin/sh\nread got; [ $got = $(($(cat \"$1\") + 1)) ] || exit 43\n\
        [ $got = $(cat \"$2\") ] || echo $got >\"$3nextpass.in\"; exit 42";
    let yaml = "problem_format_version: 2025-09\ntype: multi-pass\nlimits: { time_limit: 5, validation_passes: 3 }";
    let desk = package(yaml, &[("output_validator/run", validator), ("data/secret/1.in", "39")]);
    let counts = "[ ! -e seen ] || exit 1; touch seen; read n; echo $((n + 1))";
    assert_eq!(verdicts(&desk, counts), ["AC"]);
    desk.script("stuck", "echo 40");
    desk.run("test ./p stuck").expect(1, &["1 WA", "in pass 2"]);
    desk.write("p/data/secret/1.in", "38");
    assert_eq!(verdicts(&desk, counts), ["JE"]);
}

#[test]
fn what_a_folder_of_submissions_permits_depends_on_the_format() {
    let wrong_then_crashing = "#!/bin/sh\nread n; [ $n = 41 ]";
    let files = [
        ("data/secret/2.in", "1"),
        ("data/secret/2.ans", "2"),
        (".timelimit", "5"),
        ("submissions/run_time_error/a/run", wrong_then_crashing),
    ];
    package("name: P", &files).run("compare ./p --rounds 1").expect(0, &["1 of the jury's 1"]);
    let desk = package(CURRENT, &files);
    desk.run("compare ./p --rounds 1").expect(0, &["0 of the jury's 1", "gets WA, RE"]);
    desk.write("p/submissions/submissions.yaml", "run_time_error: { permitted: [WA, RTE] }");
    desk.run("compare ./p --rounds 1").expect(0, &["1 of the jury's 1"]);
}

#[test]
fn the_jury_can_stand_beside_a_team_and_be_its_reference() {
    let desk = package(
        CURRENT,
        &[
            ("submissions/accepted/a/run", "#!/bin/sh\nread n; echo $((n + 1))"),
            ("submissions/wrong_answer/b/run", "#!/bin/sh\necho 0"),
        ],
    );
    desk.script("mine", "echo 42");
    desk.script("generator", "echo $1");
    let compared =
        |flags| desk.run(&format!("compare ./p mine --json --rounds 1 {flags}")).column("solution");
    assert_eq!(compared(""), ["mine"]);
    assert_eq!(compared("--jury"), ["mine", "./p/submissions/accepted/a"]);
    desk.run("stress ./p mine --generator generator --seed 41 --runs 2 -o found.in")
        .expect(1, &["the reference is the jury's accepted/a", "(seed 42)"]);
    assert_eq!(desk.read("found.out"), "43\n");
}

#[test]
fn a_crash_after_closing_the_output_is_a_crash_and_no_wrong_answer() {
    let wants_a_line = [("output_validator/run", "#!/bin/sh\nread line && exit 42; exit 43")];
    let desk = package(&format!("{CURRENT}type: interactive"), &wants_a_line);
    assert_eq!(verdicts(&desk, "exec >&-; sleep 0.3; exit 1"), ["RE"]);
    assert_eq!(verdicts(&desk, "exec >&-"), ["WA"]);
}

#[test]
fn cases_that_are_still_to_be_generated_are_missed_aloud() {
    let desk = package(CURRENT, &[("generators/generators.yaml", "")]);
    desk.script("solution", "echo 42");
    desk.run("test ./p solution").expect(0, &[]).without_warnings();
    std::fs::rename(desk.path("p/data/secret"), desk.path("p/data/sample")).unwrap();
    desk.run("test ./p solution").expect(0, &["warning: ./p has only samples", "bt generate"]);
}
