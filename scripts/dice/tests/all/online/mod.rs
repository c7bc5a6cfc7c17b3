//! The scripts that use the network, against servers on loopback.

mod download;
mod fake_judge;
mod http;
mod submit;
mod terminal;
