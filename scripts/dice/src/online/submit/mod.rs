//! `dice submit`: from a solution to the verdict of Aizu Online Judge.

pub mod api;
pub mod credentials;
pub mod ctrl_c;
pub mod outcome;
pub mod send;
mod session;
pub mod wait;
