//! Reads a module, and follows each `mod` in it into a body that may be in another file.

use super::items::Reader;
use super::parse::{bytes, parse};
use crate::bundle::tree::{cfg, Kind, NodeId};
use anyhow::Result;
use std::path::{Path, PathBuf};
use syn::ext::IdentExt;
use syn::{Item, ItemMod};

/// Where the files of a module's own modules are looked up.
pub struct Folders {
    /// The folder for a plain `mod name;`.
    by_name: PathBuf,
    /// The folder for a module with `#[path]`.
    by_path: PathBuf,
}

impl Folders {
    /// The folders for a crate's root, a `mod.rs`, or a file that `#[path]` names.
    pub fn beside(file: &Path) -> Folders {
        Folders::both(file.parent().unwrap_or(file).into())
    }

    fn both(folder: PathBuf) -> Folders {
        Folders { by_name: folder.clone(), by_path: folder }
    }

    fn stated_path(&self, module: &ItemMod) -> Option<PathBuf> {
        let attribute = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"))?;
        let path = cfg::string(&attribute.meta.require_name_value().ok()?.value)?;
        Some(self.by_path.join(path))
    }

    fn named_after(&self, module: &ItemMod) -> PathBuf {
        self.by_name.join(module.ident.unraw().to_string())
    }

    /// The file of `mod name;`, and the folders for the modules that it declares in turn.
    fn locate(&self, module: &ItemMod) -> (PathBuf, Folders) {
        let folder = self.named_after(module);
        let flat_file = folder.with_extension("rs");
        let file = match self.stated_path(module) {
            Some(stated) => stated,
            None if flat_file.exists() => {
                return (flat_file, Folders { by_name: folder, by_path: self.by_name.clone() });
            }
            None => folder.join("mod.rs"),
        };
        let folders = Folders::beside(&file);
        (file, folders)
    }
}

impl Reader<'_> {
    pub fn read(&mut self, items: &[Item], folders: &Folders) -> Result<()> {
        for item in items {
            if matches!(item, Item::Mod(module) if self.can_do_without(module, folders)) {
                self.tree.files[self.file].drop_bytes(bytes(item));
            }
            // An item of a kind that is not known here stays `AlwaysNeeded`.
            let Some(id) = self.add(self.module, Kind::AlwaysNeeded, item) else { continue };
            match item {
                Item::Mod(module) => self.read_module(id, module, folders)?,
                _ => self.read_item(id, item),
            }
        }
        Ok(())
    }

    /// Whether `module` has no file and needs none, because it is switched off on the judge.
    fn can_do_without(&self, module: &ItemMod, folders: &Folders) -> bool {
        module.content.is_none()
            && self.tree.files[self.file].is_off_on_judge(bytes(module).start)
            && !folders.locate(module).0.exists()
    }

    fn read_module(&mut self, id: NodeId, module: &ItemMod, folders: &Folders) -> Result<()> {
        let Some((_, items)) = &module.content else {
            return self.read_module_file(id, module, folders);
        };
        self.declare(id, Kind::Module { file: None }, &module.ident, &module.vis);
        let folder = folders.stated_path(module).unwrap_or_else(|| folders.named_after(module));
        Reader { tree: self.tree, file: self.file, module: id }.read(items, &Folders::both(folder))
    }

    fn read_module_file(&mut self, id: NodeId, module: &ItemMod, folders: &Folders) -> Result<()> {
        let (path, inner_folders) = folders.locate(module);
        let name = &module.ident;
        let refuse = |cause: String| self.tree.refuse(id, bytes(name).start, &cause);
        let Ok(real_path) = path.canonicalize() else {
            let advice = "Add it, or switch the module off with a `cfg` that fails on the judge";
            return Err(refuse(format!("there is no file for the module `{name}`. {advice}")));
        };
        let outer_files = self.tree.ancestors(id).map(|outer| &self.tree.file_of(outer).path);
        if outer_files.flat_map(|file| file.canonicalize()).any(|file| file == real_path) {
            return Err(refuse(format!("the module `{name}` contains itself")));
        }

        let krate = self.tree[id].krate;
        let parsed = parse(self.tree, krate, &path)?;
        if self.tree.file_of(id).is_off_on_judge(bytes(module).start) {
            let file = &mut self.tree.files[parsed.file];
            file.off_on_judge.push(0..file.text.len());
        }
        self.declare(id, Kind::Module { file: Some(parsed.file) }, name, &module.vis);
        let mut reader = Reader { tree: self.tree, file: parsed.file, module: id };
        reader.read(&parsed.syntax.items, &inner_folders)
    }
}
