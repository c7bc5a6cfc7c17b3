//! `dice compare` on a team's folder.

use crate::desk::{Desk, CUBE, DICE};
use itertools::Itertools;

const BOARD: &str = "5 3\nkkkkr\nkkmbg\n#yckk\nycmbgr\n0 0\n";

fn team() -> Desk {
    let desk = Desk::new();
    desk.case("six", BOARD, "6\n");
    desk.script("team/a/main", "sleep 0.05; echo 6");
    desk.script("team/b/main", "echo 7");
    desk.script("team/crash", "exit 1");
    desk.write("team/broken.rs", "fn main() {");
    desk.write("team/notes.txt", "");
    desk
}

#[test]
fn json_has_every_solution_as_typed_whatever_befalls_the_others() {
    let outcome = team().run(&format!("compare {CUBE} team --cases cases --json")).expect(0, &[]);
    let names = [CUBE, "team/a/main", "team/b/main", "team/broken.rs", "team/crash"];
    assert_eq!(outcome.column("solution"), names);
    assert_eq!(outcome.column("verdict"), ["AC", "AC", "WA", "CE", "RE"]);
}

#[test]
fn correct_solutions_rank_first_and_by_time() {
    let failure = "WA team/b/main on six: line 1: expected \"6\", got \"7\"\n";
    let outcome = team().run(&format!("compare {CUBE} team --cases cases")).expect(0, &[failure]);
    let table = outcome.stdout.lines().skip_while(|line| !line.starts_with('#'));
    let rows = table.skip(1).map(|row| row.split_whitespace().collect_vec()).collect_vec();
    let ends = |row: usize| [rows[row][0], rows[row][1], rows[row].last().unwrap()];
    assert_eq!(ends(0), ["1", "1/1", CUBE]);
    assert!(rows[0].contains(&"1.00x"));
    assert_eq!(ends(1), ["2", "1/1", "team/a/main"]);
    assert_eq!(ends(4), ["5", "0/1", "team/broken.rs"]);
}

#[test]
fn with_no_expected_output_it_shows_who_disagrees_and_markdown_stays_text() {
    let desk = Desk::new();
    desk.write(&format!("cases/{CUBE}/open.in"), BOARD);
    desk.script("agrees", "echo 6");
    desk.script("a|<b>*", "echo '[x](y)'");
    let parts = [
        "- open\n  - traveling-cube, agrees: line 1 is \"6\"\n",
        r#"  - a\|&lt;b&gt;\*: line 1 is "\[x\](y)""#,
        r"| a\|&lt;b&gt;\* |",
        "| 0/1 UNCHECKED |",
        " 1.00x |",
    ];
    desk.run(&format!("compare {CUBE} agrees a|<b>* --cases cases --markdown")).expect(0, &parts);
}

#[test]
fn it_names_each_file_that_it_skips() {
    let call = format!("compare {CUBE} team --cases cases --json");
    team().run(&call).expect(0, &["skipped team/notes.txt"]);
}

#[test]
fn one_slow_round_does_not_decide() {
    for slow_run in [1, 3] {
        let desk = Desk::new();
        desk.case("six", BOARD, "6\n");
        let log = desk.quoted("log");
        desk.script(
            "hiccup",
            &format!("echo >>{log}; [ $(wc -l <{log}) -ne {slow_run} ] || sleep 600; echo 6"),
        );
        let outcome =
            desk.run(&format!("compare {CUBE} hiccup --cases cases --json --time-limit 0.5"));
        assert_eq!(outcome.column("verdict"), ["AC", "AC"]);
    }
}

#[test]
fn the_table_gives_up_on_a_hang_and_groups_failures() {
    let desk = Desk::new();
    (1..=8).for_each(|number| desk.case(&number.to_string(), BOARD, "6\n"));
    desk.script("team/hangs", "exec sleep 600");
    desk.script("team/wrong", "echo 7");
    desk.script("team/wrong-too", "echo 7");
    let call = format!("compare {CUBE} team --cases cases --time-limit 0.2");
    let table = desk
        .run(&call)
        .expect(
            0,
            &[
                "Gave up on team/hangs",
                "5 cases not run",
                "team/wrong, team/wrong-too on 1",
                "also on 2, 3, 4, 5 and 3 more",
            ],
        )
        .stdout;
    assert_eq!(table.matches("expected").count(), 1, "{table}");
    let row = table.lines().find(|line| line.contains("0/8 TLE")).unwrap();
    assert!(row.contains(" >"), "its time is cut off: {table}");
    let verdicts = desk
        .run(&format!("compare {CUBE} team/hangs --cases cases --time-limit 0.05 --json"))
        .column("verdict");
    assert_eq!(verdicts[8..], ["TLE"; 8]);
}

#[test]
fn ctrl_c_prints_what_is_known() {
    let desk = Desk::new();
    desk.case("1", BOARD, "6\n");
    desk.case("2", "0 0\n", "");
    desk.script(
        "stalls",
        &format!("grep -q k && exec echo 6; touch {}; sleep 600", desk.quoted("stalled")),
    );
    let table = desk.interrupt(&format!("compare {CUBE} stalls --cases cases"), "stalled");
    assert!(table.contains("2/2") && table.contains("1/2"), "{table}");
}

#[test]
fn large_takes_a_generators_longest_inputs() {
    let desk = Desk::new();
    desk.write("p/unused.in", "");
    desk.script("generator", "seq $(($1 % 7 * 100 + $1))");
    desk.script("cat", "cat");
    let outcome = desk.run("compare ./p cat --large --generator generator --reference cat --json");
    assert_eq!(outcome.expect(0, &[]).column("case"), ["large-20", "large-13", "large-6"]);
}

#[test]
#[ignore = "slow"]
fn large_takes_the_kits_heaviest_inputs() {
    for problem in [CUBE, DICE] {
        assert_eq!(
            Desk::new().run(&format!("compare {problem} --large --json")).column("verdict"),
            ["AC"; 3]
        );
    }
}

#[test]
fn the_caller_can_choose_the_case_and_count_the_rounds() {
    let desk = Desk::new();
    desk.write_all("p", &[("1.in", ""), ("1.out", ""), ("2.in", ""), ("2.out", "")]);
    desk.script("logs", &format!("echo >>{}", desk.quoted("log")));
    assert_eq!(desk.run("compare ./p logs --case 2 --rounds 3 --json").column("case"), ["2"]);
    assert_eq!(desk.runs_logged_in("log"), 3);
}
