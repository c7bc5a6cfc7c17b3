//! Why input is refused.

use std::{fmt, io};

/// Why a program stops early: input that it refuses, or output that it cannot write.
///
/// ```
/// # use dice_core::input::{Error, Lines, Result};
/// fn side_of_square(lines: &mut Lines<&[u8]>) -> Result<usize> {
///     let (height, width) = lines.sides()?;
///     if height != width {
///         return Err(Error::refuse("the board is not square"));
///     }
///     Ok(height)
/// }
///
/// let mut lines = Lines::new("\n3 4\n".as_bytes());
/// let side = side_of_square(&mut lines);
/// assert_eq!(lines.locate(side).unwrap_err().to_string(), "line 2: the board is not square");
/// ```
#[derive(Debug)]
pub struct Error(pub(super) Kind);

#[derive(Debug)]
pub(super) enum Kind {
    Input(String),
    Output(io::Error),
}

/// A value, or the [`Error`] that stops the program.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Refuses the line that was read last. O(length of the cause).
    pub fn refuse(cause: impl Into<String>) -> Error {
        Error(Kind::Input(cause.into()))
    }
}

/// Returns a refusal, whose cause is formatted as by `format!`.
macro_rules! refuse {
    ($($cause:tt)*) => {
        return Err(Error::refuse(format!($($cause)*)))
    };
}

/// Takes the error for a failed write, so that `writeln!(out, ..)?` works. A failed read never
/// comes this way, because [`Lines`](super::Lines) reports it as a refusal.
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

/// The start of `line`, in quotes and with control characters escaped, to show in a message.
pub fn quote(line: &str) -> String {
    let start: String = line.chars().take(40).collect();
    let ellipsis = if start.len() < line.len() { "..." } else { "" };
    format!("{start:?}{ellipsis}")
}
