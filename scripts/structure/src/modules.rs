//! The files of a crate, and which other files each of them names.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

/// The path of a module or an item below its crate's root, as in `["base", "files"]`.
pub type ItemPath = Vec<String>;

/// The files of one crate, by the module that each is.
pub struct Modules(BTreeMap<ItemPath, Module>);

#[derive(Default)]
struct Module {
    /// The paths in its code and in its private imports, as they are written.
    named: Vec<ItemPath>,
    /// The path that each `pub use` leads to, by the name that it gives.
    exported: BTreeMap<String, ItemPath>,
}

impl Modules {
    /// Reads the crate whose sources are in the folder `src`.
    pub fn read(src: &Path) -> Modules {
        let files = walkdir::WalkDir::new(src).into_iter().map(|entry| entry.unwrap().into_path());
        let sources = files.filter(|file| file.extension() == Some("rs".as_ref()));
        // Beside a library, main.rs is a crate of its own.
        let is_other_crate =
            |file: &Path| file == src.join("main.rs") && src.join("lib.rs").exists();
        let read = |file: std::path::PathBuf| {
            let name = file.strip_prefix(src).unwrap().to_str().unwrap().to_string();
            (name, std::fs::read_to_string(file).unwrap())
        };
        Modules::parse(sources.filter(|file| !is_other_crate(file)).map(read))
    }

    /// Parses each file from its name below `src` and its text.
    pub fn parse(files: impl IntoIterator<Item = (String, String)>) -> Modules {
        let parse = |(name, text): (String, String)| {
            let mut path: ItemPath =
                name.trim_end_matches(".rs").split('/').map(String::from).collect();
            if ["lib.rs", "main.rs"].contains(&name.as_str()) || name.ends_with("/mod.rs") {
                path.pop();
            }
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(&text).expect(&name));
            (path, module)
        };
        Modules(files.into_iter().map(parse).collect())
    }

    /// Each pair of a file and another file that defines something which the first one names.
    pub fn uses(&self) -> BTreeSet<(ItemPath, ItemPath)> {
        let mut uses = BTreeSet::new();
        for (user, module) in &self.0 {
            let homes = module.named.iter().map(|path| self.home_of(user, path));
            uses.extend(homes.filter(|home| home != user).map(|home| (user.clone(), home)));
        }
        uses
    }

    /// The file that defines what `path` means in the file `start`, with re-exports followed. For
    /// a local name or a name from another crate, that is `start` itself.
    fn home_of(&self, start: &ItemPath, path: &[String]) -> ItemPath {
        let mut here = start.clone();
        for segment in path {
            let inner = [&here[..], std::slice::from_ref(segment)].concat();
            match segment.as_str() {
                "crate" => here.clear(),
                "super" => drop(here.pop()),
                "self" => {}
                _ if self.0.contains_key(&inner) => here = inner,
                _ => {
                    let origin = self.0[&here].exported.get(segment);
                    return match origin.filter(|origin| origin.first() != Some(segment)) {
                        Some(origin) => self.home_of(&here, origin),
                        None => here,
                    };
                }
            }
        }
        here
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        for (name, path) in imports(&item.tree, &[]) {
            match item.vis {
                Visibility::Inherited => self.named.push(path),
                _ => drop(self.exported.insert(name, path)),
            }
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A lone lower-case word is a variable or a function, even if a module is called the same.
        let segments: ItemPath = path.segments.iter().map(|it| it.ident.to_string()).collect();
        if segments.len() > 1 || segments[0].starts_with(char::is_uppercase) {
            self.named.push(segments);
        }
        visit::visit_path(self, path);
    }

    /// Passes over an inline module. Those hold tests, which may use anything.
    fn visit_item_mod(&mut self, _: &ItemMod) {}

    /// Passes over the path in `pub(super)`, which uses nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

/// Each name that a `use` gives, with the path that it stands for.
fn imports(tree: &UseTree, before: &[String]) -> Vec<(String, ItemPath)> {
    let with = |last: &syn::Ident| [before, &[last.to_string()]].concat();
    match tree {
        UseTree::Path(step) => imports(&step.tree, &with(&step.ident)),
        UseTree::Name(end) => vec![(end.ident.to_string(), with(&end.ident))],
        UseTree::Rename(end) => vec![(end.rename.to_string(), with(&end.ident))],
        UseTree::Glob(_) => vec![("*".into(), before.into())],
        UseTree::Group(group) => group.items.iter().flat_map(|it| imports(it, before)).collect(),
    }
}
