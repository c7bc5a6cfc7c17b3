//! What compare.sh prints: the ranking, and where the solutions differ or fail.

mod differences;
mod places;
mod row;

use super::markup::Markup;
use crate::base::terminal::say;
use crate::base::units;
use crate::judging::race::Measured;
use crate::judging::{Entrant, Rules};
use crate::problem::cases::Case;
use itertools::Itertools;
use row::RankingRow;

pub fn print(
    markup: Markup,
    rules: &Rules,
    cases: &[Case],
    entrants: &[Entrant],
    measured: &Measured,
) {
    let names = entrants.iter().map(|entrant| entrant.solution.name.as_str()).collect_vec();
    let folder = common_folder(&names);
    let rows = itertools::izip!(entrants, &names, &measured.scorecards)
        .map(|(entrant, name, scorecard)| RankingRow {
            name: name.strip_prefix(folder).unwrap_or(name),
            scorecard,
            source_bytes: entrant.source_bytes(),
            meets_expectation: entrant.meets_expectation(cases, scorecard),
        })
        .collect_vec();

    let most_laps = rows.iter().map(|row| row.scorecard.lap_seconds.len()).max();
    markup.line(&format!(
        "{}: {} of {} s; a time is the sum of their medians, of up to {} each",
        rules.problem_name,
        units::count(cases.len(), "case"),
        rules.limits.time_seconds,
        units::count(most_laps.unwrap_or(0), "run"),
    ));
    if !folder.is_empty() {
        markup.line(&format!("Files are in {folder}"));
    }
    say!("\n{}\n", places::table(markup, &rows));
    differences::print(markup, &rows, &measured.disagreements, cases);
}

/// The folder that all the files are in, unless leaving it out would make two names the same.
fn common_folder<'a>(names: &[&'a str]) -> &'a str {
    let paths = names.iter().copied().filter(|name| name.contains('/')).collect_vec();
    let Some(first) = paths.first() else { return "" };
    let mut folders = first.rmatch_indices('/').map(|(slash, _)| &first[..=slash]);
    let common = folders
        .find(|folder| paths.iter().all(|path| path.starts_with(folder)))
        .unwrap_or_default();
    let has_clash = paths.iter().any(|path| names.contains(&&path[common.len()..]));
    if has_clash {
        ""
    } else {
        common
    }
}
