//! dice-core and kit-core, whose sources this program carries so that it needs no checkout.

use crate::base::files;
use crate::base::inputs::Inputs;
use crate::cache::Receipt;
use crate::language::kept_build;
use anyhow::{Context, Result};
use include_dir::{include_dir, Dir};
use std::path::PathBuf;

static LIBRARIES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/libraries");

/// The folder in the cache that has a package for each.
pub fn unpacked() -> Result<PathBuf> {
    let mut known = Inputs::default();
    add_files(&LIBRARIES, &mut known);
    let made = kept_build::kept_or_new(&known, |folder| {
        LIBRARIES.extract(folder).with_context(|| files::cannot("write in", folder))?;
        // `cargo package` would leave out a folder that has a file of the real name.
        for library in LIBRARIES.dirs().map(|library| folder.join(library.path())) {
            std::fs::rename(library.join("manifest.toml"), library.join("Cargo.toml"))?;
        }
        Ok(Receipt { used: Inputs::default(), value: () })
    })?;
    Ok(made.folder.path)
}

fn add_files(folder: &Dir, inputs: &mut Inputs) {
    folder.files().for_each(|file| inputs.add_setting((file.path(), file.contents())));
    folder.dirs().for_each(|inner| add_files(inner, inputs));
}
