//! stress.sh: find an input that a solution gets wrong, and make it small.

use crate::cases::Case;
use crate::judging::{Attempt, Judge};
use crate::kit::Kit;
use crate::language::Program;
use crate::problem::{Overrides, Problem};
use crate::project::{Mode, Project};
use crate::solution::Solution;
use crate::terminal::{say, tell};
use crate::verdict::Verdict;
use crate::{draw, files, report, terminal, text, units};
use anyhow::{bail, ensure, Context, Result};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// After this long, shrinking settles for what it has. A solution that hangs would take hours.
const SHRINK_TIME: Duration = Duration::from_secs(20);

/// Find a small input that a solution gets wrong
#[derive(clap::Parser)]
#[command(bin_name = "scripts/stress.sh")]
pub struct Options {
    /// A folder of testcases/
    problem: String,
    /// The solution to test [default: the project's own]
    file: Option<PathBuf>,
    /// The seed of the first input; each later input takes the next
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u64).range(1..))]
    runs: u64,
    /// Where to save a failing input, with FILE.out beside it [default: under target/stress/]
    #[arg(short, long, value_name = "FILE.in")]
    output: Option<PathBuf>,
    /// A program that prints an input for the seed in its argument, instead of the kit's
    #[arg(long, value_name = "FILE")]
    generator: Option<PathBuf>,
    /// A solution to trust, instead of the kit's
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
}

/// The kit, or a program of the caller's in its place.
enum Helper<'a> {
    Kit(&'a Kit),
    Own(Program),
}

struct Search<'a> {
    judge: Judge,
    solution: Program,
    reference: Helper<'a>,
    /// Holds the input that is being tried.
    file: PathBuf,
}

struct Failure {
    input: Vec<u8>,
    expected: Vec<u8>,
    attempt: Attempt,
}

pub fn run(project: &Project, options: &Options) -> Result<bool> {
    let problem = Problem::load(project, &options.problem)?;
    let is_input = |path: &PathBuf| path.extension().is_some_and(|end| end == "in");
    ensure!(options.output.as_ref().is_none_or(is_input), "the file after -o must end in .in");
    let needs_kit = options.generator.is_none() || options.reference.is_none();
    let kit = if needs_kit { Kit::build(project, &problem)? } else { None };
    let helper = |file: &Option<PathBuf>| match (file, &kit) {
        (Some(file), _) => Solution::build(project, &problem.name, Some(file), Mode::Release)?
            .required()
            .map(Helper::Own),
        (None, Some(kit)) => Ok(Helper::Kit(kit)),
        (None, None) => bail!("{} has no kit; give both --generator and --reference", problem.name),
    };
    let (generator, reference) = (helper(&options.generator)?, helper(&options.reference)?);
    let solution = Solution::build(project, &problem.name, options.file.as_deref(), Mode::Release)?;
    if let Some(complaint) = solution.complaint() {
        tell!("{complaint}");
        return Ok(false);
    }
    let (name, solution) = (solution.name.clone(), solution.required()?);

    let judge = Judge::start(problem.limits)?;
    let file = judge.runner.scratch_file("tried.in");
    let mut search = Search { judge, solution, reference, file };
    let Some((seed, mut failure)) = search.first_failure(&generator, options)? else {
        say!("No difference on {}.", units::count(options.runs as usize, "input"));
        return Ok(true);
    };
    let (number, verdict) =
        (seed.wrapping_sub(options.seed) + 1, report::coloured(failure.attempt.judged.verdict));
    say!("{verdict} for {} on input {number} (seed {seed}).", text::visible(&name));
    let mut pictures = Vec::new();
    if let Helper::Kit(kit) = generator {
        failure = search.shrink(kit, failure)?;
        files::write(&search.file, &failure.input)?;
        pictures = kit.traces(&search.file)?;
    }

    let Failure { input, expected, attempt: Attempt { judged, output, .. } } = &failure;
    for (title, content) in [("Input", input), ("Expected", expected), ("Got", output)] {
        let lines = if content.is_empty() { "(nothing)".into() } else { text::head(content, 40) };
        say!("\n{title}:\n{}", text::indent(&lines));
    }
    say!("\n{verdict}: {}", judged.detail);
    pictures.iter().for_each(|trace| say!("\n{}", draw::terminal(trace)));
    let saved = match &options.output {
        Some(path) => path.clone(),
        None => project.output("stress")?.join(&problem.name).join(format!("seed-{seed}.in")),
    };
    let newline: &[u8] = if expected.is_empty() { b"" } else { b"\n" };
    let answer = [expected, newline].concat();
    files::write_together(&[(&saved.with_extension("out"), &answer), (&saved, input)])?;
    say!("\nsaved: {}, with its .out", files::shown(&saved));
    say!(
        "{}",
        report::replay(
            project,
            &problem.name,
            options.file.as_deref(),
            &saved,
            &Overrides::default()
        )
    );
    Ok(false)
}

impl Search<'_> {
    /// The first failure, with its seed.
    fn first_failure(
        &mut self,
        generator: &Helper,
        options: &Options,
    ) -> Result<Option<(u64, Failure)>> {
        let bar = terminal::progress(options.runs as usize, "inputs");
        for run in bar.wrap_iter(0..options.runs) {
            let seed = options.seed.wrapping_add(run);
            // Most inputs are small, where mistakes show just as well and cost less.
            let size = 100.0 * (run as f64 / (options.runs - 1).max(1) as f64).powi(4);
            let input = match generator {
                Helper::Kit(kit) => kit.generate(seed, size as u64)?,
                Helper::Own(program) => {
                    let made = self.judge.trusted(
                        program,
                        &[seed.to_string().into()],
                        "/dev/null".as_ref(),
                    );
                    [
                        made.with_context(|| format!("seed {seed}: the generator failed"))?,
                        vec![b'\n'],
                    ]
                    .concat()
                }
            };
            if let Some(failure) =
                self.attempt(input).map_err(|error| error.context(format!("seed {seed}")))?
            {
                return Ok(Some((seed, failure)));
            }
        }
        Ok(None)
    }

    fn attempt(&mut self, input: Vec<u8>) -> Result<Option<Failure>> {
        files::write(&self.file, &input)?;
        let expected = match &self.reference {
            Helper::Kit(kit) => kit.answer(&self.file)?,
            Helper::Own(program) => {
                self.judge.trusted(program, &[], &self.file).context("the reference failed")?
            }
        };
        files::write(&self.file.with_extension("out"), &[&expected[..], b"\n"].concat())?;
        let case = Case { name: String::new(), input: self.file.clone() };
        let attempt = self.judge.judge(&self.solution, &case)?;
        Ok((attempt.judged.verdict != Verdict::Ac).then_some(Failure { input, expected, attempt }))
    }

    /// Takes any smaller input that fails the same way, until the kit offers none that does.
    fn shrink(&mut self, kit: &Kit, mut failure: Failure) -> Result<Failure> {
        let (started, original) = (Instant::now(), failure.input.len());
        let mut resume = 0;
        'smaller: loop {
            files::write(&self.file, &failure.input)?;
            let offers = kit.smaller(&self.file)?;
            // The offers before the last one taken have just failed, so they go last.
            for index in (resume..offers.len()).chain(0..resume.min(offers.len())) {
                if started.elapsed() > SHRINK_TIME {
                    terminal::notice("shrinking ran out of time, so a smaller input may fail too");
                    break 'smaller;
                }
                let attempt = self.attempt(format!("{}\n", offers[index]).into_bytes())?;
                if let Some(smaller) = attempt
                    .filter(|new| new.attempt.judged.verdict == failure.attempt.judged.verdict)
                {
                    (failure, resume) = (smaller, index);
                    continue 'smaller;
                }
            }
            break;
        }
        if failure.input.len() < original {
            say!("Shrunk from {original} to {} bytes.", failure.input.len());
        }
        Ok(failure)
    }
}
