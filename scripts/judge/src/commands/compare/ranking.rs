//! The ranking and the cases where solutions differ, for a terminal or as Markdown.

use super::measure::{quantile, Comparison, Entry};
use crate::cases::Case;
use crate::terminal::say;
use crate::verdict::Verdict;
use crate::{text, units};
use console::{measure_text_width, pad_str, Alignment};
use itertools::Itertools;

const HEADINGS: [&str; 8] = ["#", "solution", "passed", "time", "", "ratio", "memory", "source"];
const LEFT_ALIGNED: [usize; 4] = [0, 1, 2, 4];
const BAR: f64 = 16.0;
/// Times within this factor are a tie however steady they are. With few rounds it is squared.
const TIE: f64 = 1.05;

impl Entry {
    fn seconds(&self) -> f64 {
        self.results.iter().map(|judged| judged.seconds).sum()
    }

    fn count(&self, counts: impl Fn(Verdict) -> bool) -> usize {
        self.results.iter().filter(|judged| counts(judged.verdict)).count()
    }

    /// Lower is better.
    fn standing(&self) -> (bool, usize) {
        (self.rounds.is_empty(), self.count(Verdict::is_failure))
    }

    /// Whether `slower` did as well, in a time too close to tell apart.
    fn ties_with(&self, slower: &Entry) -> bool {
        let is_steady = self.rounds.len().min(slower.rounds.len()) >= 5;
        let is_close = slower.seconds() <= self.seconds() * TIE.powi(if is_steady { 1 } else { 2 });
        let overlaps = is_steady && quantile(&slower.rounds, 0.25) <= quantile(&self.rounds, 0.75);
        self.standing() == slower.standing() && (is_close || overlaps)
    }
}

pub fn print(
    problem: &str,
    comparison: &Comparison,
    cases: &[Case],
    source_sizes: &[u64],
    markdown: bool,
) {
    let safe = |words: &str| if markdown { escape(words) } else { text::visible(words) };
    let most_rounds = comparison.entries.iter().map(|entry| entry.rounds.len()).max().unwrap_or(0);
    let (all, rounds) = (units::count(cases.len(), "case"), units::count(most_rounds, "run"));
    say!("{}: {all}; a time is the sum of their medians, of up to {rounds} each\n", safe(problem));
    let rows = rows(&comparison.entries, source_sizes, safe);
    say!("{}\n", if markdown { markdown_table(&rows) } else { plain_table(&rows) });

    let differences = cases.iter().enumerate().map(|(at, case)| (case, difference(comparison, at)));
    let differences = differences.filter(|(_, lines)| !lines.is_empty()).collect_vec();
    if differences.is_empty() {
        say!("No case tells apart the solutions that ran.");
    } else {
        say!("Where they differ or fail:\n");
    }
    let (outer, inner) = if markdown { ("- ", "  - ") } else { ("", "  ") };
    for (case, lines) in differences {
        say!("{outer}{}", safe(&case.name));
        lines.iter().for_each(|line| say!("{inner}{}", safe(line)));
    }
}

fn rows(
    entries: &[Entry],
    source_sizes: &[u64],
    safe: impl Fn(&str) -> String,
) -> Vec<[String; 8]> {
    let order = |a: &Entry, b: &Entry| {
        a.standing().cmp(&b.standing()).then(a.seconds().total_cmp(&b.seconds()))
    };
    let ranked = entries.iter().zip(source_sizes).sorted_by(|a, b| order(a.0, b.0)).collect_vec();
    let fastest_correct =
        Some(ranked[0].0).filter(|best| best.standing() == (false, 0)).map(Entry::seconds);
    let slowest = entries.iter().map(Entry::seconds).fold(f64::MIN_POSITIVE, f64::max);
    // A tie is with the first of the group, so that small steps do not add up to a large one.
    let mut leader = 0;
    let ranks = (0..ranked.len()).map(|at| {
        leader = if ranked[leader].0.ties_with(ranked[at].0) { leader } else { at };
        leader + 1
    });
    let ranks = ranks.collect_vec();

    let row = |(&(entry, &source), rank): (&(&Entry, &u64), &usize)| {
        let is_tied = ranks.iter().filter(|&other| other == rank).count() > 1;
        let others = entry
            .results
            .iter()
            .map(|judged| judged.verdict)
            .filter(|&verdict| verdict != Verdict::Ac);
        let others = others.sorted().dedup().map(|verdict| format!(" {}", verdict.name())).join("");
        let memory = entry.results.iter().map(|judged| judged.memory_bytes).max().unwrap_or(0);
        let if_ran = |cell: String| if entry.rounds.is_empty() { String::new() } else { cell };
        [
            format!("{rank}{}", if is_tied { " (tie)" } else { "" }),
            safe(&entry.name),
            format!(
                "{}/{}{others}",
                entry.count(|verdict| verdict == Verdict::Ac),
                entry.results.len()
            ),
            if_ran(units::time(entry.seconds())),
            if_ran("█".repeat((BAR * entry.seconds() / slowest).round().max(1.0) as usize)),
            if_ran(
                fastest_correct
                    .map_or(String::new(), |best| format!("{:.2}x", entry.seconds() / best)),
            ),
            if_ran(units::size(memory)),
            units::size(source),
        ]
    };
    [HEADINGS.map(String::from)].into_iter().chain(ranked.iter().zip(&ranks).map(row)).collect()
}

/// A line for each result on a case, or none if all that ran agree and none failed.
fn difference(Comparison { entries, output_groups }: &Comparison, at: usize) -> Vec<String> {
    let checked = entries
        .iter()
        .filter(|entry| !matches!(entry.results[at].verdict, Verdict::Ce | Verdict::Unchecked));
    let checked = checked
        .map(|entry| ((entry.results[at].verdict, entry.results[at].detail.as_str()), &entry.name));
    let checked = checked.into_group_map().into_iter().sorted().collect_vec();
    if output_groups[at].len() < 2 && !checked.iter().any(|((verdict, _), _)| verdict.is_failure())
    {
        return Vec::new();
    }
    let line = |label: String, names: String, detail: &str| match detail {
        "" => format!("{label} {names}"),
        _ => format!("{label} {names}: {detail}"),
    };
    let output_groups = output_groups[at].iter().map(|group| {
        line(
            Verdict::Unchecked.name(),
            group.members.iter().map(|&index| &entries[index].name).join(", "),
            &group.says,
        )
    });
    let checked = checked
        .iter()
        .map(|((verdict, detail), names)| line(verdict.name(), names.iter().join(", "), detail));
    output_groups.chain(checked).collect()
}

fn plain_table(rows: &[[String; 8]]) -> String {
    let width =
        |column: usize| rows.iter().map(|row| measure_text_width(&row[column])).max().unwrap_or(0);
    let cell = |(column, cell): (usize, &String)| {
        let side = if LEFT_ALIGNED.contains(&column) { Alignment::Left } else { Alignment::Right };
        pad_str(cell, width(column), side, None).into_owned()
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).join("  ")).join("\n")
}

fn markdown_table(rows: &[[String; 8]]) -> String {
    let rule = std::array::from_fn(|column| {
        if LEFT_ALIGNED.contains(&column) { "---" } else { "--:" }.into()
    });
    let lines = [&rows[0], &rule].into_iter().chain(&rows[1..]);
    lines.map(|row| format!("| {} |", row.join(" | "))).collect_vec().join("\n")
}

/// Text that Markdown shows as it is, in a table or at the start of a list item.
fn escape(words: &str) -> String {
    let words = text::visible(words);
    let numbered = words.find(|c: char| !c.is_ascii_digit()).unwrap_or(0);
    let escaped = words.char_indices().map(|(at, c)| match c {
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        _ if "\\`*_[]|~!#$@".contains(c) || at == numbered && "-+.)".contains(c) => {
            format!("\\{c}")
        }
        _ => c.to_string(),
    });
    escaped.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::verdict::Judged;

    fn entry(rounds: [f64; 5]) -> Entry {
        let judged = Judged {
            verdict: Verdict::Ac,
            seconds: quantile(&rounds, 0.5),
            ..Judged::compile_error()
        };
        Entry { name: String::new(), results: vec![judged], rounds: rounds.into() }
    }

    #[test]
    fn close_or_noisy_times_tie() {
        let entries =
            [[1.0; 5], [1.04; 5], [1.08; 5], [2.0, 2.0, 2.0, 3.0, 3.0], [2.5; 5]].map(entry);
        let ranks = rows(&entries, &[0; 5], str::to_string).into_iter().map(|row| row[0].clone());
        assert_eq!(ranks.collect_vec(), ["#", "1 (tie)", "1 (tie)", "3", "4 (tie)", "4 (tie)"]);
    }
}
