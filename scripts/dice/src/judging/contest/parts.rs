//! Which of a team's files are solutions, and which only serve one. The toolchains tell.

use super::board::{Author, Board, RowState};
use super::left_out::{LeftOut, Reason};
use super::team::{FoundSolution, Team};
use crate::base::files;
use crate::language::{self, BuiltSolution, Recipe, Source};
use crate::problem::names::ProblemNames;
use crate::problem::{Mode, Problem};
use crate::settings::Languages;
use crate::source::{self, Finding, Start};
use anyhow::Result;
use itertools::Itertools;
use rayon::prelude::*;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Puts the programs in each folder that bears a problem's name in the place of that folder.
pub fn open_folders<'a>(
    languages: &Languages,
    names: &ProblemNames,
    team: &mut Team,
    problem_at: impl Fn(usize) -> Option<&'a Problem> + Sync,
) -> Result<()> {
    let open = |found: &FoundSolution| match problem_at(found.problem) {
        Some(problem) if found.path.is_dir() => programs_in(languages, names, problem, &found.path),
        _ => Ok((vec![found.path.clone()], Vec::new())),
    };
    let opened = team.solutions.par_iter().with_max_len(1).map(open).collect::<Vec<_>>();
    for (found, opened) in std::mem::take(&mut team.solutions).into_iter().zip(opened) {
        let (programs, left_out) = opened?;
        team.left_out.extend(left_out);
        team.solutions.extend(programs.into_iter().map(|path| {
            let problem = names.problem_of(&files::stem(&path)).unwrap_or(found.problem);
            FoundSolution { member: found.member, problem, path }
        }));
    }
    Ok(())
}

/// The folder itself if it is one program but for its tools. Otherwise each of its files that can
/// start and is no tool. With either comes all that is then left out.
fn programs_in(
    languages: &Languages,
    names: &ProblemNames,
    problem: &Problem,
    folder: &Path,
) -> Result<(Vec<PathBuf>, Vec<LeftOut>)> {
    let is_script = |file: &PathBuf| languages.of_script(file).is_some() && file.is_file();
    if files::entries(folder)?.iter().any(is_script) {
        return Ok((vec![folder.into()], Vec::new()));
    }
    let all_files = Source::files_in(folder)?;
    let candidates = source::sort(languages, &all_files, &[]).programs;
    let sources =
        candidates.iter().filter(|file| languages.of(file).is_some()).cloned().collect_vec();
    let recipe = Recipe::for_solution(problem, Mode::Release);
    let findings =
        if sources.len() > 1 { language::examine(&sources, &recipe) } else { Vec::new() };
    let sorted = source::sort(languages, &all_files, &findings);
    let (tools, starting): (Vec<_>, Vec<_>) =
        sorted.programs.into_iter().partition(|file| names.tool_of(&files::stem(file)).is_some());

    let own_findings = findings.iter().filter(|it| !tools.contains(&it.path)).collect_vec();
    let has_parts_to_link = own_findings.iter().any(|finding| finding.start == Start::No);
    let builds_together = || only_build_together(languages, folder, &own_findings, &recipe);

    let is_one_program = match &starting[..] {
        [] => tools.is_empty() && !sources.is_empty(),
        [only] if tools.is_empty() => sources.contains(only),
        [only] => sources.contains(only) && has_parts_to_link && builds_together(),
        _ => starting.iter().eq(own_findings.iter().map(|it| &it.path)) && builds_together(),
    };
    let tools = tools.into_iter().map(|path| LeftOut { path, reason: Reason::Tool });
    if is_one_program {
        return Ok((vec![folder.into()], tools.collect()));
    }
    let parts =
        sorted.parts.into_iter().map(|part| LeftOut { path: part.path, reason: Reason::Part });
    let leftovers = sorted.leftovers.into_iter().map(LeftOut::of_leftover);
    Ok((starting, tools.chain(parts).chain(leftovers).collect()))
}

/// Whether files that do not build alone make one program when they are compiled together.
fn only_build_together(
    languages: &Languages,
    folder: &Path,
    findings: &[&Finding],
    recipe: &Recipe,
) -> bool {
    let compiles_together = |finding: &&Finding| {
        languages.of(&finding.path).is_some_and(language::compiles_files_together)
    };
    findings.iter().all(compiles_together)
        && findings.iter().filter(|finding| finding.start == Start::Yes).count() <= 1
        && BuiltSolution::of_file(folder, recipe).is_ok_and(|built| built.program.is_ok())
}

/// Takes the files that another solution has used off the board, unless they are solutions too.
pub fn drop_helpers(languages: &Languages, names: &ProblemNames, board: &mut Board) {
    let mut findings = Vec::new();
    for (_, judged) in board.judged() {
        for attempt in judged.attempts.iter().filter(|it| matches!(it.author, Author::Member(_))) {
            let mut finding = attempt.entrant.finding(&judged.problem, &attempt.scorecard);
            if names.is_plain_name(&files::stem(&finding.path)) {
                finding.start = Start::Surely;
            }
            findings.push(finding);
        }
    }
    let judged_files = findings.iter().map(|finding| &finding.path);
    let all = judged_files.chain(&board.unmatched).cloned().collect_vec();
    let parts = source::sort(languages, &all, &findings).parts.into_iter().map(|part| part.path);
    let parts = parts.collect_vec();
    board
        .left_out
        .extend(parts.iter().map(|path| LeftOut { path: path.clone(), reason: Reason::Part }));
    let parts: HashSet<_> = parts.into_iter().collect();

    board.unmatched.retain(|path| !parts.contains(path));
    for row in &mut board.rows {
        if let RowState::Judged(judged) = &mut row.state {
            judged.attempts.retain(|attempt| !parts.contains(&attempt.entrant.source));
        }
    }
}
