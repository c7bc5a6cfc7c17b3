//! The first lines of a run: what it is judged by, and where each of those rules came from.

use crate::base::{files, terminal, text};
use crate::judging::contest::{Board, JudgedProblem};
use crate::judging::Rules;
use crate::language::Program;
use crate::problem::Problem;
use itertools::Itertools;

/// One of the things that a problem is judged by.
pub struct Rule {
    pub topic: &'static str,
    pub text: String,
}

pub fn lines<'a>(
    problem: &Problem,
    rules: &Rules,
    programs: impl IntoIterator<Item = &'a Program>,
) -> String {
    let title = format!("{}: {} ({})", problem.name, problem.title, limits(rules));
    let stated = rules_in_words(rules, programs).into_iter();
    let lines = stated.map(|rule| format!("  {}: {}", rule.topic, rule.text));
    [title].into_iter().chain(lines).map(|line| text::visible(&line)).join("\n")
}

/// Gives a note for each rule of a board's problems that they do not state themselves.
pub fn note_rules_of(board: &Board) {
    for (row, judged) in board.judged() {
        for Rule { topic, text } in rules_of(judged) {
            let subject = [row.short_name().to_string()];
            match topic {
                "comparison" if text.contains("assumed") => {
                    terminal::notice_about(subject, &format!("is compared thus: {text}"))
                }
                "judge" => terminal::notice_about(subject, &format!("is judged as on {text}")),
                "interpreter" | "environment" => terminal::notice(&format!("{topic}: {text}")),
                _ => {}
            }
        }
    }
}

/// What the solutions to a problem on a board were judged by.
pub fn rules_of(judged: &JudgedProblem) -> Vec<Rule> {
    let programs = judged.attempts.iter().filter_map(|attempt| attempt.entrant.program());
    rules_in_words(&judged.rules, programs)
}

fn rules_in_words<'a>(rules: &Rules, programs: impl IntoIterator<Item = &'a Program>) -> Vec<Rule> {
    let mut stated = vec![
        Rule { topic: "limits", text: rules.limits_origin.clone() },
        Rule { topic: "comparison", text: rules.checks.description.clone() },
    ];
    stated.extend(rules.profile.clone().map(|text| Rule { topic: "judge", text }));
    let named = &rules.named_files;
    if named.input.is_some() || named.output.is_some() {
        let input = named.input.as_deref().unwrap_or("standard input");
        let output = named.output.as_deref().unwrap_or("standard output");
        stated.push(Rule {
            topic: "files",
            text: format!("a solution reads {input} and writes {output}"),
        });
    }
    let programs = programs.into_iter().collect_vec();
    let interpreters = programs.iter().filter_map(|program| program.interpreter.as_ref());
    let in_words = interpreters.map(|it| format!("{} ({})", files::shown(&it.path), it.origin));
    stated.extend(in_words.unique().map(|text| Rule { topic: "interpreter", text }));
    let variables =
        programs.iter().flat_map(|program| &program.callers_variables).unique().join(" ");
    if !variables.is_empty() {
        stated.push(Rule { topic: "environment", text: variables });
    }
    stated
}

/// The time and the memory limit, as in "2 s, 1024 MiB".
pub fn limits(rules: &Rules) -> String {
    format!("{} s, {} MiB", rules.limits.time_seconds, rules.limits.memory_mib)
}
