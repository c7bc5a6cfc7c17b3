//! The scripts that use the network, against servers on loopback.

#[path = "../../../judge/tests/all/desk.rs"]
mod desk;
mod download;
mod fake_judge;
mod http;
mod submit;
mod terminal;
mod tool;

const PROGRAM: &str = env!("CARGO_BIN_EXE_online");
