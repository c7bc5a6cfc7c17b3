//! Tells the user of each way in which a bundle may behave unlike its source.

use crate::base::terminal;
use crate::bundle::tree::tokens::text;
use crate::bundle::tree::{Kind, Place, Role, Tree, ROOT};
use crate::language::rust::editions::changes_between;
use crate::settings::online_judge::{OnlineJudge, ONLINE_JUDGE};

pub struct Cautions<'a> {
    pub tree: &'a Tree,
    pub kept: &'a [bool],
    pub online_judge: &'a OnlineJudge,
}

impl Cautions<'_> {
    /// One file has one edition, so every library is built in the bundle's.
    pub fn about_libraries_editions(&self, edition: &str) {
        let libraries = self.tree.crates[1..].iter().filter(|library| self.kept[library.root]);
        let mut third_parties = Vec::new();
        for library in libraries {
            let name = &library.package_name;
            let own = library.edition.as_deref().unwrap_or(edition);
            let Some(changes) = changes_between(own, edition) else { continue };
            match library.role {
                Role::Library => terminal::warn(&format!(
                    "the library {name} is in edition {own}, but the bundle is built as \
                     {edition}. That may change {changes}"
                )),
                Role::ThirdParty => third_parties.push(format!("{name} ({own})")),
                Role::Solution | Role::TestedLibrary => {}
            }
        }
        if !third_parties.is_empty() {
            terminal::notice(&format!(
                "these crates are built as edition {edition}, and not as their own: {}",
                third_parties.join(", ")
            ));
        }
    }

    pub fn about_cfg(&self) {
        let Some(mention) = self.first_mention(|word, _| word == ONLINE_JUDGE) else { return };
        let place = mention.place;
        let title = &self.online_judge.title;
        let recipe = &self.online_judge.rust;
        if !recipe.cfg.iter().any(|option| option == ONLINE_JUDGE) {
            let instead = recipe.cfg.first().map(|option| format!(". It has `cfg({option})`"));
            let instead = instead.unwrap_or_default();
            terminal::warn(&format!("{place}: {title} does not define ONLINE_JUDGE{instead}"));
        } else if recipe.cfg_is_assumed {
            terminal::notice(&format!(
                "{place}: {title} is assumed to define ONLINE_JUDGE, but that is not known"
            ));
        }
    }

    /// Warns of code that asks where it stands, since in a bundle it stands elsewhere.
    pub fn about_positions(&self, bundle: &str) {
        if bundle.trim_end() == self.tree.file_of(ROOT).text.trim_end() {
            return;
        }
        let asks_for_position = |word: &str, next: &str| match word {
            "column" | "file" | "line" | "module_path" => next == "!",
            "type_name" | "type_name_of_val" => next == "::" || next == "(",
            _ => false,
        };
        if let Some(Mention { word, place }) = self.first_mention(asks_for_position) {
            terminal::notice(&format!("{place}: `{word}` may give another value in the bundle"));
        }
    }

    /// The first word of the user's kept code that is sought, given the word and the next token.
    fn first_mention(&self, is_sought: impl Fn(&str, &str) -> bool) -> Option<Mention> {
        let tree = self.tree;
        let mut nodes =
            (0..tree.nodes.len()).filter(|&id| self.kept[id] && tree.crate_of(id).role.is_users());
        nodes.find_map(|id| {
            let is_module = matches!(tree[id].kind, Kind::Module { .. });
            let tokens = if is_module { &[] } else { tree.tokens(id) };
            // `line != 0` starts like `line!`.
            let is_comparison = |index: usize| text(tokens, index + 2) == "=";
            let index = (0..tokens.len()).find(|&index| {
                is_sought(text(tokens, index), text(tokens, index + 1)) && !is_comparison(index)
            })?;
            let token = &tokens[index];
            Some(Mention {
                word: token.text.clone(),
                place: tree.file_of(id).place(token.bytes.start),
            })
        })
    }
}

struct Mention {
    word: String,
    place: Place,
}
