//! Bundled, each use in `list` must print what it gives here with the real crates.

#![allow(deprecated, unstable_name_collisions, clippy::unit_arg)]

use crate::desk::Desk;
use itertools::Itertools;
use list::{uses, HELPERS};

macro_rules! listed {
    (helpers { $($helper:item)* } uses { $($code:expr;)* }) => {
        use itertools::Itertools;

        $($helper)*
        pub const HELPERS: &str = stringify!($($helper)*);

        /// Each expression's source, and its value.
        pub fn uses() -> Vec<(&'static str, String)> {
            vec![$((stringify!($code), format!("{:?}\n", $code))),*]
        }
    };
}

mod list;

fn program(batch: &[(&str, String)]) -> String {
    let prints = batch.iter().map(|(code, _)| format!("println!(\"{{:?}}\", {code});")).join("\n");
    format!("use itertools::Itertools;\n{HELPERS}\nfn main() {{\n{prints}\n}}")
}

#[test]
fn the_list_has_every_method_of_itertools() {
    let mut metadata = cargo_metadata::MetadataCommand::new();
    let host = ["--filter-platform".into(), env!("HOST_PLATFORM").into()];
    let packages = metadata.other_options(host).exec().unwrap().packages;
    let itertools = packages.iter().find(|package| package.name == "itertools").unwrap();
    let source =
        std::fs::read_to_string(itertools.manifest_path.with_file_name("src/lib.rs")).unwrap();
    let methods =
        source.lines().filter_map(|line| line.strip_prefix("    fn ")?.split(['(', '<']).next());
    let all = uses().iter().flat_map(|(code, _)| code.split_whitespace()).join("");
    let is_used =
        |name: &&str| all.contains(&format!(".{name}(")) || all.contains(&format!(".{name}::"));
    let (used, unused): (Vec<_>, Vec<_>) = methods.partition(is_used);
    assert!(used.len() > 100 && unused.is_empty(), "not used: {unused:?}");
}

#[test]
#[ignore = "slow"]
fn in_batches_they_run_on_every_edition_and_compiler() {
    for batch in uses().chunks(48) {
        let desk = Desk::with("main.rs", &program(batch));
        let expected: String = batch.iter().map(|(_, value)| value.as_str()).collect();
        desk.assert_prints_everywhere(&desk.bundle("main.rs"), "", &expected);
    }
}
