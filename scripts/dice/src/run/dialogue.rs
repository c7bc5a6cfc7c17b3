//! A solution and an interactor, side by side.
//!
//! All that they say passes through the launcher. So neither meets a broken pipe, and the end of
//! one's output is held back for a moment, which shows who failed first.

use super::messages::{Interaction, Interactor, Job, Reply};
use super::process::{Process, RunFolder};
use super::relay::{Relay, Transcript};
use anyhow::Result;
use std::sync::{Arc, Mutex};
use std::time::Instant;

/// The most time, as a multiple of its limit, that a solution is excused for passing messages and
/// for the interactor's work.
const MOST_LIMITS_EXCUSED: f64 = 4.0;

pub fn converse(
    job: &Job,
    interactor: &Interactor,
    folder: &RunFolder,
    wait_a_tick: impl Fn() -> Result<()>,
) -> Result<Reply> {
    let transcript = Arc::new(Mutex::new(Transcript::default()));
    let (questions, question_pipe) = Relay::start('>', &transcript)?;
    let (replies, reply_pipe) = Relay::start('<', &transcript)?;
    replies.pass_the_end_soon();
    if !interactor.waits_for_exit {
        questions.pass_the_end_soon();
    }
    let interactors_folder = folder.of_interactor();
    let mut interacting = Process::start(
        &interactor.job,
        &interactors_folder,
        question_pipe.listeners_input,
        Some(reply_pipe.speakers_output),
    )?;
    let mut solution = Process::start(
        job,
        folder,
        reply_pipe.listeners_input,
        Some(question_pipe.speakers_output),
    )?;

    let mut excuses = Excuses::new(job, &questions);
    let is_solution_running = loop {
        wait_a_tick()?;
        let meter = &interacting.meter;
        excuses.update(&mut solution, meter.processor_seconds() + meter.queued_seconds());
        if solution.is_over()? {
            break false;
        }
        if interacting.is_over_but_for_time()? {
            break true;
        }
    };

    let usage;
    let interactors_usage;
    let interactor_ended_first;
    if is_solution_running {
        interactor_ended_first = true;
        interactors_usage = interacting.finish()?;
        if interactors_usage.status == Some(interactor.accepting_status) {
            replies.pass_the_end();
            while !solution.is_over()? {
                wait_a_tick()?;
                excuses.update(&mut solution, interactors_usage.processor_seconds);
            }
        }
        usage = solution.finish()?;
    } else {
        usage = solution.finish()?;
        if usage.failure.is_none() {
            questions.pass_the_end();
        } else if interactor.waits_for_exit {
            questions.pass_the_end_soon();
        }
        let solution_ended = Instant::now();
        let has_time =
            || solution_ended.elapsed().as_secs_f64() < interactor.job.limits.time_seconds;
        while !interacting.is_over_but_for_time()? && has_time() {
            wait_a_tick()?;
        }
        interactor_ended_first = !questions.has_passed_the_end();
        interactors_usage = interacting.finish()?;
    }

    questions.wait_until_drained();
    replies.wait_until_drained();
    let transcript = transcript.lock().unwrap().text();
    let interaction = Interaction { usage: interactors_usage, interactor_ended_first, transcript };
    Ok(Reply { usage, interaction: Some(interaction) })
}

/// Counts the time that a solution spends on the dialogue, which is not charged to it.
struct Excuses<'a> {
    questions: &'a Relay,
    most_seconds: f64,
    /// The sum of the ticks in which the solution said something.
    talking_seconds: f64,
    last_update: Instant,
}

impl<'a> Excuses<'a> {
    fn new(job: &Job, questions: &'a Relay) -> Excuses<'a> {
        Excuses {
            questions,
            most_seconds: MOST_LIMITS_EXCUSED * job.limits.time_seconds,
            talking_seconds: 0.0,
            last_update: Instant::now(),
        }
    }

    fn update(&mut self, solution: &mut Process, interactors_seconds: f64) {
        let said_bytes = self.questions.bytes();
        if said_bytes > solution.piped_bytes {
            self.talking_seconds += self.last_update.elapsed().as_secs_f64();
        }
        self.last_update = Instant::now();
        solution.piped_bytes = said_bytes;
        solution.excused_seconds =
            (self.talking_seconds + interactors_seconds).min(self.most_seconds);
    }
}
