//! Whose fault it is when an interactive run goes wrong.

use crate::base::verdict::{Outcome, Verdict};
use crate::run::Conversation;

/// The outcome of a dialogue. When one side fails the other soon fails too, so the verdict is for
/// the first.
///
/// `ruling` is what the interactor said. `own_fault` is the solution's crash or the limit that it
/// passed, if any.
pub fn blame(conversation: &Conversation, ruling: Outcome, own_fault: Option<Outcome>) -> Outcome {
    let Some(own_fault) = own_fault else { return ruling };
    if conversation.interactor_ended_first {
        return if ruling.is_accepted() { own_fault } else { ruling };
    }
    let was_waiting =
        own_fault.verdict == Verdict::Tle && conversation.solution.usage.was_mostly_waiting();
    if !was_waiting {
        return own_fault;
    }
    if conversation.interactor.usage.was_stopped {
        return ruling;
    }
    let hint = "both sides were waiting: did it flush its output?";
    Outcome::new(Verdict::Tle, format!("{hint} It is {}", own_fault.detail))
}
