//! `dice download`: the samples and the judge data of problems on Aizu Online Judge.

pub mod api;
pub mod client;
mod integrity;
pub mod problem_download;
