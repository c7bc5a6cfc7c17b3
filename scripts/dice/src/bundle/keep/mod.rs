//! Decides which nodes of the tree the bundle needs.
//!
//! No name is resolved. A word in kept code keeps every item of that name that it could mean, so
//! whatever hid or overrode something in the source does so in the bundle. The price is some dead
//! code: with `Itertools` in scope, a slice's `.join()` also brings in itertools' method.
//!
//! Starting from `main`, `reach` keeps nodes until no more are needed. `uses` records the words of
//! the kept code, and `unnamed` covers impls and macro calls, which no word names. `refusals`
//! checks each kept node for what cannot work in one file. `standard` spares the tested libraries
//! some code that only the standard library's names would keep.

mod pruning;
mod reach;
mod refusals;
mod standard;
mod unnamed;
mod uses;

pub use pruning::Pruning;
pub use reach::needed_from;
