//! Bringing one problem's folder up to date with AOJ, a whole case at a time.

use super::api::{self, ListedCase, Part, Sample};
use super::client::{Client, FetchError};
use super::integrity;
use crate::base::terminal::{say, tell};
use crate::base::{encoding, files, terminal, text, units};
use anyhow::Result;
use itertools::Itertools;
use std::path::PathBuf;

/// Where one problem's cases come from, and where they go.
pub struct Target {
    pub problem_name: String,
    pub aoj_id: String,
    pub folder: PathBuf,
}

pub struct ProblemDownload<'a> {
    client: &'a mut Client,
    target: &'a Target,
    checks_sizes: bool,
    written_count: usize,
    unchanged_count: usize,
    /// What was not fetched, each with its cause.
    missing: Vec<String>,
    notes: Vec<String>,
    /// Why the server cannot be reached. Once this is set, no further request is made.
    pub why_unreachable: Option<String>,
}

impl<'a> ProblemDownload<'a> {
    /// What cannot be fetched is recorded for the report. Only a failure to write is an error.
    pub fn run(client: &'a mut Client, target: &'a Target, checks_sizes: bool) -> Result<Self> {
        let mut download = ProblemDownload {
            client,
            target,
            checks_sizes,
            written_count: 0,
            unchanged_count: 0,
            missing: Vec::new(),
            notes: Vec::new(),
            why_unreachable: None,
        };
        download.update_samples()?;
        if download.why_unreachable.is_some() {
            // Nothing was fetched, so the message about the network is the whole report.
            download.missing.clear();
        } else {
            download.update_cases()?;
        }
        Ok(download)
    }

    pub fn is_complete(&self) -> bool {
        self.missing.is_empty()
    }

    pub fn report(&self) {
        let name = text::visible(&self.target.problem_name);
        if self.why_unreachable.is_none() || !self.missing.is_empty() {
            let written = units::count(self.written_count, "new case");
            let folder = files::shown(&self.target.folder);
            say!("{name}: {written}, {} already in {folder}", self.unchanged_count);
        }
        for note in &self.notes {
            terminal::notice(note);
        }
        for missing in &self.missing {
            tell!("error: {name} is missing {}", text::visible(missing));
        }
    }

    fn update_samples(&mut self) -> Result<()> {
        let Target { problem_name, aoj_id, .. } = self.target;
        let listed = self.fetch("the list of samples", |client| api::samples(client, aoj_id));
        let Some(samples) = listed else { return Ok(()) };
        if samples.is_empty() {
            self.notes.push(format!(
                "AOJ lists no samples for {problem_name}; copy them from the problem's page"
            ));
        }
        let names = (1..=samples.len()).map(|number| format!("sample-{number}")).collect_vec();
        for (name, sample) in names.iter().zip(&samples) {
            self.update_sample(name, sample)?;
        }
        self.note_unlisted("sample-", &names)
    }

    fn update_sample(&mut self, name: &str, sample: &Sample) -> Result<()> {
        let is_saved = |part| {
            let listed = encoding::normalise(sample.text(part).into());
            self.saved(name, part).is_some_and(|saved| encoding::normalise(saved) == listed)
        };
        if Part::BOTH.into_iter().all(is_saved) {
            self.unchanged_count += 1;
            return Ok(());
        }
        self.write_case(name, |_, part| {
            let body = sample.text(part).as_bytes();
            integrity::check(body, None)?;
            Ok(body.into())
        })
    }

    fn update_cases(&mut self) -> Result<()> {
        let Target { problem_name, aoj_id, .. } = self.target;
        let listed = self.fetch("the list of cases", |client| api::listed_cases(client, aoj_id));
        let Some(listed) = listed else { return Ok(()) };
        let (placeholders, cases): (Vec<_>, Vec<_>) = listed
            .iter()
            .unique_by(|case| case.serial)
            .partition(|case| self.checks_sizes && case.is_placeholder());
        if cases.is_empty() {
            self.notes.push(format!("AOJ lists no data for {problem_name}"));
        }
        for placeholder in placeholders {
            self.remove_saved_placeholder(&placeholder.name());
        }
        let progress = terminal::progress(cases.len(), problem_name);
        for case in progress.wrap_iter(cases.iter()) {
            self.update_case(case)?;
        }
        self.note_unlisted("case-", &cases.iter().map(|case| case.name()).collect_vec())
    }

    fn update_case(&mut self, case: &ListedCase) -> Result<()> {
        let name = case.name();
        let aoj_id = &self.target.aoj_id;
        let checks_sizes = self.checks_sizes;
        let check =
            |body: &[u8], part| integrity::check(body, checks_sizes.then(|| case.size(part)));

        let is_saved =
            |part| self.saved(&name, part).is_some_and(|saved| check(&saved, part).is_ok());
        if Part::BOTH.into_iter().all(is_saved) {
            self.unchanged_count += 1;
            return Ok(());
        }
        self.write_case(&name, |client, part| {
            let body = api::case_file(client, aoj_id, case, part)?;
            check(&body, part)?;
            Ok(body)
        })
    }

    /// Writes both files of a case or neither, so that an input never gets another input's answer.
    fn write_case(
        &mut self,
        name: &str,
        body_of: impl Fn(&mut Client, Part) -> Result<Vec<u8>, FetchError>,
    ) -> Result<()> {
        let mut fetch = |part| self.fetch(&file_name(name, part), |client| body_of(client, part));
        let Some(input) = fetch(Part::Input) else { return Ok(()) };
        let Some(answer) = fetch(Part::Answer) else { return Ok(()) };

        let differs = |part, body: &[u8]| self.saved(name, part).is_some_and(|saved| saved != body);
        let has_changed = differs(Part::Input, &input) || differs(Part::Answer, &answer);
        // The input goes last: a lone answer is ignored, but a lone input would be run as a case.
        files::write_together(&[
            (&self.path(name, Part::Answer), &answer),
            (&self.path(name, Part::Input), &input),
        ])?;
        self.written_count += 1;
        if has_changed {
            let problem_name = &self.target.problem_name;
            self.notes
                .push(format!("replaced {name} of {problem_name}, which differed from AOJ's"));
        }
        Ok(())
    }

    /// Names the saved cases that start with `prefix` and that AOJ has dropped from its list.
    fn note_unlisted(&mut self, prefix: &str, listed_names: &[String]) -> Result<()> {
        // An empty list means that AOJ publishes none, and says nothing about the saved ones.
        if listed_names.is_empty() || !self.target.folder.exists() {
            return Ok(());
        }
        let saved = files::under(&self.target.folder)?;
        let saved_names =
            saved.iter().filter_map(|file| file.file_name()?.to_str()?.strip_suffix(".in"));
        let unlisted = saved_names
            .filter(|name| {
                name.starts_with(prefix) && !listed_names.iter().any(|listed| listed == name)
            })
            .join(", ");
        if !unlisted.is_empty() {
            self.notes.push(format!(
                "{} still holds {unlisted}, which AOJ does not list; delete what is out of date",
                files::shown(&self.target.folder)
            ));
        }
        Ok(())
    }

    /// Removes the case `name` if it is a placeholder, which a run with `--any-size` saves as if it
    /// were a case.
    fn remove_saved_placeholder(&self, name: &str) {
        let is_placeholder =
            |part| self.saved(name, part).is_some_and(|saved| integrity::is_placeholder(&saved));
        if Part::BOTH.into_iter().all(is_placeholder) {
            for part in Part::BOTH {
                let _ = std::fs::remove_file(self.path(name, part));
            }
        }
    }

    /// Makes `request`. If it fails, `what` is recorded as missing.
    fn fetch<T>(
        &mut self,
        what: &str,
        request: impl FnOnce(&mut Client) -> Result<T, FetchError>,
    ) -> Option<T> {
        if self.why_unreachable.is_none() {
            match request(self.client) {
                Ok(value) => return Some(value),
                Err(FetchError::BadReply(cause)) => {
                    self.missing.push(format!("{what}: {cause}"));
                    return None;
                }
                Err(FetchError::Unreachable(cause)) => self.why_unreachable = Some(cause),
            }
        }
        self.missing.push(format!("{what}: no connection"));
        None
    }

    fn saved(&self, name: &str, part: Part) -> Option<Vec<u8>> {
        std::fs::read(self.path(name, part)).ok()
    }

    fn path(&self, name: &str, part: Part) -> PathBuf {
        self.target.folder.join(file_name(name, part))
    }
}

fn file_name(case_name: &str, part: Part) -> String {
    format!("{case_name}.{}", part.extension())
}
