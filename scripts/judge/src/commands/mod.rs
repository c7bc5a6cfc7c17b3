//! One module a script.

pub mod test;
