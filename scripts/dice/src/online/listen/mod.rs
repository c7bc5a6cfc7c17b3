//! Problems from the Competitive Companion browser extension.

pub mod add;
mod address;
pub mod post;
pub mod server;
mod settings;
