//! The tests of the page of `contest.sh --html`.

mod browser;
mod failures;
mod file;
mod sources;
mod times;

/// Judges the desk's `round` and `team`, and returns the page, which is also in `page.html`.
fn make_page(desk: &crate::desk::Desk) -> String {
    desk.run("contest round team --html page.html").expect(0, &["the page is in"]);
    desk.read("page.html")
}
