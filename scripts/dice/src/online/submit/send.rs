//! Handing a submission to AOJ, at most once.

use super::api::{Api, RequestError};
use super::ctrl_c::CtrlCMessage;
use anyhow::{bail, Context, Result};
use serde::Serialize;
use serde_json::{json, Value};

pub const NOT_SUBMITTED: &str = "nothing was submitted";
pub const FATE_IS_UNKNOWN: &str = "it is unknown whether the judge took the submission";

/// A submission, in the form that AOJ takes.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Submission<'a> {
    pub problem_id: &'a str,
    pub language: &'a str,
    pub source_code: &'a str,
}

pub enum Delivery {
    /// AOJ has the submission, and will list it with this token.
    Taken { token: String },
    /// AOJ may or may not have it.
    Unknown { cause: String },
}

/// Sends `submission`. An error means that AOJ surely does not have the submission.
pub fn send(api: &mut Api, submission: &Submission, ctrl_c: &CtrlCMessage) -> Result<Delivery> {
    let mut reply = post(api, submission, ctrl_c);
    // AOJ has refused it outright, so sending it again cannot make two submissions.
    if reply.as_ref().is_err_and(RequestError::is_session_over) {
        ctrl_c.set(NOT_SUBMITTED);
        api.log_in().context(NOT_SUBMITTED)?;
        reply = post(api, submission, ctrl_c);
    }
    match reply {
        Ok(reply) => match reply["token"].as_str() {
            Some(token) => Ok(Delivery::Taken { token: token.into() }),
            None => Ok(Delivery::Unknown { cause: "its reply has no token".into() }),
        },
        Err(error @ RequestError::Unclear { .. }) => {
            Ok(Delivery::Unknown { cause: error.to_string() })
        }
        Err(error) => bail!("{NOT_SUBMITTED}: {error}"),
    }
}

fn post(
    api: &mut Api,
    submission: &Submission,
    ctrl_c: &CtrlCMessage,
) -> Result<Value, RequestError> {
    ctrl_c.set(&format!("{FATE_IS_UNKNOWN}. {}", where_to_look(&api.submissions_page())));
    api.post("/submissions", &json!(submission))
}

/// The advice that ends each message about a submission that has no verdict.
pub fn where_to_look(page: &str) -> String {
    format!("Before you submit again, look for it on {page}")
}
