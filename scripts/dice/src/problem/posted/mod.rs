//! A problem as the Competitive Companion browser extension posts it, and as cph keeps it.

pub mod address;
pub mod post;
pub mod settings;
