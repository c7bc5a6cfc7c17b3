//! One program on one case.

use super::blame::blame;
use super::breach::breach;
use super::check::{ensure_nonsense_fails, CheckerFiles, CheckerProgram};
use super::rules::Rules;
use crate::base::difference::Account;
use crate::base::limits::Limits;
use crate::base::verdict::{Outcome, Verdict};
use crate::base::{encoding, files, terminal, text};
use crate::language::Program;
use crate::problem::cases::Case;
use crate::problem::Protocol;
use crate::run::{Conversation, GivenFile, Interactor, Job, Run, Runner};
use anyhow::{bail, Context, Result};
use std::ffi::OsString;
use std::path::Path;

/// The file in which the validator of a multi-pass problem leaves the input of the next pass.
const NEXT_PASS: &str = "nextpass.in";
const NO_INPUT: &str = "/dev/null";

pub struct CaseRunner<'a> {
    pub runner: Runner,
    rules: &'a Rules,
    /// The limits that decide the verdict of the program that is being run.
    limits: Limits,
    /// The time at which a run is TLE, however long the rules would let it go on.
    pub most_seconds: f64,
    /// How many times the time limit a run may take. Above 1, its time shows whether a TLE
    /// was a near miss.
    pub overrun: f64,
    /// Whether an outcome has all of the solution's standard error, and not only its end.
    pub keeps_all_stderr: bool,
}

impl<'a> CaseRunner<'a> {
    pub fn start(rules: &'a Rules) -> Result<CaseRunner<'a>> {
        Ok(CaseRunner {
            runner: Runner::start()?,
            rules,
            limits: rules.limits,
            most_seconds: f64::INFINITY,
            overrun: 1.0,
            keeps_all_stderr: false,
        })
    }

    pub fn run_case(&mut self, program: &Program, case: &Case) -> Result<Outcome> {
        self.limits = self.rules.limits_for(program);
        self.limits.time_seconds = self.limits.time_seconds.min(self.most_seconds);
        let outcome = self.run_passes(program, case)?;
        if program.was_edited() {
            return self.run_passes(program, case);
        }
        Ok(outcome)
    }

    /// What a generator prints. It has no business failing.
    pub fn generate(&mut self, generator: &Program, arguments: &[OsString]) -> Result<Vec<u8>> {
        let job =
            Job { has_callers_variables: true, ..generator.job(arguments, Limits::GENEROUS)? };
        let run = self.runner.run(job, NO_INPUT.as_ref())?;
        self.ensure_it_ran(&run, generator)?;
        Ok(encoding::normalise(run.output))
    }

    /// The answer to a case according to a solution that is trusted, and may well be slow.
    pub fn answer_of(&mut self, reference: &Program, case: &Case) -> Result<Vec<u8>> {
        let given = self.files_for_checkers(case)?;
        let job = self.solutions_job(reference, case, &given, Limits::GENEROUS)?;
        let Some(interactor) = &self.rules.checks.interactor else {
            let run = self.run_alone(job, &given)?;
            self.ensure_it_ran(&run, reference)?;
            return Ok(encoding::normalise(run.output));
        };
        let conversation = self.converse(job, interactor, case, &given)?;
        self.ensure_it_ran(&conversation.solution, reference)?;
        files::read_saved(&given.output)
    }

    /// Runs every pass, of which an ordinary problem has one. The time and the memory are the most
    /// of any.
    fn run_passes(&mut self, program: &Program, case: &Case) -> Result<Outcome> {
        let mut given = self.files_for_checkers(case)?;
        ensure_nonsense_fails(&self.rules.checks, &mut self.runner, &given, self.limits)?;
        let mut outcome = self.run_pass(program, case, &given)?;
        let Some(most_passes) = self.rules.checks.most_passes else { return Ok(outcome) };

        let next_input = given.feedback.join(NEXT_PASS);
        let mut passes = 1;
        while next_input.exists() && outcome.is_accepted() && passes < most_passes {
            passes += 1;
            given.input = given.output.with_file_name(NEXT_PASS);
            std::fs::rename(&next_input, &given.input)
                .with_context(|| files::cannot("move", &next_input))?;
            let earlier = outcome;
            outcome = self.run_pass(program, case, &given)?;
            outcome.seconds = outcome.seconds.max(earlier.seconds);
            outcome.memory_bytes = outcome.memory_bytes.max(earlier.memory_bytes);
        }
        if next_input.exists() && outcome.is_accepted() {
            outcome.verdict = Verdict::Je;
            outcome.detail = format!("the validator asks for more than {most_passes} passes");
        } else if next_input.exists() && outcome.verdict == Verdict::Wa {
            outcome.verdict = Verdict::Je;
            outcome.detail = "the validator rejects it, and yet asks for another pass".into();
        } else if !outcome.is_accepted() {
            outcome.detail = format!("in pass {passes}, {}", outcome.detail);
        }
        Ok(outcome)
    }

    fn run_pass(
        &mut self,
        program: &Program,
        case: &Case,
        given: &CheckerFiles,
    ) -> Result<Outcome> {
        let time_seconds = self.limits.time_seconds * self.overrun;
        let job =
            self.solutions_job(program, case, given, Limits { time_seconds, ..self.limits })?;
        let mut outcome;
        let run;
        if let Some(interactor) = &self.rules.checks.interactor {
            let conversation = self.converse(job, interactor, case, given)?;
            let ruling = interactor.ruling(&conversation.interactor, &given.feedback);
            let own_fault = breach(&conversation.solution, program, self.limits);
            outcome = blame(&conversation, ruling, own_fault);
            if outcome.is_accepted() {
                outcome = self.check_interactors_file(case, given, outcome)?;
            }
            outcome.evidence.dialogue = Some(conversation.transcript);
            run = conversation.solution;
        } else {
            run = self.run_alone(job, given)?;
            outcome = match breach(&run, program, self.limits) {
                Some(breach) => breach,
                None => self.check_output(case, given, &run)?,
            };
        }
        outcome.warning.iter().for_each(|warning| terminal::warn(warning));
        outcome.seconds = run.usage.seconds;
        outcome.memory_bytes = run.usage.memory_bytes;
        outcome.was_cut_off = run.usage.was_stopped;
        outcome.evidence.stderr = run.stderr;
        outcome.evidence.is_output_cut = run.usage.passed_output_limit.is_some();
        outcome.evidence.has_printed = run.usage.output_bytes > 0;
        // The output of an AC is never shown, and those of many cases add up.
        if !outcome.is_accepted() {
            self.runner.ensure_room()?;
            record_output(&mut outcome, case, run.output)?;
        }
        Ok(outcome)
    }

    fn solutions_job(
        &self,
        program: &Program,
        case: &Case,
        given: &CheckerFiles,
        limits: Limits,
    ) -> Result<Job> {
        let arguments: Vec<OsString> = case.settings.arguments.iter().map(From::from).collect();
        let mut job = program.job(&arguments, limits)?;
        job.keeps_all_stderr = self.keeps_all_stderr;
        if let Some(folder) = &case.settings.files {
            job.given_files.extend(GivenFile::all_in(folder)?);
        }
        // An interactive solution talks on its standard streams, whatever files the problem names.
        if self.rules.checks.interactor.is_none() {
            let named = &self.rules.named_files;
            let input_file = |name: &String| GivenFile {
                original: given.input.clone().into(),
                name: name.into(),
            };
            job.given_files.extend(named.input.as_ref().map(input_file));
            job.output_file = named.output.clone();
        }
        Ok(job)
    }

    fn run_alone(&mut self, job: Job, given: &CheckerFiles) -> Result<Run> {
        let stdin = match self.rules.named_files.input {
            Some(_) => Path::new(NO_INPUT),
            None => &given.input,
        };
        self.runner.run(job, stdin)
    }

    fn converse(
        &mut self,
        job: Job,
        interactor: &CheckerProgram,
        case: &Case,
        given: &CheckerFiles,
    ) -> Result<Conversation> {
        files::write(&given.output, b"")?;
        let partner = Interactor {
            job: interactor.job(given, &case.settings.validator_flags, self.limits)?,
            accepting_status: interactor.accepting_status(),
            waits_for_exit: interactor.protocol == Protocol::Icpc,
        };
        self.runner.converse(job, partner)
    }

    fn check_output(&mut self, case: &Case, given: &CheckerFiles, run: &Run) -> Result<Outcome> {
        let checks = &self.rules.checks;
        if let Some(name) = self.rules.named_files.output.as_ref().filter(|_| run.lacks_output_file)
        {
            let detail = format!("it did not write {name}, which this problem has for its output");
            return Ok(Outcome::new(Verdict::Wa, detail));
        }
        if case.answer.is_none() && checks.need_answers() {
            return Ok(unchecked());
        }
        if checks.checkers.is_empty() {
            return checks.comparison.compare(&case.settings, &given.answer, &run.output);
        }
        files::write(&given.output, &run.output)?;
        self.run_checkers(case, given)
    }

    /// The checkers' ruling on the file of a testlib interactor, which may only write down what it
    /// heard. With no checker, the interactor's own `ruling` stands.
    fn check_interactors_file(
        &mut self,
        case: &Case,
        given: &CheckerFiles,
        ruling: Outcome,
    ) -> Result<Outcome> {
        if self.rules.checks.checkers.is_empty() {
            let has_written = !files::read_end(&given.output)?.trim().is_empty();
            let warning =
                "the interactor wrote a file for a checker to judge. There is no checker, \
                           so that file goes unchecked; give both --interactor and --checker";
            return Ok(Outcome { warning: has_written.then(|| warning.into()), ..ruling });
        }
        match case.answer {
            Some(_) => self.run_checkers(case, given),
            None => Ok(unchecked()),
        }
    }

    /// The ruling of the first that does not accept, or else of the last.
    fn run_checkers(&mut self, case: &Case, given: &CheckerFiles) -> Result<Outcome> {
        let mut ruling = Outcome::accepted();
        for (index, checker) in self.rules.checks.checkers.iter().enumerate() {
            if index > 0 {
                given.clear_feedback()?;
            }
            let job = checker.job(given, &case.settings.validator_flags, self.limits)?;
            ruling = checker.ruling(&self.runner.run(job, &given.output)?, &given.feedback);
            if !ruling.is_accepted() {
                break;
            }
        }
        Ok(ruling)
    }

    fn ensure_it_ran(&self, run: &Run, program: &Program) -> Result<()> {
        self.runner.ensure_room()?;
        if let Some(failure) = breach(run, program, Limits::GENEROUS) {
            bail!("{}\n{}", failure.detail, text::indent(&text::tail(run.stderr.as_bytes(), 10)));
        }
        if run.lacks_output_file {
            bail!("it did not write the file that this problem has for its output");
        }
        Ok(())
    }

    fn files_for_checkers(&self, case: &Case) -> Result<CheckerFiles> {
        let given = CheckerFiles::prepare(case, &self.runner.scratch_file("checker"))?;
        let checks = &self.rules.checks;
        if checks.interactor.is_some() || !checks.checkers.is_empty() {
            given.clear_feedback()?;
        }
        Ok(given)
    }
}

/// Adds what the solution printed on `case` to the evidence of an outcome that is not AC. A checker
/// gives no account of an output that it rejects, so that is made here.
fn record_output(outcome: &mut Outcome, case: &Case, output: Vec<u8>) -> Result<()> {
    let evidence = &mut outcome.evidence;
    evidence.output = encoding::normalise(output);
    let lacks_account = outcome.verdict == Verdict::Wa && evidence.account.is_none();
    if lacks_account && evidence.dialogue.is_none() && !evidence.output.is_empty() {
        let expected = case.expected()?;
        evidence.account = expected.and_then(|it| Account::without_rules(&it, &evidence.output));
    }
    Ok(())
}

fn unchecked() -> Outcome {
    Outcome::new(Verdict::Unchecked, "there is no expected output")
}
