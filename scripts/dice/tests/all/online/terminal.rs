//! submit.sh's prompts, on a terminal that `script` provides.

use super::fake_judge::{FakeJudge, PASSWORD, SUBMIT};
use crate::desk::{Desk, CUBE};
use std::io::{Read, Write};
use std::process::{Child, Stdio};
use std::time::Duration;

struct Terminal {
    script: Child,
    screen: String,
}

impl Terminal {
    /// Runs submit.sh, and then prints the terminal's settings.
    fn submit(desk: &Desk, judge: &FakeJudge) -> Terminal {
        desk.write("six.py", "6\n");
        let arguments =
            format!("{CUBE} six.py --language Text --no-verify --delay 0 --base-url {}", judge.url);
        desk.script(
            "run",
            &format!(
                "trap : INT\n'{}' --project '{}' submit {arguments}\nstty -a",
                crate::PROGRAM,
                crate::desk::checkout().display()
            ),
        );
        let mut script = desk.command("script");
        script.args(["--quiet", "--command", "exec ./run", "/dev/null"]);
        script
            .env("XDG_STATE_HOME", desk.path("state"))
            .env_remove("AOJ_ID")
            .env_remove("AOJ_PASSWORD");
        let script = script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Terminal { script, screen: String::new() }
    }

    fn answer(&mut self, prompt: &str, keys: &str) {
        while !self.screen.ends_with(prompt) {
            let mut byte = [0];
            self.script.stdout.as_mut().unwrap().read_exact(&mut byte).expect(&self.screen);
            self.screen.push(byte[0].into());
        }
        // The echo is turned off just after the prompt is shown.
        std::thread::sleep(Duration::from_millis(500));
        self.script.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    /// All that was shown.
    fn finish(mut self) -> String {
        self.script.stdout.take().unwrap().read_to_string(&mut self.screen).unwrap();
        self.script.wait().unwrap();
        self.screen
    }
}

fn screen_after_typing_password(keys: &str, judge: &FakeJudge) -> String {
    let desk = Desk::new();
    let mut terminal = Terminal::submit(&desk, judge);
    terminal.answer("[y/N] ", "y\n");
    terminal.answer("AOJ user: ", "team\n");
    terminal.answer("AOJ password: ", keys);
    terminal.finish()
}

#[test]
#[ignore = "needs util-linux's script"]
fn a_typed_password_logs_in_and_is_not_shown() {
    let screen = screen_after_typing_password(&format!("{PASSWORD}\n"), &FakeJudge::start());
    assert!(screen.contains("AC, 0.03 s") && !screen.contains("sesame"), "{screen}");
}

#[test]
#[ignore = "needs util-linux's script"]
fn ctrl_c_at_the_password_leaves_the_terminal_as_it_was() {
    let judge = FakeJudge::start();
    let screen = screen_after_typing_password("half\u{3}", &judge);
    for setting in ["echo", "icanon", "isig"] {
        assert!(screen.split_whitespace().any(|word| word == setting), "{screen}");
    }
    assert_eq!(judge.count(SUBMIT), 0);
}
