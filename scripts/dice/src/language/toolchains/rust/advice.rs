//! What to do about a crate that the compiler cannot find.

use crate::base::files;
use crate::language::errors::CompileError;
use anyhow::anyhow;
use std::path::Path;

/// `error`, with a line that says to add a crate to `manifest`, or else to the settings, if the
/// compiler missed one.
pub fn advise_on_crate(error: anyhow::Error, manifest: Option<&Path>) -> anyhow::Error {
    const SIGNS: [&str; 3] = ["unlinked crate `", "can't find crate for `", "no external crate `"];
    let Some(complaint) = error.downcast_ref::<CompileError>() else { return error };
    let named = SIGNS.iter().find_map(|sign| complaint.message.split_once(sign)?.1.split_once('`'));
    // A module of the standard library that was not imported draws the same words.
    let is_in_std = |name: &str| complaint.message.contains(&format!("use std::{name};"));
    let Some((name, _)) = named.filter(|(name, _)| !is_in_std(name)) else { return error };
    let place = match manifest {
        Some(manifest) => format!("[dependencies] in {}", files::shown(manifest)),
        None => "[language.rs.dependencies] in dice.toml".into(),
    };
    let message = format!("If `{name}` is a crate, add it under {place}.\n{complaint}");
    anyhow!(CompileError { message, ..complaint.clone() })
}
