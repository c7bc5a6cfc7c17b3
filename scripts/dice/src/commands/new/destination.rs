//! Where new problems go, and what is written for each. What is there already stays as it is.

use super::member::Member;
use super::Options;
use crate::base::{files, project, terminal};
use crate::language;
use crate::problem::contest::{self, ContestProblem};
use crate::problem::{self, ProblemToml};
use crate::settings::online_judge::OnlineJudge;
use crate::settings::{self, Settings};
use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Destination {
    /// The folder that gets a subfolder for each problem.
    pub round: PathBuf,
    pub settings: Arc<Settings>,
    /// The judge that the caller has named.
    pub judge: Option<OnlineJudge>,
    /// The checkout, if the problems go in its `testcases/`.
    checkout: Option<&'static Path>,
    wants_crate: bool,
    /// The extension and the first content of each source that a problem gets.
    templates: Vec<(String, Vec<u8>)>,
}

impl Destination {
    /// Makes the folder of the round. All that could be wrong with a call shows here, before any
    /// post is acknowledged.
    pub fn prepare(options: &Options) -> Result<Destination> {
        let settings = Settings::near(options.into.as_deref().unwrap_or(Path::new(".")))?;
        let judge = options.judge.as_ref().map(|name| settings.online_judges.named(name).cloned());
        let template_for = |extension: &String| {
            let language = settings.languages.of(&Path::new("a").with_extension(extension));
            let language = language.with_context(|| {
                format!(
                    "--language {extension}: give the extension of one of {}",
                    settings.languages.extensions()
                )
            })?;
            Ok((extension.clone(), language::template(language)?))
        };
        let usual_round = || project::testcases().or(settings.round.clone()).unwrap_or(".".into());
        let destination = Destination {
            round: options.into.clone().unwrap_or_else(usual_round),
            judge: judge.transpose()?,
            checkout: project::root().filter(|_| options.into.is_none()),
            wants_crate: !options.no_crate && options.language.is_empty(),
            templates: options.language.iter().map(template_for).collect::<Result<_>>()?,
            settings,
        };
        let round = &destination.round;
        ensure!(
            !problem::has_settings(round),
            "{} is one problem. --into takes the folder that holds the problems",
            files::shown(round)
        );
        std::fs::create_dir_all(round).with_context(|| files::cannot("make the folder", round))?;
        if options.into.is_some() {
            settings::set_round(round)?;
        }
        Ok(destination)
    }

    pub fn folder(&self, name: &str) -> PathBuf {
        self.round.join(name)
    }

    pub fn problem_toml(&self, name: &str) -> PathBuf {
        self.folder(name).join("problem.toml")
    }

    /// The crate that the problem would have. A problem of a round never gets one.
    pub fn member<'a>(&self, name: &'a str) -> Option<Member<'a>> {
        self.checkout.map(|root| Member { root, name })
    }

    pub fn is_name_taken(&self, name: &str) -> Result<bool> {
        self.member(name).map_or(Ok(false), |member| member.is_name_taken())
    }

    /// Writes `problem.toml` unless there is one, and tells whether it did.
    pub fn add_problem_toml(&self, name: &str, settings: &ProblemToml) -> Result<bool> {
        write_new(&self.problem_toml(name), toml::to_string(settings)?.as_bytes())
    }

    /// Writes the crate or the sources that are missing, and gives the files to write a solution
    /// in. A source lies beside the problem's folder.
    pub fn add_solutions(&self, name: &str) -> Result<Vec<PathBuf>> {
        let mut added = Vec::new();
        if let Some(member) = self.member(name).filter(|_| self.wants_crate) {
            added.extend(member.add_crate()?.then(|| member.crate_folder().join("src/main.rs")));
        }
        let stem = self.shortest_name(name);
        for (extension, template) in &self.templates {
            let file = self.round.join(format!("{stem}.{extension}"));
            match write_new(&file, template)? {
                true => added.push(file),
                false => terminal::notice(&format!("{} stays as it is", files::shown(&file))),
            }
        }
        Ok(added)
    }

    /// The problem's label if that tells it from all others in the round, or else its `name`.
    fn shortest_name(&self, name: &str) -> String {
        let has_it = |label: &String| {
            let problems = contest::possible_problems(&self.round);
            problems
                .iter()
                .filter(|it| it.label.as_ref() == Some(label) || it.name == *label)
                .map(|it| &it.name)
                .eq([name])
        };
        ContestProblem::at(self.folder(name)).label.filter(has_it).unwrap_or(name.into())
    }
}

fn write_new(file: &Path, content: &[u8]) -> Result<bool> {
    let is_new = !files::is_occupied(file);
    if is_new {
        files::write(file, content)?;
    }
    Ok(is_new)
}
