//! Records this machine's platform, which saves asking rustc on every run.

fn main() {
    println!("cargo::rustc-env=HOST_PLATFORM={}", std::env::var("HOST").unwrap());
    println!("cargo::rerun-if-changed=build.rs");
}
