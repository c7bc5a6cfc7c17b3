//! From a solution to the one file that is submitted, for bundle.sh and submit.sh alike.
//!
//! `rust` has the steps for Rust, with `choose` and `cautions`. `single_file` has those for every
//! other language.

mod cautions;
mod choose;
#[cfg(test)]
mod each_use_alone;
mod request;
mod rust;
mod single_file;

pub use request::{kib, Bundle, Purpose, Request};

use anyhow::Result;
use judge::base::{files, Checkout};

pub fn bundle(checkout: &Checkout, request: &Request) -> Result<Bundle> {
    // Cargo lets no binary or example have a dot in its name.
    match files::extension(request.solution) {
        "" | "rs" => rust::bundle(checkout, request),
        _ => single_file::bundle(checkout, request),
    }
}
