//! From a folder to a problem.
//!
//! Each of the [`formats`] has one reader, and every reader gives the same [`Problem`]. Nothing
//! above this folder knows how a format spells anything.
//!
//! A reader accounts for each key and each file that it meets. It uses it, or it knows that it
//! cannot bear on a verdict, or it names it: in an error if a verdict would surely be affected,
//! in a warning if one might be, and otherwise in a note.

pub mod cases;
mod chosen_cases;
mod constants;
pub mod contest;
mod description;
mod formats;
pub mod layouts;
pub mod new_cases;
pub mod posted;

pub mod online_place;
mod overrides;
mod profile;

mod select;
mod submission;

pub mod zipped;

pub use crate::base::tokens::TokenRules;
pub use constants::Constants;
pub use description::{
    CheckSettings, ComparisonKind, Format, NamedFiles, OwnLimits, Problem, Profile, Protocol,
    SourceRules, Stated, TimeMargin,
};
pub use formats::{
    checkers_named_in, editors_page, has_editors_cases, has_settings, is_a_package, ProblemToml,
};
pub use overrides::{Mode, Overrides};
pub use submission::{Expectation, Requirement, Submission};
