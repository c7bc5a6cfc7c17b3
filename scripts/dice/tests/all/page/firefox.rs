//! Firefox with one tab, driven through WebDriver BiDi, which is JSON over a WebSocket.

use super::browser::{Driver, Motion};
use crate::desk::Desk;
use serde_json::{json, Value};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

/// What Firefox prints before its address once it is ready.
const READY: &str = "WebDriver BiDi listening on ws://";

pub struct Firefox {
    process: Child,
    socket: WebSocket,
    /// The protocol's name for the tab.
    tab: Value,
}

/// As much of a WebSocket's client as it takes to trade whole texts with Firefox.
struct WebSocket(BufReader<TcpStream>);

impl Firefox {
    pub fn start(desk: &Desk, motion: Motion) -> Firefox {
        let is_reduced = u8::from(motion == Motion::Reduced);
        desk.write(
            "firefox/user.js",
            format!("user_pref('ui.prefersReducedMotion', {is_reduced});"),
        );
        let program = ["firefox-esr", "firefox"].into_iter().find_map(|it| which::which(it).ok());
        let mut command = desk.command(program.expect("is firefox on the PATH?"));
        command.args(["--headless", "--no-remote", "--remote-debugging-port", "0", "--profile"]);
        command.arg(desk.path("firefox")).env("HOME", desk.path("firefox"));
        let mut process = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();

        let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let address = log.find_map(|line| line.strip_prefix(READY).map(String::from));
        // Firefox would stall once a pipe that nobody reads is full.
        std::thread::spawn(|| log.count());
        let socket = WebSocket::connect(&address.expect("Firefox has ended"));
        let mut firefox = Firefox { process, socket, tab: Value::Null };
        firefox.call("session.new", json!({"capabilities": {}}));
        firefox.tab =
            firefox.call("browsingContext.create", json!({"type": "tab"}))["context"].take();
        firefox
    }

    fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.socket.send(&json!({"id": 1, "method": method, "params": parameters}).to_string());
        let mut reply: Value = serde_json::from_slice(&self.socket.receive()).unwrap();
        assert_eq!(reply["type"], "success", "{method}: {reply}");
        reply["result"].take()
    }

    /// Has one `kind` of device, a pointer or a keyboard, do the `actions`.
    fn perform(&mut self, kind: &str, actions: Value) {
        let device = json!({"type": kind, "id": kind, "actions": actions});
        self.call("input.performActions", json!({"context": self.tab, "actions": [device]}));
    }
}

impl Driver for Firefox {
    fn open(&mut self, url: &str, (width, height): (u32, u32)) {
        let size = json!({"context": self.tab, "viewport": {"width": width, "height": height}});
        self.call("browsingContext.setViewport", size);
        // Going straight to the same page again would keep its menus and its place.
        for url in ["about:blank", url] {
            let destination = json!({"context": self.tab, "url": url, "wait": "complete"});
            self.call("browsingContext.navigate", destination);
        }
    }

    fn evaluate(&mut self, expression: &str) -> Value {
        let target = json!({"context": self.tab});
        let script = json!({"expression": expression, "target": target, "awaitPromise": false});
        let mut reply = self.call("script.evaluate", script);
        assert_eq!(reply["type"], "success", "{reply}");
        reply["result"]["value"].take()
    }

    fn click_at(&mut self, x: i64, y: i64) {
        let [down, up] = ["pointerDown", "pointerUp"].map(|it| json!({"type": it, "button": 0}));
        self.perform("pointer", json!([{"type": "pointerMove", "x": x, "y": y}, down, up]));
    }

    fn press(&mut self, key: char) {
        self.perform(
            "key",
            json!(["keyDown", "keyUp"].map(|it| json!({"type": it, "value": key}))),
        );
    }

    fn print(&mut self) -> Value {
        self.call("browsingContext.print", json!({"context": self.tab}))["data"].take()
    }
}

impl Drop for Firefox {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl WebSocket {
    fn connect(address: &str) -> WebSocket {
        let mut stream = BufReader::new(TcpStream::connect(address).unwrap());
        let request = format!(
            "GET /session HTTP/1.1\r\nHost: {address}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
             Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        );
        stream.get_mut().write_all(request.as_bytes()).unwrap();
        let lines = stream.by_ref().lines().map(Result::unwrap);
        let reply: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        assert!(reply[0].contains(" 101 "), "{reply:?}");
        WebSocket(stream)
    }

    /// Sends one text. A client must mask what it sends, and here every bit is flipped.
    fn send(&mut self, text: &str) {
        const LAST_FRAME_OF_A_TEXT: u8 = 0x81;
        const MASKED: u8 = 0x80;
        let length = match u16::try_from(text.len()).unwrap() {
            short @ ..126 => vec![MASKED | short as u8],
            long => [&[MASKED | 126], &long.to_be_bytes()[..]].concat(),
        };
        let flipped: Vec<u8> = text.bytes().map(|byte| !byte).collect();
        let frame = [&[LAST_FRAME_OF_A_TEXT], &length[..], &[0xff; 4], &flipped].concat();
        self.0.get_mut().write_all(&frame).unwrap();
    }

    fn receive(&mut self) -> Vec<u8> {
        let length = match self.read(2)[1] {
            126 => u16::from_be_bytes(self.read(2).try_into().unwrap()).into(),
            127 => u64::from_be_bytes(self.read(8).try_into().unwrap()),
            short => short.into(),
        };
        self.read(length as usize)
    }

    fn read(&mut self, length: usize) -> Vec<u8> {
        let mut bytes = vec![0; length];
        self.0.read_exact(&mut bytes).expect("Firefox has ended");
        bytes
    }
}
