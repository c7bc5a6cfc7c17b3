//! From a solution to the one file that is submitted.
//!
//! | Module | Its job |
//! | --- | --- |
//! | `clipboard` | copies the finished file |
//! | `rust` | the steps for Rust, with `choose` for how much to prune, and `cautions` |
//! | `single_file` | the steps for every other language |
//! | `headers` | inlines the headers of C and C++. All that follows is for Rust |
//! | `verify` | builds the bundle as its online judge would, and says why that fails |
//! | `write` | edits the source text of what is kept, so that it works as one crate |
//! | `keep` | marks the items that `main` needs |
//! | `read` | parses the solution and its libraries |
//! | `tree` | what `read` makes: crates, files, items and tokens |
//!
//! Each uses only those below it. The bundler edits text, and prints no syntax tree, so that the
//! solution keeps its comments and layout.

mod cautions;
mod choose;
pub mod clipboard;
#[cfg(test)]
mod each_use_alone;
mod headers;
mod keep;
mod read;
mod request;
mod rust;
mod single_file;
mod tree;
mod verify;
mod write;

pub use request::{kib, Bundle, Purpose, Request};

use crate::base::files;
use anyhow::Result;

pub fn bundle(request: &Request) -> Result<Bundle> {
    // Cargo lets no binary or example have a dot in its name.
    match files::extension(request.solution) {
        "" | "rs" => rust::bundle(request),
        _ => single_file::bundle(request),
    }
}
