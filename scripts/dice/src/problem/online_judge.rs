//! `scripts/online-judges.toml`: what differs between the online judges.

use crate::base::{files, text, Checkout};
use anyhow::{ensure, Context, Result};
use cargo_metadata::semver::Version;
use itertools::Itertools;
use serde::Deserialize;
use std::collections::BTreeMap;

const FILE: &str = "scripts/online-judges.toml";
const SHIPPED: &str = include_str!("../../assets/online-judges.toml");

/// The only judge that the scripts can download from and submit to.
pub const AOJ: &str = "aoj";

/// The option that most judges define, and that is taken as defined where nobody knows.
pub const ONLINE_JUDGE: &str = "ONLINE_JUDGE";

pub struct OnlineJudges(Vec<OnlineJudge>);

/// One entry of the table, whose opening comment describes the keys.
#[derive(Clone, Default, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OnlineJudge {
    /// Its key in the table, which `judge` in `problem.toml` refers to.
    #[serde(skip)]
    pub name: String,
    pub title: String,
    pub hosts: Vec<String>,
    pub compares_tokens: bool,
    #[serde(default)]
    pub ignores_case: bool,
    pub size_limit_kib: usize,
    /// The folders of C++ headers that the judge has beside the standard ones, such as `atcoder`.
    #[serde(default)]
    pub libraries: Vec<String>,
    pub submit_page: String,
    pub problem_page: Option<String>,
    /// Where the facts of this entry were read.
    #[serde(default)]
    pub source: String,
    /// The formats whose packages are taken to be for this judge.
    #[serde(default)]
    pub formats: Vec<String>,
    /// The variables that a solution finds set. If they are not known, `ONLINE_JUDGE` is.
    pub variables: Option<BTreeMap<String, String>>,
    /// How it builds and runs each language but Rust, by the code that packages have for it.
    #[serde(default)]
    pub languages: BTreeMap<String, LanguageProfile>,
    pub rust: RustRecipe,
}

/// How an online judge builds and runs one language. What it leaves out is as `languages.toml`
/// says.
#[derive(Clone, Default, Hash, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LanguageProfile {
    /// The macros or properties that take the place of the usual `ONLINE_JUDGE`.
    pub defines: Option<Vec<String>>,
    pub flags: Vec<String>,
    /// The names of the only standards that it offers.
    pub standards: Vec<String>,
    pub stack_mib: Option<u64>,
    /// The class that it starts, whatever others have a main method.
    pub main_class: Option<String>,
    pub interpreter: Option<String>,
}

/// How an online judge builds a Rust submission.
#[derive(Clone, Default, Hash, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RustRecipe {
    pub version: Option<String>,
    pub editions: Vec<String>,
    #[serde(default)]
    pub edition_is_secret: bool,
    pub cfg: Vec<String>,
    #[serde(default)]
    pub cfg_is_assumed: bool,
    /// The version of each crate that a submission can use without holding it.
    #[serde(default)]
    pub crates: BTreeMap<String, String>,
    #[serde(default)]
    pub features: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    pub names_in_code: BTreeMap<String, String>,
}

/// A crate that a judge provides.
#[derive(Hash)]
pub struct ProvidedCrate {
    /// Its name in a manifest.
    pub package: String,
    pub name_in_code: String,
    pub version: String,
    pub features: Vec<String>,
    /// The version of the judge's Rust.
    pub rust_version: Option<String>,
}

/// Where a problem is online, as far as the problem says.
#[derive(Clone, Default)]
pub struct OnlinePlace {
    /// The judge's name as the problem gives it, which the table may not know.
    pub judge_name: Option<String>,
    pub id: Option<String>,
    pub url: Option<String>,
    pub online_judge: Option<OnlineJudge>,
}

impl OnlineJudges {
    pub fn load(checkout: &Checkout) -> Result<OnlineJudges> {
        let by_name: BTreeMap<String, OnlineJudge> = checkout.settings(FILE, SHIPPED)?;
        let file = files::shown(&checkout.root.join(FILE));
        for (name, judge) in &by_name {
            ensure!(!judge.rust.editions.is_empty(), "{file}: {name} needs an edition of Rust");
            for (package, version) in &judge.rust.crates {
                let is_whole = Version::parse(version).is_ok();
                ensure!(is_whole, "{file}: {package} needs a version like 1.2.3, not {version:?}");
            }
        }
        let named = by_name.into_iter().map(|(name, judge)| OnlineJudge { name, ..judge });
        Ok(OnlineJudges(named.collect()))
    }

    pub fn iter(&self) -> impl Iterator<Item = &OnlineJudge> {
        self.0.iter()
    }

    pub fn named(&self, name: &str) -> Result<&OnlineJudge> {
        let found = self.0.iter().find(|judge| judge.name.eq_ignore_ascii_case(name));
        found.with_context(|| {
            let known = self.0.iter().map(|judge| &judge.name).join(", ");
            format!("scripts/online-judges.toml has no judge {name:?}. It has {known}")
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

    /// Where a problem is online. One that names no judge is on the one that serves its page.
    pub fn place(
        &self,
        judge_name: Option<String>,
        id: Option<String>,
        url: Option<String>,
    ) -> OnlinePlace {
        let online_judge = match &judge_name {
            Some(name) => self.named(name).ok(),
            None => url.as_deref().and_then(|url| self.of_page(url)),
        };
        OnlinePlace { judge_name, id, url, online_judge: online_judge.cloned() }
    }
}

impl OnlineJudge {
    /// What a bundle assumes of a judge that the table lacks: little room, and no crates.
    pub fn unknown() -> OnlineJudge {
        OnlineJudge {
            title: "the problem's judge".into(),
            size_limit_kib: 64,
            rust: RustRecipe {
                editions: ["2021", "2018", "2015"].map(String::from).into(),
                cfg: vec![ONLINE_JUDGE.into()],
                cfg_is_assumed: true,
                ..RustRecipe::default()
            },
            ..OnlineJudge::default()
        }
    }
}

impl OnlineJudge {
    /// Whether its profile says that no language finds `ONLINE_JUDGE` defined.
    pub fn leaves_usual_define_out(&self) -> bool {
        let lacks_it = |names: &Vec<String>| !names.iter().any(|it| it.starts_with(ONLINE_JUDGE));
        let mut defines = self.languages.values().filter_map(|language| language.defines.as_ref());
        self.variables.as_ref().is_some_and(|variables| !variables.contains_key(ONLINE_JUDGE))
            && lacks_it(&self.rust.cfg)
            && defines.all(lacks_it)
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

impl OnlinePlace {
    pub fn is_on(&self, judge_name: &str) -> bool {
        self.online_judge.as_ref().is_some_and(|judge| judge.name == judge_name)
    }

    pub fn is_on_aoj(&self) -> bool {
        self.is_on(AOJ)
    }

    /// Where to submit a solution to this problem, in words.
    pub fn destination(&self) -> String {
        let page = self.url.clone().or_else(|| self.page_by_id());
        let page = page.or_else(|| Some(self.online_judge.as_ref()?.submit_page.clone()));
        let place = page.unwrap_or_else(|| match (&self.judge_name, &self.id) {
            (Some(name), Some(id)) => format!("the judge {name:?}, as problem {id:?}"),
            (Some(name), None) => format!("the judge {name:?}"),
            (None, _) => "the problem's judge".into(),
        });
        text::visible(&place)
    }

    /// Where to submit a file that was made for `judge`, which may not be the problem's own.
    pub fn destination_on(&self, judge: &OnlineJudge) -> String {
        if self.is_on(&judge.name) {
            return self.destination();
        }
        text::visible(&judge.submit_page)
    }

    fn page_by_id(&self) -> Option<String> {
        let pattern = self.online_judge.as_ref()?.problem_page.as_ref()?;
        Some(pattern.replace("{id}", self.id.as_ref()?))
    }
}

/// Whether `id` can stand in a URL as it is.
pub fn is_id(id: &str) -> bool {
    !id.is_empty() && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-')
}
