//! Which problem a file's name stands for.

use super::tools::Tool;
use itertools::Itertools;

/// The length of labels such as `A`, `B2` and `12`.
const LONGEST_LABEL: usize = 2;
/// What people put before a label, as in `ProblemA.java`.
const WORDS_BEFORE_A_LABEL: [&str; 2] = ["problem", "task"];

/// All that the problems of a contest are called.
#[derive(Clone, Default)]
pub struct ProblemNames(Vec<Name>);

#[derive(Clone)]
struct Name {
    spelling: String,
    /// Whether it is a title, which gives way to a label or a folder's name that is spelt the same.
    is_title: bool,
    /// Whether any other round could have a problem of this name, as it could have an `A`.
    is_label: bool,
    problem: usize,
}

impl ProblemNames {
    /// Adds the names of one problem. A problem in the folder `a-count-up` is also called
    /// `count-up`.
    pub fn add(
        &mut self,
        problem: usize,
        folder_name: &str,
        label: Option<&str>,
        title: Option<&str>,
    ) {
        let after_label = label.and_then(|label| {
            let (start, rest) = folder_name.split_once(|c: char| !c.is_alphanumeric())?;
            start.eq_ignore_ascii_case(label).then_some(rest)
        });
        let names =
            [(Some(folder_name), false), (label, false), (after_label, true), (title, true)];
        for (name, is_title) in names {
            let spelling = spelling(name.unwrap_or_default());
            if !spelling.is_empty() {
                let is_label = spelling.chars().count() <= LONGEST_LABEL;
                if is_label && !is_title {
                    let longer = WORDS_BEFORE_A_LABEL.map(|word| format!("{word}{spelling}"));
                    self.0.extend(longer.map(|spelling| Name {
                        spelling,
                        is_title: true,
                        is_label,
                        problem,
                    }));
                }
                self.0.push(Name { spelling, is_title, is_label, problem });
            }
        }
    }

    /// Lets each name so far also follow the name of the `contest`, as in `abc300_a`.
    pub fn allow_after(&mut self, contest: &str) {
        let after_contest = |name: &Name| Name {
            spelling: spelling(contest) + &name.spelling,
            is_title: true,
            is_label: false,
            problem: name.problem,
        };
        self.0.extend(self.0.iter().map(after_contest).collect_vec());
    }

    /// The problem whose name `stem` starts with. The longest name wins, and a tie fits none.
    pub fn problem_of(&self, stem: &str) -> Option<usize> {
        self.name_in(stem).map(|name| name.problem)
    }

    /// All the problems that `stem` fits best. There are several if there is a tie.
    pub fn problems_of(&self, stem: &str) -> Vec<usize> {
        self.best_names_in(stem).iter().map(|name| name.problem).unique().collect()
    }

    /// Whether `stem` names its problem by the label alone, which every round has.
    pub fn is_by_label(&self, stem: &str) -> bool {
        self.name_in(stem).is_some_and(|name| name.is_label)
    }

    /// The tool that `stem` names, as `a_gen` does, and `brute` with no problem's name before it.
    pub fn tool_of(&self, stem: &str) -> Option<Tool> {
        let mut to_skip = self.name_in(stem).map_or(0, |name| name.spelling.len());
        let after_the_name = words(stem).into_iter().skip_while(|word| {
            let is_in_the_name = to_skip > 0;
            to_skip = to_skip.saturating_sub(word.len());
            is_in_the_name
        });
        Tool::named_by(&after_the_name.collect_vec())
    }

    fn name_in(&self, stem: &str) -> Option<&Name> {
        let best = self.best_names_in(stem);
        let is_one_problem = best.iter().map(|name| name.problem).all_equal();
        best.into_iter().next().filter(|_| is_one_problem)
    }

    fn best_names_in(&self, stem: &str) -> Vec<&Name> {
        let grow = |start: &mut String, word: String| {
            start.push_str(&word);
            Some(start.clone())
        };
        let starts = words(stem).into_iter().scan(String::new(), grow).collect_vec();
        let fitting = self.0.iter().filter(|name| starts.contains(&name.spelling));
        fitting.max_set_by_key(|name| (name.spelling.len(), !name.is_title))
    }

    /// Whether `stem` is a problem's name with nothing added.
    pub fn is_plain_name(&self, stem: &str) -> bool {
        self.0.iter().any(|name| name.spelling == spelling(stem))
    }
}

/// The letters and digits of `name`, in lower case.
pub fn spelling(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The spelling of each word of `stem`. So `a-greedy`, `aGreedy` and `a2` all start with the word
/// `a`, and `apple` does not.
pub fn words(stem: &str) -> Vec<String> {
    let characters = stem.char_indices().collect_vec();
    let mut bounds = vec![0];
    for (index, pair) in characters.windows(2).enumerate() {
        let [(_, before), (offset, here)] = *pair else { continue };
        let is_before_lower_case =
            characters.get(index + 2).is_some_and(|(_, next)| next.is_lowercase());
        let starts_a_word = !here.is_alphanumeric()
            || before.is_numeric() != here.is_numeric()
            || here.is_uppercase() && (before.is_lowercase() || is_before_lower_case);
        if starts_a_word {
            bounds.push(offset);
        }
    }
    bounds.push(stem.len());
    let words = bounds.windows(2).map(|bounds| spelling(&stem[bounds[0]..bounds[1]]));
    words.filter(|word| !word.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_name_that_ends_with_a_word_wins() {
        let mut names = ProblemNames::default();
        names.add(0, "a-count-up", Some("a"), None);
        names.add(1, "buslines", Some("B"), Some("Bus Routes"));
        names.add(2, "bus", Some("B2"), Some("A"));
        names.add(3, "p1", None, Some("Bus Routes"));
        let fits = [
            (0, "a A ProblemA a-greedy a_2 a2 aGreedy AGreedy CountUp a-count-up-slow"),
            (1, "b B-fast BusLines bus_lines buslines2 BusLinesFast bus-lines.old"),
            (2, "bus Bus-fast b2 B2-greedy"),
            (3, "p1 P-1 p1b"),
        ];
        for (problem, stems) in fits {
            for stem in stems.split(' ') {
                assert_eq!(names.problem_of(stem), Some(problem), "{stem}");
            }
        }
        for stem in ["apple", "AB", "business", "p12", "c", "my-a", "", "bus-routes"] {
            assert_eq!(names.problem_of(stem), None, "{stem}");
        }
    }

    #[test]
    fn a_word_after_the_problems_name_makes_a_tool() {
        let mut names = ProblemNames::default();
        names.add(0, "spell-check", Some("A"), None);
        let expected = [
            (Some(Tool::Generator), "a_gen gen gen2 AGen spell-check-gen"),
            (Some(Tool::Reference), "a-brute naive a_brute_force"),
            (Some(Tool::Tester), "a_check checker spell_check_check"),
            (None, "a a-slow a_old SpellCheck spell-check-2 general"),
        ];
        for (tool, stems) in expected {
            for stem in stems.split(' ') {
                assert_eq!(names.tool_of(stem), tool, "{stem}");
            }
        }
    }
}
