//! The file that has `main`, from the name that the user gave.

use crate::base::Checkout;
use crate::language::rust::editions;
use anyhow::{ensure, Result};
use cargo_metadata::{PackageId, Target};
use std::path::{Path, PathBuf};

pub struct Entry {
    pub path: PathBuf,
    /// The package whose dependencies it may use. For a loose file that is the template.
    pub package: PackageId,
    /// Its name, if it is a binary or an example of the workspace.
    pub target: Option<String>,
    /// The edition in its manifest. A file that is in no package has none.
    pub edition: Option<String>,
    pub is_example: bool,
}

impl Entry {
    /// The entry of `solution`, which is the name of a binary or an example of the workspace, or
    /// any Rust file.
    pub fn find(checkout: &Checkout, solution: &str) -> Result<Entry> {
        let file = Path::new(solution).canonicalize().ok();
        let is_it = |target: &Target| {
            target.name == solution || file.as_deref() == Some(target.src_path.as_std_path())
        };
        if let Some((package, target)) = checkout.programs()?.find(|(_, target)| is_it(target)) {
            return Ok(Entry {
                path: target.src_path.clone().into(),
                package: package.id.clone(),
                target: Some(target.name.clone()),
                edition: Some(target.edition.as_str().into()),
                is_example: target.is_example(),
            });
        }
        ensure!(
            solution.ends_with(".rs"),
            "the workspace has no binary or example called {solution}. Name one, or give a source file"
        );
        ensure!(file.is_some(), "there is no file {solution}");
        Ok(Entry {
            path: solution.into(),
            package: checkout.template()?.id.clone(),
            target: None,
            edition: editions::in_manifest(solution.as_ref()),
            is_example: false,
        })
    }
}
