//! Problems from the Competitive Companion browser extension.

pub mod address;
pub mod post;
pub mod server;
pub mod settings;
