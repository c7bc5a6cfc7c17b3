//! How `rustc` is called for a problem's online judge.

use super::editions;
use crate::language::compilation::Compilation;
use crate::language::recipe::Recipe;
use crate::settings::online_judge::{RustRecipe, ONLINE_JUDGE};
use crate::settings::CommandLine;
use std::path::PathBuf;

/// How a submission is built. The command in `languages.toml` will not do for that, since it holds
/// the caller's flags and may have been edited.
const AS_ON_A_JUDGE: &str = "rustc {standard} -Copt-level=3 -Awarnings {crates} --crate-name=main \
    --emit=link,dep-info --out-dir {build} {source}";

/// Sets the command and the editions of a loose file.
pub fn adjust(compilation: &mut Compilation) {
    let recipe = compilation.recipe;
    if recipe.is_alone {
        compilation.command = CommandLine(AS_ON_A_JUDGE.split(' ').map(String::from).collect());
        compilation.command.0[0] = tool(recipe, "rustc").to_string_lossy().into();
        // This has a nightly compiler refuse what a judge's stable one would.
        compilation.compiler.environment.insert("RUSTC_BOOTSTRAP".into(), Some("-1".into()));
    }
    if recipe.is_alone || recipe.hides_judge || recipe.online_judge.is_some() {
        take_judges_flags(&mut compilation.command, recipe);
    }
    editions::choose(compilation);
    compilation.compiler.working_folder = super::cargo::working_folder();
}

/// The `rustc` or the `cargo` that a recipe asks for.
pub fn tool(recipe: &Recipe, name: &str) -> PathBuf {
    recipe.rust.compiler_folder.clone().unwrap_or_default().join(name)
}

/// Makes `command` write only `emitted`, and give its findings as JSON.
pub fn only_check(command: &mut CommandLine, emitted: &str) {
    let words = &mut command.0;
    while let Some(start) = words.iter().position(|word| word == "--emit") {
        words.drain(start..words.len().min(start + 2));
    }
    words.retain(|word| !word.starts_with("--emit="));
    words.extend([format!("--emit={emitted}"), "--error-format=json".into()]);
}

/// The flags of the judge. Where the judge is not known, the usual `ONLINE_JUDGE` stays defined.
pub fn of_judge(recipe: &Recipe) -> Vec<String> {
    let usual = RustRecipe::default();
    let judges = recipe.online_judge.as_ref().map_or(&usual, |judge| &judge.rust);
    let options = judges.cfg.iter().filter(|_| !recipe.hides_judge);
    options.map(|option| format!("--cfg={option}")).chain(judges.flags.clone()).collect()
}

/// Puts the judge's options in place of the `--cfg ONLINE_JUDGE` that `languages.toml` has.
fn take_judges_flags(command: &mut CommandLine, recipe: &Recipe) {
    let words = &mut command.0;
    if let Some(start) = words.windows(2).position(|pair| pair == ["--cfg", ONLINE_JUDGE]) {
        words.drain(start..start + 2);
    }
    words.retain(|word| word.strip_prefix("--cfg=") != Some(ONLINE_JUDGE));
    words.extend(of_judge(recipe));
}
