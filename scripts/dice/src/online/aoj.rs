//! What downloading and submitting both know of Aizu Online Judge.

use crate::base::files;
use crate::problem::Problem;
use anyhow::{Context, Result};

/// One error, of which AOJ's reply holds a JSON list.
#[derive(serde::Deserialize)]
pub struct ApiError {
    pub id: u32,
    pub message: String,
}

/// AOJ's id for `problem`, which is safe in a URL.
pub fn problem_id(problem: &Problem) -> Result<&str> {
    let id =
        problem.online_place.id.as_deref().filter(|id| crate::problem::online_place::is_id(id));
    id.with_context(|| {
        format!(
            "{} needs an id of letters, digits, - and _; put AOJ's id for the problem in its first \
             lines, as in id = \"1290\"",
            files::shown(&problem.folder.join("problem.toml"))
        )
    })
}
