//! What is needed although no path names it: impls, methods, trait imports and macro calls.
//!
//! With no types to go by, an impl is kept if every type and trait in its header is kept, and a
//! method if its name is used.

use super::facts::{meaning_of, Facts};
use crate::keep::resolve::{self, Meaning};
use crate::mentions;
use crate::tokens::Token;
use crate::tree::{Id, Import, Kind, Tree};
use itertools::Itertools;

pub fn is_needed(tree: &Tree, facts: &Facts, id: Id) -> bool {
    let node = &tree[id];
    // The solution's own code is cut only where that is sure to be harmless.
    let is_own = tree.crate_of(id).is_own;
    let parent_is_kept = node.parent.is_some_and(|parent| facts.kept[parent]);
    match &node.kind {
        Kind::Anonymous => parent_is_kept || is_own,
        Kind::Import(import) if import.is_local => parent_is_kept,
        Kind::Import(_) if is_own => facts.kept[node.module],
        Kind::Import(import) => {
            facts.live_modules.contains_key(&node.module) && may_be_foreign_trait(tree, id, import)
        }
        Kind::Member { .. } => parent_is_kept && (is_own || is_member_used(tree, facts, id)),
        Kind::Impl { of_trait, for_type, parameters } => {
            let mut header =
                of_trait.iter().chain([for_type]).map(|bytes| tree.tokens_in(id, bytes));
            header.all(|tokens| all_kept(tree, facts, &types_in(tree, tokens, id, id, parameters)))
        }
        Kind::Invocation => is_own || is_invocation_needed(tree, facts, id),
        _ => false,
    }
}

/// An import from outside the tree works unseen if it is a trait, or a glob that has one.
fn may_be_foreign_trait(tree: &Tree, id: Id, import: &Import) -> bool {
    let name = &tree[id].name;
    let could_be =
        name == "*" || import.path.last().is_some_and(|last| last.starts_with(char::is_uppercase));
    could_be && resolve::import(tree, id).targets.is_empty()
}

/// For each path in `tokens` that names types or traits of the tree, those that it may mean.
fn types_in(
    tree: &Tree,
    tokens: &[Token],
    source: Id,
    site: Id,
    parameters: &[String],
) -> Vec<Vec<Id>> {
    let paths = mentions::paths(tokens).filter(|path| !parameters.contains(&path.segments[0]));
    let is_type = |&id: &Id| matches!(tree[id].kind, Kind::Type(_) | Kind::Trait | Kind::Alias(_));
    let meanings = paths.map(|path| meaning_of(tree, &path, tokens, source, tree[site].module));
    let types = meanings.map(|meaning| meaning.targets.into_iter().filter(is_type).collect_vec());
    types.filter(|types| !types.is_empty()).collect()
}

fn all_kept(tree: &Tree, facts: &Facts, types: &[Vec<Id>]) -> bool {
    let is_kept = |&id: &Id| match &tree[id].kind {
        _ if facts.kept[id] => true,
        Kind::Alias(bytes) => {
            let own_name = [tree[id].name.clone()];
            all_kept(tree, facts, &types_in(tree, tree.tokens_in(id, bytes), id, id, &own_name))
        }
        _ => false,
    };
    types.iter().all(|meanings| meanings.iter().any(is_kept))
}

fn is_member_used(tree: &Tree, facts: &Facts, id: Id) -> bool {
    let (name, parent) = (&tree[id].name, tree[id].parent.expect("a member has a parent"));
    let mut users = facts.members_used.get(name.as_str()).into_iter().flatten();
    let is_required = |&id: &Id| matches!(tree[id].kind, Kind::Member { is_required: true });
    match &tree[parent].kind {
        // An extension trait such as `Itertools` shares names with slices and maps, so a use
        // counts only where the trait is in scope.
        Kind::Trait if !tree[parent].children.iter().any(is_required) => users.any(|&module| {
            let sees = |module| facts.traits_seen.contains(&(module, parent));
            let is_own = |module| tree.crate_of(module).is_own;
            sees(module)
                || is_own(module)
                    && facts.live_modules.keys().any(|&other| is_own(other) && sees(other))
        }),
        Kind::Impl { of_trait: Some(bytes), .. } => {
            let tokens = tree.tokens_in(parent, bytes);
            let path = mentions::paths(tokens).next();
            let traits =
                path.map(|path| meaning_of(tree, &path, tokens, id, tree[id].module).targets);
            let declared = traits.iter().flatten().flat_map(|&of| &tree[of].children);
            let declared = declared.filter(|&&member| tree[member].name == *name).collect_vec();
            declared.is_empty() || declared.iter().any(|&&member| facts.kept[member])
        }
        _ => users.next().is_some(),
    }
}

/// Macros are not expanded. A call is needed if it may define a name that is used, or if an impl
/// in the macro's body is for types and traits that are kept.
fn is_invocation_needed(tree: &Tree, facts: &Facts, id: Id) -> bool {
    let call = tree.tokens(id);
    let name = mentions::paths(call).find(|path| path.is_macro);
    let macros = name.map(|path| meaning_of(tree, &path, call, id, tree[id].module).targets);
    let macros = macros.unwrap_or_default();
    let arguments = call.iter().skip_while(|token| token.text != "!").filter(|token| token.is_word);
    let is_used = |word: &str| facts.words.contains(word);
    let has_wanted_impl = |source: Id| {
        let (headers, outside) = mentions::split_impls(tree.tokens(source));
        let defined = outside.into_iter().flat_map(mentions::definitions).collect_vec();
        let takes_name = defined.contains(&"$");
        let mut headers = headers.into_iter().map(|header| types_in(tree, header, source, id, &[]));
        defined.into_iter().any(is_used)
            || takes_name
                && arguments.clone().any(|word| word.text.len() > 1 && is_used(&word.text))
            || headers.any(|types| match types.is_empty() {
                // It is for a type that the call names.
                true => {
                    !takes_name
                        && types_in(tree, call, id, id, &[])
                            .iter()
                            .flatten()
                            .any(|&ty| facts.kept[ty])
                }
                false => all_kept(tree, facts, &types),
            })
    };
    macros.into_iter().chain([id]).any(has_wanted_impl)
}

/// Each way that `module` has a trait of the tree in scope.
pub fn traits_in_scope(tree: &Tree, module: Id) -> Vec<Meaning> {
    let is_trait = |id: Id| matches!(tree[id].kind, Kind::Trait);
    let all = 0..tree.nodes.len();
    let by_name = all
        .clone()
        .filter(|&id| is_trait(id))
        .map(|id| resolve::path(tree, module, &[tree[id].name.clone()]));
    let imported = all.filter(|&id| tree[id].module == module).map(|id| resolve::import(tree, id));
    by_name
        .chain(imported)
        .filter(|meaning| meaning.targets.iter().any(|&id| is_trait(id)))
        .collect()
}

/// The traits in scope whose methods a module calls.
pub fn trait_imports(tree: &Tree, facts: &Facts) -> Vec<(Id, Meaning)> {
    let in_scope = facts
        .live_modules
        .iter()
        .flat_map(|(&module, ways)| ways.iter().map(move |way| (module, way)));
    let is_called = |&(module, way): &(Id, &Meaning)| {
        let members = way.targets.iter().flat_map(|&id| &tree[id].children);
        let mut users =
            members.filter_map(|&member| facts.members_used.get(tree[member].name.as_str()));
        users.any(|users| users.contains(&module))
    };
    in_scope.filter(is_called).map(|(module, way)| (module, way.clone())).collect()
}
