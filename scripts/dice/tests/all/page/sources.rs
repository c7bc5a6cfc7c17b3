//! The solutions' files, as a reader sees them.

use super::browser::{Browser, LAPTOP, PHONE};
use super::make_page;
use crate::desk::Desk;

fn round_of_one_case() -> Desk {
    let desk = Desk::new();
    desk.write_all("round/echo", &[("1.in", "1\n"), ("1.out", "1\n")]);
    desk
}

#[test]
#[ignore = "needs Chromium"]
fn two_chosen_sources_stand_side_by_side_and_keep_their_line_numbers_in_view() {
    let desk = round_of_one_case();
    for member in ["ann", "bob", "cy", "dee"] {
        let long_line = format!("{}# far", ": wide; ".repeat(25));
        let body = format!("cat\n{}{long_line}", ":\n".repeat(397));
        desk.script(&format!("team/{member}/echo.sh"), &body);
    }
    make_page(&desk);

    let mut browser = Browser::open(&desk, LAPTOP);
    for window in [LAPTOP, PHONE] {
        browser.reopen(window);
        browser.type_into(".left select", '4');
        browser.type_into(".right select", '2');
        assert_eq!(browser.texts(".source h3 span"), ["bob/echo.sh", "dee/echo.sh"]);
        let [left, right] = [".source-4", ".source-2"].map(|selector| {
            let source = browser.one(selector);
            browser.area(source)
        });
        assert!(left.top == right.top && left.right <= right.left && !browser.scrolls_sideways());

        for source in [".source-4", ".source-2"] {
            let last_line = format!("{source} [data-number='400']");
            assert_eq!(browser.scroll_and_read(&format!("{last_line} .c")), "# far");
            let line = browser.one(&last_line);
            let number = browser.before(line);
            assert!(browser.is_in_view(number));
        }
    }
    browser.click(".board td:nth-of-type(4) .cell");
    assert_eq!(browser.read(".source:target h3 span"), "cy/echo.sh");
}

#[test]
#[ignore = "needs Chromium and python3"]
fn the_entry_file_is_first_and_every_other_file_is_shown_or_named() {
    let desk = round_of_one_case();
    for number in 1..=13 {
        desk.write(&format!("team/ann/echo/a{number}.py"), "X = 1\n");
    }
    let imports: String = (1..=13).map(|number| format!("import a{number}\n")).collect();
    desk.write("team/ann/echo/main.py", format!("{imports}print(a1.X)\n"));
    desk.write_all(
        "team/bob",
        &[("echo.py", "import util\nprint(util.X)\n"), ("util.py", "X = 1\n")],
    );
    make_page(&desk);

    let mut browser = Browser::open(&desk, LAPTOP);
    let shown = browser.texts(".source-1 h4");
    assert_eq!((shown[0].as_str(), shown.len()), ("main.py", 12));
    let named = |name| format!("{name} is not shown: less team/ann/echo/{name}");
    assert_eq!(browser.texts(".source-1 .omission"), ["a12.py", "a13.py"].map(named));
    assert_eq!(browser.texts(".source-2 h4"), ["echo.py", "util.py"]);
}
