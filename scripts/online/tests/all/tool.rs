//! tool.sh, in a tiny workspace whose tools print a word from their sources.

use crate::desk::{checkout, Desk, Outcome};

const MAIN: &str = r#"fn main() {
    let at_build = option_env!("AOJ_PASSWORD");
    let at_run = std::env::var("AOJ_PASSWORD").ok();
    println!("{} build={at_build:?} run={at_run:?}", judge::WORD);
}"#;

fn workspace() -> Desk {
    let desk = Desk::new();
    desk.write("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['scripts/*/']");
    for name in ["judge", "online"] {
        let dependency = if name == "judge" { "" } else { "judge.path = '../judge'" };
        let manifest =
            format!("[package]\nname = '{name}'\nedition = '2021'\n[dependencies]\n{dependency}");
        desk.write(&format!("scripts/{name}/Cargo.toml"), manifest);
        desk.write(&format!("scripts/{name}/src/main.rs"), MAIN);
    }
    desk.write("scripts/judge/src/lib.rs", library("first"));
    std::fs::copy(checkout().join("scripts/tool.sh"), desk.path("scripts/tool.sh")).unwrap();
    desk
}

fn library(word: &str) -> String {
    format!("pub const WORD: &str = {word:?};")
}

fn tool(desk: &Desk, arguments: &str) -> Outcome {
    let mut tool = desk.command("bash");
    tool.arg("scripts/tool.sh").args(arguments.split(' '));
    Outcome::of(tool.env_remove("CARGO_TARGET_DIR").env("AOJ_PASSWORD", "secret"))
}

#[test]
fn only_the_program_of_submit_gets_the_password() {
    let desk = workspace();
    tool(&desk, "online submit").expect(0, &[r#"build=None run=Some("secret")"#]);
    tool(&desk, "online download").expect(0, &["build=None run=None"]);
    tool(&desk, "judge test").expect(0, &["build=None run=None"]);
}

#[test]
fn a_tool_is_built_again_only_after_a_change() {
    let desk = workspace();
    for word in ["first", "second"] {
        desk.write("scripts/judge/src/lib.rs", library(word));
        for arguments in ["judge test", "online download"] {
            tool(&desk, arguments).expect(0, &[word]);
        }
        assert_eq!(tool(&desk, "judge test").stderr, "");
    }
}
