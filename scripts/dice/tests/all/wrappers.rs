//! tool.sh, in a tiny workspace whose program prints a word from its source.

use crate::desk::{checkout, Desk, Outcome};

fn workspace() -> Desk {
    let desk = Desk::new();
    desk.write("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['scripts/dice']");
    desk.write("scripts/dice/Cargo.toml", "[package]\nname = 'dice'\nedition = '2021'");
    desk.write("scripts/kit-core/README", "");
    write_program(&desk, "first");
    std::fs::copy(checkout().join("scripts/tool.sh"), desk.path("scripts/tool.sh")).unwrap();
    desk
}

fn write_program(desk: &Desk, word: &str) {
    let main = r#"fn main() {
        let at_build = option_env!("AOJ_PASSWORD");
        let at_run = std::env::var("AOJ_PASSWORD").ok();
        println!("VERSION build={at_build:?} run={at_run:?}");
    }"#;
    desk.write("scripts/dice/src/main.rs", main.replace("VERSION", word));
}

fn tool(desk: &Desk, subcommand: &str) -> Outcome {
    let mut tool = desk.command("bash");
    tool.args(["scripts/tool.sh", subcommand]);
    Outcome::of(tool.env_remove("CARGO_TARGET_DIR").env("AOJ_PASSWORD", "secret"))
}

#[test]
fn only_submit_gets_the_password() {
    let desk = workspace();
    tool(&desk, "submit").expect(0, &[r#"build=None run=Some("secret")"#]);
    tool(&desk, "download").expect(0, &["build=None run=None"]);
}

#[test]
fn the_program_is_built_again_only_after_a_change_of_its_own() {
    let desk = workspace();
    for word in ["first", "second"] {
        write_program(&desk, word);
        tool(&desk, "test").expect(0, &[word]);
        desk.write("scripts/languages.toml", word);
        assert_eq!(tool(&desk, "test").stderr, "");
    }
}
