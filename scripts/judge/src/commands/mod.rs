//! One module a script.

pub mod compare;
pub mod new;
pub mod show;
pub mod stress;
pub mod test;
