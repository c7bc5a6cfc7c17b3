//! One direction of a dialogue, and the record of both.

use std::collections::VecDeque;
use std::io::{pipe, Read, Write};
use std::process::Stdio;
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
    release: Sender<Release>,
}

/// What the two programs are given, in place of the two ends of one pipe.
pub struct RelayEnds {
    pub speakers_output: Stdio,
    pub listeners_input: Stdio,
}

/// When the listener may learn that the speaker has closed its output.
#[derive(PartialEq)]
enum Release {
    AfterHold,
    AtOnce,
}

#[derive(Default)]
struct Progress {
    bytes: AtomicU64,
    has_passed_the_end: AtomicBool,
}

impl Relay {
    /// Starts to pass on what one side says. In the transcript, `sign` marks what passes this way.
    pub fn start(
        sign: char,
        transcript: &Arc<Mutex<Transcript>>,
    ) -> std::io::Result<(Relay, RelayEnds)> {
        let (mut from_speaker, speakers_output) = pipe()?;
        let (listeners_input, mut to_listener) = pipe()?;
        let (release, released) = channel();
        let progress = Arc::new(Progress::default());
        let shared = progress.clone();
        let transcript = transcript.clone();
        let thread = std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = from_speaker.read(&mut buffer) {
                transcript.lock().unwrap().add(sign, &buffer[..length]);
                shared.bytes.fetch_add(length as u64, SeqCst);
                // The listener may be gone.
                let _ = to_listener.write_all(&buffer[..length]);
            }
            if released.recv() == Ok(Release::AfterHold) {
                let _ = released.recv_timeout(HOLD);
            }
            shared.has_passed_the_end.store(true, SeqCst);
        });
        let ends = RelayEnds {
            speakers_output: speakers_output.into(),
            listeners_input: listeners_input.into(),
        };
        Ok((Relay { thread, progress, release }, ends))
    }

    pub fn bytes(&self) -> u64 {
        self.progress.bytes.load(SeqCst)
    }

    /// Lets the end of the speaker's output through, shortly after it comes. Until this or
    /// [`Relay::pass_the_end`] is called, the listener waits for more.
    pub fn pass_the_end_soon(&self) {
        let _ = self.release.send(Release::AfterHold);
    }

    /// Stops holding back the end of the speaker's output.
    pub fn pass_the_end(&self) {
        let _ = self.release.send(Release::AtOnce);
    }

    pub fn has_passed_the_end(&self) -> bool {
        self.progress.has_passed_the_end.load(SeqCst)
    }

    /// Waits until all that was said is in the transcript. It gives up soon, since a process that
    /// left its group may hold the pipe open.
    pub fn wait_until_drained(&self) {
        self.pass_the_end();
        let started = Instant::now();
        while !self.thread.is_finished() && started.elapsed() < HOLD {
            std::thread::sleep(Duration::from_micros(200));
        }
    }
}

/// The last turns of a dialogue.
#[derive(Default)]
pub struct Transcript(VecDeque<Turn>);

/// What one side said before the other spoke.
struct Turn {
    sign: char,
    said: Vec<u8>,
}

impl Transcript {
    const MOST_TURNS: usize = 16;
    const BYTES_A_TURN: usize = 2000;

    fn add(&mut self, sign: char, said: &[u8]) {
        if self.0.back().is_none_or(|turn| turn.sign != sign) {
            self.0.push_back(Turn { sign, said: Vec::new() });
        }
        if self.0.len() > Self::MOST_TURNS {
            self.0.pop_front();
        }
        let turn = self.0.back_mut().expect("a turn has just been added if there was none");
        turn.said.extend_from_slice(said);
        turn.said.drain(..turn.said.len().saturating_sub(Self::BYTES_A_TURN));
    }

    /// The dialogue as text. Each line starts with its speaker's sign.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for Turn { sign, said } in &self.0 {
            for line in String::from_utf8_lossy(said).lines() {
                text += &format!("{sign} {line}\n");
            }
        }
        text
    }
}
