//! The `problem.toml` that follows from a post.

use super::address;
use super::post::{Channel, Post};
use crate::base::limits::Positive;
use crate::base::text;
use crate::problem::ProblemToml;
use crate::settings::online_judge::{OnlineJudge, AOJ};
use crate::settings::Settings;

pub struct PostedSettings {
    pub toml: ProblemToml,
    /// What the post says that could not be used, or leaves open, and what to do about it.
    pub gaps: Vec<String>,
}

impl PostedSettings {
    pub fn of(post: &Post, teams: &Settings, chosen_judge: Option<&OnlineJudge>) -> PostedSettings {
        let toml = ProblemToml::new(&text::visible(&post.name));
        let mut settings = PostedSettings { toml, gaps: Vec::new() };
        settings.take_page(&post.url, teams, chosen_judge);
        settings.take_limits(post);
        settings.toml.input_file = settings.named_file(post.input.as_ref(), "input");
        settings.toml.output_file = settings.named_file(post.output.as_ref(), "output");
        settings.toml.checker.interactive = post.interactive;
        settings
    }

    /// The keys in which `kept` would judge a solution otherwise than the post says.
    pub fn differences_from(&self, kept: &ProblemToml) -> Vec<&'static str> {
        let posted = &self.toml;
        let mut keys = Vec::new();
        let mut note = |key, differs| keys.extend(Some(key).filter(|_| differs));
        note("time_seconds", posted.limits.time_seconds != kept.limits.time_seconds);
        note("memory_mib", posted.limits.memory_mib != kept.limits.memory_mib);
        note("input_file", posted.input_file.is_some() && posted.input_file != kept.input_file);
        note("output_file", posted.output_file.is_some() && posted.output_file != kept.output_file);
        note("id", posted.id.is_some() && posted.id != kept.id);
        keys
    }

    fn is_on_aoj(&self) -> bool {
        self.toml.judge.as_deref() == Some(AOJ)
    }

    fn take_page(&mut self, url: &str, teams: &Settings, chosen_judge: Option<&OnlineJudge>) {
        self.toml.url = (!url.is_empty()).then(|| text::visible(url));
        self.toml.judge =
            chosen_judge.or(teams.online_judges.of_page(url)).map(|it| it.name.clone());
        if self.toml.judge.is_none() && teams.judge.is_none() {
            self.gaps.push(
                "its judge is not one that is known, so white space must match exactly; \
                 if the judge ignores it, give --judge, set `judge` in dice.toml, or set \
                 tokens = true under [checker]"
                    .into(),
            );
        }
        if self.is_on_aoj() {
            self.toml.id = address::aoj_id(url);
            if self.toml.id.is_none() {
                self.gaps.push(
                    "its address does not show AOJ's id for it, which downloading and submitting \
                     need; set id"
                        .into(),
                );
            }
        }
    }

    fn take_limits(&mut self, post: &Post) {
        let limits = &mut self.toml.limits;
        match post.time_limit_ms.map(|milliseconds| Positive::try_from(milliseconds / 1000.0)) {
            Some(Ok(seconds)) => limits.time_seconds = seconds,
            _ => self.gaps.push(format!(
                "no usable time limit came, so {} s is assumed; set time_seconds",
                limits.time_seconds.0
            )),
        }
        match post.memory_limit_mb.map(Positive::try_from) {
            Some(Ok(mib)) => limits.memory_mib = mib,
            _ => self.gaps.push(format!(
                "no usable memory limit came, so {} MiB is assumed; set memory_mib",
                limits.memory_mib.0
            )),
        }
        if self.is_on_aoj() {
            self.toml.limits.memory_mib = true_aoj_memory(self.toml.limits.memory_mib);
        }
    }

    /// The file that stands in for a standard stream. `role` is "input" or "output".
    fn named_file(&mut self, channel: Option<&Channel>, role: &str) -> Option<String> {
        let channel = channel?;
        let file_name = channel.file_name.as_deref().unwrap_or_default();
        let pattern = channel.pattern.as_deref().unwrap_or_default();
        let obstacle = match channel.kind.as_str() {
            "stdin" | "stdout" => return None,
            "file" if is_plain_file_name(file_name) => return Some(file_name.into()),
            "file" => format!("is the file {file_name:?}, which is not a plain file name"),
            "regex" => {
                format!("is any file that matches the regex {pattern:?}, which cannot be used")
            }
            kind => format!("is of the unknown type {kind:?}"),
        };
        self.gaps.push(format!(
            "its {role} {obstacle}, so standard {role} is used; for a file, set {role}_file"
        ));
        None
    }
}

fn is_plain_file_name(name: &str) -> bool {
    !matches!(name, "" | "." | "..") && !name.contains(|c: char| c == '/' || c.is_control())
}

/// On some of AOJ's pages the extension divides KiB by 1000, and so reports 128 MiB as 131.
fn true_aoj_memory(posted: Positive) -> Positive {
    let mut usual_limits = (4..14).map(|power| f64::from(1 << power));
    usual_limits.find(|mib| (mib * 1.024 - posted.0).abs() < 1.0).map_or(posted, Positive)
}
