//! This crate's dependencies are the crates that a loose `.rs` solution may use.
