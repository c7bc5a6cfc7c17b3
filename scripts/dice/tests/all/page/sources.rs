//! The solutions' files, as a reader sees them.

use super::browser::{Browser, LAPTOP, PHONE};
use super::make_page;
use crate::desk::Desk;

fn round_of_one_case() -> Desk {
    let desk = Desk::new();
    desk.write_all("round/echo", &[("1.in", "1\n"), ("1.out", "1\n")]);
    desk
}

/// A round in which four members each have a source of 400 lines, the last of them long.
fn round_of_long_sources() -> Desk {
    let desk = round_of_one_case();
    for member in ["ann", "bob", "cy", "dee"] {
        let lines: String = (3..400).map(|number| format!(": {member}-{number}.\n")).collect();
        let body = format!("cat\n{lines}: '{}' # far", "wide ".repeat(40));
        desk.script(&format!("team/{member}/echo.sh"), &body);
    }
    make_page(&desk);
    desk
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn two_chosen_sources_stand_side_by_side_and_any_other_has_the_whole_width() {
    let desk = round_of_long_sources();
    for mut browser in Browser::each(&desk) {
        for window in [PHONE, LAPTOP] {
            browser.reopen(window);
            browser.type_into(".left select", '4');
            browser.type_into(".right select", '2');
            for source in [".source-4", ".source-2"] {
                let last_line = format!("{source} [data-number='400']");
                assert_eq!(browser.scroll_and_read(&format!("{last_line} .c")), "# far");
                assert!(browser.shows_number_of(&last_line));
            }
            assert_eq!(browser.texts(".source h3 span"), ["bob/echo.sh", "dee/echo.sh"]);
            let pair = browser.areas(".source");
            assert!(pair[1].is_beside(pair[0]) && !browser.scrolls_sideways(), "{pair:?}");
        }

        let whole = browser.areas(".sources")[0];
        browser.click(".board td:nth-of-type(4) .cell");
        assert_eq!(browser.read(".source:target h3 span"), "cy/echo.sh");
        let other = browser.areas(".source:target")[0];
        assert_eq!((other.left, other.right), (whole.left, whole.right));

        browser.click(".board td:nth-of-type(5) .cell");
        assert_eq!(browser.read(".source:target h3 span"), "dee/echo.sh");
        let pair = browser.areas(".source");
        assert!(pair[1].is_beside(pair[0]), "a link to one of the pair keeps it: {pair:?}");
    }
}

#[test]
#[ignore = "needs Chromium, Firefox and pdftotext"]
fn on_paper_every_source_is_whole_and_nothing_is_folded() {
    let desk = round_of_long_sources();
    for mut browser in Browser::each(&desk) {
        let paper = browser.on_paper();
        for (member, number) in itertools::iproduct!(["ann", "bob", "cy", "dee"], 3..400) {
            assert!(paper.contains(&format!("{member}-{number}.")), "no line {number} of {member}");
        }
        assert_eq!(paper.matches("far").count(), 4, "the end of a long line is printed");
        assert!(paper.contains("comparison"), "what it is judged by is printed");
    }
}

#[test]
#[ignore = "needs Chromium, Firefox and python3"]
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

    for mut browser in Browser::each(&desk) {
        let shown = browser.texts(".source-1 h4");
        assert_eq!((shown[0].as_str(), shown.len()), ("main.py", 12));
        let named = |name| format!("{name} is not shown: less team/ann/echo/{name}");
        assert_eq!(browser.texts(".source-1 .omission"), ["a12.py", "a13.py"].map(named));
        assert_eq!(browser.texts(".source-2 h4"), ["echo.py", "util.py"]);
    }
}
