//! The jury's submissions, each with the verdicts that it is expected to get.

use crate::base::verdict::Verdict;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Submission {
    /// A file, or a folder that is one program.
    pub path: PathBuf,
    /// Its path below the package's folder of submissions.
    pub name: String,
    pub expectation: Option<Expectation>,
    /// The code of its language, such as `python3`, if the package states it.
    pub language: Option<String>,
    /// The file or the class that it starts from, if the package states it.
    pub entry_point: Option<String>,
}

#[derive(Clone)]
pub struct Expectation {
    /// The submission's folder, or its tag in Polygon.
    pub name: String,
    /// All of these must hold.
    pub requirements: Vec<Requirement>,
}

#[derive(Clone, Default)]
pub struct Requirement {
    /// A pattern for the cases that this is about. With none, it is about all.
    pub cases: Option<String>,
    /// The verdicts that those cases may get. An empty list permits any.
    pub permitted: Vec<Verdict>,
    /// The verdicts of which some case must get one. An empty list requires none.
    pub required: Vec<Verdict>,
    /// The checker says this on some case.
    pub message: Option<String>,
    /// Whether a derived time limit must leave room for the runs on those cases.
    pub sets_time_limit: bool,
}

impl Submission {
    pub fn new(path: PathBuf, name: String, expectation: Option<Expectation>) -> Submission {
        Submission { path, name, expectation, language: None, entry_point: None }
    }

    /// Whether any of its runs counts towards a derived time limit.
    pub fn sets_time_limit(&self) -> bool {
        self.requirements().any(|it| it.sets_time_limit)
    }

    /// Whether its run on a case counts. One with a verdict that the jury does not permit went
    /// otherwise here than at the contest, and says nothing of how long the problem takes.
    pub fn sets_time_limit_on(&self, case_name: &str, verdict: Verdict) -> bool {
        let on_case = || self.requirements().filter(|it| it.is_about(case_name));
        let permits = |it: &Requirement| it.permitted.is_empty() || it.permitted.contains(&verdict);
        verdict != Verdict::Tle && on_case().all(permits) && on_case().any(|it| it.sets_time_limit)
    }

    fn requirements(&self) -> impl Iterator<Item = &Requirement> {
        self.expectation.iter().flat_map(|expectation| &expectation.requirements)
    }

    pub fn is_accepted(&self) -> bool {
        self.expectation.as_ref().is_some_and(Expectation::is_accepted)
    }
}

impl Expectation {
    /// Whether it must pass every case.
    pub fn is_accepted(&self) -> bool {
        let permits_only_ac =
            |it: &Requirement| it.cases.is_none() && it.permitted == [Verdict::Ac];
        self.requirements.iter().any(permits_only_ac)
    }
}

impl Requirement {
    pub fn is_about(&self, case_name: &str) -> bool {
        self.cases.as_ref().is_none_or(|pattern| matches_path_or_folder(pattern, case_name))
    }
}

/// Whether a pattern of `submissions.yaml` matches `path` or a folder that it is in.
pub fn matches_path_or_folder(pattern: &str, path: &str) -> bool {
    // BAPCtools allows spaces around the choices in braces.
    let pattern = &pattern.replace("{ ", "{").replace(", ", ",").replace(" }", "}");
    let folders = path.match_indices('/').map(|(end, _)| &path[..end]);
    folders.chain([path]).any(|candidate| fast_glob::glob_match(pattern, candidate))
}
