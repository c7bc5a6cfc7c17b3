//! The user's name and password, from the environment or else from the terminal.

use crate::base::terminal;
use anyhow::{ensure, Context, Result};
use std::io::IsTerminal;
use std::sync::OnceLock;

const PASSWORD_VARIABLE: &str = "AOJ_PASSWORD";

static PASSWORD: OnceLock<String> = OnceLock::new();

/// Takes the password out of the environment, so that no solution or compiler gets it.
pub fn hide_password() {
    PASSWORD.get_or_init(|| std::env::var(PASSWORD_VARIABLE).unwrap_or_default());
    std::env::remove_var(PASSWORD_VARIABLE);
}

pub struct Credentials {
    pub user: String,
    pub password: String,
}

impl Credentials {
    pub fn obtain() -> Result<Credentials> {
        let user = match user_from_environment() {
            Some(user) => user,
            None => ask_for_user()?,
        };
        let password = match PASSWORD.get().filter(|password| !password.is_empty()) {
            Some(password) => password.into(),
            None => ask_for_password()?,
        };
        Ok(Credentials { user, password })
    }
}

pub fn user_from_environment() -> Option<String> {
    std::env::var("AOJ_ID").ok().filter(|user| !user.is_empty())
}

fn ask_for_user() -> Result<String> {
    ensure_terminal()?;
    terminal::print_aside(format_args!("AOJ user: "));
    let mut line = String::new();
    std::io::stdin().read_line(&mut line)?;
    ensure!(!line.trim().is_empty(), "no user was given");
    Ok(line.trim().into())
}

/// Reads the password without showing it. `rpassword` turns the echo back on even if the user
/// presses Ctrl-C.
fn ask_for_password() -> Result<String> {
    ensure_terminal()?;
    rpassword::prompt_password("AOJ password: ").context("cannot read the password")
}

fn ensure_terminal() -> Result<()> {
    ensure!(
        std::io::stdin().is_terminal() && std::io::stderr().is_terminal(),
        "there is no terminal to log in at; set AOJ_ID and AOJ_PASSWORD"
    );
    Ok(())
}
