//! Reads the solution, and then each library that it names and the judge lacks.

use super::entry::Entry;
use super::items::Reader;
use super::modules::Folders;
use super::notice::notice;
use super::parse::parse;
use super::workspace::{library, Dependency, Workspace};
use crate::base::{files, Rejected};
use crate::bundle::tree::cfg::Cfg;
use crate::bundle::tree::mentions::ItemPath;
use crate::bundle::tree::{mentions, Crate, CrateId, Kind, Node, NodeId, Place, Role, Tree};
use crate::bundle::tree::{SOLUTION, STANDARD_CRATES};
use crate::settings::online_judge::OnlineJudge;
use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{Package, PackageId};
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use std::path::Path;

/// The libraries whose every use the tests bundle. `either` is here because it is part of
/// itertools' interface.
const TESTED_LIBRARIES: [&str; 4] = ["dice-core", "either", "itertools", "proconio"];

struct Loader<'a> {
    workspace: &'a Workspace,
    online_judge: &'a OnlineJudge,
    tree: Tree,
    /// The root module of each library that has been read.
    roots: HashMap<PackageId, NodeId>,
}

pub fn load(workspace: &Workspace, entry: &Entry, online_judge: &OnlineJudge) -> Result<Tree> {
    let tree = Tree::default();
    let mut loader = Loader { workspace, online_judge, tree, roots: HashMap::new() };
    let package = &workspace.metadata[&workspace.package];
    if workspace.target.is_some() {
        refuse_build_script(package)?;
    }
    let solution = Crate {
        stays_readable: true,
        edition: entry.edition.clone(),
        cfg: loader.cfg(package),
        ..Crate::default()
    };
    loader.add_crate(solution, &entry.path, workspace.dependencies_of_entry())?;

    let mut tree = loader.tree;
    // A binary's own library is the user's code too, but an example only borrows its package's.
    if let Some(&root) =
        loader.roots.get(&workspace.package).filter(|_| !workspace.is_for_an_example())
    {
        tree.crates[tree.nodes[root].krate].stays_readable = true;
    }
    let has_main = words(&tree, SOLUTION).any(|word| word == "main");
    ensure!(
        has_main,
        Rejected(format!(
            "{} has no `fn main`. Name the file that has it",
            files::shown(&entry.path)
        ))
    );
    name_library_modules(&mut tree);
    Ok(tree)
}

/// Gives each library's module a name that means nothing else in the solution.
fn name_library_modules(tree: &mut Tree) {
    let declared = tree.nodes.iter().filter(|node| node.krate == SOLUTION);
    let declared = declared.filter(|node| !matches!(node.kind, Kind::Member { .. }));
    let renamed_crates = words(tree, SOLUTION).tuple_windows().filter(|&(word, _)| word == "crate");
    let mut taken: HashSet<String> = declared.map(|node| node.name.clone()).collect();
    // An `extern crate NAME` inside a macro or a function is no node, but it becomes an import too.
    taken.extend(renamed_crates.map(|(_, name)| name.to_string()));
    for library in &mut tree.crates[1..] {
        while !taken.insert(library.name.clone()) {
            library.name.push('_');
        }
    }
}

fn words(tree: &Tree, krate: CrateId) -> impl Iterator<Item = &str> {
    tree.files_of(krate).flat_map(|file| &file.tokens).map(|token| token.text.as_str())
}

impl Loader<'_> {
    /// Reads the crate that starts in `path`, and gives its root module.
    fn add_crate(
        &mut self,
        krate: Crate,
        path: &Path,
        dependencies: Vec<Dependency>,
    ) -> Result<NodeId> {
        let tree = &mut self.tree;
        let id = tree.crates.len();
        let root = tree.nodes.len();
        let name = krate.name.clone();
        tree.crates.push(Crate { root, visible: [id].into(), ..krate });
        let parsed = parse(tree, id, path)?;
        tree.nodes.push(Node {
            kind: Kind::Module { file: Some(parsed.file) },
            name,
            is_public: true,
            krate: id,
            module: root,
            parent: None,
            children: Vec::new(),
            file: parsed.file,
            bytes: 0..0,
        });
        let mut reader = Reader { tree, file: parsed.file, module: root };
        reader.read(&parsed.syntax.items, &Folders::beside(path))?;

        for dependency in dependencies {
            self.add_dependency(id, dependency)?;
        }
        self.read_crate_wide_names(id);
        Ok(root)
    }

    /// Makes `dependency` known to crate `user`, unless that crate never names it.
    fn add_dependency(&mut self, user: CrateId, dependency: Dependency) -> Result<()> {
        let package = dependency.package;
        let is_third_party = role(package) == Role::ThirdParty;
        // Somebody else's crate is not worth its room, or a refusal, for code that never runs.
        let Some(place) = self.first_mention(user, &dependency.name, !is_third_party) else {
            return Ok(());
        };
        if is_third_party && user == SOLUTION && !self.solution_can_see(&dependency.name) {
            return Ok(());
        }
        if dependency.is_provided_by(self.online_judge) {
            self.tree.crates[user].provided.push(dependency.name);
        } else if library(package).is_some_and(|target| target.is_proc_macro()) {
            self.tree.crates[user].procedural.push(dependency.name);
        } else {
            let own_message = || is_third_party.then(|| self.refusal_message(&place, package));
            let refusal_message =
                self.tree.crates[user].refusal_message.clone().or_else(own_message);
            let root = self.add_library(package, refusal_message)?;
            let visible = self.tree.crate_of(root).visible.clone();
            self.tree.crates[user].visible.extend(visible);
            self.tree.crates[user].inlined.insert(dependency.name, root);
        }
        Ok(())
    }

    /// Whether `name` may mean a crate anywhere in the solution, and not always a module of its
    /// own.
    fn solution_can_see(&self, name: &str) -> bool {
        let tree = &self.tree;
        let items = (0..tree.nodes.len()).filter(|&id| tree[id].krate == SOLUTION);
        let mut items = items.filter(|&id| tree[id].parent == Some(tree[id].module));
        items.any(|id| {
            let tokens = tree.tokens(id);
            let is_crate = |path: ItemPath| {
                tokens[path.head].text == name
                    && (path.is_global() || !tree.is_hidden(tree[id].module, tokens, name))
            };
            !matches!(tree[id].kind, Kind::Module { .. }) && mentions::paths(tokens).any(is_crate)
        })
    }

    fn first_mention(&self, krate: CrateId, word: &str, even_if_off: bool) -> Option<Place> {
        self.tree.files_of(krate).find_map(|file| {
            let mentions = file.tokens.iter().filter(|token| token.text == word);
            let mut bytes = mentions.map(|token| token.bytes.start);
            let byte = bytes.find(|&byte| even_if_off || !file.is_off_on_judge(byte))?;
            Some(file.place(byte))
        })
    }

    /// The message that refuses `package`, which the user's code names at `place`.
    fn refusal_message(&self, place: &Place, package: &Package) -> String {
        let name = &package.name;
        let title = &self.online_judge.title;
        let advice = match self.online_judge.rust.crates.get(name.as_str()) {
            Some(version) => {
                format!("and {title} has version {version}. Use that one, under its own name")
            }
            None => {
                format!("and {title} does not provide it. Write the part that you need yourself")
            }
        };
        let version = &package.version;
        format!("{place}: the crate `{name}` {version} cannot be put into one file, {advice}")
    }

    fn add_library(
        &mut self,
        package: &Package,
        refusal_message: Option<String>,
    ) -> Result<NodeId> {
        if let Some(&root) = self.roots.get(&package.id) {
            return Ok(root);
        }
        let target =
            library(package).with_context(|| format!("{} has no library", package.name))?;
        refuse_build_script(package)?;
        let krate = Crate {
            name: target.name.replace('-', "_"),
            package_name: package.name.to_string(),
            role: role(package),
            edition: Some(target.edition.as_str().into()),
            notice: notice(package, target.src_path.as_ref()),
            cfg: self.cfg(package),
            refusal_message,
            ..Crate::default()
        };
        let dependencies = self.workspace.dependencies_of_library(package);
        let root = self.add_crate(krate, target.src_path.as_ref(), dependencies)?;
        self.roots.insert(package.id.clone(), root);
        Ok(root)
    }

    fn cfg(&self, package: &Package) -> Cfg {
        let of_crate = self.workspace.cfg_options(package);
        Cfg { of_crate, of_judge: self.online_judge.rust.cfg.clone() }
    }

    /// Notes what `extern crate` and `macro_rules!` declare. They are read from the tokens, since
    /// they also work inside functions and macros, which have no nodes.
    fn read_crate_wide_names(&mut self, id: CrateId) {
        let krate = &mut self.tree.crates[id];
        for file in self.tree.files.iter().filter(|file| file.krate == id) {
            let macros = mentions::defined_macros(&file.tokens);
            krate.own_macros.extend(macros.map(|name| name.text.clone()));
            for window in file.tokens.iter().map(|token| token.text.as_str()).tuple_windows() {
                match window {
                    ("extern", "crate", name, "as", new_name) => {
                        if STANDARD_CRATES.contains(&name) {
                            krate.names_for_std.push(new_name.into());
                        }
                        let root = krate.inlined.get(name).copied();
                        krate.inlined.extend(root.map(|root| (new_name.into(), root)));
                    }
                    ("macro_use", "]", "extern", "crate", name) => {
                        krate.macro_use_roots.extend(krate.inlined.get(name))
                    }
                    _ => {}
                }
            }
        }
    }
}

/// Refuses a package whose build script changes its build. No build script runs on the judge. One
/// of somebody else's is let through: such a script asks what the compiler can do, and its crate is
/// written to work when the answer is no.
fn refuse_build_script(package: &Package) -> Result<()> {
    let scripts = package.targets.iter().filter(|target| target.is_custom_build());
    for script in scripts.filter(|_| role(package).is_users()) {
        let path = script.src_path.as_std_path();
        for (index, line) in files::read_text(path)?.lines().enumerate() {
            if let Some(order) = ["rustc-cfg", "rustc-env"].iter().find(|it| line.contains(*it)) {
                let place = Place::new(path, index + 1);
                bail!(Rejected(format!(
                    "{place}: `{order}` changes how {} is built, but the judge runs no build \
                     script. Use a feature or a constant instead",
                    package.name
                )));
            }
        }
    }
    Ok(())
}

fn role(package: &Package) -> Role {
    if TESTED_LIBRARIES.contains(&package.name.as_str()) {
        Role::TestedLibrary
    } else if package.source.is_some() {
        Role::ThirdParty
    } else {
        Role::Library
    }
}
