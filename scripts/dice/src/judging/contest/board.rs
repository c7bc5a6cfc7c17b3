//! The results of a whole contest.

use crate::base::verdict::Verdict;
use crate::base::{files, text};
use crate::judging::disagreement::Disagreement;
use crate::judging::{Entrant, Rules, Scorecard, Skipped};
use crate::locate::attempts::Team;
use crate::locate::left_out::{LeftOut, Reason};
use crate::problem::cases::Case;
use crate::problem::{Overrides, Problem};
use crate::run;
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::HashSet;

pub struct Board {
    /// The name of the contest's folder.
    pub name: String,
    /// Its members, and all in their folders that is not judged.
    pub team: Team,
    /// One for each problem, in the contest's order.
    pub rows: Vec<Row>,
    /// The caller's flags, which a command that replays a failure repeats.
    pub overrides: Overrides,
    /// Whether all was judged that could be. Only Ctrl-C prevents that.
    pub is_finished: bool,
}

pub struct Row {
    /// The name of the problem's folder.
    pub name: String,
    pub label: Option<String>,
    pub state: RowState,
}

pub enum RowState {
    Judged(Box<JudgedProblem>),
    /// The problem cannot be judged, for this reason.
    Refused(String),
    /// Ctrl-C came first.
    NotReached,
}

pub struct JudgedProblem {
    pub problem: Problem,
    pub cases: Vec<Case>,
    pub rules: Rules,
    /// All that were judged. The members' come first, in the order of the members.
    pub attempts: Vec<Attempt>,
    pub skipped: Vec<(Author, Skipped)>,
    pub disagreements: Vec<Disagreement>,
}

/// Whose a solution is. Each has a column on the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Author {
    Member(usize),
    /// The workspace's own solution.
    Project,
    Jury,
}

pub struct Attempt {
    pub author: Author,
    pub entrant: Entrant,
    pub scorecard: Scorecard,
}

impl Board {
    /// The board of `rows` that have just been judged.
    pub fn of(name: String, rows: Vec<Row>, team: Team, overrides: &Overrides) -> Board {
        let is_finished = !run::is_interrupted();
        let mut board = Board { name, team, rows, overrides: overrides.clone(), is_finished };
        board.leave_out_parts();
        board
    }

    /// Takes the files that a solution uses off the board, unless they are solutions too.
    fn leave_out_parts(&mut self) {
        let attempts = self.judged().flat_map(|(_, judged)| &judged.attempts).collect_vec();
        let entrants = || attempts.iter().map(|attempt| &attempt.entrant);
        let used: HashSet<_> = entrants().flat_map(Entrant::helpers).collect();
        let judged =
            attempts.iter().filter(|it| it.entrant.user_among(entrants(), &it.scorecard).is_some());
        let unmatched = self.team.unmatched.iter().filter(|path| used.contains(&files::real(path)));
        let parts =
            judged.map(|attempt| &attempt.entrant.source).chain(unmatched).cloned().collect_vec();

        self.team.unmatched.retain(|path| !parts.contains(path));
        for row in &mut self.rows {
            if let RowState::Judged(judged) = &mut row.state {
                judged.attempts.retain(|attempt| !parts.contains(&attempt.entrant.source));
            }
        }
        self.team
            .left_out
            .extend(parts.into_iter().map(|path| LeftOut { path, reason: Reason::Part }));
    }

    /// Every member, and then the project and the jury if they have any solution.
    pub fn authors(&self) -> Vec<Author> {
        let has_any = |author: &Author| self.judged().any(|(_, it)| it.best_of(*author).is_some());
        let others = [Author::Project, Author::Jury].into_iter().filter(has_any);
        (0..self.team.members.len()).map(Author::Member).chain(others).collect()
    }

    /// The heading of a column. A member who has taken the name of another column keeps it.
    pub fn name_of(&self, author: Author) -> String {
        let usual = match author {
            Author::Member(index) => return self.team.members[index].clone(),
            Author::Project => "project",
            Author::Jury => "jury",
        };
        match self.team.members.iter().any(|member| member == usual) {
            true => format!("({usual})"),
            false => usual.into(),
        }
    }

    /// The short name of an attempt: `ann/a.cpp`, or `accepted/greedy.py` for one of the jury's.
    pub fn short_name(&self, attempt: &Attempt) -> String {
        match attempt.author {
            Author::Member(_) => {
                files::shown(files::below(&self.team.folder, &attempt.entrant.source))
            }
            Author::Project | Author::Jury => text::visible(attempt.entrant.name_in_package()),
        }
    }

    pub fn judged(&self) -> impl Iterator<Item = (&Row, &JudgedProblem)> {
        self.rows.iter().filter_map(|row| Some((row, row.judged()?)))
    }

    pub fn solved_by(&self, author: Author) -> usize {
        let best = self.judged().filter_map(|(_, judged)| judged.best_of(author));
        best.filter(|attempt| attempt.scorecard.is_solved()).count()
    }

    /// Whose solution to a problem is the fastest that passes. A team competes only with itself.
    pub fn fastest(&self, judged: &JudgedProblem) -> Option<Author> {
        let competes =
            |author: Author| self.team.members.is_empty() || matches!(author, Author::Member(_));
        let passing =
            judged.attempts.iter().filter(|it| competes(it.author) && it.scorecard.is_solved());
        passing.min_by_key(|attempt| attempt.standing()).map(|attempt| attempt.author)
    }
}

impl Row {
    pub fn judged(&self) -> Option<&JudgedProblem> {
        match &self.state {
            RowState::Judged(judged) => Some(judged),
            _ => None,
        }
    }

    pub fn is_solved_by_team(&self) -> bool {
        let Some(judged) = self.judged() else { return false };
        let mut solved = judged.attempts.iter().filter(|attempt| attempt.scorecard.is_solved());
        solved.any(|attempt| matches!(attempt.author, Author::Member(_)))
    }

    /// Its label, or its name if it has none.
    pub fn short_name(&self) -> &str {
        self.label.as_deref().unwrap_or(&self.name)
    }

    /// Its label and its name, as in "B buslines". A name such as `a-count-up` shows its label
    /// already.
    pub fn heading(&self) -> String {
        let Some(label) = &self.label else { return self.name.clone() };
        let rest = self.name.strip_prefix(label.as_str()).and_then(|rest| rest.strip_prefix('-'));
        format!("{label} {}", rest.unwrap_or(&self.name))
    }
}

impl JudgedProblem {
    pub fn best_of(&self, author: Author) -> Option<&Attempt> {
        let own = self.attempts.iter().filter(|attempt| attempt.author == author);
        own.min_by_key(|attempt| attempt.standing())
    }

    pub fn has_skipped(&self, author: Author) -> bool {
        self.skipped.iter().any(|&(own, _)| own == author)
    }

    /// Whether `attempt` got the verdicts that the jury expects of it, if that can be told.
    pub fn is_as_promised(&self, attempt: &Attempt) -> Option<bool> {
        attempt.entrant.meets_expectation(&self.cases, &attempt.scorecard)
    }

    /// The first case that `attempt` fails on. One that does not compile has none.
    pub fn failing_case(&self, attempt: &Attempt) -> Option<&Case> {
        let (index, failure) = attempt.scorecard.first_failure()?;
        (failure.verdict != Verdict::Ce).then(|| &self.cases[index])
    }
}

impl Attempt {
    /// Why it failed on the case with this index, in one line.
    pub fn cause_on(&self, case_index: usize) -> String {
        match (&self.entrant.solution.program, &self.scorecard.outcomes[case_index]) {
            (Err(error), _) => error.gist(),
            (Ok(_), outcome) => outcome.as_ref().map(|it| it.detail.clone()).unwrap_or_default(),
        }
    }

    /// Its rank, where lower is better. How far it got counts first, and then its speed.
    fn standing(&self) -> impl Ord {
        let scorecard = &self.scorecard;
        let nanoseconds = (scorecard.slowest_seconds() * 1e9) as u64;
        (
            scorecard.verdict().is_failure(),
            !scorecard.has_run(),
            Reverse(scorecard.accepted_cases()),
            nanoseconds,
        )
    }
}
