//! Writes down which of two glob imports a name comes from.

use crate::base::files;
use crate::bundle::tree::GlobChoice;
use std::path::Path;

/// Turns `Direction::*` into `Direction::{North, *}`, since an import by name beats any glob.
/// `text` is that of `file`.
pub fn spell_out(choices: &[GlobChoice], file: &Path, text: &str) -> String {
    let choices: Vec<_> = choices.iter().filter(|it| files::are_same(&it.file, file)).collect();
    if choices.is_empty() {
        return text.into();
    }
    let mut edited = String::new();
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        for (character, column) in line.chars().zip(1..) {
            let here = choices.iter().filter(|it| it.line == number && it.column == column);
            let names: String = here.map(|choice| format!("{}, ", choice.name)).collect();
            if character == '*' && !names.is_empty() {
                edited += &format!("{{{names}*}}");
            } else {
                edited.push(character);
            }
        }
    }
    edited
}
