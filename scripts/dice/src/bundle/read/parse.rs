//! From a source file to its tokens and its syntax.

use super::{cfg_attr, switched_off};
use crate::base::{encoding, files};
use crate::bundle::tree::cfg::Condition;
use crate::bundle::tree::{tokens, Crate, CrateId, FileId, Place, Role, SourceFile, Tree};
use anyhow::Result;
use std::ops::Range;
use std::path::Path;
use syn::spanned::Spanned;

/// A change to the text of one file of a tested library.
struct Patch {
    file: &'static str,
    old: &'static str,
    new: &'static str,
}

const PATCHES: [Patch; 2] = [
    // Edition 2024 refuses this pattern, and only a type checker could find it.
    Patch {
        file: "itertools-0.14.0/src/permutations.rs",
        old: "PermutationState::Buffered { ref k, min_n }",
        new: "&mut PermutationState::Buffered { ref k, ref mut min_n }",
    },
    // The two attributes are written out or refused, but `use proconio::fastout` must still
    // resolve.
    Patch {
        file: "proconio-0.5.0/src/lib.rs",
        old: "pub use proconio_derive::*;",
        new: "pub mod fastout {} pub mod derive_readable {}",
    },
];

pub struct Parsed {
    pub file: FileId,
    pub syntax: syn::File,
}

/// Reads one file of a crate, and adds it to the tree's files.
pub fn parse(tree: &mut Tree, crate_id: CrateId, path: &Path) -> Result<Parsed> {
    let krate = &tree.crates[crate_id];
    let text = read_text(krate, path)?;
    let text = cfg_attr::expand(text, &krate.cfg);
    let refuse = |error: syn::Error| {
        krate.refuse(&Place::new(path, error.span().start().line), &error.to_string())
    };
    let stream: proc_macro2::TokenStream = syn::parse_str(&text).map_err(refuse)?;
    let syntax: syn::File = syn::parse2(stream.clone()).map_err(refuse)?;

    let may_hold = |predicate: &syn::Meta| krate.cfg.simplify(predicate) != Condition::Never;
    let mut never_compiled = switched_off::find(&syntax, text.len(), &may_hold);
    let off_on_judge = switched_off::find(&syntax, text.len(), &|it| krate.cfg.holds_on_judge(it));
    let mut file = SourceFile {
        krate: crate_id,
        path: path.into(),
        text,
        header_end: syntax.attrs.last().map_or(0, |attribute| bytes(attribute).end),
        tokens: tokens::flatten(stream),
        dropped: Vec::new(),
        off_on_judge,
    };
    if krate.role == Role::ThirdParty {
        never_compiled.extend(switched_off::tests_in_macros(&file.tokens));
    }
    never_compiled.into_iter().for_each(|bytes| file.drop_bytes(bytes));
    tree.files.push(file);
    Ok(Parsed { file: tree.files.len() - 1, syntax })
}

/// The place of a piece of syntax in its file's text.
pub fn bytes(syntax: &impl Spanned) -> Range<usize> {
    syntax.span().byte_range()
}

fn read_text(krate: &Crate, path: &Path) -> Result<String> {
    let bytes = encoding::decode(files::read(path)?);
    let text = str::from_utf8(&bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        krate.refuse(&Place::new(path, line), "the text is not UTF-8. Save it as UTF-8")
    })?;
    let mut text = text.replace("\r\n", "\n");
    let has_shebang = text.starts_with("#!") && !text.starts_with("#![");
    if has_shebang {
        text.insert_str(0, "// ");
    }
    for patch in PATCHES.iter().filter(|patch| path.ends_with(patch.file)) {
        text = text.replace(patch.old, patch.new);
    }
    Ok(text)
}
