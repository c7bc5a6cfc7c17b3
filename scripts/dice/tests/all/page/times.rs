//! "Why is theirs faster?": the board, the plot and the tables of times, as a reader sees them.

use super::browser::{Browser, LAPTOP, PHONE};
use super::make_page;
use crate::desk::Desk;
use itertools::Itertools;

#[test]
#[ignore = "needs Chromium"]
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

    let mut browser = Browser::open(&desk, LAPTOP);
    for window in [LAPTOP, PHONE] {
        browser.reopen(window);
        assert!(!browser.scrolls_sideways());
        let cells = browser.all(".board .cell");
        assert!(cells.len() == 3 && cells.into_iter().all(|cell| browser.is_in_view(cell)));
        assert_eq!(browser.read(".board .limit"), "2 s?");
        assert_eq!(browser.texts(".plot text.limit"), ["limit 2 s, derived or assumed"]);

        assert_eq!(browser.scroll_and_read(".legend .member-0 .slowest"), "150");
        let time = browser.scroll_and_read(".legend .member-0 .time");
        assert!(time.contains("s (") && time.ends_with("% of the limit)"), "{time}");
        let progress = browser.scroll_and_read(".legend .member-1 .progress");
        assert_eq!(progress, "stopped at case 2 of 201");

        assert_eq!(browser.texts(".plot .number"), ["1", "2", "3"]);
        assert_eq!(browser.texts(".legend .tag"), ["1", "2", "3"]);
        let tags = browser.all(".plot .number circle");
        let areas = tags.into_iter().map(|tag| browser.area(tag)).collect_vec();
        assert!(!areas.iter().tuple_combinations().any(|(one, other)| one.overlaps(*other)));
    }
    browser.click(".case-times summary");
    assert_eq!(browser.scroll_and_read(".case-times tbody tr:first-child th"), "150");
    assert!(browser.texts(".case-times .omission")[0].starts_with("It leaves out 171 cases."));
}
