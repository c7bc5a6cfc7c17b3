//! Telling a user who presses Ctrl-C what has become of the submission.

use crate::base::terminal::tell;
use crate::base::text;
use anyhow::Result;
use signal_hook::consts::SIGINT;
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use std::sync::{Arc, Mutex};

/// What is printed at Ctrl-C, before the program ends as it would have anyway.
pub struct CtrlCMessage(Arc<Mutex<String>>);

impl CtrlCMessage {
    pub fn install(message: &str) -> Result<CtrlCMessage> {
        let message = Arc::new(Mutex::new(message.to_string()));
        let latest = message.clone();
        let mut interrupts = Signals::new([SIGINT])?;
        // Judging the solution here has left a handler that would end the program first.
        crate::run::outlive_ctrl_c()?;
        std::thread::spawn(move || {
            interrupts.forever().next();
            // The lock is held to the end, so no request can begin that the message does not cover.
            let message = latest.lock().unwrap();
            tell!("\nerror: interrupted; {}", text::visible(&message));
            let _ = emulate_default_handler(SIGINT);
        });
        Ok(CtrlCMessage(message))
    }

    pub fn set(&self, message: &str) {
        *self.0.lock().unwrap() = message.into();
    }
}
