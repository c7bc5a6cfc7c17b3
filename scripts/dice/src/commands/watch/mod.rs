//! `dice test --watch`: judge, wait for a save, and judge again.
//!
//! [`interest`] knows which files matter, and [`saves`] waits for them.

mod interest;
mod saves;

use crate::base::files;
use crate::base::inputs::Moment;
use crate::base::terminal::{self, tell};
use anyhow::{ensure, Result};
use saves::Saves;

use crate::commands::test::{Judged, Options, Plan};
use std::path::{Path, PathBuf};

/// What lasts from one pass to the next.
struct Session {
    saves: Saves,
    /// The input of the case that failed last.
    last_failure: Option<PathBuf>,
}

/// Goes on until a signal ends it. Only a call that is wrong from the start is an error, since the
/// next save may mend any later fault.
pub fn run(options: &Options) -> Result<bool> {
    ensure!(
        options.case.as_deref() != Some(Path::new("-")),
        "--watch cannot read standard input again for each run; save the case in a file"
    );
    let mut session = Session { saves: Saves::start()?, last_failure: None };
    let mut plan = Ok(Plan::of(options)?);
    loop {
        if let Err(error) = plan.and_then(|plan| session.judge(plan, options)) {
            terminal::report_error(&error);
        }
        if !session.saves.has_come() {
            tell!("Waiting for a save. Ctrl-C ends this.");
        }
        let saved = session.saves.next()?;
        tell!("\n--- {} has changed ---", files::shown(&saved));
        plan = Plan::of(options);
    }
}

impl Session {
    /// Makes one pass. A save on the way ends it after the current case.
    fn judge(&mut self, mut plan: Plan, options: &Options) -> Result<()> {
        for task in &mut plan.tasks {
            task.cases.sort_by_key(|case| Some(&case.input) != self.last_failure.as_ref());
        }
        self.saves.interest.add_plan(&plan, options.case.as_deref());
        self.saves.follow_interest();

        let started = Moment::now()?;
        let judged = plan.judge(&mut || !self.saves.has_come_in_a_pass())?;
        let cases = plan.tasks.iter().flat_map(|task| &task.cases);
        let Judged { solutions, results } = judged;
        if results.len() == cases.clone().count() || !self.saves.has_come_in_a_pass() {
            plan.conclude(&results);
        }
        let failed = cases.zip(&results).find(|(_, result)| result.outcome.verdict.is_failure());
        if let Some((case, _)) = failed {
            self.last_failure = Some(case.input.clone());
        }

        let newly_known = self.saves.interest.add_used(plan.file, &solutions);
        self.saves.follow_interest();
        self.saves.catch_up(newly_known, started);
        Ok(())
    }
}
