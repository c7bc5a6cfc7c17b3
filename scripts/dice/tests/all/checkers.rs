//! Tokens, tolerances and checker programs.

use crate::desk::{Desk, Outcome};

/// Judges a solution that prints `output` where `0.5 a` is expected.
fn judge(checker_table: &str, checker: &str, output: &str, flags: &str) -> Outcome {
    let desk = Desk::new();
    let limits = "title = 'P'\nlimits = { time_seconds = 5, memory_mib = 64 }";
    desk.write("p/problem.toml", format!("{limits}\n[checker]\n{checker_table}"));
    desk.write("p/1.in", "given\n");
    desk.write("p/1.out", "0.5 a\n");
    desk.script("p/check", checker);
    desk.write("p/check.py", checker);
    desk.script("solution", &format!("echo '{output}'"));
    desk.run(&format!("test ./p --solution solution {flags}"))
}

#[test]
fn a_near_miss_names_the_flag_that_helps() {
    judge("", "", "0.5  a", "").expect(1, &["1 PE", "--tokens would accept it"]);
    judge("", "", "0.5  a", "--tokens").expect(0, &[]);
    judge("tokens = true", "", "0.5  A", "").expect(1, &["1 WA"]);
    judge("tokens = true", "", "0.5000004 a", "").expect(1, &["--tolerance 1e-6 would accept it"]);
    judge("tolerance = 1e-6", "", " 0.5000004 a", "").expect(0, &[]);
    judge("tolerance = 1e-6", "", "0.5000004 a", "--tolerance 1e-9").expect(1, &["1 WA"]);
}

#[test]
fn each_protocol_gets_its_files_in_its_order() {
    let testlib = r#"echo $(cat "$@") >&2; exit 1"#;
    judge("program = 'check'", testlib, "got", "")
        .expect(1, &["1 WA", "rejects it: given got 0.5 a"]);
    judge("", testlib, "got", "--checker p/check")
        .expect(1, &["given got 0.5 a", "--checker p/check"]);
    let icpc = r#"echo $(cat "$1" "$2" -) >"$3judgemessage.txt"; exit 43"#;
    judge("program = 'check'\nprotocol = 'icpc'", icpc, "got", "")
        .expect(1, &["1 WA", "given 0.5 a got"]);
}

#[test]
fn a_checker_that_fails_gives_je() {
    let endings = [
        ("testlib", "exit 0", "AC"),
        ("testlib", "exit 2", "WA"),
        ("testlib", "exit 3", "JE"),
        ("testlib", "exit 42", "JE"),
        ("testlib", "kill -SEGV $$", "JE"),
        ("icpc", "exit 42", "AC"),
        ("icpc", "exit 0", "JE"),
        ("icpc", "exit 1", "JE"),
    ];
    for (protocol, ending, verdict) in endings {
        let table = format!("program = 'check'\nprotocol = '{protocol}'");
        judge(&table, ending, "any", "")
            .expect(i32::from(verdict != "AC"), &[&format!("1 {verdict}")]);
    }
    judge("program = 'gone'", "", "", "").expect(2, &["cannot read", "gone"]);
}

#[test]
#[ignore = "slow, and needs python3"]
fn a_hang_or_an_exception_is_no_rejection() {
    judge("program = 'check'", "exec sleep 600", "", "").expect(1, &["1 JE", "did not finish"]);
    judge("program = 'check.py'", "1 / 0", "", "").expect(1, &["1 JE", "ZeroDivisionError"]);
    judge("program = 'check.py'", "exit(1)", "", "").expect(1, &["1 WA"]);
}

#[test]
fn the_case_of_letters_is_ignored_on_request_and_white_space_still_counts() {
    judge("", "", "0.5 A", "--ignore-case").expect(0, &["in upper or lower case"]);
    judge("ignore_case = true", "", "0.5  A", "").expect(1, &["1 PE"]);
    judge("ignore_case = true\ntokens = true", "", "0.5  A", "").expect(0, &[]);
    judge("", "", "0.5 B", "--ignore-case").expect(1, &["1 WA", "--ignore-case"]);
}

#[test]
fn only_a_sample_from_the_browser_forgives_the_ends_of_its_lines() {
    let desk = Desk::new();
    let toml = "title = 'P'\njudge = 'aoj'\nurl = 'http://a/'\nlimits = { time_seconds = 5, memory_mib = 64 }";
    desk.write("p/problem.toml", toml);
    for (name, input) in [("judge/sample-1", "* \n\n"), ("judge/sample-2", " *\n"), ("own", "* \n")]
    {
        desk.write(&format!("p/{name}.in"), input);
        desk.write(&format!("p/{name}.out"), "*\n");
    }
    desk.script("cat", "cat");
    let outcome = desk.run("test ./p cat --json").expect(1, &["extension trims"]);
    assert_eq!(outcome.column("verdict"), ["AC", "PE", "PE"]);
}
