//! The CSS classes that give a verdict and an author the same look all over the page.

use judge::base::verdict::Verdict;
use judge::judging::contest::{Attempt, Author, JudgedProblem};

/// How many members have a colour of their own in `templates/page.css`. Then the colours repeat.
pub const MEMBER_COLOURS: usize = 8;

pub fn tone_of(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Ac => "passed",
        Verdict::Tle | Verdict::Mle | Verdict::Ole => "over",
        Verdict::Wa | Verdict::Pe | Verdict::Re => "wrong",
        Verdict::Ce | Verdict::Je | Verdict::Unchecked => "undecided",
    }
}

/// The CSS class that gives an author the same colour all over the page.
pub fn colour_of(author: Author) -> String {
    match author {
        Author::Member(index) => format!("member-{}", index % MEMBER_COLOURS),
        Author::Project => "project".into(),
        Author::Jury => "jury".into(),
    }
}

pub fn is_lesser(judged: &JudgedProblem, attempt: &Attempt) -> bool {
    !judged.best_of(attempt.author).is_some_and(|best| std::ptr::eq(best, attempt))
}
