//! Finding a submission in AOJ's lists, and waiting for its verdict.

use super::api::{path_segment, Api, RequestError};
use super::outcome::Outcome;
use super::send::Submission;
use crate::base::terminal::tell;
use anyhow::{bail, Result};
use serde_json::Value;
use std::time::{Duration, Instant};

/// A submission that AOJ has taken.
pub struct Pending<'a> {
    submission: &'a Submission<'a>,
    token: String,
    /// AOJ's number for it, once it has shown up in a list.
    number: Option<u64>,
    /// Its own page once the number is known, and until then the list of the user's submissions.
    pub page: String,
}

enum Status {
    Unlisted,
    Unfinished,
    Finished(Outcome),
    JudgeIsDown,
    Unrecognised(Value),
}

impl<'a> Pending<'a> {
    pub fn new(api: &Api, submission: &'a Submission, token: String) -> Pending<'a> {
        Pending { submission, token, number: None, page: api.submissions_page() }
    }

    /// Asks after every `delay`. A request that fails is simply made again, until `timeout`.
    pub fn wait(&mut self, api: &mut Api, delay: Duration, timeout: Duration) -> Result<Outcome> {
        let started = Instant::now();
        let mut has_logged_in_again = false;
        let mut last_news = String::from("there was no time to ask");
        while started.elapsed() < timeout {
            std::thread::sleep(delay);
            match self.status(api) {
                Ok(Status::Finished(outcome)) => return Ok(outcome),
                Ok(Status::JudgeIsDown) => bail!("the judge says that it is not available"),
                Ok(Status::Unlisted) => last_news = "it is in none of the judge's lists".into(),
                Ok(Status::Unfinished) => last_news = "it is still being judged".into(),
                Ok(Status::Unrecognised(status)) => {
                    last_news = format!("its status is {status}, which this program does not know")
                }
                Err(error) if error.is_session_over() && !has_logged_in_again => {
                    has_logged_in_again = true;
                    api.log_in()?;
                }
                Err(error) => last_news = error.to_string(),
            }
        }
        bail!("no verdict came within {} s ({last_news})", timeout.as_secs_f64())
    }

    fn status(&mut self, api: &mut Api) -> Result<Status, RequestError> {
        if self.number.is_none() {
            self.find(api)?;
        }
        let Some(number) = self.number else { return Ok(Status::Unlisted) };
        let details = api.get(&format!("/verdicts/{number}"))?;
        let status = &details["submissionRecord"]["status"];
        let verdict = match status.as_i64() {
            Some(-1) => return Ok(Status::JudgeIsDown),
            Some(0) => "CE",
            Some(1) => "WA",
            Some(2) => "TLE",
            Some(3) => "MLE",
            Some(4) => "AC",
            Some(5 | 9) => return Ok(Status::Unfinished),
            Some(6) => "OLE",
            Some(7) => "RE",
            Some(8) => "PE",
            _ => return Ok(Status::Unrecognised(status.clone())),
        };
        Ok(Status::Finished(self.outcome(verdict, &details)))
    }

    /// Looks in the user's own list for the problem, and then in everybody's recent submissions.
    /// The second is short, so on a busy judge a submission soon drops out of it.
    fn find(&mut self, api: &mut Api) -> Result<(), RequestError> {
        let Submission { problem_id, language, .. } = self.submission;
        let user = path_segment(api.user()).to_string();
        let own = self.number_in(api, &format!("users/{user}/problems/{problem_id}"));
        self.number = match own {
            Ok(Some(number)) => Some(number),
            _ => match self.number_in(api, "recent")? {
                Some(number) => Some(number),
                None => own?,
            },
        };
        if let Some(number) = self.number {
            tell!("The judge has it as number {number}.");
            self.page += &format!("/{problem_id}/judge/{number}/{}", path_segment(language));
        }
        Ok(())
    }

    fn number_in(&self, api: &mut Api, list: &str) -> Result<Option<u64>, RequestError> {
        let records = api.get(&format!("/submission_records/{list}"))?;
        let ours = elements(&records).find(|record| record["token"] == self.token);
        Ok(ours.and_then(|record| record["judgeId"].as_u64()))
    }

    fn outcome(&self, verdict: &'static str, details: &Value) -> Outcome {
        let record = &details["submissionRecord"];
        let failing_case = elements(&details["caseVerdicts"]).find(|case| case["status"] != "AC");
        let message = &details[if verdict == "CE" { "compileError" } else { "runtimeError" }];
        Outcome {
            verdict: Some(verdict),
            seconds: record["cpuTime"].as_f64().map(|hundredths| hundredths / 100.0),
            memory_bytes: record["memory"].as_u64().map(|kib| kib.saturating_mul(1024)),
            url: Some(self.page.clone()),
            failing_case: failing_case.and_then(|case| case["serial"].as_u64()),
            message: message.as_str().filter(|text| !text.trim().is_empty()).map(String::from),
            file: None,
        }
    }
}

/// The elements of `list`. Anything but a JSON list has none.
fn elements(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
