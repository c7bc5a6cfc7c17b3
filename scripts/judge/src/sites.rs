//! What differs between the online judges.

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Site {
    Aoj,
    Codeforces,
    Atcoder,
}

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
        self == Site::Atcoder && ["itertools", "proconio"].contains(&package)
    }

    pub fn size_limit(self) -> usize {
        1024 * if self == Site::Atcoder { 512 } else { 64 }
    }

    /// Where to submit. `listing` is the judge that has the problem, and its id there.
    pub fn page(self, listing: Option<(&str, &str)>) -> String {
        match (self, listing) {
            (Site::Codeforces, _) => "https://codeforces.com/problemset/submit".into(),
            (Site::Atcoder, _) => "https://atcoder.jp/contests/".into(),
            (Site::Aoj, None) => "https://onlinejudge.u-aizu.ac.jp/".into(),
            (Site::Aoj, Some((judge, id))) if judge.eq_ignore_ascii_case("aoj") => {
                format!("https://onlinejudge.u-aizu.ac.jp/problems/{}", id.escape_debug())
            }
            (Site::Aoj, Some((judge, id))) => format!("the judge {judge:?}, as problem {id:?}"),
        }
    }
}

/// Whether `id` can stand in a URL as it is.
pub fn is_id(id: &str) -> bool {
    !id.is_empty() && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-')
}
