//! The generator that makes inputs, and the reference that makes their answers.

use super::kit::Kit;
use crate::base::{files, terminal, Checkout};
use crate::judging::{jury, CaseRunner, Rules};
use crate::language::{BuiltSolution, Program, Recipe};
use crate::problem::cases::Case;
use crate::problem::{Mode, Problem};
use anyhow::{bail, Context, Result};
use std::path::{Path, PathBuf};
use std::rc::Rc;

// The flags that stress.sh and compare.sh share.
#[derive(clap::Args)]
#[command(next_help_heading = "Made-up inputs")]
pub struct MakerFlags {
    /// A program that prints an input for the seed in its argument [default: the problem's kit]
    #[arg(long, value_name = "FILE")]
    pub generator: Option<PathBuf>,
    /// A solution to trust: a file, or one of the workspace by its name [default: the problem's
    /// kit, or a package's accepted submission]
    #[arg(long, value_name = "FILE|NAME")]
    pub reference: Option<PathBuf>,
}

pub struct Makers {
    pub generator: Maker,
    /// There is none if the problem's checks need no answer.
    pub reference: Option<Maker>,
}

/// The kit, or a program in its place.
pub enum Maker {
    Kit(Rc<Kit>),
    Other(Box<Program>),
}

impl Makers {
    /// `tested` is the solution that they are for, which must not be its own reference.
    pub fn build(
        checkout: &Checkout,
        problem: &Problem,
        rules: &Rules,
        flags: &MakerFlags,
        tested: Option<&Path>,
    ) -> Result<Makers> {
        let generator = match &flags.generator {
            Some(chosen) => {
                Maker::Other(build_chosen(checkout, chosen, &Recipe::default())?.into())
            }
            None => {
                let kit = Kit::build(checkout, problem)?.with_context(|| no_kit(problem))?;
                Maker::Kit(kit.into())
            }
        };
        let reference = match &flags.reference {
            _ if !rules.checks.need_answers() => None,
            Some(chosen) => {
                let recipe = Recipe::for_file(problem, chosen, Mode::Release);
                Some(Maker::Other(build_chosen(checkout, chosen, &recipe)?.into()))
            }
            None => Some(match &generator {
                Maker::Kit(kit) => Maker::Kit(kit.clone()),
                Maker::Other(_) => usual_reference(checkout, problem, tested)?,
            }),
        };
        Ok(Makers { generator, reference })
    }

    /// `size` runs from 0 to 100. Only a kit heeds it.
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

fn build_chosen(checkout: &Checkout, chosen: &Path, recipe: &Recipe) -> Result<Program> {
    let name = chosen.to_string_lossy();
    let solution = match !chosen.is_file() && checkout.target(&name)?.is_some() {
        true => BuiltSolution::of_workspace(checkout, &name, recipe)?,
        false => BuiltSolution::of_file(checkout, chosen, recipe)?,
    };
    solution.required()
}

/// The kit, or else the first accepted submission that builds here.
fn usual_reference(checkout: &Checkout, problem: &Problem, tested: Option<&Path>) -> Result<Maker> {
    if let Some(kit) = Kit::build(checkout, problem)? {
        return Ok(Maker::Kit(kit.into()));
    }
    for submission in problem.submissions.iter().filter(|submission| submission.is_accepted()) {
        if tested.is_some_and(|tested| files::are_same(tested, &submission.path)) {
            continue;
        }
        let built = jury::build_one(checkout, problem, submission)?;
        if let Some(program) = built.and_then(|entrant| entrant.solution.program.ok()) {
            terminal::notice(&format!("the reference is the jury's {}", submission.name));
            return Ok(Maker::Other(program.into()));
        }
    }
    bail!(
        "{} has no kit and no other accepted submission that runs here. Give a solution to trust \
         with --reference",
        problem.name
    )
}

fn no_kit(problem: &Problem) -> String {
    let has_accepted = problem.submissions.iter().any(|submission| submission.is_accepted());
    let flags = if has_accepted { "--generator" } else { "both --generator and --reference" };
    format!("{} has no kit to make inputs; give {flags}", problem.name)
}
