//! The one rule for which problem a file is for.

use crate::desk::{Desk, Outcome, DICE};
use serde_json::json;

/// A problem that any program passes which copies its input. `more` is a line of its settings.
fn add_problem(desk: &Desk, folder: &str, title: &str, more: &str) {
    let toml =
        format!("title = '{title}'\n{more}\nlimits = {{ time_seconds = 9, memory_mib = 256 }}");
    desk.write_all(folder, &[("problem.toml", &toml), ("1.in", "1\n"), ("1.out", "1\n")]);
}

fn test_alone(desk: &Desk, file: &str) -> Outcome {
    desk.script(file, "cat");
    desk.dice(&format!("test {file} --json"))
}

#[track_caller]
fn assert_found(desk: &Desk, files: &str, problem: &str) {
    for file in files.split(' ') {
        assert_eq!(
            test_alone(desk, file).without_warnings().column("problem")[0],
            problem,
            "{file}"
        );
    }
}

#[track_caller]
fn assert_not_found(desk: &Desk, files: &str) {
    for file in files.split(' ') {
        test_alone(desk, file).expect(2, &[&format!("cannot tell which problem {file} is for")]);
    }
}

#[test]
fn a_file_fits_by_the_first_words_of_its_name_and_a_folder_only_by_its_whole_name() {
    let desk = Desk::new();
    add_problem(&desk, "week2/a-count-up", "A. Count Up", "");
    add_problem(&desk, "week2/c-buses", "Bus Routes", "");
    add_problem(&desk, "week2/c2-more", "C", "");
    desk.write("dice.toml", "round = 'week2'");
    assert_found(
        &desk,
        "a A2 aGreedy ProblemA CountUp week2_a a_check_parity c++/a c-old/a",
        "a-count-up",
    );
    assert_found(
        &desk,
        "ann/c ann/BusRoutes ann/buses-slow bob/c/main cy/c/src/main week2/c-buses/a",
        "c-buses",
    );
    assert_found(&desk, "c2 C2-fast", "c2-more");
    assert_not_found(&desk, "apple my-a week3_a c-old/main week1/a ann/week1/CountUp");
    test_alone(&desk, "dan/c/a").expect(2, &["dan/c/a fits week2/a-count-up and week2/c-buses"]);
    test_alone(&desk, "a").expect(0, &["a is for week2/a-count-up"]);
    desk.dice("test gone.cpp").expect(2, &["cannot read gone.cpp"]);
}

#[test]
fn a_problem_is_also_called_by_the_judges_id() {
    let desk = Desk::new();
    add_problem(
        &desk,
        "r/a-sum",
        "Sum",
        "url = 'https://codeforces.com/problemset/problem/1999/A'",
    );
    add_problem(
        &desk,
        "r/ex-colours",
        "Colours",
        "url = 'https://atcoder.jp/contests/abc260/tasks/abc260_h'",
    );
    add_problem(&desk, "r/cube", "Cube", "judge = 'aoj'\nid = '1290'");
    assert_found(&desk, "r/1999A r/1999_a", "a-sum");
    assert_found(&desk, "r/abc260_h r/h r/ex", "ex-colours");
    assert_found(&desk, "r/1290", "cube");
    assert_not_found(&desk, "r/1998A r/abc261_h");
}

#[test]
fn exactly_one_round_is_searched() {
    let desk = Desk::new();
    add_problem(&desk, "one/a-old", "Old", "");
    add_problem(&desk, "one/c-older", "Older", "");
    add_problem(&desk, "two/problems/a-new", "New", "");
    assert_found(&desk, "two/a two/ann/a", "a-new");
    assert_not_found(&desk, "two/c two/older three/a");
    test_alone(&desk, "ann/a").expect(2, &["round = \"FOLDER\" in dice.toml"]);
    assert_eq!(desk.dice("test one two/a --json").column("problem"), ["a-old"]);

    desk.dice("new b --into one").expect(0, &["round = \"one\""]);
    assert_found(&desk, "ann/a", "a-old");
    assert_found(&desk, "two/a", "a-new");
    add_problem(&desk, "one/a-twin", "Twin", "");
    test_alone(&desk, "ann/a").expect(2, &["fits one/a-old and one/a-twin"]);
}

#[test]
fn only_the_scripts_fall_back_on_the_projects_problems() {
    let desk = Desk::new();
    let file = format!("{DICE}-slow");
    assert_not_found(&desk, &file);
    assert_eq!(desk.run(&format!("test {file} --fail-fast --json")).column("problem"), [DICE]);
}

#[test]
fn new_changes_nothing_in_the_settings_but_the_round() {
    let desk = Desk::new();
    desk.write(
        "dice.toml",
        "# Ours.\nround = 'old' # This week.\n[language.cpp]\nlocal_flags = []\n",
    );
    desk.dice("new a --into past/new").expect(0, &[]);
    let edited = "# Ours.\nround = \"past/new\" # This week.\n[language.cpp]\nlocal_flags = []\n";
    assert_eq!(desk.read("dice.toml"), edited);
}

#[test]
fn a_title_fits_in_every_format() {
    let desk = Desk::new();
    let files = [
        ("problems.yaml", "- { id: listed, label: K, name: Tall Tower }"),
        ("listed/1.in", "1\n"),
        ("listed/1.out", "1\n"),
        ("legacy/problem_statement/problem.en.tex", "\\problemname{Long Walk}"),
        ("legacy/data/secret/1.in", "1\n"),
        ("legacy/data/secret/1.ans", "1\n"),
        ("boca/description/problem.info", "fullname=\"Short Cut\""),
        ("boca/input/1", "1\n"),
        ("boca/output/1", "1\n"),
    ];
    desk.write_all("past", &files);
    for (file, problem) in
        [("k", "listed"), ("TallTower", "listed"), ("LongWalk", "legacy"), ("ShortCut", "boca")]
    {
        assert_eq!(test_alone(&desk, &format!("past/{file}")).column("problem"), [problem]);
    }
}

#[test]
fn a_folders_cases_are_its_files_and_a_neighbours_are_not() {
    let desk = Desk::new();
    desk.write_all("abc/d", &[("test/1.in", "1\n"), ("test/1.out", "1\n")]);
    assert_found(&desk, "abc/d/main abc/d/k abc/d/src/main abc/d-fast", "d");

    let saved = ["a_1.in", "a_1.ans", "b_input0.txt", "b_output0.txt", "c.in", "c.out"];
    saved.iter().for_each(|name| desk.write(&format!("flat/{name}"), "1\n"));
    assert_eq!(test_alone(&desk, "flat/a").expect(0, &[]).column("case"), ["a_1"]);
    assert_eq!(test_alone(&desk, "flat/b").expect(0, &[]).column("case"), ["b_input0"]);
    assert_not_found(&desk, "flat/e");
}

#[test]
fn an_answer_is_never_what_a_solution_left_beside_it() {
    let desk = Desk::new();
    desk.write_all("p", &[("1.in", "6\n"), ("1.ans", "12\n"), ("1.out", "6\n")]);
    test_alone(&desk, "p/main").without_warnings().expect(1, &["WA", "p/1.out is not used"]);
}

#[test]
fn cphs_problems_are_read_where_they_lie() {
    let desk = Desk::new();
    let keep = |hash: char, name: &str, input: &str| {
        let tests =
            [json!({"input": "6", "output": "6"}), json!({"input": input, "output": input})];
        let url = "https://codeforces.com/contest/1/problem/A";
        let problem = json!({"name": name, "url": url, "timeLimit": 7000, "memoryLimit": 256, "tests": tests});
        desk.write(
            &format!(".cph/.A_Copy.sh_{}.prob", hash.to_string().repeat(32)),
            problem.to_string(),
        );
    };
    keep('0', "A. Copy", "7");
    keep('f', "A. Copy", "8");
    desk.script("A_Copy.sh", "read n && echo \"$n \"");
    desk.script("other.sh", "cat");
    desk.dice("test A_Copy.sh")
        .without_warnings()
        .expect(0, &["3 AC", "(7 s", "Codeforces (from cph's file)"]);
    desk.dice("test").expect(0, &["3 AC", "cannot tell which problem other.sh is for"]);

    desk.script("A_Copy.sh", "echo 6");
    let printed = desk.dice("test A_Copy.sh").expect(1, &[]).stdout;
    let replay =
        printed.lines().find_map(|line| line.trim().strip_prefix("replay: dice ")).unwrap();
    desk.dice(replay).expect(1, &["1 case: 1 WA"]);
    keep('f', "A. Another", "8");
    desk.dice("test A_Copy.sh").expect(2, &["cph has kept different problems"]);
}

#[test]
fn a_file_that_cph_has_kept_another_rounds_a_for_is_not_on_the_board() {
    let desk = Desk::new();
    add_problem(
        &desk,
        "week/a-copy",
        "Copy",
        "url = 'https://codeforces.com/problemset/problem/7/A'",
    );
    for (file, contest) in [("A_Copy.sh", 7), ("A_Older.sh", 6)] {
        desk.script(&format!("team/ann/{file}"), "cat");
        let url = format!("https://codeforces.com/contest/{contest}/problem/A");
        let kept = json!({"name": file, "url": url, "tests": []});
        desk.write(&format!("team/ann/.cph/.{file}_{}.prob", "0".repeat(32)), kept.to_string());
    }
    assert_eq!(desk.dice("contest week team --json").column("solution"), ["team/ann/A_Copy.sh"]);
}

#[test]
fn atcoder_clis_record_gives_the_judge_and_the_names() {
    let desk = Desk::new();
    let url = "https://atcoder.jp/contests/abc001/tasks/abc001_1";
    let tasks = [
        json!({"label": "A", "title": "Snow Depth", "url": url, "directory": {"path": "first"}}),
        json!({"label": "B", "title": "Never Fetched"}),
    ];
    desk.write("abc001/contest.acc.json", json!({ "tasks": tasks }).to_string());
    desk.write_all("abc001/first/tests", &[("sample-1.in", "1\n"), ("sample-1.out", "1 \n")]);
    assert_found(&desk, "abc001/first/main abc001/a abc001/SnowDepth abc001/abc001_1", "first");
    desk.dice("test abc001/first/main").expect(0, &["1 AC", "judge: AtCoder"]);
}

#[test]
fn a_bare_test_judges_the_solutions_of_a_round_or_of_a_problem() {
    let desk = Desk::new();
    add_problem(&desk, "week/a-copy", "Copy", "");
    add_problem(&desk, "week/b-spell-check", "Spell Check", "");
    for file in ["a", "a_gen", "a-copy/mine", "a-copy/brute", "b-spell-check/SpellCheck", "stray"] {
        desk.script(&format!("week/{file}"), "cat");
    }
    desk.write("week/b.cpp", "");
    let judged_in = |folder: &str| {
        let outcome = Outcome::of(desk.installed("test --json").current_dir(desk.path(folder)))
            .expect(0, &[]);
        let name = |path: &String| path.rsplit('/').next().unwrap().to_string();
        (outcome.column("solution").iter().map(name).collect::<Vec<_>>().join(" "), outcome.stderr)
    };
    let (solutions, notes) = judged_in("week");
    assert_eq!(solutions, "a mine SpellCheck");
    assert!(notes.contains("b.cpp is empty") && notes.contains("stray is for"), "{notes}");
    assert_eq!(judged_in("week/a-copy").0, "mine a");
    assert_eq!(judged_in("week/b-spell-check").0, "SpellCheck");
    assert_eq!(
        desk.dice("test week/a week/b-spell-check/SpellCheck --json").column("problem"),
        ["a-copy", "b-spell-check"]
    );
    desk.dice("test").expect(2, &["there is no solution"]);
}

#[test]
#[ignore = "needs python3"]
fn a_bare_test_names_a_module_and_a_file_that_cannot_be_run_and_judges_the_rest() {
    let desk = Desk::new();
    add_problem(&desk, ".", "Copy", "");
    let files = [
        ("main.py", "import util\nprint(input())"),
        ("util.py", "LIMIT = 1"),
        ("other.go", "package main"),
    ];
    desk.write_all(".", &files);
    desk.dice("test").expect(0, &["1 case: 1 AC", "util.py is skipped", "other.go is skipped"]);
}

#[test]
fn adding_or_removing_another_source_never_changes_a_files_problem() {
    let desk = Desk::new();
    add_problem(&desk, "week/a-copy", "Copy", "");
    add_problem(&desk, "week/b-same", "Same", "");
    desk.write_all("week/c/test", &[("1.in", "1\n"), ("1.out", "1\n")]);
    desk.write_all("team/cy", &[("b_1.in", "1\n"), ("b_1.ans", "1\n")]);
    desk.write("dice.toml", "round = 'week'");
    let folders =
        ["week", "week/a-copy", "week/c", "team/ann", "team/ann/b", "team/ann/c++", "team/cy"];
    let names = ["a", "b", "c2", "main", "gen", "a_brute", "b_check_parity", "util", "Copy"];
    let mut random = fastrand::Rng::with_seed(3138);
    let mut any_path =
        || format!("{}/{}.sh", random.choice(folders).unwrap(), random.choice(names).unwrap());

    let mut outcomes = std::collections::BTreeSet::new();
    for _ in 0..20 {
        let file = any_path();
        let outcome = || {
            let Outcome { code, stderr, .. } = test_alone(&desk, &file);
            (code, stderr.lines().next().unwrap().replace(&file, "FILE"))
        };
        let before = outcome();
        for other in (0..6).map(|_| any_path()).filter(|other| *other != file) {
            if std::fs::remove_file(desk.path(&other)).is_err() {
                desk.script(&other, "cat");
            }
        }
        assert_eq!(outcome(), before, "{file}");
        outcomes.insert(before);
    }
    assert!(outcomes.len() >= 5, "the files are too much alike: {outcomes:?}");
}
