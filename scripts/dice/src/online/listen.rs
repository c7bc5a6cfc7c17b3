//! The HTTP server that the extension posts to, on loopback only.
//!
//! The extension waits half a second for its answer and never tries again. So each request has a
//! thread of its own, which only queues the post and answers at once.

use crate::base::{terminal, text, units};
use crate::problem::posted::post::Post;
use anyhow::{anyhow, Context, Result};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tiny_http::{Method, Request, Response};

const LARGEST_BODY: usize = 8 << 20;
/// Any other origin is a web page, which must not be able to add files.
const EXTENSION_ORIGINS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

/// The way into the queue of posts, until the server stops.
type Entrance = Arc<Mutex<Option<Sender<Post>>>>;

pub struct Server {
    pub port: u16,
    entrance: Entrance,
    /// A post is queued here before it is acknowledged.
    posts: Receiver<Post>,
}

struct Refusal {
    status: u16,
    cause: String,
}

impl Server {
    /// Port 0 stands for any free one.
    pub fn start(port: u16) -> Result<Server> {
        let ipv4 = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| {
            format!(
                "cannot listen on port {port}; end the program that uses it, or give --port with \
                 another of the extension's ports"
            )
        })?;
        let port = ipv4.local_addr()?.port();
        // A browser may take `localhost` to mean ::1, but not every machine has IPv6.
        let ipv6 = TcpListener::bind((Ipv6Addr::LOCALHOST, port)).ok();

        let (sender, posts) = mpsc::channel();
        let entrance = Arc::new(Mutex::new(Some(sender)));
        for listener in std::iter::once(ipv4).chain(ipv6) {
            let server =
                tiny_http::Server::from_listener(listener, None).map_err(|it| anyhow!(it))?;
            let entrance = entrance.clone();
            std::thread::spawn(move || serve(&server, &entrance));
        }
        Ok(Server { port, entrance, posts })
    }

    pub fn next_post(&self, wait: Duration) -> Option<Post> {
        self.posts.recv_timeout(wait).ok()
    }

    /// Refuses any further post, and gives those that are left.
    pub fn stop(self) -> Vec<Post> {
        self.entrance.lock().unwrap().take();
        self.posts.try_iter().collect()
    }
}

fn serve(server: &tiny_http::Server, entrance: &Entrance) {
    for request in server.incoming_requests() {
        let entrance = entrance.clone();
        std::thread::spawn(move || answer(request, &entrance));
    }
}

/// A post counts even if its sender does not wait for the answer, so a failure to answer is none.
fn answer(mut request: Request, entrance: &Entrance) {
    match read_post(&mut request) {
        Ok(post) => {
            // The lock is held until the answer is out, so that the program cannot end before.
            let entrance = entrance.lock().unwrap();
            let is_queued = entrance.as_ref().is_some_and(|queue| queue.send(post).is_ok());
            let _ = request.respond(Response::empty(if is_queued { 200 } else { 503 }));
        }
        Err(Refusal { status, cause }) => {
            terminal::warn(&format!("refused a request: {}", text::clip(&cause, 200)));
            let _ = request.respond(Response::empty(status));
        }
    }
}

fn read_post(request: &mut Request) -> Result<Post, Refusal> {
    let refuse = |status, cause: &str| Err(Refusal { status, cause: cause.into() });
    if *request.method() != Method::Post {
        return refuse(405, "it is not a POST");
    }
    let Some(length) = request.body_length() else { return refuse(411, "it states no length") };
    if length > LARGEST_BODY {
        return refuse(413, &format!("it is over {}", units::size(LARGEST_BODY as u64)));
    }
    for header in request.headers().iter().filter(|header| header.field.equiv("Origin")) {
        let origin = header.value.as_str();
        if !EXTENSION_ORIGINS.iter().any(|scheme| origin.starts_with(scheme)) {
            return refuse(
                403,
                &format!("it comes from the web page {origin}, not from an extension"),
            );
        }
    }
    serde_json::from_reader(std::io::BufReader::new(request.as_reader())).or_else(|error| {
        refuse(400, &format!("it is not a problem in Competitive Companion's format ({error})"))
    })
}
