//! The judge's loops over every byte of a text.
//!
//! The judge itself is built without optimisation, which takes a fifth of the time and keeps the
//! first run short. This crate is small, and is optimised. Nothing here is generic or inlined,
//! since such code would be compiled as a part of its caller.

mod bytes;
mod tokens;

pub use bytes::{
    common_start, count_newlines, first_newline, last_newline, without_cr_of_crlf, Hasher,
};
pub use tokens::{TokenRules, Word};
