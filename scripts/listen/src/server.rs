//! The HTTP server that the extension posts to, on loopback only.
//!
//! The extension waits half a second for its answer and never tries again. So the server has a
//! thread of its own, which only queues each post and answers at once.

use crate::post::Post;
use anyhow::{Context, Result};
use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{header, Method, Request, Response, StatusCode};
use hyper_util::rt::TokioIo;
use judge::base::{terminal, text, units};
use std::convert::Infallible;
use std::net::{Ipv4Addr, Ipv6Addr};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;
use tokio::time::timeout;

const LARGEST_BODY: u64 = 8 << 20;
const LONGEST_CONNECTION: Duration = Duration::from_secs(5);
/// Any other origin is a web page, which must not be able to add files.
const EXTENSION_ORIGINS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

pub struct Server {
    pub port: u16,
    runtime: Runtime,
    acceptors: Vec<JoinHandle<()>>,
    /// A post is queued here before it is acknowledged.
    posts: Receiver<Post>,
}

struct Refusal {
    status: StatusCode,
    cause: String,
}

impl Server {
    /// Port 0 stands for any free one.
    pub fn start(port: u16) -> Result<Server> {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let ipv4 = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)));
        let ipv4 = ipv4.with_context(|| {
            format!(
                "cannot listen on port {port}; end the program that uses it, or give --port with \
                 another of the extension's ports"
            )
        })?;
        let port = ipv4.local_addr()?.port();
        // A browser may take `localhost` to mean ::1, but not every machine has IPv6.
        let ipv6 = runtime.block_on(TcpListener::bind((Ipv6Addr::LOCALHOST, port))).ok();

        let (queue, posts) = mpsc::channel();
        let listeners = std::iter::once(ipv4).chain(ipv6);
        let acceptors =
            listeners.map(|listener| runtime.spawn(accept(listener, queue.clone()))).collect();
        Ok(Server { port, runtime, acceptors, posts })
    }

    pub fn next_post(&self, wait: Duration) -> Option<Post> {
        self.posts.recv_timeout(wait).ok()
    }

    /// Stops listening, lets the open connections finish, and gives the posts that are left.
    pub fn stop(self) -> Vec<Post> {
        for acceptor in self.acceptors {
            acceptor.abort();
        }
        // Each connection holds a sender, so the queue ends when the last one has been answered.
        let posts = self.posts.iter().collect();
        self.runtime.shutdown_background();
        posts
    }
}

async fn accept(listener: TcpListener, queue: Sender<Post>) {
    loop {
        if let Ok((stream, _)) = listener.accept().await {
            tokio::spawn(serve(stream, queue.clone()));
        }
    }
}

async fn serve(stream: TcpStream, queue: Sender<Post>) {
    let connection = http1::Builder::new()
        .keep_alive(false)
        // A post counts even if its sender does not wait for the answer.
        .half_close(true)
        // A vectored write to a client that has gone would raise SIGPIPE, and end the program.
        .writev(false)
        .serve_connection(TokioIo::new(stream), service_fn(|request| answer(request, &queue)));
    if let Ok(Err(error)) = timeout(LONGEST_CONNECTION, connection).await {
        terminal::warn(&format!("a request failed: {error}"));
    }
}

async fn answer(
    request: Request<Incoming>,
    queue: &Sender<Post>,
) -> Result<Response<String>, Infallible> {
    let mut response = Response::default();
    *response.status_mut() = match read_post(request).await {
        Ok(post) => match queue.send(post) {
            Ok(()) => StatusCode::OK,
            Err(_) => StatusCode::SERVICE_UNAVAILABLE,
        },
        Err(Refusal { status, cause }) => {
            terminal::warn(&format!("refused a request: {}", text::clip(&cause, 200)));
            status
        }
    };
    Ok(response)
}

async fn read_post(request: Request<Incoming>) -> Result<Post, Refusal> {
    let refusal = |status, cause: &str| Refusal { status, cause: cause.into() };
    if request.method() != Method::POST {
        return Err(refusal(StatusCode::METHOD_NOT_ALLOWED, "it is not a POST"));
    }
    let Some(length) = request.body().size_hint().exact() else {
        return Err(refusal(StatusCode::LENGTH_REQUIRED, "it states no length"));
    };
    if length > LARGEST_BODY {
        let cause = format!("it is over {}", units::size(LARGEST_BODY));
        return Err(refusal(StatusCode::PAYLOAD_TOO_LARGE, &cause));
    }

    let (head, body) = request.into_parts();
    let body = body.collect().await;
    let body = body.map_err(|error| refusal(StatusCode::BAD_REQUEST, &error.to_string()))?;
    if let Some(origin) = head.headers.get(header::ORIGIN) {
        let origin = String::from_utf8_lossy(origin.as_bytes());
        if !EXTENSION_ORIGINS.iter().any(|scheme| origin.starts_with(scheme)) {
            let cause = format!("it comes from the web page {origin}, not from an extension");
            return Err(refusal(StatusCode::FORBIDDEN, &cause));
        }
    }
    serde_json::from_slice(&body.to_bytes()).map_err(|error| {
        let cause = format!("it is not a problem in Competitive Companion's format ({error})");
        refusal(StatusCode::BAD_REQUEST, &cause)
    })
}
