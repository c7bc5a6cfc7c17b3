//! run.sh, and how much test.sh prints.

use crate::desk::{Desk, Outcome};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

const TOML: &str = "title = 'P'\nlimits = { time_seconds = 5, memory_mib = 256 }";

#[test]
fn both_streams_and_the_status_are_the_programs() {
    let desk = Desk::new();
    desk.write("x.in", "\u{feff}7\r\n");
    desk.script("mine", "cat; echo \"$1\"; seq 9000 >&2; touch made; exit 3");
    let ran = desk.run("run mine --case x.in -- seed").expect(3, &["mine: status 3, ", " MiB"]);
    assert_eq!(ran.stdout, "7\nseed\n");
    assert_eq!(ran.stderr.lines().count(), 9001);
    assert!(desk.path("made").exists());

    desk.script("crash", "kill -SEGV $$");
    desk.run("run crash").expect(139, &["SIGSEGV"]);
    desk.write("bad.c", "int main( {");
    desk.run("run bad.c").expect(1, &["bad.c does not compile"]);
    desk.run("run gone.c").expect(2, &["cannot read gone.c"]);
    desk.run("run mine --case gone").expect(2, &["gone is no file"]);
}

#[test]
fn a_program_answers_as_it_is_typed_to_and_gets_the_signal_that_ends_the_script() {
    let desk = Desk::new();
    desk.script("echo", "read line; echo \"got $line\"; exec sleep 600");
    let mut command = desk.program("run echo");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut script = command.spawn().unwrap();
    writeln!(script.stdin.as_ref().unwrap(), "1").unwrap();
    let mut reply = String::new();
    BufReader::new(script.stdout.as_mut().unwrap()).read_line(&mut reply).unwrap();
    assert_eq!(reply, "got 1\n");

    Outcome::of(desk.command("sh").arg("-c").arg(format!("kill {}", script.id()))).expect(0, &[]);
    let ended = script.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(143));
    assert!(String::from_utf8_lossy(&ended.stderr).contains("SIGTERM"));
}

#[test]
fn a_problem_gives_its_cases_by_name_and_its_named_files() {
    let desk = Desk::new();
    let toml = format!("input_file = 'in.txt'\noutput_file = 'out.txt'\n{TOML}");
    desk.write_all("a-copy", &[("problem.toml", &toml), ("s/1.in", "one\n"), ("s/2.in", "two\n")]);
    desk.write("out.txt", "mine");
    desk.script("a", "cp in.txt out.txt");
    assert_eq!(desk.run("run a --case 2").expect(0, &[]).stdout, "two\n");
    assert_eq!(desk.run("run ./a-copy a --case 1").expect(0, &[]).stdout, "one\n");
    assert_eq!(desk.read("out.txt"), "mine");
    desk.run("run a --case s").expect(2, &["2 cases"]);

    desk.write("a-copy/problem.toml", "broken");
    desk.script("a", "echo alone");
    desk.run("run a").expect(0, &["alone", "without a problem", "problem.toml"]);
}

#[test]
fn only_failures_get_a_line_unless_all_are_asked_for() {
    let desk = Desk::new();
    desk.write("p/problem.toml", TOML);
    for number in 1..=20 {
        desk.write(&format!("p/case-{number}.in"), format!("{number}\n"));
        desk.write(&format!("p/case-{number}.out"), format!("{number}\n"));
    }
    desk.script("right", "cat");
    desk.script("wrong", "sed s/13/0/");
    let passed = desk.run("test ./p right").expect(0, &["AC on 20 cases", "20 cases: 20 AC"]);
    assert!(passed.stdout.lines().count() <= 6, "{}", passed.stdout);
    let failed = desk.run("test ./p wrong").expect(1, &["case-13", "AC on 19 cases"]);
    assert!(!failed.stdout.contains("case-14\n"));
    desk.run("test ./p wrong --verbose").expect(1, &["case-1\n", "case-13\n", "case-20\n"]);
}
