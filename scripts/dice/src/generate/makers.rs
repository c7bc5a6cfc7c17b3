//! The generator that makes inputs, and the reference that makes their answers.

use super::beside::{Neighbours, Tie};
use super::kit::Kit;
use crate::base::{files, terminal};
use crate::judging::{jury, CaseRunner, Rules};
use crate::language::{BuiltSolution, Program, Recipe};
use crate::problem::cases::Case;
use crate::problem::tools::Tool;
use crate::problem::{Mode, Problem};
use anyhow::{bail, Context, Result};
use std::path::{Path, PathBuf};
use std::rc::Rc;

// The flags that stress.sh and compare.sh share.
#[derive(clap::Args)]
#[command(next_help_heading = "Made-up inputs")]
pub struct MakerFlags {
    /// A program that prints an input for the seed in its argument [default: for stress.sh, one
    /// like a_gen.py beside the solution; or the problem's kit]
    #[arg(long, value_name = "FILE")]
    pub generator: Option<PathBuf>,
    /// A solution to trust: a file, or one of the workspace by its name [default: for stress.sh,
    /// one like a_brute.py beside the solution; or the problem's kit, or a package's accepted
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
    Kit(Rc<Kit>),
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
        let choose = |tool, given: &Option<PathBuf>| match (given, tested) {
            (None, Some(tested)) => tool_beside(problem, tested, tool),
            _ => Ok(given.clone()),
        };
        let generator = match &choose(Tool::Generator, &flags.generator)? {
            Some(chosen) => Maker::Other(build_chosen(chosen, &Recipe::default())?.into()),
            None => {
                let kit = Kit::build(problem)?.with_context(|| no_kit(problem, tested))?;
                Maker::Kit(kit.into())
            }
        };
        if !rules.checks.need_answers() {
            return Ok(Makers { generator, reference: None });
        }
        let reference = match &choose(Tool::Reference, &flags.reference)? {
            Some(chosen) => {
                let recipe = Recipe::for_file(problem, chosen, Mode::Release);
                Some(Maker::Other(build_chosen(chosen, &recipe)?.into()))
            }
            None => Some(match &generator {
                Maker::Kit(kit) => Maker::Kit(kit.clone()),
                Maker::Other(_) => usual_reference(problem, tested)?,
            }),
        };
        Ok(Makers { generator, reference })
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
        let Some(reference) = &self.reference else { return Ok(None) };
        let case =
            problem.adopt(Case::save(&case_runner.runner.scratch_file("made.in"), input, None)?);
        match reference {
            Maker::Kit(kit) => kit.answer(&case.input).map(Some),
            Maker::Other(program) => {
                case_runner.answer_of(program, &case).context("the reference failed").map(Some)
            }
        }
    }
}

/// The generator or the reference beside `tested`. One whose name does not tie it to the problem
/// may be left from another, so it gives way to what the problem has itself.
fn tool_beside(problem: &Problem, tested: &Path, tool: Tool) -> Result<Option<PathBuf>> {
    let (role, has_its_own) = match tool {
        Tool::Generator => ("generator", problem.kit.is_some()),
        _ => ("reference", problem.kit.is_some() || has_accepted_submission(problem)),
    };
    let loosest = if has_its_own { Tie::Variant } else { Tie::Unnamed };
    let found = Neighbours::of(problem, tested)?.find(tool, loosest, &format!("--{role}"))?;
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
