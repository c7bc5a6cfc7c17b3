//! From the items of a module to nodes of the tree.

use super::parse::bytes;
use crate::bundle::tree::{FileId, Import, Kind, Node, NodeId, Tree};
use syn::spanned::Spanned;
use syn::{Attribute, ImplItem, Item, Signature, TraitItem, UseTree, Visibility};

/// Reads the items of one module.
pub struct Reader<'a> {
    pub tree: &'a mut Tree,
    pub file: FileId,
    pub module: NodeId,
}

fn has_any(attributes: &[Attribute], names: &[&str]) -> bool {
    attributes.iter().any(|attribute| names.iter().any(|name| attribute.path().is_ident(name)))
}

/// The kind of a function or a static. Some attributes give it an effect without any use.
fn value_kind(attributes: &[Attribute]) -> Kind {
    if has_any(attributes, &["global_allocator", "no_mangle", "unsafe", "used"]) {
        Kind::AlwaysNeeded
    } else {
        Kind::Value
    }
}

impl Reader<'_> {
    /// Adds a nameless, private node, unless `syntax` is dropped from the file.
    pub fn add(&mut self, parent: NodeId, kind: Kind, syntax: &impl Spanned) -> Option<NodeId> {
        let bytes = bytes(syntax);
        if self.tree.files[self.file].is_dropped(bytes.start) {
            return None;
        }
        let id = self.tree.nodes.len();
        self.tree.nodes[parent].children.push(id);
        self.tree.nodes.push(Node {
            kind,
            name: String::new(),
            is_public: false,
            krate: self.tree[self.module].krate,
            module: self.module,
            parent: Some(parent),
            children: Vec::new(),
            file: self.file,
            bytes,
        });
        Some(id)
    }

    /// Gives a node its kind, and its name in the module.
    pub fn declare(&mut self, id: NodeId, kind: Kind, name: &impl ToString, vis: &Visibility) {
        let node = &mut self.tree.nodes[id];
        node.kind = kind;
        node.name = name.to_string();
        node.is_public = !matches!(vis, Visibility::Inherited);
        self.tree.declare(self.module, &name.to_string(), id);
    }

    /// Reads an item that is no module.
    pub fn read_item(&mut self, id: NodeId, item: &Item) {
        match item {
            Item::Fn(it) => self.declare(id, value_kind(&it.attrs), &it.sig.ident, &it.vis),
            Item::Static(it) => self.declare(id, value_kind(&it.attrs), &it.ident, &it.vis),
            Item::Const(it) if it.ident != "_" => self.declare(id, Kind::Value, &it.ident, &it.vis),
            Item::Struct(it) => self.declare(id, Kind::Type, &it.ident, &it.vis),
            Item::Union(it) => self.declare(id, Kind::Type, &it.ident, &it.vis),
            Item::Enum(it) => self.declare(id, Kind::Type, &it.ident, &it.vis),
            Item::Type(it) => self.declare(id, Kind::Alias, &it.ident, &it.vis),
            Item::Trait(it) => self.read_trait(id, it),
            Item::Impl(it) => self.read_impl(id, it),
            Item::Macro(it) => self.read_macro(id, it),
            Item::ExternCrate(it) => self.read_extern_crate(id, it),
            Item::Use(it) => {
                self.tree.nodes[id].kind = Kind::UseTree;
                let prefix = it.leading_colon.iter().map(|_| "::".to_string()).collect();
                self.read_use_tree(id, &it.tree, prefix, &it.vis);
            }
            _ => {}
        }
    }

    fn read_extern_crate(&mut self, id: NodeId, item: &syn::ItemExternCrate) {
        let import = Import {
            path: vec!["::".into(), item.ident.to_string()],
            is_module: true,
            is_extern_crate: true,
            is_macro_use: has_any(&item.attrs, &["macro_use"]),
        };
        let name = item.rename.as_ref().map_or(&item.ident, |(_, name)| name);
        self.declare(id, Kind::Import(import), name, &item.vis);
    }

    fn read_macro(&mut self, id: NodeId, item: &syn::ItemMacro) {
        let node = &mut self.tree.nodes[id];
        node.is_public = true;
        let Some(name) = &item.ident else {
            node.kind = Kind::MacroCall;
            return;
        };
        let is_exported = has_any(&item.attrs, &["macro_export"]);
        node.kind = Kind::Macro { is_exported };
        node.name = name.to_string();
        // An exported macro is in its crate's root, wherever it is written.
        let module = if is_exported { self.tree.crate_of(id).root } else { self.module };
        self.tree.declare(module, &name.to_string(), id);
    }

    fn read_trait(&mut self, id: NodeId, item: &syn::ItemTrait) {
        let mut members = Vec::new();
        for member in &item.items {
            match member {
                TraitItem::Fn(function) => {
                    self.add_function(id, &function.sig, member);
                    members.push(function.sig.ident.to_string());
                }
                TraitItem::Const(constant) => members.push(constant.ident.to_string()),
                _ => {}
            }
        }
        self.declare(id, Kind::Trait { members }, &item.ident, &item.vis);
    }

    fn read_impl(&mut self, id: NodeId, item: &syn::ItemImpl) {
        self.tree.nodes[id].kind = Kind::Impl {
            of_trait: item.trait_.as_ref().map(|(_, path, _)| bytes(path)),
            for_type: bytes(&item.self_ty),
            type_parameters: item.generics.type_params().map(|it| it.ident.to_string()).collect(),
        };
        for member in &item.items {
            match member {
                ImplItem::Fn(function) => self.add_function(id, &function.sig, member),
                ImplItem::Const(constant) if item.trait_.is_none() => {
                    self.add_member(id, Kind::Member { is_method: false }, &constant.ident, member)
                }
                _ => {}
            }
        }
    }

    fn add_function(&mut self, parent: NodeId, signature: &Signature, syntax: &impl Spanned) {
        let kind = Kind::Member { is_method: signature.receiver().is_some() };
        self.add_member(parent, kind, &signature.ident, syntax);
    }

    fn add_member(&mut self, parent: NodeId, kind: Kind, name: &syn::Ident, syntax: &impl Spanned) {
        if let Some(id) = self.add(parent, kind, syntax) {
            let node = &mut self.tree.nodes[id];
            node.name = name.to_string();
            node.is_public = true;
        }
    }

    /// Adds the nodes for one `branch` of a `use`. `path` holds the segments that lead up to
    /// `branch`.
    fn read_use_tree(
        &mut self,
        parent: NodeId,
        branch: &UseTree,
        mut path: Vec<String>,
        vis: &Visibility,
    ) {
        let Some(id) = self.add(parent, Kind::UseTree, branch) else { return };
        let last_segment = match branch {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use_tree(id, &step.tree, path, vis);
            }
            UseTree::Group(group) => {
                for inner in &group.items {
                    self.read_use_tree(id, inner, path.clone(), vis);
                }
                return;
            }
            UseTree::Name(leaf) => Some(&leaf.ident),
            UseTree::Rename(leaf) => Some(&leaf.ident),
            UseTree::Glob(_) => None,
        };
        let last_segment = last_segment.filter(|&segment| segment != "self");
        path.extend(last_segment.map(ToString::to_string));
        let name = match branch {
            UseTree::Rename(leaf) => leaf.rename.to_string(),
            UseTree::Glob(_) => "*".into(),
            _ => path.last().cloned().unwrap_or_default(),
        };
        let import = Import { path, is_module: last_segment.is_none(), ..Import::default() };
        self.declare(id, Kind::Import(import), &name, vis);
    }
}
