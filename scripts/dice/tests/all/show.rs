//! The routes that show.sh prints, replayed under the statements' rules.

use crate::desk::{checkout, Desk, Outcome, CUBE, DICE};

/// Row, column, and the faces: top, bottom, north, south, east, west.
type Die = (usize, usize, [u8; 6]);

fn roll((y, x, [t, b, n, s, e, w]): Die, direction: &str) -> Die {
    match direction {
        "N" => (y - 1, x, [s, n, t, b, e, w]),
        "S" => (y + 1, x, [n, s, b, t, e, w]),
        "E" => (y, x + 1, [w, e, n, s, t, b]),
        _ => (y, x - 1, [e, w, n, s, b, t]),
    }
}

/// The input and the expected output of each committed case.
fn cases(problem: &str) -> Vec<(std::path::PathBuf, String, String)> {
    let files = checkout().join("testcases").join(problem).read_dir().unwrap().flatten();
    let inputs =
        files.map(|file| file.path()).filter(|path| path.extension() == Some("in".as_ref()));
    let inputs = inputs.filter(|path| path.with_extension("out").exists());
    let read = |path: &std::path::Path| std::fs::read_to_string(path).unwrap();
    inputs.map(|path| (path.clone(), read(&path), read(&path.with_extension("out")))).collect()
}

/// The die after each move shown, checked against the deciding face shown.
fn replay(shown: &str, mut die: Die, face: usize) -> Vec<Die> {
    let words = |start: &'static str, skip| {
        let lines = shown.lines().filter(move |line| line.trim_start().starts_with(start));
        lines.flat_map(move |line| line.split_whitespace().skip(skip))
    };
    let steps = itertools::zip_eq(words("moves ", 2), words(["top ", "bottom "][face], 1));
    let after = steps.map(|(direction, shown_face)| {
        die = roll(die, direction);
        assert_eq!(shown_face.as_bytes(), [die.2[face]]);
        die
    });
    after.collect()
}

#[test]
#[ignore = "builds the kits"]
fn cube_routes_obey_the_rules_and_are_as_long_as_the_answer() {
    for (path, input, output) in cases(CUBE) {
        let lines: Vec<_> = input.lines().map(str::as_bytes).collect();
        let height: usize = input.split_whitespace().nth(1).unwrap().parse().unwrap();
        let rows = &lines[1..=height];
        let order = lines[height + 1];
        let start = rows.concat().iter().position(|&cell| cell == b'#').unwrap();
        let start = (start / rows[0].len(), start % rows[0].len(), *b"rcgmby");
        let shown =
            Outcome::of(Desk::new().program("show traveling-cube").arg(path)).expect(0, &[]).stdout;

        let route = replay(&shown, start, 0);
        let coloured = route.iter().filter(|&&(y, x, _)| !b"w#".contains(&rows[y][x]));
        let (cells, tops): (Vec<u8>, Vec<u8>) =
            coloured.map(|&(y, x, faces)| (rows[y][x], faces[0])).unzip();
        assert!(cells == tops && order.starts_with(&cells), "{shown}");
        let answer = if cells == order { route.len().to_string() } else { "unreachable".into() };
        assert_eq!(output.lines().next(), Some(answer.as_str()));
    }
}

#[test]
#[ignore = "builds the kits"]
fn dice_routes_obey_the_rules_and_end_on_the_goal_if_the_answer_is_yes() {
    for (path, input, output) in cases(DICE) {
        let rows: Vec<_> = input.lines().skip(1).map(str::as_bytes).collect();
        let shown = Outcome::of(Desk::new().program("show dont-rotate-dice").arg(path))
            .expect(0, &[])
            .stdout;
        let route = replay(&shown, (0, 0, *b"165234"), 1);
        assert!(route.iter().all(|&(y, x, faces)| rows[y][x] == faces[1]), "{shown}");
        let end = route.last().map_or((1, 1), |&(y, x, _)| (y + 1, x + 1));
        assert_eq!(end == (rows.len(), rows[0].len()), output == "YES\n");
        assert_eq!(shown.contains("it can reach only"), output == "NO\n");
    }
}

#[test]
#[ignore = "builds the kits"]
fn it_picks_a_dataset_writes_a_picture_and_refuses_bad_input() {
    let desk = Desk::new();
    desk.write("two.in", "7 1\r\n#rgbcmy\r\nrgbcmy\r\n5 3\r\nkkkkr\r\nkkmbg\r\n#yckk\r\nycmbgr");
    desk.run("show traveling-cube two.in")
        .expect(0, &["Answer: unreachable", "first of 2 datasets"]);
    desk.run("show traveling-cube two.in --dataset 2 --svg roll.svg")
        .expect(0, &["#>y>c", "E E N E E N"]);
    assert!(desk.read("roll.svg").contains(r#"points="0,20 10,20 20,20 20,10 30,10 40,10 40,0""#));
    let picture = desk.read("roll.svg");
    assert!((1..=6).all(|leg| picture.contains(&format!(">{leg}</text>"))));
    // The first leg's arrow points east, and the third's north.
    assert!(picture.contains("M6.6,20.0 3.6,21.5 3.6,18.5Z") && picture.contains("M21.3,14.7 "));
    desk.run("show traveling-cube two.in --dataset 3").expect(2, &["has 2 datasets"]);
    desk.run("show dont-rotate-dice two.in").expect(2, &["two.in: line 2: unknown cell 'r'"]);
}

#[test]
#[ignore = "builds a kit"]
fn a_case_may_be_given_by_the_name_that_the_other_scripts_print() {
    let desk = Desk::new();
    let (input, ..) = cases(CUBE).remove(0);
    let by_path = Outcome::of(desk.program(&format!("show {CUBE}")).arg(&input)).expect(0, &[]);
    let name = input.file_stem().unwrap().to_str().unwrap();
    assert_eq!(desk.run(&format!("show {CUBE} {name}")).stdout, by_path.stdout);
    desk.run(&format!("show {CUBE} nonsense")).expect(2, &["nonsense is no file"]);
}
