//! What a path means in a module.
//!
//! Types, values and macros are not told apart, so a path may mean several things. Keeping them
//! all costs a few bytes and loses nothing.

use crate::tree::{Id, Kind, Tree};

pub const STANDARD_CRATES: [&str; 3] = ["std", "core", "alloc"];

#[derive(Clone, Default)]
pub struct Meaning {
    /// Where the path ends, or the type or trait where it leaves the modules.
    /// Empty for what is not in the tree, such as the standard library.
    pub targets: Vec<Id>,
    /// The imports that it goes through.
    pub imports: Vec<Id>,
}

impl Meaning {
    fn is_empty(&self) -> bool {
        self.targets.is_empty() && self.imports.is_empty()
    }

    fn add(&mut self, other: Meaning) {
        self.targets.extend(other.targets);
        self.imports.extend(other.imports);
    }
}

pub fn path(tree: &Tree, module: Id, path: &[String]) -> Meaning {
    Resolver { tree, following: Vec::new() }.path(module, path)
}

pub fn import(tree: &Tree, import: Id) -> Meaning {
    Resolver { tree, following: Vec::new() }.follow(import)
}

/// The root of the inlined crate that code in `module` calls `name`.
pub fn extern_crate(tree: &Tree, module: Id, name: &str) -> Option<Id> {
    let krate = tree.crate_of(module);
    let renamed = tree.declared(krate.root, name).iter().find_map(|&id| match &tree[id].kind {
        Kind::Import(import) if import.is_extern_crate => Some(import.path[1].as_str()),
        _ => None,
    });
    krate.dependencies.get(renamed.unwrap_or(name)).copied()
}

/// The macros that `name!` can mean with no import: the crate's own, or by `#[macro_use]`.
pub fn textual_macros(tree: &Tree, module: Id, name: &str) -> Vec<Id> {
    let root = tree.crate_of(module).root;
    let own = tree.declared(root, &format!("{name}!"));
    if !own.is_empty() {
        return own.to_vec();
    }
    let sources = tree[root].children.iter().filter_map(|&id| match &tree[id].kind {
        Kind::Import(import) if import.is_macro_use => extern_crate(tree, root, &import.path[1]),
        _ => None,
    });
    let exported = sources.flat_map(|source| tree.declared(source, name)).copied();
    exported.filter(|&id| matches!(tree[id].kind, Kind::Macro { .. })).collect()
}

/// Whether `module` has a module, type or import called `name`, which hides a crate of that name.
pub fn is_in_scope(tree: &Tree, module: Id, name: &str) -> bool {
    let hides = |&id: &Id| match &tree[id].kind {
        Kind::Import(import) => {
            !import.is_local && !import.path.iter().filter(|word| *word != "::").eq([name])
        }
        kind => matches!(kind, Kind::Module(_) | Kind::Type(_) | Kind::Alias(_) | Kind::Trait),
    };
    let mut resolver = Resolver { tree, following: Vec::new() };
    let globs = tree.declared(module, "*").iter().filter(|&&glob| hides(&glob));
    let globbed = globs.map(|&glob| resolver.through_glob(glob, name));
    let globbed = globbed.flat_map(|found| [found.targets, found.imports].concat());
    let mut globbed = globbed.filter(|&id| tree[id].name == name && tree[id].parent.is_some());
    tree.declared(module, name).iter().any(hides) || globbed.any(|id| hides(&id))
}

struct Resolver<'a> {
    tree: &'a Tree,
    /// The imports being followed, which must not be entered again. A glob has the name sought.
    following: Vec<(Id, String)>,
}

impl Resolver<'_> {
    fn path(&mut self, module: Id, path: &[String]) -> Meaning {
        let tree = self.tree;
        let at = |id: Option<Id>| Meaning { targets: Vec::from_iter(id), imports: Vec::new() };
        let (mut meaning, rest) = match path {
            [] => return Meaning::default(),
            [colons, name, rest @ ..] if colons == "::" => {
                (at(extern_crate(tree, module, name)), rest)
            }
            [name, rest @ ..] if name == "crate" => (at(Some(tree.crate_of(module).root)), rest),
            [name, rest @ ..] if name == "self" => (at(Some(module)), rest),
            [name, rest @ ..] => {
                let outside = extern_crate(tree, module, name);
                let is_crate = outside.is_some() || STANDARD_CRATES.contains(&name.as_str());
                let mut meaning = self.member(module, module, name, !is_crate);
                meaning.add(at(outside));
                (meaning, rest)
            }
        };
        for name in rest {
            for target in std::mem::take(&mut meaning.targets) {
                match tree[target].kind {
                    Kind::Module(_) => meaning.add(self.member(target, module, name, true)),
                    Kind::Value | Kind::Macro { .. } => {}
                    _ => meaning.targets.push(target),
                }
            }
        }
        meaning
    }

    /// What `viewer` finds in `module` under `name`.
    fn member(&mut self, module: Id, viewer: Id, name: &str, with_globs: bool) -> Meaning {
        let tree = self.tree;
        let mut meaning = Meaning::default();
        if name == "super" {
            meaning.targets.push(tree[module].module);
            return meaning;
        }
        let sees_private = tree.ancestors(viewer).any(|outer| outer == module);
        let visible = |name| {
            tree.declared(module, name)
                .iter()
                .filter(move |&&id| sees_private || tree[id].is_public)
        };
        for &id in visible(name) {
            match tree[id].kind {
                Kind::Import(_) => meaning.add(self.follow(id)),
                _ => meaning.targets.push(id),
            }
        }
        // A type's name leaves no room for a glob's, and looking there anyway can take long.
        if with_globs && (meaning.is_empty() || !name.starts_with(char::is_uppercase)) {
            visible("*").for_each(|&glob| meaning.add(self.through_glob(glob, name)));
        }
        meaning
    }

    fn follow(&mut self, id: Id) -> Meaning {
        let node = &self.tree[id];
        let Kind::Import(import) = &node.kind else { return Meaning::default() };
        self.once(id, "", |resolver| {
            let mut meaning = Meaning { targets: Vec::new(), imports: vec![id] };
            meaning.add(resolver.path(node.module, &import.path));
            if let [name] = &import.path[..] {
                meaning.targets.extend(textual_macros(resolver.tree, node.module, name));
            }
            meaning
        })
    }

    fn through_glob(&mut self, glob: Id, name: &str) -> Meaning {
        let tree = self.tree;
        self.once(glob, name, |resolver| {
            let Meaning { targets: sources, imports } = resolver.follow(glob);
            let mut found = Meaning::default();
            for source in sources {
                match &tree[source].kind {
                    Kind::Module(_) => {
                        found.add(resolver.member(source, tree[glob].module, name, true))
                    }
                    Kind::Type(variants) if variants.iter().any(|v| v == name) => {
                        found.targets.push(source)
                    }
                    _ => {}
                }
            }
            if !found.is_empty() {
                found.imports.extend(imports);
            }
            found
        })
    }

    fn once(&mut self, id: Id, name: &str, work: impl FnOnce(&mut Self) -> Meaning) -> Meaning {
        let key = (id, name.to_string());
        if self.following.contains(&key) {
            return Meaning::default();
        }
        self.following.push(key);
        let meaning = work(self);
        self.following.pop();
        meaning
    }
}
