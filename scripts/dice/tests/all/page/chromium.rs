//! Chromium with one tab, driven through its DevTools pipe, which takes one JSON message at a time.

use super::browser::{Driver, Motion};
use crate::desk::{Desk, Outcome};
use serde_json::{json, Value};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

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

pub struct Chromium {
    process: Child,
    replies: BufReader<ChildStdout>,
    /// The protocol's name for the connection to the tab.
    tab: Option<Value>,
}

impl Chromium {
    pub fn start(desk: &Desk, motion: Motion) -> Chromium {
        // Chromium reads descriptor 3 and writes descriptor 4, which only a shell can hand to it.
        let mut command = desk.command("sh");
        command.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 >chromium.log 2>&1"#, "sh"]);
        command.args(FLAGS).arg(format!("--user-data-dir={}", desk.path("chromium").display()));
        command.args((motion == Motion::Reduced).then_some("--force-prefers-reduced-motion"));
        // Chromium refuses to start as root with its sandbox, as in a container.
        if Outcome::of(desk.command("id").arg("-u")).stdout.trim() == "0" {
            command.arg("--no-sandbox");
        }
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut chromium = Chromium { process, replies, tab: None };

        let target = chromium.call("Target.createTarget", json!({"url": "about:blank"}));
        let attachment = json!({"targetId": target["targetId"], "flatten": true});
        chromium.tab = Some(chromium.call("Target.attachToTarget", attachment)["sessionId"].take());
        chromium.call("Page.enable", json!({}));
        chromium
    }

    /// The result of one command. Any events before it are dropped.
    fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.send(method, parameters);
        let mut reply = std::iter::repeat_with(|| self.receive()).find(|it| it["id"] == 1).unwrap();
        assert!(reply["error"].is_null(), "{method}: {reply}");
        reply["result"].take()
    }

    fn send(&mut self, method: &str, parameters: Value) {
        let mut message = json!({"id": 1, "method": method, "params": parameters});
        if let Some(tab) = &self.tab {
            message["sessionId"] = tab.clone();
        }
        let pipe = self.process.stdin.as_mut().unwrap();
        pipe.write_all(format!("{message}\0").as_bytes()).expect("is chromium on the PATH?");
    }

    fn receive(&mut self) -> Value {
        let mut message = Vec::new();
        self.replies.read_until(0, &mut message).unwrap();
        assert_eq!(message.pop(), Some(0), "Chromium has ended; is chromium on the PATH?");
        serde_json::from_slice(&message).unwrap()
    }
}

impl Driver for Chromium {
    fn open(&mut self, url: &str, (width, height): (u32, u32)) {
        let size =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", size);
        self.send("Page.navigate", json!({"url": url}));
        // The blank page that a tab starts with may have its own event still to send.
        while self.receive()["method"] != "Page.frameNavigated" {}
        while self.receive()["method"] != "Page.loadEventFired" {}
    }

    fn evaluate(&mut self, expression: &str) -> Value {
        let mut reply = self.call("Runtime.evaluate", json!({"expression": expression}));
        assert!(reply["exceptionDetails"].is_null(), "{reply}");
        reply["result"]["value"].take()
    }

    fn click_at(&mut self, x: i64, y: i64) {
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    fn press(&mut self, key: char) {
        self.call("Input.dispatchKeyEvent", json!({"type": "char", "text": key}));
    }

    fn print(&mut self) -> Value {
        self.call("Page.printToPDF", json!({}))["data"].take()
    }
}

impl Drop for Chromium {
    /// Waiting closes the pipe, and Chromium then ends by itself.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
