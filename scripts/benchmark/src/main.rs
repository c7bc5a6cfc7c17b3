//! Times the scripts as a user calls them. Every figure is a ratio from alternating runs.
//!
//! `scripts/tool.sh benchmark` times the judging of tiny cases and the search of a team's folder.
//! `scripts/tool.sh benchmark OTHER CONTEST TEAM` times a first board against another checkout's.

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const TINY_CASES: usize = 1000;
const RUNS: usize = 9;
/// The number of runs of a first board, which takes minutes.
const RUNS_OF_A_BOARD: usize = 1;

fn main() -> Result<()> {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    match &std::env::args_os().skip(1).map(PathBuf::from).collect_vec()[..] {
        [] => tiny_cases(&checkout).and_then(|()| search(&checkout)),
        [other, contest, team] => first_board(&checkout, other, contest, team),
        _ => bail!("give no arguments, or another checkout, a contest and a team"),
    }
}

fn tiny_cases(checkout: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    for number in 0..TINY_CASES {
        for extension in ["in", "out"] {
            write(&folder.path().join(format!("{number}.{extension}")), &format!("{number}\n"))?;
        }
    }
    let by_hand =
        r#"for f in "$0"/*.in; do /bin/cat <"$f" | cmp -s - "${f%.in}.out" || exit; done"#;
    compare(
        "test.sh on 1,000 tiny cases, against a shell loop",
        RUNS,
        || seconds_of(script(checkout, "test.sh").arg(folder.path()).arg("/bin/cat")),
        || seconds_of(Command::new("bash").args(["-c", by_hand]).arg(folder.path())),
    )
}

/// Times contest.sh on teams whose files fit no problem, so that the search is all that it does.
fn search(checkout: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let contest = folder.path().join("round");
    write(&contest.join("a-sum/1.in"), "")?;
    let team_of = |files: usize| folder.path().join(format!("team-{files}"));
    for files in [2000, 20_000] {
        for number in 0..files {
            let path = format!("member-{}/old-{}/x{number}.py", number % 3, number / 12);
            write(&team_of(files).join(path), "")?;
        }
    }
    let board =
        |files| seconds_of(script(checkout, "contest.sh").arg(&contest).arg(team_of(files)));
    compare(
        "a search of 20,000 files, against one of 2,000",
        RUNS,
        || board(20_000),
        || board(2000),
    )
}

fn first_board(checkout: &Path, other: &Path, contest: &Path, team: &Path) -> Result<()> {
    let board = |checkout: &Path| {
        seconds_of(script(checkout, "contest.sh").arg("--help"))?;
        for kept in ["target/solutions", "target/results"] {
            let _ = fs::remove_dir_all(checkout.join(kept));
        }
        seconds_of(script(checkout, "contest.sh").args([contest, team]))
    };
    let what = "the first board, against the other checkout's";
    compare(what, RUNS_OF_A_BOARD, || board(checkout), || board(other))
}

/// Prints the ratio of the median times of `ours` and `theirs`, which take turns.
fn compare(
    what: &str,
    runs: usize,
    ours: impl Fn() -> Result<f64>,
    theirs: impl Fn() -> Result<f64>,
) -> Result<()> {
    let both = (0..runs).map(|_| Ok((ours()?, theirs()?)));
    let (ours, theirs): (Vec<f64>, Vec<f64>) = both.collect::<Result<_>>()?;
    let [ours, theirs] = [ours, theirs].map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2]
    });
    println!("{:5.2}  {what} ({ours:.2} s and {theirs:.2} s)", ours / theirs);
    Ok(())
}

fn script(checkout: &Path, name: &str) -> Command {
    let mut command = Command::new(checkout.join("scripts").join(name));
    // Each checkout has to use its own builds.
    command.env_remove("CARGO_TARGET_DIR");
    command
}

fn seconds_of(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    let ending = command.output().with_context(|| format!("cannot start {command:?}"))?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(ending.status.success(), "{command:?}: {}", String::from_utf8_lossy(&ending.stderr));
    Ok(seconds)
}

fn write(file: &Path, content: &str) -> Result<()> {
    fs::create_dir_all(file.parent().context("a file has no folder")?)?;
    Ok(fs::write(file, content)?)
}
