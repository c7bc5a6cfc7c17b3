//! From runs to verdicts.
//!
//! [`Rules`] hold the limits and the checker of one problem, and a [`CaseRunner`] applies them to
//! one case. [`suite`] takes one solution through all cases. [`race`] times several in turns,
//! and gives each a [`Scorecard`]. [`contest`] does that for every problem of a contest.

mod blame;
mod breach;
mod case;
pub mod check;
pub mod contest;
pub mod disagreement;
mod entrant;
mod expectation;
pub mod jury;
mod kept;
pub mod race;
mod rules;
mod scorecard;
mod settle;
mod side_by_side;
pub mod suite;
mod tally;
mod time_limit;

pub use breach::breach;
pub use case::CaseRunner;
pub use entrant::{Entrant, Skipped};
pub use rules::Rules;
pub use scorecard::Scorecard;
