//! Why input is refused.

use std::{fmt, io};

/// Why a program stops early: input that it refuses, or output that it cannot write.
///
/// ```
/// # use dice_core::input::Error;
/// assert_eq!(Error::refuse("no goal").to_string(), "no goal");
/// ```
#[derive(Debug)]
pub struct Error(pub(super) Kind);

#[derive(Debug)]
pub(super) enum Kind {
    Input(String),
    Output(io::Error),
}

/// A value, or why there is none.
///
/// ```
/// # use dice_core::input::{Lines, Result, Size};
/// fn area(text: &str) -> Result<usize> {
///     proconio::input! { from Lines::new(text.as_bytes()), size: Size }
///     Ok(size?.map_or(0, |(height, width)| height * width))
/// }
/// assert_eq!(area("3 4").unwrap(), 12);
/// assert_eq!(area("3").unwrap_err().to_string(), "expected two positive numbers, found \"3\"");
/// ```
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Refuses the line that was read last. O(length of the cause).
    ///
    /// ```
    /// # use dice_core::input::Error;
    /// assert_eq!(Error::refuse(format!("{} dice", 0)).to_string(), "0 dice");
    /// ```
    pub fn refuse(cause: impl Into<String>) -> Error {
        Error(Kind::Input(cause.into()))
    }
}

/// A failed write. Failed reads are the business of [`Lines`](super::Lines).
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error(Kind::Output(error))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Kind::Input(cause) => f.write_str(cause),
            Kind::Output(error) => write!(f, "cannot write the output: {error}"),
        }
    }
}

impl std::error::Error for Error {}
