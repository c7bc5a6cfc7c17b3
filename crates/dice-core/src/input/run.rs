//! Standard input and output, and the exit status.

use super::error::{Error, Kind, Result};
use super::lines::Lines;
use std::io::{self, BufReader, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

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
    lines.is_typed = io::stdin().is_terminal();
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
