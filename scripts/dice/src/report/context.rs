//! What every part of a report needs to know of a problem: its results, links and commands.

use super::advice::Replay;
use crate::judging::contest::{Attempt, Author, Board, JudgedProblem, Row};
use crate::problem::cases::Case;

/// One judged problem, with the round that it belongs to.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub board: &'a Board,
    pub row: &'a Row,
    pub judged: &'a JudgedProblem,
}

impl<'a> Context<'a> {
    /// The context of each problem of `board` that was judged.
    pub fn all(board: &'a Board) -> impl Iterator<Item = Context<'a>> {
        board.judged().map(|(row, judged)| Context { board, row, judged })
    }

    /// The number that stands for an attempt all over its problem's part of the page.
    pub fn number_of(&self, attempt: &Attempt) -> usize {
        number_in(&self.judged.attempts, attempt)
    }

    /// The `id` of the problem's part of the page.
    pub fn anchor(&self) -> String {
        format!("problem-{}", number_in(&self.board.rows, self.row))
    }

    /// The `id` of an attempt's source.
    pub fn source_anchor(&self, attempt: &Attempt) -> String {
        format!("{}-solution-{}", self.anchor(), self.number_of(attempt))
    }

    /// The `id` of what a reader wants to see first of an attempt: its failure if it has one, or
    /// else its source.
    pub fn main_anchor(&self, attempt: &Attempt) -> String {
        match attempt.scorecard.verdict().is_failure() {
            true => format!("{}-failure-{}", self.anchor(), self.number_of(attempt)),
            false => self.source_anchor(attempt),
        }
    }

    /// The command that judges an attempt on `case`, or on every case.
    pub fn replay(&self, attempt: &Attempt, case: Option<&Case>) -> String {
        let is_the_projects = attempt.author == Author::Project;
        let solution = (!is_the_projects).then_some(attempt.entrant.source.as_path());
        let overrides = &self.board.overrides;
        Replay { problem: &self.judged.problem, solution, overrides }.of_own_case(case)
    }
}

/// The place of `one` in the list that it was borrowed from, counted from 1.
fn number_in<T>(list: &[T], one: &T) -> usize {
    1 + list.iter().position(|it| std::ptr::eq(it, one)).expect("it is one of the list")
}
