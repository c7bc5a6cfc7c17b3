//! A real Chromium, asked what a reader would see.
//!
//! It is driven through its DevTools pipe, which takes one JSON message at a time. The page's
//! scripts are off, and none is run to measure it.

use crate::desk::{Desk, Outcome};
use serde_json::{json, Value};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

/// The width and the height of a laptop's window, in CSS pixels.
pub const LAPTOP: (u32, u32) = (1300, 800);
/// The width and the height of a phone's screen, in CSS pixels.
pub const PHONE: (u32, u32) = (390, 800);

const FLAGS: [&str; 8] = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-sync",
    "--disable-background-networking",
    "--disable-component-update",
];

/// Chromium with one tab, which shows a desk's `page.html`.
pub struct Browser {
    chromium: Child,
    replies: BufReader<ChildStdout>,
    /// The protocol's name for the connection to the tab.
    tab: Option<Value>,
    url: String,
    window: (u32, u32),
}

/// An element, or its `::before`, by the number that Chromium gives it.
#[derive(Clone, Copy)]
pub struct Element(u64);

/// A rectangle, in CSS pixels from the top left corner of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Browser {
    /// Starts Chromium, and opens the page in a window of this size.
    pub fn open(desk: &Desk, window: (u32, u32)) -> Browser {
        // Chromium reads descriptor 3 and writes descriptor 4, which only a shell can hand to it.
        let mut command = desk.command("sh");
        command.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 >chromium.log 2>&1"#, "sh"]);
        command.args(FLAGS).arg(format!("--user-data-dir={}", desk.path("profile").display()));
        // Chromium refuses to start as root with its sandbox, as in a container.
        if Outcome::of(desk.command("id").arg("-u")).stdout.trim() == "0" {
            command.arg("--no-sandbox");
        }
        let mut chromium = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(chromium.stdout.take().unwrap());
        let url = format!("file://{}", desk.path("page.html").display());
        let mut browser = Browser { chromium, replies, tab: None, url, window };

        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attachment = json!({"targetId": target["targetId"], "flatten": true});
        browser.tab = Some(browser.call("Target.attachToTarget", attachment)["sessionId"].take());
        browser.call("Page.enable", json!({}));
        browser.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
        browser.reopen(window);
        browser
    }

    /// Opens the page anew, at its top, in a window of this size.
    pub fn reopen(&mut self, window @ (width, height): (u32, u32)) {
        self.window = window;
        let size =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", size);
        self.send("Page.navigate", json!({"url": self.url}));
        while self.receive()["method"] != "Page.loadEventFired" {}
    }

    /// Opens the page anew, on a system that asks for reduced motion.
    ///
    /// A page that is already open takes up the setting only after Chromium has replied.
    pub fn reduce_motion(&mut self) {
        let feature = json!({"name": "prefers-reduced-motion", "value": "reduce"});
        self.call("Emulation.setEmulatedMedia", json!({"features": [feature]}));
        self.reopen(self.window);
    }

    /// The elements that fit a CSS selector and are laid out, on the screen or off it.
    pub fn all(&mut self, selector: &str) -> Vec<Element> {
        let root = self.call("DOM.getDocument", json!({"depth": 0}))["root"]["nodeId"].take();
        let found =
            self.call("DOM.querySelectorAll", json!({"nodeId": root, "selector": selector}));
        let mut elements = Vec::new();
        for id in found["nodeIds"].as_array().unwrap() {
            let element =
                Element::of(&self.call("DOM.describeNode", json!({"nodeId": id}))["node"]);
            if !self.areas(element).is_empty() {
                elements.push(element);
            }
        }
        elements
    }

    /// The one element that [`Browser::all`] finds.
    #[track_caller]
    pub fn one(&mut self, selector: &str) -> Element {
        let found = self.all(selector);
        assert_eq!(found.len(), 1, "the number of {selector}");
        found[0]
    }

    /// The text of each element that [`Browser::all`] finds.
    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        self.all(selector).into_iter().map(|element| self.text(element)).collect()
    }

    /// The text of the one element that fits `selector`, which must be in view with no scrolling.
    #[track_caller]
    pub fn read(&mut self, selector: &str) -> String {
        let element = self.one(selector);
        assert!(self.is_in_view(element), "{selector} is at {:?}", self.areas(element));
        self.text(element)
    }

    /// Scrolls to the one element that fits `selector`, and reads it.
    #[track_caller]
    pub fn scroll_and_read(&mut self, selector: &str) -> String {
        let element = self.one(selector);
        self.scroll_to(element);
        self.read(selector)
    }

    /// The text within an element, less the white space at its ends.
    pub fn text(&mut self, element: Element) -> String {
        let node = self.describe(element);
        let text_of = |node: &Value| node["nodeValue"].as_str().unwrap().to_owned();
        with_descendants(&node).into_iter().map(text_of).collect::<String>().trim().into()
    }

    /// The `::before` of an element, which is where a line has its number.
    pub fn before(&mut self, element: Element) -> Element {
        Element::of(&self.describe(element)["pseudoElements"][0])
    }

    /// The rectangle of an element, or of its first line if it wraps.
    pub fn area(&mut self, element: Element) -> Area {
        self.areas(element)[0]
    }

    /// Whether all of an element is within the window, and nothing covers or clips its middle.
    pub fn is_in_view(&mut self, element: Element) -> bool {
        let node = self.describe(element);
        let own: Vec<u64> = with_descendants(&node).iter().map(|it| Element::of(it).0).collect();
        let (width, height) = (f64::from(self.window.0), f64::from(self.window.1));
        let areas = self.areas(element);
        let is_seen = |area: &Area| {
            // Scrolling goes by whole pixels, and may leave a fraction of one outside.
            let is_in_window = area.left.min(area.top) > -1.0
                && area.right < width + 1.0
                && area.bottom < height + 1.0;
            is_in_window && own.contains(&self.topmost_at(area.middle()).0)
        };
        !areas.is_empty() && areas.iter().all(is_seen)
    }

    /// Whether the page is wider than the window, so that all of it can be pushed sideways.
    pub fn scrolls_sideways(&mut self) -> bool {
        let metrics = self.call("Page.getLayoutMetrics", json!({}));
        metrics["cssContentSize"]["width"].as_f64().unwrap() > f64::from(self.window.0)
    }

    pub fn scroll_to(&mut self, element: Element) {
        self.call("DOM.scrollIntoViewIfNeeded", json!({"backendNodeId": element.0}));
    }

    /// Scrolls to the one element that fits `selector`, and clicks its middle.
    #[track_caller]
    pub fn click(&mut self, selector: &str) {
        let element = self.one(selector);
        self.scroll_to(element);
        let (x, y) = self.area(element).middle();
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    /// Types one key into the one element that fits `selector`. In a menu, that chooses the entry
    /// which starts with the key.
    #[track_caller]
    pub fn type_into(&mut self, selector: &str, key: char) {
        let element = self.one(selector);
        self.call("DOM.focus", json!({"backendNodeId": element.0}));
        self.call("Input.dispatchKeyEvent", json!({"type": "char", "text": key}));
    }

    /// A rectangle for each line that an element takes. One that is not displayed has none.
    fn areas(&mut self, element: Element) -> Vec<Area> {
        self.send("DOM.getContentQuads", json!({"backendNodeId": element.0}));
        let quads = self.reply()["result"]["quads"].take();
        let quads: Vec<[f64; 8]> = serde_json::from_value(quads).unwrap_or_default();
        let area =
            |[left, top, _, _, right, bottom, ..]: [f64; 8]| Area { left, top, right, bottom };
        quads.into_iter().map(area).collect()
    }

    /// The element that a reader sees at a point of the window.
    fn topmost_at(&mut self, (x, y): (f64, f64)) -> Element {
        let view = self.call("Page.getLayoutMetrics", json!({}))["cssLayoutViewport"].take();
        let in_page = |place: f64, scroll: &str| (place + view[scroll].as_f64().unwrap()) as i64;
        let point = json!({"x": in_page(x, "pageX"), "y": in_page(y, "pageY")});
        Element::of(&self.call("DOM.getNodeForLocation", point))
    }

    fn describe(&mut self, element: Element) -> Value {
        self.call("DOM.describeNode", json!({"backendNodeId": element.0, "depth": -1}))["node"]
            .take()
    }

    fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.send(method, parameters);
        let mut reply = self.reply();
        assert!(reply["error"].is_null(), "{method}: {reply}");
        reply["result"].take()
    }

    fn send(&mut self, method: &str, parameters: Value) {
        let mut message = json!({"id": 1, "method": method, "params": parameters});
        if let Some(tab) = &self.tab {
            message["sessionId"] = tab.clone();
        }
        let pipe = self.chromium.stdin.as_mut().unwrap();
        pipe.write_all(format!("{message}\0").as_bytes()).expect("is chromium on the PATH?");
    }

    /// The reply to the message that was sent last. Any events before it are dropped.
    fn reply(&mut self) -> Value {
        std::iter::repeat_with(|| self.receive()).find(|message| message["id"] == 1).unwrap()
    }

    fn receive(&mut self) -> Value {
        let mut message = Vec::new();
        self.replies.read_until(0, &mut message).unwrap();
        assert_eq!(message.pop(), Some(0), "Chromium has ended; is chromium on the PATH?");
        serde_json::from_slice(&message).unwrap()
    }
}

impl Drop for Browser {
    /// Waiting closes the pipe, and Chromium then ends by itself.
    fn drop(&mut self) {
        let _ = self.chromium.wait();
    }
}

impl Element {
    fn of(node: &Value) -> Element {
        Element(node["backendNodeId"].as_u64().unwrap())
    }
}

impl Area {
    pub fn overlaps(self, other: Area) -> bool {
        let across = self.left < other.right && other.left < self.right;
        across && self.top < other.bottom && other.top < self.bottom
    }

    fn middle(self) -> (f64, f64) {
        ((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }
}

/// A node and all nodes within it, such as its `::before`. Its texts are in the document's order.
fn with_descendants(node: &Value) -> Vec<&Value> {
    let lists = ["pseudoElements", "children"].map(|kind| node[kind].as_array());
    let children = lists.into_iter().flatten().flatten();
    [node].into_iter().chain(children.flat_map(with_descendants)).collect()
}
