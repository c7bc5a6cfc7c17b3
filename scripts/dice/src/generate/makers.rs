//! The generator that makes inputs, and the reference that makes their answers.

use super::kit::Kit;
use crate::base::{files, terminal};
use crate::judging::{jury, CaseRunner, Rules};
use crate::language::{BuiltSolution, Program, Recipe};
use crate::locate;
use crate::problem::cases::Case;
use crate::problem::{Mode, Problem};
use crate::source::Tool;
use anyhow::{bail, Context, Result};
use std::path::{Path, PathBuf};

// The flags that `dice stress` and `dice compare` share.
#[derive(clap::Args)]
#[command(next_help_heading = "Made-up inputs")]
pub struct MakerFlags {
    /// A program that prints an input for the seed in its argument [default: for `stress`, one
    /// like a_gen.py beside the solution; or the problem's kit]
    #[arg(long, value_name = "FILE")]
    pub generator: Option<PathBuf>,
    /// A solution to trust: a file, or one of the workspace by its name [default: for stress, one
    /// like a_brute.py beside the solution; or the problem's kit, or a package's accepted
    /// submission]
    #[arg(long, value_name = "FILE|NAME")]
    pub reference: Option<PathBuf>,
}

/// The two programs that make up a case.
pub struct Makers {
    pub generator: Maker,
    /// What makes the answers. There is none if the problem's checks need no answer.
    pub reference: Option<Maker>,
}

/// The kit, or a program in its place.
pub enum Maker {
    Kit(Box<Kit>),
    Other(Box<Program>),
}

impl Makers {
    /// Finds and builds both. `tested` is the solution that they are for. They may lie beside it,
    /// and it must not be its own reference.
    pub fn build(
        problem: &Problem,
        rules: &Rules,
        flags: &MakerFlags,
        tested: Option<&Path>,
    ) -> Result<Makers> {
        let generator = match chosen(problem, Tool::Generator, flags.generator.as_deref(), tested)?
        {
            Some(file) => Maker::Other(build_chosen(&file, &Recipe::default())?.into()),
            None => {
                Maker::Kit(Kit::build(problem)?.with_context(|| no_kit(problem, tested))?.into())
            }
        };
        let reference = rules
            .checks
            .need_answers()
            .then(|| Maker::reference(problem, flags.reference.as_deref(), tested));
        Ok(Makers { generator, reference: reference.transpose()? })
    }

    /// The input for `seed`. `size` runs from 0 to 100, and only a kit heeds it.
    pub fn input(&self, case_runner: &mut CaseRunner, seed: u64, size: u64) -> Result<Vec<u8>> {
        match &self.generator {
            Maker::Kit(kit) => kit.generate(seed, size),
            Maker::Other(program) => {
                let mut input = case_runner
                    .generate(program, &[seed.to_string().into()])
                    .context("the generator failed")?;
                input.push(b'\n');
                Ok(input)
            }
        }
    }

    /// The reference's answer to `input`, normalised.
    pub fn answer(
        &self,
        case_runner: &mut CaseRunner,
        problem: &Problem,
        input: &[u8],
    ) -> Result<Option<Vec<u8>>> {
        self.reference.as_ref().map(|it| it.answer(case_runner, problem, input)).transpose()
    }
}

impl Maker {
    /// The solution to trust: the one `given`, the one beside `tested`, or the problem's own.
    pub fn reference(
        problem: &Problem,
        given: Option<&Path>,
        tested: Option<&Path>,
    ) -> Result<Maker> {
        let Some(file) = chosen(problem, Tool::Reference, given, tested)? else {
            return usual_reference(problem, tested);
        };
        Ok(Maker::Other(
            build_chosen(&file, &Recipe::for_file(problem, Some(&file), Mode::Release))?.into(),
        ))
    }

    /// Its answer to `input`, normalised.
    pub fn answer(
        &self,
        case_runner: &mut CaseRunner,
        problem: &Problem,
        input: &[u8],
    ) -> Result<Vec<u8>> {
        let case =
            problem.adopt(Case::save(&case_runner.runner.scratch_file("made.in"), input, None)?);
        match self {
            Maker::Kit(kit) => kit.answer(&case.input),
            Maker::Other(program) => {
                case_runner.answer_of(program, &case).context("the reference failed")
            }
        }
    }
}

/// The `tool` that is `given`, or else lies beside `tested`. One whose name does not tie it to the
/// problem may be left from another, so it gives way to what the problem has itself.
fn chosen(
    problem: &Problem,
    tool: Tool,
    given: Option<&Path>,
    tested: Option<&Path>,
) -> Result<Option<PathBuf>> {
    let (None, Some(tested)) = (given, tested) else { return Ok(given.map(PathBuf::from)) };
    let (role, has_its_own) = match tool {
        Tool::Generator => ("generator", problem.kit.is_some()),
        _ => ("reference", problem.kit.is_some() || has_accepted_submission(problem)),
    };
    let found = locate::tool_beside(tested, problem, tool, !has_its_own);
    let found = found.with_context(|| format!("choose the {role} with --{role}"))?;
    if let Some(file) = &found {
        terminal::notice(&format!("the {role} is {}", files::shown(file)));
    }
    Ok(found)
}

fn has_accepted_submission(problem: &Problem) -> bool {
    problem.submissions.iter().any(|submission| submission.is_accepted())
}

fn build_chosen(chosen: &Path, recipe: &Recipe) -> Result<Program> {
    let name = chosen.to_string_lossy();
    let solution = match !chosen.is_file() && crate::base::project::program(&name)?.is_some() {
        true => BuiltSolution::of_workspace(&name, recipe)?,
        false => BuiltSolution::of_file(chosen, recipe)?,
    };
    solution.required()
}

/// The kit, or else the first accepted submission that builds here.
fn usual_reference(problem: &Problem, tested: Option<&Path>) -> Result<Maker> {
    if let Some(kit) = Kit::build(problem)? {
        return Ok(Maker::Kit(kit.into()));
    }
    for submission in problem.submissions.iter().filter(|submission| submission.is_accepted()) {
        if tested.is_some_and(|tested| files::are_same(tested, &submission.path)) {
            continue;
        }
        let built = jury::build_one(problem, submission)?;
        if let Some(program) = built.and_then(|entrant| entrant.solution.program.ok()) {
            terminal::notice(&format!("the reference is the jury's {}", submission.name));
            return Ok(Maker::Other(program.into()));
        }
    }
    bail!(
        "{} has no kit and no other accepted submission that runs here. Give a solution to trust \
         with --reference{}",
        problem.name,
        or_beside(tested, "brute")
    )
}

fn no_kit(problem: &Problem, tested: Option<&Path>) -> String {
    let has_accepted = has_accepted_submission(problem);
    let flags = if has_accepted { "--generator" } else { "both --generator and --reference" };
    format!("{} has no kit to make inputs; give {flags}{}", problem.name, or_beside(tested, "gen"))
}

/// The end of a sentence that offers the other way to give a tool.
fn or_beside(tested: Option<&Path>, word: &str) -> String {
    let Some(tested) = tested else { return String::new() };
    let example = tested.with_file_name(format!("{}_{word}.py", files::stem(tested)));
    format!(", or write one in any language, named like {}", files::shown(&example))
}
