//! The page as a file, which these tests read with no browser.

use super::make_page;
use crate::desk::Desk;

pub const MARKUP: &str = "<img src=x onerror=alert(1)>";

/// A round in which a name, a source, an input and an output all hold markup. Each solution is a
/// folder with a `run` script, so that its result is kept.
pub fn round_with_markup() -> Desk {
    let desk = Desk::new();
    let long_input = format!("{MARKUP}\n{}", "a line\n".repeat(100_000));
    desk.write_all("round/echo", &[("1.in", &long_input), ("1.out", "right\n")]);
    let log = format!("echo >> {}", desk.quoted("runs"));
    desk.script("team/ann/echo/run", &format!("{log}; echo right # a remark"));
    let wrong = format!("{log}; echo '{MARKUP}'; echo '</pre>' >&2");
    desk.script(&format!("team/{MARKUP}/echo/run"), &wrong);
    desk
}

#[test]
fn it_shows_everything_as_text_and_stays_small() {
    let page = make_page(&round_with_markup());
    assert!(!page.contains("<img") && !page.contains("<script") && !page.contains("http:"));
    assert_eq!(page.matches("<pre").count(), page.matches("</pre>").count());
    assert!(page.len() < 50_000, "{}", page.len());
    let parts = ["★ AC", "limit 2 s", "<i class=\"c\"># a remark", "Lines 1 to 40 of 100001."];
    parts.iter().for_each(|part| assert!(page.contains(part), "no {part:?}"));
}

#[test]
fn a_kept_result_shows_as_a_fresh_one_does() {
    let desk = round_with_markup();
    let fresh = make_page(&desk);
    assert_eq!(make_page(&desk), fresh);
    assert_eq!(desk.runs_logged_in("runs"), 2);
}

#[test]
fn a_slip_of_the_hand_overwrites_no_solution() {
    let desk = round_with_markup();
    desk.run("contest round team --html team/ann/echo/run").expect(2, &["would overwrite"]);
    assert!(desk.read("team/ann/echo/run").contains("a remark"));
}
