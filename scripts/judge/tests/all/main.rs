//! The judge's tests, in one program so that they link once.

mod accounts;
mod builds;
mod calls;
mod checkers;
mod compare;
mod contest;
mod debug;
mod desk;
mod differences;
mod file_alone;
mod folders;
mod helpers;
mod icpc;
mod interactive;
mod kept;
mod languages;
mod new;
mod polygon;
mod profiles;
mod protocols;
mod released;
mod rounds;
mod running;
mod rust;
mod show;
mod stress;
mod time_limits;
mod verdicts;

const PROGRAM: &str = env!("CARGO_BIN_EXE_judge");
