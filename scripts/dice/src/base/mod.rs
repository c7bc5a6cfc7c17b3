//! What every other folder uses: the checkout, files, the terminal, text, units, verdicts and
//! limits.

pub mod checkout;
pub mod encoding;
mod errors;
pub mod evidence;
pub mod excerpt;
pub mod files;
pub mod fingerprint;
pub mod inputs;
pub mod limits;
pub mod mirror;
pub mod notes;
pub mod parallel;
pub mod shell;
pub mod store;
pub mod terminal;
pub mod text;
pub mod tokens;
// The kits write what this program reads, and it is packaged without their crate.
#[path = "../../assets/kit-core/trace.rs"]
pub mod trace;
pub mod units;
pub mod unzip;
pub mod verdict;

pub use checkout::Checkout;
pub use errors::Rejected;
