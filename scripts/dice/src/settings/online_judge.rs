//! What differs between the online judges.

use anyhow::{Context, Result};
use cargo_metadata::semver::Version;
use itertools::Itertools;
use serde::Deserialize;
use std::collections::BTreeMap;

/// The only judge that the scripts can download from and submit to.
pub const AOJ: &str = "aoj";

/// The option that most judges define, and that is taken as defined where nobody knows.
pub const ONLINE_JUDGE: &str = "ONLINE_JUDGE";

#[derive(Default)]
pub struct OnlineJudges(Vec<OnlineJudge>);

/// One judge's profile. `online-judges.toml` opens with a description of the keys.
#[derive(Clone, Default, Hash, Deserialize)]
#[serde(default)]
pub struct OnlineJudge {
    /// Its key in the table, which `judge` in `problem.toml` refers to.
    #[serde(skip)]
    pub name: String,
    pub title: String,
    pub hosts: Vec<String>,
    /// Whether a contest may well have another standard than the first that is listed.
    pub set_up_varies: bool,
    pub compares_tokens: bool,
    pub ignores_case: bool,
    #[serde(default = "usual_size_limit_kib")]
    pub size_limit_kib: usize,
    pub size_limit_is_known: bool,
    /// What it calls a submitted file, less the extension. With none, the file keeps its name.
    pub file_stem: Option<String>,
    /// The folders of C++ headers that the judge has beside the standard ones, such as `atcoder`.
    pub libraries: Vec<String>,
    pub submit_page: String,
    pub problem_page: Option<String>,
    /// Where the facts of this entry were read.
    pub source: String,
    /// The formats whose packages are taken to be for this judge.
    pub formats: Vec<String>,
    /// The variables that a solution finds set. If they are not known, `ONLINE_JUDGE` is.
    pub variables: Option<BTreeMap<String, String>>,
    /// How it builds and runs each language but Rust, by the code that packages have for it.
    pub languages: BTreeMap<String, LanguageProfile>,
    pub rust: RustRecipe,
}

/// How an online judge builds and runs one language. What it leaves out is as `languages.toml`
/// says.
#[derive(Clone, Default, Hash, Deserialize)]
#[serde(default)]
pub struct LanguageProfile {
    /// The macros or properties that take the place of the usual `ONLINE_JUDGE`.
    pub defines: Option<Vec<String>>,
    pub flags: Vec<String>,
    /// The names of the only standards that it offers, in the order in which they are tried.
    pub standards: Vec<String>,
    /// Whether it turns GNU's extensions off.
    pub standard_is_strict: bool,
    pub stack_mib: Option<u64>,
    /// The part of the memory limit that Java's heap cannot use.
    pub heap_reserve_mib: u64,
    pub java_version: Option<u32>,
    /// The class that it starts, whatever others have a main method.
    pub main_class: Option<String>,
    /// Whether it starts the first main method that it comes across.
    pub starts_any_main: bool,
    pub interpreter: Option<String>,
}

/// How an online judge builds a Rust submission.
#[derive(Clone, Hash, Deserialize)]
#[serde(default)]
pub struct RustRecipe {
    pub version: Option<String>,
    #[serde(deserialize_with = "at_least_one")]
    pub editions: Vec<String>,
    pub edition_is_secret: bool,
    pub cfg: Vec<String>,
    pub cfg_is_assumed: bool,
    pub flags: Vec<String>,
    /// The version of each crate that a submission can use without holding it.
    pub crates: BTreeMap<String, Version>,
    pub features: BTreeMap<String, Vec<String>>,
    pub names_in_code: BTreeMap<String, String>,
}

/// A crate that a judge provides.
#[derive(Hash)]
pub struct ProvidedCrate {
    /// Its name in a manifest.
    pub package: String,
    pub name_in_code: String,
    pub version: Version,
    pub features: Vec<String>,
    /// The version of the judge's Rust.
    pub rust_version: Option<String>,
}

impl OnlineJudges {
    pub(super) fn of_tables(by_name: BTreeMap<String, OnlineJudge>) -> OnlineJudges {
        let named = by_name.into_iter().map(|(name, judge)| {
            let title = if judge.title.is_empty() { name.clone() } else { judge.title.clone() };
            OnlineJudge { name, title, ..judge }
        });
        OnlineJudges(named.collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &OnlineJudge> {
        self.0.iter()
    }

    pub fn named(&self, name: &str) -> Result<&OnlineJudge> {
        let found = self.0.iter().find(|judge| judge.name.eq_ignore_ascii_case(name));
        found.with_context(|| {
            let known = self.0.iter().map(|judge| &judge.name).join(", ");
            format!("there is no judge {name:?}. The known ones are {known}")
        })
    }

    /// The judge that a package in the format called `format` is taken to be for.
    pub fn of_format(&self, format: &str) -> Option<&OnlineJudge> {
        self.0.iter().find(|judge| judge.formats.iter().any(|own| own == format))
    }

    /// The judge that serves the page at `url`.
    pub fn of_page(&self, url: &str) -> Option<&OnlineJudge> {
        let host = url.split('/').nth(2)?;
        let is_served_by = |own: &String| host == own || host.ends_with(&format!(".{own}"));
        self.0.iter().find(|judge| judge.hosts.iter().any(is_served_by))
    }
}

impl OnlineJudge {
    /// What a bundle assumes of a judge that the table lacks: little room, and no crates.
    pub fn unknown() -> OnlineJudge {
        OnlineJudge {
            title: "the problem's judge".into(),
            size_limit_kib: usual_size_limit_kib(),
            rust: RustRecipe { cfg_is_assumed: true, ..RustRecipe::default() },
            ..OnlineJudge::default()
        }
    }

    /// How a team gives one of its keys another value. `path` is the key with the tables above it.
    pub fn how_to_set(&self, path: &str, value: &str) -> String {
        let whole = format!("online_judge.{}.{path}", self.name);
        let (table, key) = whole.rsplit_once('.').expect("the path has a dot");
        format!("put `{key} = {value}` under [{table}] in dice.toml")
    }

    /// Whether its profile says that no language finds `ONLINE_JUDGE` defined.
    pub fn leaves_usual_define_out(&self) -> bool {
        let lacks_it = |names: &Vec<String>| !names.iter().any(|it| it.starts_with(ONLINE_JUDGE));
        let mut defines = self.languages.values().filter_map(|language| language.defines.as_ref());
        self.variables.as_ref().is_some_and(|variables| !variables.contains_key(ONLINE_JUDGE))
            && lacks_it(&self.rust.cfg)
            && defines.all(lacks_it)
    }
}

fn usual_size_limit_kib() -> usize {
    64
}

fn at_least_one<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    let items = Some(Vec::deserialize(from)?).filter(|items| !items.is_empty());
    items.ok_or_else(|| serde::de::Error::custom("a judge needs an edition of Rust"))
}

impl Default for RustRecipe {
    fn default() -> RustRecipe {
        RustRecipe {
            version: None,
            editions: ["2021", "2018", "2015"].map(String::from).into(),
            edition_is_secret: false,
            cfg: vec![ONLINE_JUDGE.into()],
            cfg_is_assumed: false,
            flags: Vec::new(),
            crates: BTreeMap::new(),
            features: BTreeMap::new(),
            names_in_code: BTreeMap::new(),
        }
    }
}

impl RustRecipe {
    /// The editions to try for a solution. One that has its `own` keeps it if the judge offers it.
    pub fn editions_for(&self, own: Option<&str>) -> Vec<String> {
        match own {
            Some(own) if self.editions.iter().any(|offered| offered == own) => vec![own.into()],
            _ => self.editions.clone(),
        }
    }

    pub fn provided_crates(&self) -> impl Iterator<Item = ProvidedCrate> + '_ {
        self.crates.iter().map(|(package, version)| {
            let stated_name = self.names_in_code.get(package).cloned();
            ProvidedCrate {
                package: package.clone(),
                name_in_code: stated_name.unwrap_or_else(|| package.replace('-', "_")),
                version: version.clone(),
                features: self.features.get(package).cloned().unwrap_or_default(),
                rust_version: self.version.clone(),
            }
        })
    }
}

impl ProvidedCrate {
    /// How a manifest asks for just this version.
    pub fn requirement(&self) -> String {
        format!("={}", self.version)
    }
}
