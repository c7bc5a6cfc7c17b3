//! "Why did mine fail?": what a reader sees after a click on a failing cell.

use super::browser::{Browser, LAPTOP, PHONE};
use super::file::{round_with_markup, MARKUP};
use super::make_page;
use crate::desk::{checkout, Desk, CUBE};

const LIMITS: &str = "limits = { time_seconds = 2, memory_mib = 256 }";

/// A problem's one answer, a wrong output, and what the page should mark.
struct Mistake {
    compares_tokens: bool,
    expected: String,
    printed: String,
    /// The number of the line and the text of the mark, in the expected and the printed output.
    marks: [(usize, &'static str); 2],
}

fn mistakes() -> Vec<Mistake> {
    let numbers = |separator: &str| (1000..3000).map(|it| format!("{it}{separator}")).collect();
    let [one_a_line, all_in_a_line]: [String; 2] = ["\n", " "].map(numbers);
    let wide_lines = one_a_line.replace('\n', &format!(" {}\n", "wide ".repeat(80)));
    let exact = |expected: &str, printed: String, marks| Mistake {
        compares_tokens: false,
        expected: expected.into(),
        printed,
        marks,
    };
    vec![
        exact("1 2\n", "1  2\n".into(), [(1, "·"), (1, "··")]),
        exact("1 2\n", "1    2\n".into(), [(1, "·"), (1, "····")]),
        exact(&wide_lines, wide_lines.replace("1016", "7"), [(17, "1016"), (17, "7")]),
        exact(&all_in_a_line, all_in_a_line.replace("2000", "7"), [(1, "2000"), (1, "7")]),
        exact("1 2\n3\n", "1 2 \n3\n".into(), [(1, "↵"), (1, "·↵")]),
        exact("1\n2\n", "1\n".into(), [(2, "2"), (2, "(the end of the output)")]),
        Mistake {
            compares_tokens: true,
            ..exact(&one_a_line, all_in_a_line.replace("2500", "7"), [(1501, "2500"), (1, "7")])
        },
    ]
}

#[test]
#[ignore = "needs Chromium"]
fn a_failing_cell_leads_to_marks_that_are_in_view_and_on_the_right_text() {
    let desk = Desk::new();
    let mistakes = mistakes();
    for (index, Mistake { compares_tokens, expected, printed, .. }) in mistakes.iter().enumerate() {
        let toml = format!("title = 'p{index}'\n{LIMITS}\nchecker.tokens = {compares_tokens}");
        let files = [("problem.toml", &*toml), ("1.in", printed), ("1.out", expected)];
        desk.write_all(&format!("round/p{index}"), &files);
        desk.script(&format!("team/ann/p{index}.sh"), "cat");
    }
    make_page(&desk);

    let mut browser = Browser::open(&desk, LAPTOP);
    for window in [LAPTOP, PHONE] {
        browser.reopen(window);
        assert!(!browser.scrolls_sideways());
        for (row, mistake) in (1..).zip(&mistakes) {
            browser.click(&format!(".board tbody tr:nth-child({row}) .cell"));
            for (block, (line, mark)) in ["expected", "printed"].into_iter().zip(mistake.marks) {
                let selector = format!(".failure:target .{block} [data-number='{line}'] mark");
                assert_eq!(browser.read(&selector), mark);
            }
        }
    }
    let omission = browser.scroll_and_read(".failure:target .expected .omission");
    assert_eq!(omission, "Lines 1497 to 1506 of 2000. For all of it: less round/p6/1.out");

    browser.reopen(LAPTOP);
    let causes = browser.all(".cause");
    let [two_spaces, four_spaces] = [0, 1].map(|index| browser.area(causes[index]));
    assert!(two_spaces.right < four_spaces.right, "a cause keeps the spaces that it quotes");
}

#[test]
#[ignore = "needs Chromium"]
fn markup_in_a_name_or_an_output_is_read_as_text() {
    let desk = round_with_markup();
    make_page(&desk);
    let mut browser = Browser::open(&desk, LAPTOP);
    browser.click(".cell.wrong");
    assert!(browser.read(":target h3").contains(MARKUP));
    assert_eq!(browser.read(":target .printed .marked"), MARKUP);
    assert!(browser.all("img").is_empty());
}

#[test]
#[ignore = "needs Chromium, and builds a kit"]
fn only_a_dataset_that_is_known_to_fail_is_drawn_and_it_can_be_still() {
    let desk = Desk::new();
    let toml = std::fs::read_to_string(checkout().join(format!("testcases/{CUBE}/problem.toml")));
    let input = "7 1\n#rgbcmy\nrgbcmy\n5 3\nkkkkr\nkkmbg\n#yckk\nycmbgr\n0 0\n";
    let files = [("problem.toml", &*toml.unwrap()), ("1.in", input), ("1.out", "unreachable\n6\n")];
    desk.write_all(&format!("round/{CUBE}"), &files);
    desk.script("team/ann/TravelingCube", "echo unreachable; echo 7");
    desk.script("team/bob/TravelingCube", "exit 3");
    desk.script("reject", "exit 1");
    make_page(&desk);

    let mut browser = Browser::open(&desk, LAPTOP);
    let caption = browser.scroll_and_read("#problem-1-failure-1 .route figcaption");
    assert_eq!(caption, "Dataset 2 of 2, with a shortest route. The answer is 6.");
    let after_a_crash = browser.scroll_and_read("#problem-1-failure-2 .route");
    assert!(after_a_crash.starts_with("No route is drawn") && after_a_crash.contains("show.sh"));

    let moving_parts = ".route svg > :has(animate, animateTransform)";
    assert!(!browser.all(moving_parts).is_empty() && browser.all(".still-die").is_empty());
    browser.reduce_motion();
    assert!(browser.all(moving_parts).is_empty());
    assert_eq!(browser.scroll_and_read(".still-die"), "r");

    desk.run("contest round team --checker reject --html page.html").expect(0, &[]);
    browser.reopen(LAPTOP);
    assert_eq!(browser.scroll_and_read("#problem-1-failure-1 .printed mark"), "7");
    assert!(browser.scroll_and_read("#problem-1-failure-1 .remark").contains("need not be"));
    assert!(browser.all(".route svg").is_empty());
}
