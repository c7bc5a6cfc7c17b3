//! One toolchain for each language. No code outside this folder knows a language by name.

mod c;
mod executable;
mod general;
mod java;
mod jvm;
mod python;
pub mod rust;

pub use c::{file_in_marker, WHOLE_LIBRARY};

use super::toolchain::Toolchain;
use crate::settings::Language;

/// Every toolchain. The first that serves a table of `languages.toml` gets it.
pub const ALL: [&dyn Toolchain; 7] = [
    &executable::Executable,
    &python::Python,
    &java::Java,
    &jvm::Jvm,
    &rust::Rust,
    &c::C,
    &general::General,
];

/// What packages and profiles call `language`, as in `cpp` and `csharp`.
pub fn code_of(language: &Language) -> String {
    match language.name.as_str() {
        "Python" => "python3".into(),
        name => name.to_lowercase().replace('+', "p").replace('#', "sharp"),
    }
}

pub fn of(language: &Language) -> &'static dyn Toolchain {
    let serving = ALL.into_iter().find(|toolchain| toolchain.serves(language));
    serving.expect("the general toolchain serves every table")
}
