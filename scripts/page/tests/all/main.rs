//! The tests of the page of `contest.sh --html`, in one program so that they link once.

mod browser;
#[path = "../../../judge/tests/all/desk.rs"]
mod desk;
mod failures;
mod file;
mod sources;
mod times;

const PROGRAM: &str = env!("CARGO_BIN_EXE_page");

/// Judges the desk's `round` and `team`, and returns the page, which is also in `page.html`.
fn make_page(desk: &desk::Desk) -> String {
    desk.run("contest round team --html page.html").expect(0, &["the page is in"]);
    desk.read("page.html")
}
