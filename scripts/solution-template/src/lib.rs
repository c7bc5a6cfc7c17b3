//! This crate's dependencies are the crates that a loose `.rs` solution may use, and its
//! `main.rs` is what `scripts/new.sh` starts a problem from.
