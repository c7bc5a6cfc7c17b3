//! Which solutions `dice test` judges, and on which problems.

use crate::base::{files, project, terminal};
use crate::judging::Entrant;
use crate::locate::{self, attempts, Round};
use crate::problem::Problem;
use crate::settings::Settings;
use crate::source::{self, Tool};
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Pair {
    pub problem: Problem,
    /// The solution, unless it is the workspace's own.
    pub file: Option<PathBuf>,
    /// Whether the caller named it, so that it is an error if it cannot be judged.
    pub was_named: bool,
}

/// The pairs that the `arguments` stand for: problems or rounds, and then solutions. Each folder
/// whose solutions are looked for is added to `searched`.
pub fn of_call(
    arguments: &[String],
    solution: Option<&Path>,
    cases_root: Option<&Path>,
    searched: &mut Vec<PathBuf>,
) -> Result<Vec<Pair>> {
    let mut places = arguments.iter().map(String::as_str).unique().collect_vec();
    let mut solutions = Vec::from_iter(solution);
    while solution.is_none() && places.last().map_or(Ok(false), |last| locate::is_solution(last))? {
        solutions.insert(0, places.pop().unwrap_or_default().as_ref());
    }
    let pair = |file: &Path, place: Option<&str>, was_named| {
        Ok(Pair {
            problem: locate::problem_of(file, place, cases_root)?,
            file: Some(file.into()),
            was_named,
        })
    };
    if !solutions.is_empty() {
        let places =
            if places.is_empty() { vec![None] } else { places.into_iter().map(Some).collect() };
        return places
            .into_iter()
            .cartesian_product(solutions)
            .map(|(place, file)| pair(file, place, true))
            .collect();
    }

    let mut pairs = Vec::new();
    let was_named = !places.is_empty();
    let of_project = Problem::names()?;
    if !was_named {
        places = project::root().map_or(vec!["."], |_| of_project.iter().map(|it| &**it).collect());
    }
    for place in places {
        let is_the_projects = of_project.iter().any(|name| name == place);
        let folder = Path::new(place);
        let is_a_problem =
            is_the_projects || !folder.is_dir() || was_named && !has_several_problems(folder);
        let problem = is_a_problem.then(|| Problem::load(place, None, cases_root)).transpose()?;
        if let Some(problem) =
            problem.filter(|it| is_the_projects || it.own_solution().is_ok_and(|own| own.is_some()))
        {
            match problem.ensure_own_solution() {
                Err(error) if !was_named => terminal::notice(&error.to_string()),
                checked => pairs.push(checked.map(|()| Pair { problem, file: None, was_named })?),
            }
            continue;
        }
        searched.push(folder.into());
        let found = solutions_in(folder)?;
        ensure!(
            !found.is_empty(),
            "there is no solution in or for {}; give its FILE",
            files::shown(&files::real(folder))
        );
        for file in found {
            pairs.push(pair(&file, None, false)?);
        }
    }
    Ok(pairs)
}

fn has_several_problems(folder: &Path) -> bool {
    locate::is_round(folder) || folder.join(".cph").exists()
}

/// The solutions in `folder` that have a problem. A problem's folder also has those
/// that lie beside it in its round. Any other program is named.
fn solutions_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let settings = Settings::near(folder)?;
    let sources_in = |folder: &Path| {
        let files = files::entries(folder)?.into_iter().filter(|it| it.is_file()).collect_vec();
        anyhow::Ok(source::sort(&settings.languages, &files).programs)
    };
    let mut found = Vec::new();
    let mut tools = Vec::new();
    if locate::is_round(folder) {
        let round = Round::in_folder(folder)?;
        let team = attempts::find(&round, None, &settings.languages)?;
        found.extend(team.solutions.into_iter().map(|it| it.path).chain(team.unmatched));
        let undecided =
            team.left_out.into_iter().filter(|it| it.reason == locate::left_out::Reason::Undecided);
        found.extend(undecided.map(|it| it.path));
    } else {
        let above =
            files::real(folder).parent().map(PathBuf::from).filter(|it| locate::is_round(it));
        let is_for_it = |file: &PathBuf| {
            locate::place_for(file, None).is_ok_and(|it| files::are_same(&it, folder))
        };
        found = attempts::in_problem(folder, &settings.languages)?;
        found.extend(
            above.map(|it| sources_in(&it)).transpose()?.into_iter().flatten().filter(is_for_it),
        );
        let is_tool = |file: &mut PathBuf| {
            let is_named_as_its_problem =
                locate::place_for(file, None).is_ok_and(|place| locate::is_named_as(file, &place));
            Tool::of(file).is_some() && !is_named_as_its_problem
        };
        tools.extend(found.extract_if(.., is_tool));
    }
    terminal::notice_about(tools.iter().map(|it| files::shown(it)), "is a tool, and is not judged");

    let mut located = Vec::new();
    for file in found.iter().map(|file| files::below(Path::new("."), file)) {
        match locate::place_for(file, None) {
            _ if Entrant::is_unwritten(file) => {
                terminal::notice_about([files::shown(file)], "is empty, or still the template")
            }
            Ok(_) => located.push(file.into()),
            Err(error) => terminal::notice(&format!("{error:#}")),
        }
    }
    Ok(located)
}
