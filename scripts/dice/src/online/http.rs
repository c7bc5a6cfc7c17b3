//! What downloading and submitting share: their flags, and how a connection is made.

use crate::base::text;
use anyhow::{bail, Result};
use std::io::ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, TimedOut, UnexpectedEof};
use std::time::Duration;
use ureq::config::ConfigBuilder;
use ureq::http::Uri;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::typestate::AgentScope;
use ureq::{Agent, Error, Proxy, Timeout};

/// The variables that `ureq` takes a proxy from, in its order.
const PROXY_VARIABLES: [&str; 6] =
    ["ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];

/// The value of `--base-url`, without a final slash, so that a path can be appended.
pub fn parse_base_url(word: &str) -> Result<String, &'static str> {
    let is_web = |uri: Uri| matches!(uri.scheme_str(), Some("http" | "https"));
    if !word.parse().is_ok_and(is_web) {
        return Err("expected http://HOST or https://HOST");
    }
    Ok(word.trim_end_matches('/').into())
}

/// The value of `--delay`.
pub fn parse_delay(word: &str) -> Result<Duration, &'static str> {
    let seconds = word.parse().ok().filter(|seconds| (0.0..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0 to 3600")
}

/// The start of a reply in quotes, for a message that shows what the server sent.
pub fn excerpt(body: &[u8]) -> String {
    format!("{:?}", text::clip(String::from_utf8_lossy(body).trim(), 100))
}

/// The proxy that the environment names. It is an error if that one cannot be used, since a user
/// who has set a proxy does not want a direct connection.
pub fn proxy() -> Result<Option<Proxy>> {
    let proxy = Proxy::try_from_env();
    let is_set = |name: &&str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    match PROXY_VARIABLES.into_iter().find(is_set) {
        // The value is not shown, because it may hold a password.
        Some(name) if proxy.is_none() => bail!(
            "{name} is not the address of a proxy; set it to the likes of http://HOST:PORT or \
             socks5h://HOST:PORT, or unset it"
        ),
        _ => Ok(proxy),
    }
}

/// The settings of every connection. Looking the host up and connecting to it may each take a
/// third of `timeout`.
pub fn agent_config(timeout: Duration, proxy: Option<Proxy>) -> ConfigBuilder<AgentScope> {
    Agent::config_builder()
        // Trust the system's certificates, since a campus or a company may have added its own.
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        .proxy(proxy)
        .http_status_as_error(false)
        .user_agent(concat!("rolling-dice-judge/", env!("CARGO_PKG_VERSION")))
        .timeout_resolve(Some(timeout / 3))
        .timeout_connect(Some(timeout / 3))
        // Never reuse a connection: if the server had closed it meanwhile, a request would fail.
        .max_idle_connections(0)
}

/// The message for a failure to connect to `url`, which names any proxy that was on the way.
pub fn cannot_reach(agent: &Agent, url: &str, error: &Error) -> String {
    let is_used = |proxy: &&Proxy| url.parse().is_ok_and(|uri| !proxy.is_no_proxy(&uri));
    match agent.config().proxy().filter(is_used) {
        Some(proxy) => format!(
            "cannot reach {url} through the proxy {}:{} ({error}); check the proxy and the network",
            proxy.host(),
            proxy.port()
        ),
        None => format!("cannot reach {url} ({error}); check the network"),
    }
}

/// Whether `error` came after a connection to the server was made.
pub fn had_connected(error: &Error) -> bool {
    match error {
        Error::Timeout(stage) => !matches!(stage, Timeout::Resolve | Timeout::Connect),
        Error::Io(error) => {
            [BrokenPipe, ConnectionAborted, ConnectionReset, TimedOut, UnexpectedEof]
                .contains(&error.kind())
        }
        Error::HostNotFound
        | Error::ConnectionFailed
        | Error::ConnectProxyFailed(_)
        | Error::Rustls(_) => false,
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_url_is_http_or_https() {
        for word in ["http://127.0.0.1:1/api", "https://localhost"] {
            assert!(parse_base_url(word).is_ok(), "{word}");
        }
        for word in ["localhost", "ftp://localhost", "http://", ""] {
            assert!(parse_base_url(word).is_err(), "{word}");
        }
    }

    #[test]
    fn a_delay_is_from_nothing_to_an_hour() {
        assert_eq!(parse_delay("0.25"), Ok(Duration::from_millis(250)));
        for word in ["-1", "3601", "nan", "soon"] {
            assert!(parse_delay(word).is_err(), "{word}");
        }
    }
}
