//! One module for each script, and what they share: their [`entry`] point, the reading of their
//! [`operands`], and the [`trial`] of one solution, which bundle.sh and submit.sh make too.

pub mod compare;
pub mod contest;
pub mod entry;
pub mod new;
pub mod operands;
pub mod run;
pub mod show;
pub mod stress;
pub mod test;
pub mod trial;
