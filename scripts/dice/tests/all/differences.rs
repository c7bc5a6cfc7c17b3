//! Where the terminal says that an output differs from the expected one.

use crate::desk::Desk;

/// What test.sh prints for a solution that prints `output` where `expected` is right.
fn report(expected: &str, output: &str, flags: &str) -> String {
    let desk = Desk::new();
    desk.write_all("sum", &[("1.in", output), ("1.out", expected)]);
    desk.script("echo", "cat");
    desk.script("reject", "exit 1");
    desk.run(&format!("test ./sum --solution echo {flags}")).expect(1, &[]).stdout
}

/// The lines of the section on the differences, without their indentation.
fn differences(expected: &str, output: &str, flags: &str) -> Vec<String> {
    let report = report(expected, output, flags);
    let from_title = report.lines().skip_while(|line| !line.ends_with("and got (+):"));
    from_title.skip(1).map_while(|line| line.strip_prefix("        ")).map(String::from).collect()
}

#[test]
fn a_wrong_token_is_pointed_at_in_each_text() {
    let shown = differences("1 2 3\n", "1\n2\n4\n", "--tokens");
    assert_eq!(shown, ["-   1 | 1 2 3", "            ^", "+   3 | 4"]);
}

#[test]
fn a_mistake_far_into_one_line_has_the_number_of_its_token() {
    let line = |middle| format!("{}{middle}{}\n", "7 ".repeat(412_344), " 7".repeat(9));
    for flags in ["", "--tokens", "--checker reject"] {
        let report = report(&line("7"), &line("8"), flags);
        assert!(report.contains("line 1, token 412345"), "{report}");
    }
}

#[test]
fn the_cause_says_where_the_first_difference_is_and_what_stands_there() {
    let long = "x".repeat(99);
    let causes = [
        ("1\n2\n", "1\n3\n", r#"line 2: expected "2", got "3""#),
        ("1 2\n", "7 2\n", r#"line 1, token 1: expected "1", got "7""#),
        ("1 2\n3\n", "1 2 \n4\n", r#"line 2: expected "3", got "4""#),
        ("1 2\n", "1\n", r#"line 1, after token 1: expected "2", got the end of the line"#),
        ("1 2\n", "1  2\n", r#"line 1, after token 1: expected " ", got "  ""#),
        ("1\n2\n", "1\n", r#"line 2: expected "2", got the end of the output"#),
        (
            &format!("{long}a"),
            &format!("{long}b"),
            r#"line 1, character 100: expected "a", got "b""#,
        ),
    ];
    for (expected, output, cause) in causes {
        let report = report(expected, output, "");
        assert!(report.contains(cause), "{report}");
    }
}

#[test]
fn an_endless_output_is_shown_from_its_start_and_an_endless_run_as_cut_off() {
    let desk = Desk::new();
    desk.write_all("sum", &[("1.in", ""), ("1.out", "3\n")]);
    desk.script("floods", "echo first; exec yes");
    let start = "standard output starts:\n        first\n        y\n";
    let report = desk.run("test ./sum floods --case 1").expect(1, &["1 OLE", start]).stdout;
    assert!(!report.contains("all of standard output"), "{report}");

    desk.script("hangs", "exec sleep 600");
    desk.run("test ./sum hangs --time-limit 0.1").expect(1, &["1 TLE", " >"]);
    let results = desk.run("test ./sum hangs --time-limit 0.1 --json").results();
    assert_eq!(results[0]["was_cut_off"], true);
}

#[test]
fn a_number_within_the_tolerance_is_no_difference() {
    let shown = differences("1.0\n2.0\n3.0\n", "7\n2.0000001\n8\n", "--tolerance 1e-6");
    assert_eq!(shown, ["-   1 | 1.0", "+   1 | 7", "-   3 | 3.0", "+   3 | 8"]);
}

#[test]
fn a_short_output_ends_once_and_the_missing_lines_are_counted() {
    let shown = differences(&"5\n".repeat(9), "5\n", "--tokens");
    assert_eq!(shown[..3], ["-   2 | 5", "+   2 | (the end of the output)", "-   3 | 5"]);
    assert_eq!(shown[6..], ["... 3 more differences ..."]);
    let shown = differences(&"5\n".repeat(2000), "5\n", "--tokens");
    assert_eq!(shown[6..], ["... over 1000 differences in all ..."]);
}

#[test]
fn a_checkers_rejection_marks_the_first_other_token_with_a_caveat() {
    let shown = differences("1\n2\n", "1 \n3\n", "--checker reject");
    assert_eq!(shown[..2], ["-   2 | 2", "+   2 | 3"]);
    assert!(shown[2].contains("need not be a mistake"));
}

#[test]
fn a_replay_saves_an_output_that_it_cannot_show() {
    let desk = Desk::new();
    let output = "wrong\n".repeat(100);
    desk.write_all("sum", &[("1.in", &output), ("1.out", "right\n")]);
    desk.script("echo", "cat");
    let mut replay = desk.program("test ./sum --solution echo --case 1");
    replay.env("XDG_CACHE_HOME", desk.path("cache"));
    crate::desk::Outcome::of(&mut replay)
        .expect(1, &["all of standard output is in", "replayed.out"]);
    assert_eq!(desk.read("cache/dice/replayed/replayed.out"), output);
}
