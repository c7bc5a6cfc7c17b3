//! Records this machine's platform, which saves asking rustc on every run.

use std::env;
use std::process::Command;

fn main() {
    let mut rustc = Command::new(env::var("RUSTC").expect("Cargo sets RUSTC"));
    let printed = rustc.args(["--print=cfg", "-O"]).output().expect("rustc runs").stdout;
    let options = String::from_utf8_lossy(&printed).replace('\n', " ");
    println!("cargo::rustc-env=HOST_CFG={options}");
    println!("cargo::rustc-env=HOST_PLATFORM={}", env::var("HOST").expect("Cargo sets HOST"));
    println!("cargo::rerun-if-changed=build.rs");
}
