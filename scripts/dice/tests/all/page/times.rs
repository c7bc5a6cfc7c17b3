//! "Why is theirs faster?": the board, the plot and the tables of times, as a reader sees them.

use super::browser::{Browser, LAPTOP, PHONE};
use super::make_page;
use crate::desk::Desk;
use itertools::Itertools;

#[test]
#[ignore = "needs Chromium and Firefox"]
fn the_times_can_be_read_with_no_pointer_and_no_colour_whatever_the_names() {
    let desk = Desk::new();
    for number in 1..=201 {
        desk.write(&format!("round/echo/{number}.in"), format!("{number}\n"));
        desk.write(&format!("round/echo/{number}.out"), format!("{number}\n"));
    }
    let long = "long".repeat(30);
    let slow_once = "read n; [ $n != 150 ] || sleep 1; echo $n";
    desk.script(&format!("team/a{long}/echo-{long}.sh"), slow_once);
    desk.script("team/bob/echo.sh", "echo 1");
    desk.script("team/cy/echo.sh", "echo 1");
    make_page(&desk);

    for mut browser in Browser::each(&desk) {
        for window in [LAPTOP, PHONE] {
            browser.reopen(window);
            assert!(!browser.scrolls_sideways());
            for (column, start) in [(2, "2 s?"), (3, "★ AC"), (4, "WA"), (5, "WA")] {
                let cell =
                    browser.read(&format!(".board tbody tr:first-child > :nth-child({column})"));
                assert!(cell.starts_with(start), "{cell}");
            }
            assert_eq!(browser.texts(".plot text.limit"), ["limit 2 s, derived or assumed"]);

            assert_eq!(browser.scroll_and_read(".legend .member-0 .slowest"), "150");
            let time = browser.scroll_and_read(".legend .member-0 .time");
            assert!(time.contains("s (") && time.ends_with("% of the limit)"), "{time}");
            let progress = browser.scroll_and_read(".legend .member-1 .progress");
            assert_eq!(progress, "stopped at case 2 of 201");

            assert_eq!(browser.texts(".plot .number"), ["1", "2", "3"]);
            assert_eq!(browser.texts(".legend .tag"), ["1", "2", "3"]);
            let areas = browser.areas(".plot .number circle");
            assert!(!areas.iter().tuple_combinations().any(|(one, other)| one.overlaps(*other)));
        }
        browser.click(".case-times summary");
        assert_eq!(browser.scroll_and_read(".case-times tbody tr:first-child th"), "150");
        assert!(browser.texts(".case-times .omission")[0].starts_with("It leaves out 171 cases."));
    }
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_phone_tells_the_slowest_case_from_its_like_and_a_cut_off_run_from_a_slow_one() {
    let desk = Desk::new();
    let name =
        |middle| format!("a-large-random-tree-with-{middle}-leaves-and-the-greatest-weights");
    for middle in ["few", "many", "most"] {
        desk.write(&format!("round/echo/{}.in", name(middle)), middle);
        desk.write(&format!("round/echo/{}.out", name(middle)), middle);
    }
    desk.script("team/ann/echo.sh", "it=$(cat); [ $it != many ] || sleep 4.01; echo $it");
    desk.script("team/bob/echo.sh", "exec sleep 600");
    let board = desk.run("contest round team --time-limit 4 --html page.html").stdout;
    assert!(board.matches("TLE >").count() == 1 && board.contains("was cut off"), "{board}");

    for mut browser in Browser::each(&desk) {
        browser.reopen(PHONE);
        assert_eq!(browser.scroll_and_read(".legend .member-0 .slowest"), name("many"));
        let times = browser.texts(".legend .time");
        assert!(!times[0].contains('>') && !times[0].contains("cut off"), "{times:?}");
        assert!(times[1].starts_with('>') && times[1].contains("(cut off at "), "{times:?}");

        browser.click(".case-times summary");
        let row = ".case-times tbody tr:nth-child(2) th";
        assert_eq!(browser.scroll_and_read(row), name("many"));
        assert!(!browser.scrolls_sideways());
    }
}
