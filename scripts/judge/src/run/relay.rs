//! One direction of a dialogue, and the record of both.

use std::collections::VecDeque;
use std::io::{pipe, PipeReader, PipeWriter, Read, Write};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::sync::mpsc::{channel, Sender};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// How long the listener has to act on what was said, before it learns that no more will come.
const HOLD: Duration = Duration::from_millis(100);

pub struct Relay {
    thread: JoinHandle<()>,
    progress: Arc<Progress>,
    release: Sender<()>,
}

#[derive(Default)]
struct Progress {
    bytes: AtomicU64,
    has_passed_the_end: AtomicBool,
}

impl Relay {
    /// With the speaker's output and the listener's input.
    pub fn start(
        sign: char,
        transcript: &Arc<Mutex<Transcript>>,
    ) -> std::io::Result<(Relay, PipeWriter, PipeReader)> {
        let ((mut from_speaker, speakers_out), (listeners_in, mut to_listener)) =
            (pipe()?, pipe()?);
        let (release, released) = channel();
        let progress = Arc::new(Progress::default());
        let (shared, transcript) = (progress.clone(), transcript.clone());
        let thread = std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = from_speaker.read(&mut buffer) {
                transcript.lock().unwrap().add(sign, &buffer[..length]);
                shared.bytes.fetch_add(length as u64, SeqCst);
                // The listener may be gone.
                let _ = to_listener.write_all(&buffer[..length]);
            }
            let _ = released.recv_timeout(HOLD);
            shared.has_passed_the_end.store(true, SeqCst);
        });
        Ok((Relay { thread, progress, release }, speakers_out, listeners_in))
    }

    pub fn bytes(&self) -> u64 {
        self.progress.bytes.load(SeqCst)
    }

    /// Stops holding back the end of the speaker's output.
    pub fn pass_the_end(&self) {
        let _ = self.release.send(());
    }

    pub fn has_passed_the_end(&self) -> bool {
        self.progress.has_passed_the_end.load(SeqCst)
    }

    /// Not for long, since a process that left its group may hold the pipe open.
    pub fn wait_until_drained(&self) {
        self.pass_the_end();
        let started = Instant::now();
        while !self.thread.is_finished() && started.elapsed() < HOLD {
            std::thread::sleep(Duration::from_micros(200));
        }
    }
}

/// The last turns, each with its speaker's sign.
#[derive(Default)]
pub struct Transcript(VecDeque<(char, Vec<u8>)>);

impl Transcript {
    const MOST_TURNS: usize = 16;
    const BYTES_A_TURN: usize = 2000;

    fn add(&mut self, sign: char, said: &[u8]) {
        let goes_on = self.0.back().is_some_and(|turn| turn.0 == sign);
        let (_, mut turn) = goes_on.then(|| self.0.pop_back()).flatten().unwrap_or_default();
        turn.extend_from_slice(said);
        turn.drain(..turn.len().saturating_sub(Self::BYTES_A_TURN));
        self.0.push_back((sign, turn));
        self.0.drain(..self.0.len().saturating_sub(Self::MOST_TURNS));
    }

    pub fn end(&self) -> String {
        let turn = |(sign, said): &(char, Vec<u8>)| -> String {
            String::from_utf8_lossy(said).lines().map(|line| format!("{sign} {line}\n")).collect()
        };
        self.0.iter().map(turn).collect()
    }
}
