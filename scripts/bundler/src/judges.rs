//! What differs between the online judges.

use anyhow::{Context, Result};
use std::path::Path;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Judge {
    Aoj,
    Codeforces,
    Atcoder,
}

impl Judge {
    pub fn provides(self, package: &str) -> bool {
        self == Judge::Atcoder && ["itertools", "proconio"].contains(&package)
    }

    pub fn size_limit(self) -> usize {
        1024 * if self == Judge::Atcoder { 512 } else { 64 }
    }

    pub fn page(self, problem: Option<&Problem>) -> String {
        match (self, problem.and_then(|problem| problem.listing.as_ref())) {
            (Judge::Codeforces, _) => "https://codeforces.com/problemset/submit".into(),
            (Judge::Atcoder, _) => "https://atcoder.jp/contests/".into(),
            (Judge::Aoj, None) => "https://onlinejudge.u-aizu.ac.jp/".into(),
            (Judge::Aoj, Some((judge, id))) if judge.eq_ignore_ascii_case("aoj") => {
                format!("https://onlinejudge.u-aizu.ac.jp/problems/{}", id.escape_debug())
            }
            (Judge::Aoj, Some((judge, id))) => format!("the judge {judge:?}, as problem {id:?}"),
        }
    }
}

pub struct Problem {
    pub name: String,
    /// The judge that has it, and its id there.
    listing: Option<(String, String)>,
}

impl Problem {
    pub fn read(root: &Path, name: &str) -> Result<Problem> {
        let path = format!("testcases/{name}/problem.toml");
        let source =
            std::fs::read(root.join(&path)).with_context(|| format!("cannot read {path}"))?;
        let table: toml::Table = toml::from_str(&crate::load::decode(&source)).context(path)?;
        let field = |key| Some(table.get(key)?.as_str()?.to_string());
        Ok(Problem { name: name.into(), listing: field("judge").zip(field("id")) })
    }

    /// The problem that has the name of a binary or example, if there is one.
    pub fn of_target(root: &Path, target: Option<&str>) -> Result<Option<Problem>> {
        let name =
            target.filter(|name| root.join("testcases").join(name).join("problem.toml").exists());
        name.map(|name| Problem::read(root, name)).transpose()
    }
}
