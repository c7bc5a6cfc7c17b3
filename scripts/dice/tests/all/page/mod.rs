//! The tests of the page of `--html`.

mod browser;
mod chromium;
mod failures;
mod file;
mod firefox;
mod report;
mod sources;
mod times;

/// Judges the desk's `round` and `team`, and returns the page, which is also in `page.html`.
fn make_page(desk: &crate::desk::Desk) -> String {
    desk.run("contest round team --html page.html").expect(0, &["the page is in"]);
    desk.read("page.html")
}
