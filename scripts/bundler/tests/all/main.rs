//! The bundler's tests, in one program so that they link once.

mod bundles;
mod calls;
mod compile;
mod coverage;
#[path = "../../../judge/tests/all/desk.rs"]
mod desk;
mod differential;
mod fidelity;
mod headers;
mod libraries;
mod recipes;

const PROGRAM: &str = env!("CARGO_BIN_EXE_bundler");
