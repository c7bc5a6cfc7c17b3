//! What gives a verdict, an author and a name the same look all over the page.

use crate::base::text;
use crate::base::verdict::Verdict;
use crate::judging::contest::{Attempt, Author, JudgedProblem};

/// The number of members' colours in `templates/page.css`. For further members they repeat.
pub const MEMBER_COLOURS: usize = 8;

/// A name that may be too long for its place.
pub struct Name {
    pub whole: String,
    /// The name with its middle cut out if need be, since names often differ only at one end.
    pub short: String,
}

impl Name {
    /// A name whose short form has about `most` characters.
    pub fn of(name: &str, most: usize) -> Name {
        Name { whole: text::visible(name), short: text::visible(&text::clip_middle(name, most)) }
    }
}

/// The CSS class that colours a verdict.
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

/// Whether another of its author's attempts did better than this one.
pub fn is_lesser(judged: &JudgedProblem, attempt: &Attempt) -> bool {
    !judged.best_of(attempt.author).is_some_and(|best| std::ptr::eq(best, attempt))
}
