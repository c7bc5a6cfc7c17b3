//! What is needed although no word names it: impls, and macro calls that stand for items.

use crate::mentions;
use crate::tokens::Token;
use crate::tree::{Id, Kind, Tree};
use itertools::Itertools;

/// For each name of a type or a trait of the tree, the items that it may mean.
pub struct Types(Vec<Vec<Id>>);

impl Types {
    /// Those that `tokens` name where node `site` stands, less its `parameters`.
    fn named_in(tree: &Tree, site: Id, tokens: &[Token], parameters: &[String]) -> Types {
        let is_type = |&id: &Id| matches!(tree[id].kind, Kind::Type | Kind::Trait(_));
        let is_alias = |id: Id| matches!(tree[id].kind, Kind::Alias);
        let paths = mentions::paths(tokens).map(|path| path.segments);
        let paths = paths.filter(|path| {
            !parameters.contains(&path[0]) && !tree.is_foreign(tree[site].module, path)
        });
        let meanings = paths.map(|path| {
            let items = tree.named(site, &path[path.len() - 1]).collect_vec();
            // An alias is as good as any type that it is made of.
            let parts =
                items.iter().filter(|&&id| is_alias(id)).flat_map(|&alias| tree.tokens(alias));
            let parts = parts.flat_map(|part| tree.named(site, &part.text)).collect_vec();
            let has_type = items.iter().chain(&parts).any(is_type);
            items
                .into_iter()
                .chain(parts)
                .filter(|id| has_type && (is_type(id) || is_alias(*id)))
                .collect_vec()
        });
        Types(meanings.filter(|items| !items.is_empty()).collect())
    }

    /// An impl cannot matter unless each type and trait in its header is there.
    pub fn are_kept(&self, kept: &[bool]) -> bool {
        self.0.iter().all(|meanings| meanings.iter().any(|&id| kept[id]))
    }
}

/// The types in the header of an impl.
pub fn header(tree: &Tree, id: Id) -> Option<Types> {
    let Kind::Impl { of_trait, for_type, parameters } = &tree[id].kind else { return None };
    let start = of_trait.as_ref().unwrap_or(for_type).start;
    Some(Types::named_in(tree, id, tree.tokens_in(id, &(start..for_type.end)), parameters))
}

/// If `id` is the impl of a trait, the traits of the tree that it may be.
pub fn implemented(tree: &Tree, id: Id) -> Option<Vec<Id>> {
    let Kind::Impl { of_trait: Some(bytes), .. } = &tree[id].kind else { return None };
    let path = tree.tokens_in(id, bytes).split(|token| token.text == "<").next()?;
    Some(Types::named_in(tree, id, path, &[]).0.concat())
}

/// What a macro call may make. Macros are not expanded, so this is read off their bodies.
pub struct Expansion<'a> {
    names: Vec<&'a str>,
    headers: Vec<Types>,
    /// All the types that it names, any of which may be put in a header.
    types: Vec<Id>,
}

impl<'a> Expansion<'a> {
    pub fn of(tree: &'a Tree, call: Id) -> Option<Expansion<'a>> {
        let mut sources = matches!(tree[call].kind, Kind::Invocation).then(|| vec![call])?;
        let mut next = 0;
        while let Some(&source) = sources.get(next) {
            let named =
                tree.tokens(source).iter().flat_map(|token| tree.named(source, &token.text));
            let macros = named.filter(|&id| matches!(tree[id].kind, Kind::Macro { .. }));
            sources = sources.into_iter().chain(macros).unique().collect();
            next += 1;
        }

        let (mut names, mut headers) = (Vec::new(), Vec::new());
        for &source in &sources {
            let (impls, outside) = mentions::split_impls(tree.tokens(source));
            names.extend(outside.into_iter().flat_map(mentions::definitions));
            headers
                .extend(impls.into_iter().map(|header| Types::named_in(tree, call, header, &[])));
        }
        // It is given its names, or its body is not in the tree.
        if names.contains(&"$") || sources.len() == 1 {
            let arguments =
                tree.tokens(call).iter().filter(|token| token.is_word && token.is_in_macro);
            names.extend(arguments.map(|word| word.text.as_str()).filter(|word| word.len() > 1));
        }
        let types = sources
            .iter()
            .flat_map(|&source| Types::named_in(tree, call, tree.tokens(source), &[]).0);
        Some(Expansion { names, headers, types: types.flatten().collect() })
    }

    pub fn is_needed(&self, kept: &[bool], is_said: impl Fn(&str) -> bool) -> bool {
        let has_kept_type = || self.types.iter().any(|&id| kept[id]);
        let matters = |header: &Types| {
            if header.0.is_empty() {
                has_kept_type()
            } else {
                header.are_kept(kept)
            }
        };
        self.names.iter().any(|name| is_said(name)) || self.headers.iter().any(matters)
    }
}
