//! Finding the problem of a file that is given alone.

use crate::desk::{Desk, Outcome, DICE};

/// A problem that any program passes which copies its input.
fn add_problem(desk: &Desk, folder: &str, title: &str) {
    let toml = format!("title = '{title}'\nlimits = {{ time_seconds = 5, memory_mib = 256 }}");
    desk.write_all(folder, &[("problem.toml", &toml), ("1.in", "1\n"), ("1.out", "1\n")]);
}

fn test_alone(desk: &Desk, file: &str) -> Outcome {
    desk.script(file, "cat");
    desk.run(&format!("test {file} --json"))
}

#[track_caller]
fn assert_found(desk: &Desk, file: &str, problem: &str) {
    assert_eq!(test_alone(desk, file).without_warnings().column("problem")[0], problem, "{file}");
}

#[test]
fn a_file_fits_by_its_label_its_title_or_its_folder() {
    let desk = Desk::new();
    add_problem(&desk, "round/a-count", "A. Count");
    add_problem(&desk, "round/b-buses", "Bus Routes");
    desk.write("round/a-count/problem.toml", desk.read("round/a-count/problem.toml") + "\nodd = 1");
    for file in ["b", "round/B2", "team/ann/BusRoutes", "team/b/main", "round/b-buses/a"] {
        assert_found(&desk, file, "b-buses");
    }
    test_alone(&desk, "round/a").expect(0, &["a-count", "odd"]);
    assert_found(&desk, &format!("round/{DICE}-slow"), DICE);
    test_alone(&desk, "round/other").expect(2, &["cannot tell which problem round/other is for"]);
    desk.run("test gone.cpp").expect(2, &["cannot read gone.cpp"]);
}

#[test]
fn the_nearest_round_wins_and_a_tie_is_listed() {
    let desk = Desk::new();
    add_problem(&desk, "one/a-old", "Old");
    add_problem(&desk, "one/c-older", "Older");
    add_problem(&desk, "two/a-new", "New");
    assert_found(&desk, "two/a", "a-new");
    test_alone(&desk, "a").expect(2, &["a fits one/a-old and two/a-new"]);
    // A label never reaches into another round, but a whole name does.
    test_alone(&desk, "two/c").expect(2, &["cannot tell"]);
    assert_found(&desk, "two/older", "c-older");
}

#[test]
fn packages_and_bare_cases_are_found_too() {
    let desk = Desk::new();
    desk.write("past/problems.yaml", "- { id: xyz, label: K }");
    let cases = [("data/secret/1.in", "1\n"), ("data/secret/1.ans", "1\n")];
    desk.write_all("past/xyz", &cases);
    desk.write_all("past/xyz", &[("problem.yaml", "name: Long Walk"), (".timelimit", "5")]);
    assert_found(&desk, "k", "xyz");
    assert_found(&desk, "long_walk", "xyz");

    desk.write_all("abc/d", &[("test/1.in", "1\n"), ("test/1.out", "1\n")]);
    for file in ["abc/d/main", "abc/d/k", "abc/d-fast"] {
        assert_eq!(test_alone(&desk, file).column("problem"), ["d"]);
    }
}

#[test]
fn a_title_fits_wherever_the_board_would_read_it() {
    let desk = Desk::new();
    let files = [
        ("problems.yaml", "- { id: listed, label: A, name: Tall Tower }"),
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
    for (file, problem) in [("TallTower", "listed"), ("LongWalk", "legacy"), ("ShortCut", "boca")] {
        assert_eq!(test_alone(&desk, file).column("problem"), [problem]);
    }
}
