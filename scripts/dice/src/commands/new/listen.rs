//! `dice new --listen`: how long it listens, and what it does with each post.

use super::add_post::add_problem;
use super::destination::Destination;
use crate::base::terminal::say;
use crate::base::{terminal, units};

use crate::online::listen::Server;
use crate::problem::posted::post::Post;

use anyhow::{ensure, Result};
use signal_hook::consts::SIGINT;
use std::collections::HashMap;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;
use std::time::Duration;

/// How often the wait for a post is broken off to look for a Ctrl-C.
const CTRL_C_POLL: Duration = Duration::from_millis(50);

/// For each press of the extension's button, how many of its posts are still to come.
#[derive(Default)]
struct Awaited(HashMap<String, usize>);

impl Awaited {
    fn count_in(&mut self, post: &Post) {
        // A post that is in no batch is complete by itself.
        let batch = post.batch.clone().unwrap_or_default();
        let remaining = self.0.entry(batch.id).or_insert(batch.size);
        *remaining = remaining.saturating_sub(1);
    }

    fn remaining(&self) -> usize {
        self.0.values().fold(0, |sum, &remaining| sum.saturating_add(remaining))
    }

    fn is_complete(&self) -> bool {
        !self.0.is_empty() && self.remaining() == 0
    }
}

pub fn run(destination: &Destination, port: u16) -> Result<bool> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(SIGINT, is_interrupted.clone())?;
    let server = Server::start(port)?;
    let port = server.port;
    say!("Listening on localhost:{port}. Press the extension's button on a problem or a contest.");

    // A post that fails must not cost the others, since the extension will not send them again.
    let mut failures = 0;
    let mut add = |post: &Post| {
        if let Err(error) = add_problem(destination, post) {
            terminal::report_error(&error.context(format!("cannot finish adding {:?}", post.name)));
            failures += 1;
        }
    };
    let mut awaited = Awaited::default();
    while !is_interrupted.load(Ordering::SeqCst) {
        match server.next_post(CTRL_C_POLL) {
            Some(post) => {
                awaited.count_in(&post);
                add(&post);
            }
            None if awaited.is_complete() => break,
            None => {}
        }
    }
    for post in server.stop() {
        awaited.count_in(&post);
        add(&post);
    }

    if awaited.remaining() > 0 {
        let missing = units::count(awaited.remaining(), "problem");
        terminal::warn(&format!(
            "{missing} of the contest did not come; listen again to get the rest"
        ));
    }
    if is_interrupted.load(Ordering::SeqCst) {
        signal_hook::low_level::emulate_default_handler(SIGINT)?;
    }
    ensure!(
        failures == 0,
        "{} could not be added in full; mend the cause above, and listen again",
        units::count(failures, "problem")
    );
    Ok(true)
}
