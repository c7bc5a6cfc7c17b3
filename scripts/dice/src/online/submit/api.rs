//! Requests to Aizu Online Judge on behalf of a user.

use super::credentials::Credentials;
use super::session::Session;
use crate::base::{terminal, text};
use crate::online::aoj::ApiError;
use crate::online::http::{self, excerpt};
use anyhow::{bail, ensure, Context, Result};
use percent_encoding::{utf8_percent_encode, AsciiSet, NON_ALPHANUMERIC};
use serde_json::{json, Value};
use std::fmt::{self, Display};
use std::io::Cursor;
use std::net::IpAddr;
use std::time::Duration;
use ureq::http::{Response, Uri};
use ureq::SendBody;

pub const BASE_URL: &str = "https://onlinejudge.u-aizu.ac.jp/api";
// The ids of some of AOJ's errors.
const SESSION_IS_OVER: [u32; 2] = [1101, 1102];
const WRONG_PASSWORD: u32 = 1401;

pub struct Api {
    agent: ureq::Agent,
    base_url: String,
    /// The scheme, the host and the port. A session is only ever sent to its own origin.
    origin: String,
    session: Session,
}

/// A failed request, by what the server may have done about it.
pub enum RequestError {
    /// The server cannot have acted on it.
    Unsent(String),
    /// The server answered that it would not act on it.
    Refused(ApiError),
    /// The server may have acted on it.
    Unclear {
        cause: String,
        /// The start of a reply that was not understood.
        reply: Option<String>,
    },
}

impl RequestError {
    pub fn is_session_over(&self) -> bool {
        matches!(self, RequestError::Refused(error) if SESSION_IS_OVER.contains(&error.id))
    }

    fn failed_transfer(error: ureq::Error) -> RequestError {
        RequestError::Unclear { cause: format!("the transfer failed ({error})"), reply: None }
    }
}

impl Display for RequestError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            RequestError::Unsent(cause) | RequestError::Unclear { cause, reply: None } => {
                formatter.write_str(cause)
            }
            RequestError::Unclear { cause, reply: Some(reply) } => {
                write!(formatter, "{cause}: {reply}")
            }
            RequestError::Refused(ApiError { id, message }) => {
                write!(formatter, "the judge says {:?} (error {id})", text::clip(message, 200))
            }
        }
    }
}

impl Api {
    pub fn new(base_url: &str, timeout: Duration) -> Result<Api> {
        let uri: Uri = base_url.parse()?;
        let scheme = uri.scheme_str().context("--base-url has no scheme")?;
        let authority = uri.authority().context("--base-url has no host")?;
        let is_loopback = is_loopback(authority.host());
        ensure!(
            scheme == "https" || is_loopback,
            "a password goes only over HTTPS or to loopback, not to {base_url}; \
             give a --base-url that starts with https://"
        );

        // Plain HTTP must not leave this machine, and a proxy would not find our loopback anyway.
        let proxy = if is_loopback { None } else { http::proxy()? };
        let config = http::agent_config(timeout, proxy)
            .timeout_global(Some(timeout))
            // A redirect could lead the password anywhere, or send a submission again.
            .max_redirects(0);
        let origin = format!("{scheme}://{authority}");
        Ok(Api {
            agent: config.build().into(),
            base_url: base_url.into(),
            session: Session::load(&origin),
            origin,
        })
    }

    /// The address of the web site that the API belongs to.
    pub fn site(&self) -> &str {
        self.base_url.trim_end_matches("/api")
    }

    pub fn user(&self) -> &str {
        &self.session.user
    }

    /// The web page that lists the user's submissions.
    pub fn submissions_page(&self) -> String {
        format!("{}/status/users/{}/submissions/1", self.site(), path_segment(self.user()))
    }

    pub fn get(&mut self, path: &str) -> Result<Value, RequestError> {
        let request = self.agent.get(format!("{}{path}", self.base_url));
        match request.header("Cookie", self.session.cookie_header()).call() {
            Ok(response) => self.read_reply(response),
            Err(error) if http::had_connected(&error) => Err(RequestError::failed_transfer(error)),
            Err(error) => Err(self.unsent(&error)),
        }
    }

    /// Posts `json` to `path`. It never tries a second time, since AOJ would take a repeated
    /// submission as a new one.
    pub fn post(&mut self, path: &str, json: &Value) -> Result<Value, RequestError> {
        let mut body = Cursor::new(json.to_string());
        let response = self
            .agent
            .post(format!("{}{path}", self.base_url))
            .content_type("application/json")
            .header("Content-Length", body.get_ref().len())
            .header("Cookie", self.session.cookie_header())
            .send(SendBody::from_reader(&mut body));
        match response {
            Ok(response) => self.read_reply(response),
            // The kind of an error does not show when it happened: a TLS fault looks the same
            // before and after the request. A body that was never read was surely not sent.
            Err(error) if body.position() == 0 => Err(self.unsent(&error)),
            Err(error) => Err(RequestError::failed_transfer(error)),
        }
    }

    /// Uses the kept session if the server still knows it.
    pub fn ensure_logged_in(&mut self) -> Result<()> {
        if self.user().is_empty() {
            return self.log_in();
        }
        match self.get("/self") {
            Ok(user) if user["id"].is_string() => Ok(()),
            Err(RequestError::Unsent(cause)) => bail!(cause),
            _ => self.log_in(),
        }
    }

    pub fn log_in(&mut self) -> Result<()> {
        let Credentials { user, password } = Credentials::obtain()?;
        self.session = Session::default();
        // The messages leave out the server's own words, which might quote the password.
        match self.post("/session", &json!({ "id": user, "password": password })) {
            Ok(_) => self.session.user = user,
            Err(RequestError::Refused(ApiError { id: WRONG_PASSWORD, .. })) => {
                bail!("cannot log in as {user}: the user or the password is wrong")
            }
            Err(RequestError::Refused(ApiError { id, .. })) => {
                bail!("the judge refuses to log {user} in (error {id}); try {}", self.site())
            }
            Err(RequestError::Unsent(cause) | RequestError::Unclear { cause, .. }) => {
                bail!("cannot log in: {cause}")
            }
        }
        if let Err(error) = self.session.save(&self.origin) {
            terminal::warn(&format!("you will have to log in again next time: {error:#}"));
        }
        Ok(())
    }

    fn unsent(&self, error: &ureq::Error) -> RequestError {
        RequestError::Unsent(http::cannot_reach(&self.agent, &self.origin, error))
    }

    fn read_reply(&mut self, mut response: Response<ureq::Body>) -> Result<Value, RequestError> {
        for cookie in response.headers().get_all("set-cookie") {
            self.session.set_cookie(cookie.to_str().unwrap_or_default());
        }
        let status = response.status();
        let body = response.body_mut().read_to_vec().map_err(RequestError::failed_transfer)?;

        let errors: Vec<ApiError> = serde_json::from_slice(&body).unwrap_or_default();
        match errors.into_iter().next() {
            // A server that breaks down may have done part of the work.
            Some(error) if !status.is_server_error() => return Err(RequestError::Refused(error)),
            None if status.is_success() => {
                if let Ok(value) = serde_json::from_slice(&body) {
                    return Ok(value);
                }
            }
            _ => {}
        }
        if status.is_redirection() {
            let cause = format!("HTTP status {status}, and no redirect is followed");
            return Err(RequestError::Unclear { cause, reply: None });
        }
        let cause = format!("an unexpected reply came, with HTTP status {status}");
        Err(RequestError::Unclear { cause, reply: Some(excerpt(&body)) })
    }
}

/// `word`, escaped to stand between two slashes of a URL.
pub fn path_segment(word: &str) -> impl Display + '_ {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'+').remove(b'-').remove(b'_');
    utf8_percent_encode(word, ESCAPED)
}

fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host == "localhost" || address.is_ok_and(|address| address.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks only which addresses are taken, since making an `Api` sends nothing.
    #[test]
    fn plain_http_is_for_loopback_alone() {
        let is_allowed = |url| Api::new(url, Duration::ZERO).is_ok();
        for url in
            ["http://127.0.0.1:1/api", "http://[::1]", "http://localhost", "https://a.invalid"]
        {
            assert!(is_allowed(url), "{url}");
        }
        for url in ["http://a.invalid", "http://localhost.invalid", "http://127.0.0.1@a.invalid"] {
            assert!(!is_allowed(url), "{url}");
        }
    }

    #[test]
    fn a_word_stays_one_segment_of_a_path() {
        assert_eq!(path_segment("C++17").to_string(), "C++17");
        assert_eq!(path_segment("../a b?é").to_string(), "%2E%2E%2Fa%20b%3F%C3%A9");
    }
}
