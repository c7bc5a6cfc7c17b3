//! The tests of `dice`, in one program so that they link once.

mod accounts;
mod builds;
mod bundle;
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
mod listen;
mod new;
mod online;
mod page;
mod polygon;
mod profiles;
mod protocols;
mod released;
mod rounds;
mod running;
mod rust;
mod settings;
mod show;
mod stress;
mod time_limits;
mod verdicts;
mod watch;
mod wrappers;

const PROGRAM: &str = env!("CARGO_BIN_EXE_dice");
