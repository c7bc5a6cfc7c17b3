//! What is needed although no word names it: impls, and macro calls that stand for items.

use crate::bundle::tree::tokens::Token;
use crate::bundle::tree::{mentions, Kind, NodeId, Role, Tree};
use itertools::Itertools;

/// The types and traits of the tree that some code names. Each name may mean several nodes.
pub struct NamedTypes {
    meanings: Vec<Vec<NodeId>>,
}

impl NamedTypes {
    /// The types and traits in the header of node `id`, if it is an impl.
    pub fn of_impl(tree: &Tree, id: NodeId) -> Option<NamedTypes> {
        let Kind::Impl { of_trait, for_type, type_parameters } = &tree[id].kind else {
            return None;
        };
        let header = of_trait.as_ref().unwrap_or(for_type).start..for_type.end;
        Some(NamedTypes::in_tokens(tree, id, tree.tokens_in(id, &header), type_parameters))
    }

    /// The types and traits in `tokens`, as node `viewer` sees them, other than `type_parameters`.
    fn in_tokens(
        tree: &Tree,
        viewer: NodeId,
        tokens: &[Token],
        type_parameters: &[String],
    ) -> NamedTypes {
        let meanings = mentions::paths(tokens)
            .map(|path| path.segments)
            .filter(|path| !type_parameters.contains(&path[0]))
            .filter(|path| !tree.is_external(tree[viewer].module, path))
            .map(|path| {
                own_type(tree, viewer, &path)
                    .unwrap_or_else(|| types_called(tree, viewer, &path[path.len() - 1]))
            })
            .filter(|types| !types.is_empty());
        NamedTypes { meanings: meanings.collect() }
    }

    /// Whether each type and trait in an impl's header is in the bundle. Until then the impl cannot
    /// matter.
    pub fn are_kept(&self, kept: &[bool]) -> bool {
        self.meanings.iter().all(|meanings| meanings.iter().any(|&id| kept[id]))
    }
}

/// The meanings of `path`, if it is the bare name of a type that the module of `viewer` declares.
/// That hides any other.
fn own_type(tree: &Tree, viewer: NodeId, path: &[String]) -> Option<Vec<NodeId>> {
    let [name] = path else { return None };
    let declared = tree.declared(tree[viewer].module, name);
    let is_sure = matches!(tree[viewer].kind, Kind::Impl { .. })
        && tree.crate_of(viewer).role == Role::TestedLibrary
        && matches!(declared, [only] if matches!(tree[*only].kind, Kind::Type));
    is_sure.then(|| declared.to_vec())
}

/// The types and traits that `name` may mean. An alias also stands for the types that it is made
/// of, and counts only if one of those is in the tree.
fn types_called(tree: &Tree, viewer: NodeId, name: &str) -> Vec<NodeId> {
    let is_type = |id: NodeId| matches!(tree[id].kind, Kind::Type | Kind::Trait { .. });
    let is_alias = |id: NodeId| matches!(tree[id].kind, Kind::Alias);
    let aliases = tree.named(viewer, name).filter(|&id| is_alias(id));
    let in_aliases =
        aliases.flat_map(|id| tree.tokens(id)).flat_map(|token| tree.named(viewer, &token.text));
    let candidates = tree.named(viewer, name).chain(in_aliases);
    let found = candidates.filter(|&id| is_type(id) || is_alias(id)).collect_vec();
    if found.iter().any(|&id| is_type(id)) {
        found
    } else {
        Vec::new()
    }
}

/// The traits of the tree that node `id` may implement, if it is the impl of a trait.
pub fn implemented_traits(tree: &Tree, id: NodeId) -> Option<Vec<NodeId>> {
    let Kind::Impl { of_trait: Some(bytes), .. } = &tree[id].kind else { return None };
    let without_generics = tree.tokens_in(id, bytes).split(|token| token.text == "<").next()?;
    Some(NamedTypes::in_tokens(tree, id, without_generics, &[]).meanings.concat())
}

/// What a macro call may expand to. Macros are not expanded, so this is read off their bodies.
#[derive(Default)]
pub struct Expansion<'a> {
    defined_names: Vec<&'a str>,
    impl_headers: Vec<NamedTypes>,
    /// All the types that it names. A header such as `impl Drop for $t` may be given any of them.
    types: Vec<NodeId>,
}

impl<'a> Expansion<'a> {
    /// The expansion of node `call`, if that is a macro call.
    pub fn of(tree: &'a Tree, call: NodeId) -> Option<Expansion<'a>> {
        if !matches!(tree[call].kind, Kind::MacroCall) {
            return None;
        }
        let types_in = |tokens| NamedTypes::in_tokens(tree, call, tokens, &[]);
        let involved = with_macros_used(tree, call);
        let mut expansion = Expansion::default();
        for &id in &involved {
            let body = mentions::split_at_impls(tree.tokens(id));
            let defined = body.outside_impls.into_iter().flat_map(mentions::defined_names);
            expansion.defined_names.extend(defined);
            expansion.impl_headers.extend(body.impl_headers.into_iter().map(types_in));
            expansion.types.extend(types_in(tree.tokens(id)).meanings.concat());
        }

        // In either of these cases, any word among the arguments may become an item's name.
        let takes_names_as_arguments = expansion.defined_names.contains(&"$");
        let is_external_macro = involved.len() == 1;
        if takes_names_as_arguments || is_external_macro {
            let words = tree.tokens(call).iter().filter(|it| it.is_word && it.is_in_macro());
            // A single letter is nearly always a type parameter, which would keep every such call.
            let names = words.map(|word| word.text.as_str()).filter(|word| word.len() > 1);
            expansion.defined_names.extend(names);
        }
        Some(expansion)
    }

    pub fn is_needed(&self, kept: &[bool], is_used: impl Fn(&str) -> bool) -> bool {
        let impl_matters = |header: &NamedTypes| {
            if header.meanings.is_empty() {
                self.types.iter().any(|&id| kept[id])
            } else {
                header.are_kept(kept)
            }
        };
        self.defined_names.iter().any(|name| is_used(name))
            || self.impl_headers.iter().any(impl_matters)
    }
}

/// Node `call`, and the definition of each macro that it may use, directly or through another.
fn with_macros_used(tree: &Tree, call: NodeId) -> Vec<NodeId> {
    let mut found = vec![call];
    let mut next = 0;
    while let Some(&user) = found.get(next) {
        for id in tree.tokens(user).iter().flat_map(|token| tree.named(user, &token.text)) {
            if matches!(tree[id].kind, Kind::Macro { .. }) && !found.contains(&id) {
                found.push(id);
            }
        }
        next += 1;
    }
    found
}
