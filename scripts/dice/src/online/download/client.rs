//! Polite HTTP: a pause between requests, time-outs, a size cap, and retries that back off.

use crate::base::units;
use crate::online::http::{self, agent_config, had_connected};
use std::time::{Duration, Instant};
use ureq::http::{Response, StatusCode};

pub const SIZE_CAP: u64 = 64 << 20;
const ATTEMPTS: u32 = 4;
/// The slowest rate that is waited for. A request may take the time-out, plus the time that its
/// file needs at this rate.
const SLOWEST_BYTES_A_SECOND: u64 = 50_000;
const SHORTEST_BACK_OFF: Duration = Duration::from_millis(50);
/// The longest wait that a server's `Retry-After` is granted.
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(60);

pub struct Client {
    agent: ureq::Agent,
    base_url: String,
    delay: Duration,
    timeout: Duration,
    next_request_at: Instant,
    has_server_answered: bool,
}

/// Why something was not fetched.
pub enum FetchError {
    /// There is no connection to the server, so it is pointless to ask for anything else.
    Unreachable(String),
    /// This one reply is of no use, but others may be.
    BadReply(String),
}

struct FailedAttempt {
    error: FetchError,
    /// The least time to wait before trying again, or `None` if that would not help.
    retry_after: Option<Duration>,
}

impl FetchError {
    pub fn too_large() -> FetchError {
        FetchError::BadReply(format!("it is over the cap of {}", units::size(SIZE_CAP)))
    }
}

impl Client {
    pub fn new(base_url: &str, delay: Duration, timeout: Duration) -> anyhow::Result<Client> {
        Ok(Client {
            agent: agent_config(timeout, http::proxy()?).build().into(),
            base_url: base_url.into(),
            delay,
            timeout,
            next_request_at: Instant::now(),
            has_server_answered: false,
        })
    }

    /// The body of `path`. A larger `expected_size` allows more time.
    pub fn get(&mut self, path: &str, expected_size: u64) -> Result<Vec<u8>, FetchError> {
        let mut attempts = 0;
        loop {
            std::thread::sleep(self.next_request_at.saturating_duration_since(Instant::now()));
            let reply = self.get_once(path, expected_size);
            attempts += 1;
            self.next_request_at = Instant::now() + self.delay;
            match reply {
                Ok(body) => return Ok(body),
                Err(FailedAttempt { retry_after: Some(wait), .. }) if attempts < ATTEMPTS => {
                    let back_off = self.delay.max(SHORTEST_BACK_OFF) * 2u32.pow(attempts);
                    self.next_request_at = Instant::now() + back_off.max(wait);
                }
                Err(failed) => return Err(failed.error),
            }
        }
    }

    fn get_once(&mut self, path: &str, expected_size: u64) -> Result<Vec<u8>, FailedAttempt> {
        let timeout = self.timeout + Duration::from_secs(expected_size / SLOWEST_BYTES_A_SECOND);
        let request = self.agent.get(format!("{}{path}", self.base_url));
        let response = request.config().timeout_global(Some(timeout)).build().call();
        let mut response = response.map_err(|error| self.failed_request(error))?;
        self.has_server_answered = true;

        if response.status() != StatusCode::OK {
            return Err(failed_status(&response));
        }
        let body = response.body_mut().with_config().limit(SIZE_CAP + 1).read_to_vec();
        body.map_err(failed_transfer)
    }

    fn failed_request(&self, error: ureq::Error) -> FailedAttempt {
        if had_connected(&error) {
            return failed_transfer(error);
        }
        // A server that has answered before may come back. A proxy will refuse again.
        let is_refused_by_proxy = matches!(error, ureq::Error::ConnectProxyFailed(_));
        let may_come_back = self.has_server_answered && !is_refused_by_proxy;
        let cause = http::cannot_reach(&self.agent, &self.base_url, &error);
        FailedAttempt {
            error: FetchError::Unreachable(cause),
            retry_after: may_come_back.then_some(Duration::ZERO),
        }
    }
}

fn failed_transfer(error: ureq::Error) -> FailedAttempt {
    if matches!(error, ureq::Error::BodyExceedsLimit(_)) {
        return FailedAttempt { error: FetchError::too_large(), retry_after: None };
    }
    FailedAttempt {
        error: FetchError::BadReply(format!("the transfer failed ({error})")),
        retry_after: Some(Duration::ZERO),
    }
}

fn failed_status(response: &Response<ureq::Body>) -> FailedAttempt {
    let status = response.status();
    if status == StatusCode::PROXY_AUTHENTICATION_REQUIRED {
        let cause = format!("the proxy refuses ({status}); put your user and password in its URL");
        return FailedAttempt { error: FetchError::Unreachable(cause), retry_after: None };
    }
    let is_temporary = status == StatusCode::TOO_MANY_REQUESTS || status.is_server_error();
    let wait = requested_wait(response).unwrap_or_default().min(LONGEST_RETRY_AFTER);
    FailedAttempt {
        error: FetchError::BadReply(format!("the server answered with HTTP status {status}")),
        retry_after: is_temporary.then_some(wait),
    }
}

fn requested_wait(response: &Response<ureq::Body>) -> Option<Duration> {
    let seconds = response.headers().get("retry-after")?.to_str().ok()?;
    seconds.parse().ok().map(Duration::from_secs)
}
