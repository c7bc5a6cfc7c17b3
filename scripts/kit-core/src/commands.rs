//! The command line that every kit has. `testcases/README.md` describes it.

use crate::Dataset;
use dice_core::input::{self, Result, Stdin};
use fastrand::Rng;
use std::process::ExitCode;

const USAGE: &str =
    "usage: generate SEED SIZE | heaviest SEED | answer | smaller | trace | mistakes | wrong MISTAKE";

/// A kit's `main`.
pub fn main<D: Dataset>() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    input::run(|lines, out| {
        for text in output_of::<D>(&arguments, lines)? {
            writeln!(out, "{text}")?;
        }
        Ok(())
    })
}

/// The texts that a command prints, each followed by a line end.
fn output_of<D: Dataset>(arguments: &[&str], lines: &mut Stdin) -> Result<Vec<String>> {
    // `locate` also refuses input that a kit's parser saw end early, at an unreadable line.
    let mut read = || D::parse(lines).and_then(|datasets| lines.locate(Ok(datasets)));
    Ok(match *arguments {
        ["generate", seed, size] => {
            let mut rng = Rng::with_seed(number(seed));
            let size = number(size).min(100) as usize;
            vec![D::format(&D::generate(&mut rng, size))]
        }
        ["heaviest", seed] => {
            let mut rng = Rng::with_seed(number(seed));
            vec![D::format(&D::heaviest(&mut rng))]
        }
        ["answer"] => read()?.iter().map(|dataset| dataset.trace().answer).collect(),
        ["smaller"] => {
            smaller_inputs(&read()?).iter().map(|input| json(&D::format(input))).collect()
        }
        ["trace"] => read()?.iter().map(trace_with_input).collect(),
        ["mistakes"] => D::MISTAKES.iter().map(ToString::to_string).collect(),
        ["wrong", mistake] if D::MISTAKES.contains(&mistake) => {
            read()?.iter().map(|dataset| dataset.wrong_answer(mistake)).collect()
        }
        _ => exit_with_usage(),
    })
}

/// A dataset's trace as JSON, with one more field: the `input` that has that dataset alone.
fn trace_with_input<D: Dataset>(dataset: &D) -> String {
    let mut trace = serde_json::json!(dataset.trace());
    trace["input"] = D::format(std::slice::from_ref(dataset)).into();
    json(&trace)
}

/// The boldest come first: each dataset alone, then the input without each dataset, and then the
/// input with one dataset made smaller.
fn smaller_inputs<D: Dataset>(datasets: &[D]) -> Vec<Vec<D>> {
    let replacing = |at: usize, new: &[D]| [&datasets[..at], new, &datasets[at + 1..]].concat();
    let mut inputs = Vec::new();
    if datasets.len() > 1 {
        inputs.extend(datasets.iter().map(|dataset| vec![dataset.clone()]));
        inputs.extend((0..datasets.len()).map(|at| replacing(at, &[])));
    }
    for (at, dataset) in datasets.iter().enumerate() {
        inputs.extend(dataset.smaller().into_iter().map(|smaller| replacing(at, &[smaller])));
    }
    inputs
}

fn number(argument: &str) -> u64 {
    argument.parse().unwrap_or_else(|_| {
        eprintln!("error: the argument {argument:?} is not a whole number of 0 or more");
        exit_with_usage()
    })
}

fn exit_with_usage() -> ! {
    eprintln!("{USAGE}");
    std::process::exit(2)
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("strings and traces can always be written as JSON")
}
