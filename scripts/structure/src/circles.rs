//! No files of a folder use each other in a circle, so every folder has a file to read first.
//!
//! A subfolder counts as one file of its folder, and `mod.rs` as one more.

use crate::modules::{ItemPath, Modules};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::path::Path;

/// Each use that is part of a circle, as in "read/items uses read/parse".
fn circles(modules: &Modules) -> Vec<String> {
    let mut uses: BTreeSet<_> = modules.uses().iter().map(within_their_folder).collect();
    // A file that uses nothing, or that nothing uses, is in no circle. What is left is in one.
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = uses.iter().cloned().unzip();
        let count = uses.len();
        uses.retain(|(user, other)| used.contains(user) && users.contains(other));
        if uses.len() == count {
            return uses.iter().map(|(user, other)| format!("{user} uses {other}")).collect();
        }
    }
}

/// The two entries of the innermost folder that holds both files.
fn within_their_folder((user, other): &(ItemPath, ItemPath)) -> (String, String) {
    let depth = user.iter().zip(other).take_while(|(one, another)| one == another).count();
    let entry = |path: &ItemPath| {
        let name = path.get(depth).map_or("mod", String::as_str);
        path[..depth].iter().map(String::as_str).chain([name]).join("/")
    };
    (entry(user), entry(other))
}

#[test]
fn no_folder_has_a_circle() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    let walks = ["crates", "scripts", "testcases"].map(|top| checkout.join(top));
    let entries = walks.into_iter().flat_map(walkdir::WalkDir::new).map(Result::unwrap);
    let crates = entries.filter(|entry| entry.file_name() == "src").collect_vec();
    assert!(crates.len() > 10);

    let mut found = Vec::new();
    for src in crates.iter().map(|entry| entry.path()) {
        let place = src.strip_prefix(checkout).unwrap().display();
        found.extend(circles(&Modules::read(src)).iter().map(|it| format!("{place}: {it}")));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_circle_is_found_through_a_re_export_and_through_a_subfolder() {
    let circles_if_b_has = |text: &str| {
        let files = [
            ("lib.rs", "mod a; mod b; pub use a::A;"),
            ("a.rs", "pub struct A(super::b::inner::B);"),
            ("b/mod.rs", "pub mod inner;"),
            ("b/inner.rs", text),
        ];
        circles(&Modules::parse(files.map(|(name, text)| (name.into(), text.into()))))
    };
    assert_eq!(circles_if_b_has("use crate::A; pub struct B;"), ["a uses b", "b uses a"]);
    assert!(circles_if_b_has("pub struct B; mod tests { use crate::A; }").is_empty());
}
