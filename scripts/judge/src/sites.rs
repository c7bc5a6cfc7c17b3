//! What differs between the online judges.

use crate::text;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Site {
    Aoj,
    Codeforces,
    Atcoder,
}

pub const AOJ: &str = "https://onlinejudge.u-aizu.ac.jp";
/// As rust-lang-ja/atcoder-proposal lists them.
const ATCODER_CRATES: &str = "\
    ac-library-rs once_cell static_assertions varisat memoise argio bitvec counter hashbag \
    pathfinding recur-fn indexing amplify amplify_derive amplify_num easy-ext multimap \
    btreemultimap bstr az glidesort tap omniswap multiversion num num-bigint num-complex \
    num-integer num-iter num-rational num-traits num-derive ndarray nalgebra alga libm rand \
    getrandom rand_chacha rand_core rand_hc rand_pcg rand_distr petgraph indexmap regex \
    lazy_static ordered-float ascii permutohedron superslice itertools itertools-num maplit \
    either im-rc fixedbitset bitset-fixed proconio text_io rustc-hash smallvec";
const HOSTS: [(Site, &str); 3] = [
    (Site::Aoj, "u-aizu.ac.jp"),
    (Site::Codeforces, "codeforces.com"),
    (Site::Atcoder, "atcoder.jp"),
];

impl Site {
    /// As `judge` in `problem.toml` has it.
    pub fn name(self) -> &'static str {
        match self {
            Site::Aoj => "aoj",
            Site::Codeforces => "codeforces",
            Site::Atcoder => "atcoder",
        }
    }

    pub fn of_page(url: &str) -> Option<Site> {
        let host = format!(".{}", url.split('/').nth(2)?);
        HOSTS.into_iter().find(|(_, own)| host.ends_with(&format!(".{own}"))).map(|(site, _)| site)
    }

    /// Whether a submission can use this crate without holding it.
    pub fn provides(self, package: &str) -> bool {
        self == Site::Atcoder && ATCODER_CRATES.split_whitespace().any(|name| name == package)
    }

    /// The editions of Rust to verify in. AOJ does not publish its own.
    pub fn editions(self) -> &'static [&'static str] {
        match self {
            Site::Aoj => &["2021", "2018", "2015"],
            Site::Codeforces => &["2021", "2024"],
            Site::Atcoder => &["2024"],
        }
    }

    pub fn size_limit(self) -> usize {
        1024 * if self == Site::Atcoder { 512 } else { 64 }
    }
}

/// What a problem says of where it is.
#[derive(Clone, Copy, Default)]
pub struct Listing<'a> {
    pub judge: Option<&'a str>,
    pub id: Option<&'a str>,
    pub url: Option<&'a str>,
}

impl Listing<'_> {
    pub fn site(self) -> Option<Site> {
        match self.judge {
            Some(judge) => clap::ValueEnum::from_str(judge, true).ok(),
            None => Site::of_page(self.url?),
        }
    }
}

/// Where to submit a file that was made for `chosen`.
pub fn destination(chosen: Option<Site>, listing: Option<Listing>) -> String {
    let listing @ Listing { judge, id, url } = listing.unwrap_or_default();
    let is_elsewhere = judge.or(url).is_some() && listing.site() != Some(Site::Aoj);
    let place = match (chosen, id, url) {
        (_, _, Some(url)) if chosen == listing.site() => url.into(),
        (Some(Site::Codeforces), ..) => "https://codeforces.com/problemset/submit".into(),
        (Some(Site::Atcoder), ..) => "https://atcoder.jp/contests/".into(),
        (Some(Site::Aoj), Some(id), _) if !is_elsewhere => format!("{AOJ}/problems/{id}"),
        (Some(Site::Aoj), ..) if !is_elsewhere => format!("{AOJ}/"),
        _ => match (url, judge, id) {
            (Some(url), ..) => url.into(),
            (_, Some(judge), Some(id)) => format!("the judge {judge:?}, as problem {id:?}"),
            (_, Some(judge), _) => format!("the judge {judge:?}"),
            _ => "the problem's judge".into(),
        },
    };
    text::visible(&place)
}

/// Whether `id` can stand in a URL as it is.
pub fn is_id(id: &str) -> bool {
    !id.is_empty() && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-')
}
