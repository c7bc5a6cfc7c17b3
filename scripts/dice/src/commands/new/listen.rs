//! `dice new --listen`: how long it listens, and what it does with each post.

use super::Options;
use crate::base::terminal::{say, tell};
use crate::base::{terminal, text, units, Checkout};
use crate::online::listen::add::{add_problem, Destination};
use crate::online::listen::post::Post;
use crate::online::listen::server::Server;
use crate::problem::online_judge::OnlineJudges;
use crate::problem::scaffold;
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

pub fn run(checkout: &Checkout, options: &Options) -> Result<bool> {
    // Adding a problem needs these, so a fault in them is reported before any post is acknowledged.
    let judges = OnlineJudges::load(checkout)?;
    let judge = options.judge.as_ref().map(|name| judges.named(name)).transpose()?;
    let judge = judge.map(|judge| judge.name.as_str());
    let round = options.into.as_deref();
    match round {
        Some(folder) => scaffold::make_round(folder)?,
        None => _ = checkout.metadata()?,
    }
    let destination =
        Destination { checkout, judge, round, wants_crate: !options.no_crate && round.is_none() };

    let is_interrupted = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(SIGINT, is_interrupted.clone())?;
    let server = Server::start(options.port)?;
    let port = server.port;
    say!("Listening on localhost:{port}. Press the extension's button on a problem or a contest.");

    // A post that fails must not cost the others, since the extension will not send them again.
    let mut failures = 0;
    let mut add = |post: &Post| {
        if let Err(error) = add_problem(&destination, &judges, post) {
            let message = format!("cannot finish adding {:?}: {error:#}", post.name);
            tell!("error: {}", text::visible_lines(message.trim_end()));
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
