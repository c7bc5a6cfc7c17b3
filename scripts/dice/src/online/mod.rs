//! All that uses the network: downloading from AOJ, submitting to it, and the browser's posts.

pub mod aoj;
pub mod download;
pub mod http;
pub mod listen;
pub mod submit;
