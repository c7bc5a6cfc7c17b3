//! The comment that credits a library in the bundle.

use cargo_metadata::Package;
use std::path::Path;

/// The comment that credits `package` in a bundle. `root_file` is the library's `lib.rs`.
pub fn notice(package: &Package, root_file: &Path) -> String {
    let name = &package.name;
    let copyright =
        copyright(package, root_file).unwrap_or_else(|| format!("Copyright the authors of {name}"));
    let terms = match package.license.as_deref().unwrap_or("not stated") {
        licence if licence.contains("MIT") => {
            "MIT License: its permission notice ends this file.".into()
        }
        licence => format!("Licence: {licence}."),
    };
    format!("// {name} {}\n// {copyright}\n// {terms}\n", package.version)
}

/// The copyright line near the top of a licence file, or of the source.
fn copyright(package: &Package, root_file: &Path) -> Option<String> {
    let beside_manifest = |name| package.manifest_path.with_file_name(name).into_std_path_buf();
    let files = [beside_manifest("LICENSE-MIT"), beside_manifest("LICENSE"), root_file.into()];
    files.iter().flat_map(std::fs::read_to_string).find_map(|text| {
        let mut lines = text.lines().take(10).map(|line| line.trim_start_matches(['/', ' ']));
        lines.find(|line| line.starts_with("Copyright")).map(String::from)
    })
}
