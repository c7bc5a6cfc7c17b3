//! What test.sh finds, prints and refuses.

use crate::desk::{checkout, Desk, Outcome, CUBE, DICE};

#[test]
fn cases_come_in_natural_order_from_subfolders_too() {
    let desk = Desk::new();
    for name in ["case-10", "more/a.1", "case-2", "._case-2"] {
        desk.case(name, "0 0\n", "");
    }
    let outcome = desk.run("test --cases cases --json").expect(0, &["download.sh"]);
    assert_eq!(outcome.column("case"), ["case-2", "case-10", "more/a.1"]);
    assert_eq!(outcome.column("problem"), [CUBE; 3]);
    assert_eq!(outcome.column("solution"), [CUBE; 3]);
    let first = &outcome.results()[0];
    assert!(
        first["seconds"].as_f64().unwrap() > 0.0 && first["memory_bytes"].as_u64().unwrap() > 0
    );
}

#[test]
fn a_failure_shows_the_difference_the_errors_and_a_replay_as_plain_text() {
    let desk = Desk::new();
    desk.case("it's; here", "", "1\n2\n");
    desk.script("wrong", r"printf '1\n\033[2J\n'; printf 'lost\033[H\n' >&2");
    let parts = [r#"line 2: expected "2", got "\u{1b}[2J""#, r"lost\u{1b}[H", "1 case: 1 WA"];
    let outcome =
        desk.run(&format!("test {CUBE} --cases cases --solution wrong")).expect(1, &parts);
    assert!(!outcome.stdout.contains('\u{1b}'));

    let replay = outcome.stdout.lines().find_map(|line| line.split_once("replay: ")).unwrap().1;
    let words = shlex::split(replay).unwrap();
    assert_eq!(words[0], checkout().join("scripts/test.sh").to_str().unwrap());
    Outcome::of(desk.program("test").args(&words[1..])).expect(1, &parts);
}

#[test]
fn a_problem_with_no_cases_is_an_error_only_if_named() {
    let desk = Desk::new();
    desk.case("one", "0 0\n", "");
    desk.write(&format!("cases/{DICE}/notes.txt"), "");
    desk.run("test --cases cases").expect(0, &["note: dont-rotate-dice has no cases"]);
    desk.run(&format!("test {DICE} --cases cases"))
        .expect(2, &["error: dont-rotate-dice has no cases"]);
    desk.run("test --cases nowhere").expect(2, &["no problem has cases in nowhere"]);
}

#[test]
fn wrong_calls_exit_2() {
    let desk = Desk::new();
    desk.write("notes.txt", "");
    desk.write("main.java", "");
    desk.run("test nonsense").expect(2, &["testcases/nonsense/problem.toml", CUBE]);
    desk.run("test --solution notes.txt").expect(2, &["PROBLEM"]);
    desk.run("test --time-limit nan").expect(2, &["above 0"]);
    desk.run(&format!("test {CUBE} --solution gone.cpp")).expect(2, &["cannot read gone.cpp"]);
    desk.run(&format!("test {CUBE} --solution notes.txt")).expect(2, &["or an executable"]);
    let mut java = desk.program(&format!("test {CUBE} --solution main.java"));
    Outcome::of(java.env("PATH", "")).expect(2, &["main.java needs javac"]);
}

#[test]
fn problem_toml_opens_as_saved_or_says_where_it_is_broken() {
    let desk = Desk::new();
    desk.write("testcases/p/one.in", "");
    desk.write("testcases/p/one.out", "");
    desk.script("quiet", "");
    let run = |toml: &str| {
        desk.write("testcases/p/problem.toml", toml);
        Outcome::of(&mut desk.rooted("test p --solution quiet"))
    };
    let good =
        "title = 'P'\njudge = 'aoj'\nid = '01'\n[limits]\ntime_seconds = 2.5\nmemory_mib = 64\n";
    run(&format!("\u{feff}{}", good.replace('\n', "\r\n"))).expect(0, &["(2.5 s, 64 MiB)"]);
    let misspelt = format!("kti = 'a'\n{good}memory_mb = 1");
    run(&misspelt)
        .expect(0, &["warning: ", "the key kti is unknown", "limits.memory_mb is unknown"]);
    run(&good.replace("'01'", "1")).expect(2, &["problem.toml", "line 3", "string"]);
    run(&good.replace("64", "0")).expect(2, &["line 6", "above 0"]);
    run(&good.replace("time_seconds", "time")).expect(2, &["missing field `time_seconds`"]);
}

#[test]
fn among_many_tiny_cases_a_slow_one_gets_its_full_time() {
    let desk = Desk::new();
    for number in 0..120 {
        desk.case(&number.to_string(), &format!("{number}\n"), number.to_string());
    }
    desk.script("echo", "read n; case $n in 7) n=8;; 60) sleep 0.1;; esac; echo $n");
    let outcome = desk.run(&format!("test {CUBE} --cases cases --solution echo --json"));
    let expected: Vec<_> = (0..120).map(|number| if number == 7 { "WA" } else { "AC" }).collect();
    assert_eq!(outcome.column("verdict"), expected);
}

#[test]
#[ignore = "judges every problem"]
fn it_goes_on_after_the_cargo_tests_replace_its_binary_and_reports_their_failure() {
    let desk = Desk::new();
    let judge = crate::PROGRAM;
    let cargo = env!("CARGO");
    Outcome::of(desk.command("cp").args([judge, "judge"])).expect(0, &[]);
    let copy = desk.path("judge").display().to_string();
    let relink = format!("rm '{copy}'; ln -s '{judge}' '{copy}'; exit 1");
    desk.script("bin/cargo", &format!("[ $1 = test ] || exec '{cargo}' \"$@\"\n{relink}"));
    let path = format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap());
    Outcome::of(
        desk.command(copy)
            .arg("--project")
            .arg(crate::desk::checkout())
            .arg("test")
            .env("PATH", path),
    )
    .expect(1, &[" AC\n", "Cargo tests failed"]);
}

#[test]
fn a_broken_link_among_the_cases_stops_nothing() {
    let desk = Desk::new();
    desk.case("one", "0 0\n", "");
    for (link, target) in [("gone.in", "nowhere"), (".#one.in", "nowhere"), ("circle", ".")] {
        std::os::unix::fs::symlink(target, desk.path(&format!("cases/{CUBE}/{link}"))).unwrap();
    }
    desk.run(&format!("test {CUBE} --cases cases")).expect(0, &["1 AC", "broken link", "gone.in"]);
}

#[test]
#[cfg(target_os = "linux")]
fn an_output_that_cannot_be_written_is_the_judges_own_error() {
    let desk = Desk::new();
    desk.case("one", "", "");
    desk.script("quiet", "");
    for call in ["test", "test --json"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let mut judge = desk.program(&format!("{call} {CUBE} --cases cases --solution quiet"));
        Outcome::of(judge.stdout(full)).expect(2, &["error: cannot write the output"]);
    }
}

#[test]
fn a_solution_may_follow_the_problem_but_another_problem_is_none() {
    let desk = Desk::new();
    desk.write_all("p", &[("1.in", "1"), ("1.out", "1")]);
    desk.write_all("q", &[("1.in", "2"), ("1.out", "2"), ("mine.py", "")]);
    desk.script("cat", "cat");
    desk.script("program/run", "cat");
    desk.run("test ./p ./q cat").expect(0, &["2 AC"]);
    desk.run("test ./p program").expect(0, &["1 AC"]);
    desk.run("test ./p ./q").expect(2, &["give its FILE"]);
    desk.run("test ./p gone.cpp").expect(2, &["cannot read gone.cpp"]);
}

#[test]
#[ignore = "slow"]
fn endless_standard_input_is_refused() {
    let desk = Desk::new();
    let endless = std::fs::File::open("/dev/zero").unwrap();
    Outcome::of(desk.program(&format!("test {CUBE} --case -")).stdin(endless))
        .expect(2, &["standard input may have at most 256.0 MiB"]);
}
