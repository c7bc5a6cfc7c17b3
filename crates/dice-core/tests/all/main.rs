//! The library's tests, in one program so that they link once.

mod facts;
mod orientation;
mod panics;
mod search;
mod tour;
