//! Reads input as people save it, and refuses the rest with the line and the cause.
//!
//! proconio's own sources panic on bad bytes, know no lines and, in release builds, wait for the
//! end of the file. [`Lines`] is a source whose tokens are whole lines, and the readers here give
//! a [`Result`]. A reader knows only the cause of an [`Error`]; [`run`] adds the line.
//!
//! ```
//! use dice_core::input::{Lines, Rows, Size};
//! use proconio::input;
//!
//! let mut lines = Lines::new("\u{feff}2 3\r\n\r\n. # .\r\n...".as_bytes());
//! input! { from &mut lines, size: Size }
//! let (height, width) = size?.unwrap();
//! input! { from &mut lines, board: with Rows::new(height, width, ".", "#") }
//! assert_eq!(board?.1, [dice_core::Cell::new(0, 1)]);
//! # Ok::<(), dice_core::input::Error>(())
//! ```

mod lines;
mod readers;

pub use self::lines::Lines;
pub use self::readers::{Letters, Rows, Size};

use std::fmt;
use std::io::{self, BufReader, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

/// Why a program stops early: input that it refuses, or output that it cannot write.
///
/// ```
/// # use dice_core::input::Error;
/// assert_eq!(Error::refuse("no goal").to_string(), "no goal");
/// ```
#[derive(Debug)]
pub struct Error(Kind);

#[derive(Debug)]
enum Kind {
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

/// A failed write. Failed reads are the business of [`Lines`].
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

/// The lines of standard input, as [`run`] hands them out.
///
/// ```
/// # use dice_core::input::{self, Stdin};
/// fn nothing_is_wrong(lines: &Stdin) -> bool {
///     lines.locate(Ok(())).is_ok()
/// }
/// input::run(|lines, _| Ok(assert!(nothing_is_wrong(lines))));
/// ```
pub type Stdin = Lines<BufReader<io::StdinLock<'static>>>;

/// Runs `solve` on standard input and buffered standard output.
///
/// On an error it writes out the answers so far, prints `error: line N: cause` and gives exit
/// status 2. A closed output pipe is no error.
///
/// ```
/// # use dice_core::input::{run, Error};
/// # use std::process::ExitCode;
/// assert_eq!(run(|_lines, out| Ok(writeln!(out, "YES")?)), ExitCode::SUCCESS);
/// assert_eq!(run(|_lines, _out| Err(Error::refuse("no goal"))), ExitCode::from(2));
/// ```
pub fn run(solve: impl FnOnce(&mut Stdin, &mut dyn Write) -> Result<()>) -> ExitCode {
    let mut lines = Lines::new(BufReader::with_capacity(1 << 15, io::stdin().lock()));
    // Someone typing at a terminal wants each answer at once.
    let capacity = if io::stdout().is_terminal() { 0 } else { 1 << 13 };
    let mut out = BufWriter::with_capacity(capacity, io::stdout().lock());
    let solved = solve(&mut lines, &mut out);
    let flushed = out.flush().map_err(Error::from);
    match lines.locate(solved).and(flushed) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error(Kind::Output(error))) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            // With standard error closed too, the status is all there is to give.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::from(2)
        }
    }
}
