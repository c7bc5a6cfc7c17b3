//! The tests of `dice bundle`.

mod bundles;
mod calls;
mod compile;
mod coverage;
mod differential;
mod fidelity;
mod headers;
mod libraries;
mod recipes;
