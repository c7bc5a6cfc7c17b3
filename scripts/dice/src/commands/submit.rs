//! The flags of `dice submit`, and the order of its steps.

use crate::base::limits::Positive;
use crate::base::terminal::{say, tell};
use crate::base::{files, project, terminal, text, units};
use crate::bundle::{bundle, Bundle, Purpose, Request};
use crate::locate;
use crate::online::submit::api::{self, Api};
use crate::online::submit::ctrl_c::CtrlCMessage;
use crate::online::submit::outcome::Outcome;
use crate::online::submit::send::{
    send, where_to_look, Delivery, Submission, FATE_IS_UNKNOWN, NOT_SUBMITTED,
};
use crate::online::submit::wait::Pending;
use crate::online::{aoj, http};
use crate::problem::{Overrides, Problem};
use crate::settings::online_judge::AOJ;
use crate::source::kinds;
use anyhow::{anyhow, ensure, Context, Result};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

const LONGEST_REQUEST: Duration = Duration::from_secs(30);
const SHORTEST_DELAY: Duration = Duration::from_millis(20);
const VERDICT_IS_UNKNOWN: &str = "the judge took the submission, but its verdict is unknown";

/// Judge a solution here, submit it to Aizu Online Judge, and wait for the verdict
#[derive(clap::Args)]
#[command(after_help = "It asks for your AOJ login, unless AOJ_ID and AOJ_PASSWORD are set.\n\
    For a problem of any other judge, it writes the file to submit and says where to paste it.\n\n\
    Examples: dice submit a.cpp\n          dice submit traveling-cube team/a.cpp")]
pub struct Options {
    /// A name in testcases/, or the path of a problem's folder, such as ./a. A source file alone
    /// will do if its name or its folder tells the problem
    #[arg(value_name = "PROBLEM|FILE")]
    problem: String,
    /// The solution's source file [default: the problem's own crate]
    file: Option<PathBuf>,
    /// AOJ's name for the language, such as C++17 or PyPy3 [default: what compiled it here]
    #[arg(long, value_name = "NAME")]
    language: Option<String>,
    /// Put the file on the clipboard too
    #[arg(long)]
    copy: bool,
    /// Submit without asking first
    #[arg(long)]
    yes: bool,
    /// Submit without judging it here first
    #[arg(long)]
    no_verify: bool,
    /// The address of the judge's API
    #[arg(long, value_name = "URL", default_value = api::BASE_URL, value_parser = http::parse_base_url)]
    base_url: String,
    /// The pause between two requests for the verdict
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = http::parse_delay)]
    delay: Duration,
    /// How long to wait for the verdict
    #[arg(long, value_name = "SECONDS", default_value = "120")]
    timeout: Positive,
    /// Print the outcome as JSON, and nothing else on standard output
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "Judging it here")]
    overrides: Overrides,
}

impl Options {
    /// Whether `--judge` has the file made for a judge other than AOJ, so that it must not go
    /// there.
    fn is_for_another_judge(&self) -> bool {
        self.overrides.judge.as_ref().is_some_and(|name| !name.eq_ignore_ascii_case(AOJ))
    }

    fn timeout(&self) -> Duration {
        Duration::from_secs_f64(self.timeout.0)
    }
}

pub fn run(options: &Options) -> Result<bool> {
    let (problem, file) = locate::operands(&options.problem, options.file.as_deref())?;
    let problem = problem.under(&options.overrides)?;
    let mut api = Api::new(&options.base_url, options.timeout().min(LONGEST_REQUEST))?;
    let source = prepare(&problem, file, options)?;
    if !problem.online_place.is_on_aoj() || options.is_for_another_judge() {
        write_for_pasting(&problem, file, &source, options)?;
        return Ok(true);
    }
    if options.copy {
        source.copy(None)?;
    }

    let language =
        options.language.as_ref().or(source.language_on_aoj.as_ref()).context(
            "the settings do not give AOJ's name for this language; give --language NAME",
        )?;
    let submission =
        Submission { problem_id: aoj::problem_id(&problem)?, language, source_code: &source.text };
    let plan = format!(
        "{} ({}, {language}) goes to {}, as problem {}: {}",
        file.map_or(problem.name.clone(), files::shown),
        units::size(source.text.len() as u64),
        api.site(),
        submission.problem_id,
        problem.title
    );
    tell!("{}", text::visible(&plan));
    if !options.yes && !is_confirmed()? {
        tell!("Nothing was sent.");
        return Ok(false);
    }
    api.ensure_logged_in().context("nothing was sent")?;

    let outcome = submit_and_wait(&mut api, &submission, options)?;
    if options.json {
        outcome.print_json();
    } else {
        outcome.print();
    }
    Ok(outcome.verdict == Some("AC"))
}

/// The bundle of `file`, or else of the problem's own crate. It has passed the local cases, unless
/// the options skip that.
fn prepare(problem: &Problem, file: Option<&Path>, options: &Options) -> Result<Bundle> {
    if file.is_none() {
        problem.ensure_own_solution()?;
    }
    let request = Request {
        solution: file.unwrap_or(Path::new(&problem.name)),
        problem: Some(problem),
        overrides: &options.overrides,
        verifies: !options.no_verify,
        output: None,
        purpose: Purpose::Send,
    };
    bundle(&request)
}

fn submit_and_wait(api: &mut Api, submission: &Submission, options: &Options) -> Result<Outcome> {
    // A caller of `--json` gets the page to look at even when there is no verdict.
    let no_verdict = |what_is_known: String, page: &str| {
        if options.json {
            Outcome { url: Some(page.into()), ..Outcome::default() }.print_json();
        }
        anyhow!("{what_is_known}. {}", where_to_look(page))
    };

    let ctrl_c = CtrlCMessage::install(NOT_SUBMITTED)?;
    let token = match send(api, submission, &ctrl_c)? {
        Delivery::Taken { token } => token,
        Delivery::Unknown { cause } => {
            return Err(no_verdict(format!("{FATE_IS_UNKNOWN}: {cause}"), &api.submissions_page()))
        }
    };
    let mut pending = Pending::new(api, submission, token);
    ctrl_c.set(&format!("{VERDICT_IS_UNKNOWN}. {}", where_to_look(&pending.page)));
    tell!("Submitted as {}. It will be listed on {}", text::visible(api.user()), pending.page);

    let outcome = pending.wait(api, options.delay.max(SHORTEST_DELAY), options.timeout());
    outcome.map_err(|cause| no_verdict(format!("{VERDICT_IS_UNKNOWN}: {cause:#}"), &pending.page))
}

fn is_confirmed() -> Result<bool> {
    ensure!(
        std::io::stdin().is_terminal(),
        "there is no terminal to ask at, so nothing was sent; give --yes"
    );
    terminal::print_aside(format_args!("Submit it? [y/N] "));
    let mut answer = String::new();
    std::io::stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}

fn write_for_pasting(
    problem: &Problem,
    solution: Option<&Path>,
    source: &Bundle,
    options: &Options,
) -> Result<()> {
    let folder = match project::root() {
        Some(root) => root.join("target/submit"),
        None => problem.folder_beside(solution).join(kinds::TO_SEND),
    };
    // These files can be made again, so Git is told to pass over them.
    files::write(&folder.join(".gitignore"), b"*\n")?;
    let file = folder.join(&problem.name).join(&source.file_name);
    files::write(&file, source.text.as_bytes())?;
    let advice = format!(
        "Only AOJ can be submitted to from here. Paste {} on {}",
        files::shown(&file),
        source.destination
    );
    if options.json {
        let outcome = Outcome {
            url: problem.online_place.url.clone(),
            file: Some(file.to_string_lossy().into()),
            ..Outcome::default()
        };
        outcome.print_json();
        tell!("{advice}");
    } else {
        say!("{advice}");
    }
    if options.copy {
        source.copy(Some(&file))?;
    }
    Ok(())
}
