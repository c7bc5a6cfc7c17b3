//! Words for a command that the caller can paste.

use crate::base::{files, text};
use std::path::Path;

pub fn path(file: &Path) -> String {
    let typed = files::shown(file);
    let needs_folder = typed.starts_with('-') || !typed.contains('/');
    word(&format!("{}{typed}", if needs_folder { "./" } else { "" }))
}

pub fn word(word: &str) -> String {
    shlex::try_quote(&text::visible(word)).expect("a visible word has no NUL").into()
}
