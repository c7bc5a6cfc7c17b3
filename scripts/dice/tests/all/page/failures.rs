//! "Why did mine fail?": what a reader sees after a click on a failing cell.

use super::browser::{Browser, Motion, LAPTOP, PHONE};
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
#[ignore = "needs Chromium and Firefox"]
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

    for mut browser in Browser::each(&desk) {
        let causes = browser.areas(".cause");
        assert!(causes[0].right < causes[1].right, "a cause keeps the spaces that it quotes");
        for window in [LAPTOP, PHONE] {
            browser.reopen(window);
            assert!(!browser.scrolls_sideways());
            for (row, mistake) in (1..).zip(&mistakes) {
                browser.click(&format!(".board tbody tr:nth-child({row}) .cell"));
                for (block, (line, mark)) in ["expected", "printed"].into_iter().zip(mistake.marks)
                {
                    let selector = format!(".failure:target .{block} [data-number='{line}'] mark");
                    assert_eq!(browser.read(&selector), mark);
                }
            }
        }
        assert!(browser.read(".failure:target .cause").starts_with("line 1, token 1501: "));
        let omission = browser.scroll_and_read(".failure:target .expected .omission");
        assert_eq!(omission, "Lines 1497 to 1506 of 2000. For all of it: less round/p6/1.out");
    }
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn a_failure_with_no_mark_opens_at_the_end_or_the_start_that_tells_why() {
    let desk = Desk::new();
    let input = "a line of input\n".repeat(50);
    for problem in ["crash", "flood", "talk"] {
        desk.write_all(&format!("round/{problem}"), &[("1.in", &input), ("1.out", &input)]);
    }
    let traceback = "for n in $(seq 40); do echo frame $n $(seq 40); done; echo KeyError";
    desk.script("team/ann/crash", &format!("cat; ({traceback}) >&2; exit 1"));
    desk.script("team/ann/flood", "echo first; exec yes");
    desk.script(
        "team/ann/talk",
        "for n in $(seq 20); do echo query $n; read reply; done; echo guess",
    );
    desk.script(
        "round/talk/interactor",
        "for n in $(seq 20); do read it; echo no; done; read it; exit 1",
    );
    let toml = format!("title = 'T'\n{LIMITS}\nchecker.interactor = 'interactor'");
    desk.write("round/talk/problem.toml", toml);
    make_page(&desk);

    for mut browser in Browser::each(&desk) {
        for window in [LAPTOP, PHONE] {
            browser.reopen(window);
            for (row, last_line) in [(1, "KeyError"), (3, "> guess")] {
                browser.click(&format!(".board tr:nth-child({row}) .cell"));
                assert_eq!(browser.read_last_line(":target .ending pre span"), last_line);
            }
            browser.click(".board tr:nth-child(2) .cell");
            assert_eq!(browser.read(":target .printed [data-number='1']"), "first");
            assert!(browser.texts(":target .printed .omission")[0].starts_with("Only the start"));
        }
    }
}

#[test]
#[ignore = "needs Chromium and Firefox"]
fn markup_in_a_name_or_an_output_is_read_as_text() {
    let desk = round_with_markup();
    make_page(&desk);
    for mut browser in Browser::each(&desk) {
        browser.click(".cell.wrong");
        assert!(browser.read(":target h3").contains(MARKUP));
        assert_eq!(browser.read(":target .printed .marked"), MARKUP);
        assert!(browser.texts("img").is_empty());
    }
}

#[test]
#[ignore = "needs Chromium and Firefox, and builds a kit"]
fn only_a_dataset_that_is_known_to_fail_is_drawn_beside_its_input_and_it_can_be_still() {
    let desk = Desk::new();
    let toml = std::fs::read_to_string(checkout().join(format!("testcases/{CUBE}/problem.toml")));
    let second = "5 3\nkkkkr\nkkmbg\n#yckk\nycmbgr\n0 0";
    let input = format!("7 1\n#rgbcmy\nrgbcmy\n{second}\n");
    let files =
        [("problem.toml", &*toml.unwrap()), ("1.in", &input), ("1.out", "unreachable\n6\n")];
    desk.write_all(&format!("round/{CUBE}"), &files);
    desk.script("team/ann/TravelingCube", "echo unreachable; echo 7");
    desk.script("team/bob/TravelingCube", "exit 3");
    desk.script("reject", "exit 1");
    make_page(&desk);

    let moving_parts = ".route svg > :has(animate, animateTransform)";
    for mut browser in Browser::each(&desk) {
        let caption = browser.scroll_and_read("#problem-1-failure-1 .route figcaption");
        assert_eq!(caption, "Dataset 2 of 2, with a shortest route. The answer is 6.");
        assert_eq!(browser.read("#problem-1-failure-1 .input pre"), second);
        let figures = browser.areas("#problem-1-failure-1 :is(.input, .route)");
        assert!(figures[0].is_beside(figures[1]), "{figures:?}");

        let after_a_crash = browser.scroll_and_read("#problem-1-failure-2 .route");
        assert!(
            after_a_crash.starts_with("No route is drawn") && after_a_crash.contains("show.sh")
        );
        assert_eq!(browser.texts("#problem-1-failure-2 .input pre"), [input.trim()]);
        assert!(!browser.texts(moving_parts).is_empty() && browser.texts(".still-die").is_empty());
    }
    for mut browser in Browser::each_with(&desk, Motion::Reduced) {
        assert!(browser.texts(moving_parts).is_empty());
        assert_eq!(browser.scroll_and_read(".still-die"), "r");

        desk.run("contest round team --checker reject --html page.html").expect(0, &[]);
        browser.reopen(LAPTOP);
        assert_eq!(browser.scroll_and_read("#problem-1-failure-1 .printed mark"), "7");
        assert!(browser.scroll_and_read("#problem-1-failure-1 .remark").contains("need not be"));
        assert!(browser.texts(".route svg").is_empty());
        make_page(&desk);
    }
}
