//! What a problem is: a `problem.toml`, an ICPC package or bare cases.

mod load;
mod overrides;
mod package;
mod settings;

pub use load::Problem;
pub use overrides::Overrides;
pub use package::Package;
pub use settings::{CheckerSettings, Protocol, Settings};
