//! A real browser, asked what a reader would see.
//!
//! Clicks and keys go through the browser's own input. `reader.js` does the measuring, so it is the
//! same in Chromium and in Firefox. Nothing waits for a fixed time, but only for its answer.

use super::chromium::Chromium;
use super::firefox::Firefox;
use crate::desk::{Desk, Outcome};
use serde::de::DeserializeOwned;
use serde_json::{json, Value};
use std::time::{Duration, Instant};

/// The width and the height of a laptop's window, in CSS pixels.
pub const LAPTOP: (u32, u32) = (1300, 800);
/// The width and the height of a phone's screen, in CSS pixels.
pub const PHONE: (u32, u32) = (390, 800);
/// How long a question is asked again before its test fails.
const PATIENCE: Duration = Duration::from_secs(60);

/// What each browser's own protocol is needed for.
pub trait Driver {
    /// Loads a page anew, in a window of this size.
    fn open(&mut self, url: &str, window: (u32, u32));
    fn evaluate(&mut self, expression: &str) -> Value;
    fn click_at(&mut self, x: i64, y: i64);
    fn press(&mut self, key: char);
    /// The page on paper, as a PDF in Base64.
    fn print(&mut self) -> Value;
}

/// What the reader's system asks of animations.
#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Full,
    Reduced,
}

/// A browser with one tab, which shows a desk's `page.html`.
pub struct Browser<'a> {
    driver: Box<dyn Driver>,
    desk: &'a Desk,
}

/// A rectangle, in CSS pixels from the top left corner of the window.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl<'a> Browser<'a> {
    /// Chromium and then Firefox, each with the page open on a laptop.
    pub fn each(desk: &'a Desk) -> impl Iterator<Item = Browser<'a>> {
        Browser::each_with(desk, Motion::Full)
    }

    pub fn each_with(desk: &'a Desk, motion: Motion) -> impl Iterator<Item = Browser<'a>> {
        ["Chromium", "Firefox"].into_iter().map(move |name| {
            println!("in {name}");
            let driver: Box<dyn Driver> = match name {
                "Chromium" => Box::new(Chromium::start(desk, motion)),
                _ => Box::new(Firefox::start(desk, motion)),
            };
            let mut browser = Browser { driver, desk };
            browser.reopen(LAPTOP);
            browser
        })
    }

    /// Opens the page anew, at its top, in a window of this size.
    pub fn reopen(&mut self, window: (u32, u32)) {
        self.driver.open(&format!("file://{}", self.desk.path("page.html").display()), window);
    }

    /// The text of each element that fits a CSS selector and is laid out, on the screen or off it.
    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        self.ask("texts", selector)
    }

    /// The rectangle of each such element, or of its first line if it wraps.
    pub fn areas(&mut self, selector: &str) -> Vec<Area> {
        self.ask("areas", selector)
    }

    /// The text of the one element that fits `selector`, which must be in view with no scrolling.
    #[track_caller]
    pub fn read(&mut self, selector: &str) -> String {
        self.ask("read", selector)
    }

    #[track_caller]
    pub fn scroll_and_read(&mut self, selector: &str) -> String {
        self.ask("scrollAndRead", selector)
    }

    /// The last line of an element, whose end must be in view with no scrolling.
    #[track_caller]
    pub fn read_last_line(&mut self, selector: &str) -> String {
        self.ask("readLastLine", selector)
    }

    /// Whether a line of a source, which is scrolled sideways, still has its number in view.
    pub fn shows_number_of(&mut self, line: &str) -> bool {
        self.ask("showsNumber", line)
    }

    /// Whether the page is wider than the window, so that all of it can be pushed sideways.
    pub fn scrolls_sideways(&mut self) -> bool {
        self.ask("scrollsSideways", "")
    }

    /// Scrolls to the one element that fits `selector`, and clicks its middle.
    #[track_caller]
    pub fn click(&mut self, selector: &str) {
        let (x, y, destination): (i64, i64, String) = self.ask("aimAt", selector);
        self.driver.click_at(x, y);
        self.ask::<bool>("hasArrivedAt", &destination);
    }

    /// Types one key into the one element that fits `selector`. In a menu, that chooses the entry
    /// which starts with the key.
    #[track_caller]
    pub fn type_into(&mut self, selector: &str, key: char) {
        self.ask::<bool>("focusOn", selector);
        self.driver.press(key);
    }

    /// The text that comes out when the page is printed.
    pub fn on_paper(&mut self) -> String {
        self.desk.write("page.base64", self.driver.print().as_str().unwrap());
        let read = "base64 --decode <page.base64 | pdftotext -raw - -";
        Outcome::of(self.desk.command("sh").args(["-c", read])).expect(0, &[]).stdout
    }

    /// Calls a function of `reader.js` until it has an answer.
    #[track_caller]
    fn ask<T: DeserializeOwned>(&mut self, function: &str, argument: &str) -> T {
        let call = format!("{function}({})", json!(argument));
        let script = format!("{}\nJSON.stringify({call})", include_str!("reader.js"));
        let start = Instant::now();
        loop {
            let answer = self.driver.evaluate(&script);
            if let Some(answer) = serde_json::from_str(answer.as_str().unwrap()).unwrap() {
                return answer;
            }
            assert!(start.elapsed() < PATIENCE, "{call} has no answer");
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

impl Area {
    pub fn overlaps(self, other: Area) -> bool {
        let across = self.left < other.right && other.left < self.right;
        across && self.top < other.bottom && other.top < self.bottom
    }

    pub fn is_beside(self, right: Area) -> bool {
        self.top == right.top && self.right <= right.left
    }
}
