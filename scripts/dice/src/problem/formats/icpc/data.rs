//! A package's `data/`: its cases, and the settings that each inherits from its groups.

use super::flags::rules_of_flags;
use crate::base::{files, terminal};
use crate::problem::cases::{Case, CaseSettings};
use crate::problem::formats::audit::{self, Audit, Doubt};
use crate::problem::formats::yaml::{Document, Table};
use crate::problem::{Constants, Problem};
use anyhow::Result;
use std::path::{Path, PathBuf};

const JUDGED_GROUPS: [&str; 2] = ["sample", "secret"];
/// A group's settings, in the legacy format and in the current one.
const GROUP_FILES: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
/// The groups that test the jury's own validators and tools.
const HARMLESS_GROUPS: &[&str] = &[
    "invalid_input",
    "invalid_inputs",
    "invalid_answer",
    "invalid_answers",
    "invalid_output",
    "invalid_outputs",
    "valid_output",
    "valid_outputs",
    "bad",
    "testing_tool_test",
];
/// What follows a case's name in the files that show it in a statement, or describe it.
const HARMLESS_ENDINGS: &[&str] = &[
    ".interaction",
    ".in.statement",
    ".ans.statement",
    ".in.download",
    ".ans.download",
    ".hint",
    ".desc",
];
const HARMLESS_KEYS: &[&str] = &[
    "input_validator_args",
    "input_validator_flags",
    "input_visualizer_args",
    "output_visualizer_args",
    "full_feedback",
    "hint",
    "description",
    "on_reject",
    "max_score",
    "score_aggregation",
    "require_pass",
    "accept_score",
    "reject_score",
    "range",
    "scoring",
];

struct Walk<'a> {
    data: PathBuf,
    constants: &'a Constants,
    /// The `validator_flags` of `problem.yaml`, which come before any group's.
    problems_flags: Vec<String>,
    /// Whether the flags were written for a validator of the package's own.
    has_own_validator: bool,
    audit: &'a mut Audit,
    cases: Vec<Case>,
    /// The groups that the walk is inside, with links followed.
    open_groups: Vec<PathBuf>,
}

pub fn read(problem: &mut Problem, problems_flags: Vec<String>, audit: &mut Audit) -> Result<()> {
    let data = problem.folder.join("data");
    let checks = &problem.check_settings;
    let mut walk = Walk {
        data: data.clone(),
        constants: &problem.source_rules.constants,
        problems_flags,
        has_own_validator: checks.lacks_its_validator || !checks.checkers.is_empty(),
        audit,
        cases: Vec::new(),
        open_groups: Vec::new(),
    };
    let initial =
        CaseSettings { validator_flags: walk.problems_flags.clone(), ..Default::default() };
    let shared = walk.settings_of_group(&data, initial)?;
    for entry in files::entries(&data)? {
        let name = files::name(&entry);
        if JUDGED_GROUPS.contains(&name.as_str()) {
            walk.group(&entry, shared.clone())?;
        } else if !HARMLESS_GROUPS.contains(&name.as_str()) && !GROUP_FILES.contains(&name.as_str())
        {
            walk.audit.leftover(&data, &entry);
        }
    }
    problem.other_cases_settings = walk.settings_of_group(&data.join("secret"), shared)?;
    problem.own_cases = walk.cases;
    Ok(())
}

impl Walk<'_> {
    fn group(&mut self, folder: &Path, inherited: CaseSettings) -> Result<()> {
        let real = folder.canonicalize().ok().filter(|real| !self.open_groups.contains(real));
        let Some(real) = real else {
            terminal::warn(&format!("skipped the broken link {}", files::shown(folder)));
            return Ok(());
        };
        self.open_groups.push(real);
        let settings = self.settings_of_group(folder, inherited)?;
        for entry in files::entries(folder)? {
            let extension = files::extension(&entry);
            if !entry.exists() || entry.is_dir() && extension != "files" {
                self.group(&entry, settings.clone())?;
            } else if extension == "in" {
                self.case(entry, settings.clone())?;
            } else {
                self.account_for(&entry);
            }
        }
        self.open_groups.pop();
        Ok(())
    }

    fn case(&mut self, input: PathBuf, inherited: CaseSettings) -> Result<()> {
        let own_file = Document::read(&input.with_extension("yaml"), &Constants::default())?;
        let mut settings = self.overlay(inherited, own_file.table()?)?;
        settings.files = Some(input.with_extension("files")).filter(|folder| folder.is_dir());
        self.cases.push(Case { settings, ..Case::new(&self.data, input)? });
        Ok(())
    }

    /// Accounts for an entry of a group that is neither an input nor a group.
    fn account_for(&mut self, entry: &Path) {
        let name = files::name(entry);
        if GROUP_FILES.contains(&name.as_str()) {
            return;
        }
        if ["ans", "out", "yaml", "files"].contains(&files::extension(entry)) {
            // A sample may exist only for the statement.
            let mut inputs = ["in", "interaction", "in.statement"].into_iter();
            if !inputs.any(|extension| entry.with_extension(extension).exists()) {
                self.audit.name(entry, Doubt::NoInput);
            }
        } else if !HARMLESS_ENDINGS.iter().any(|ending| name.ends_with(ending))
            && !audit::is_harmless(entry)
        {
            self.audit.leftover(&self.data, entry);
        }
    }

    fn settings_of_group(&self, folder: &Path, inherited: CaseSettings) -> Result<CaseSettings> {
        GROUP_FILES.iter().try_fold(inherited, |settings, name| {
            self.overlay(settings, Document::read(&folder.join(name), self.constants)?.table()?)
        })
    }

    /// What `table` states takes the place of what is inherited.
    fn overlay(&self, mut settings: CaseSettings, table: Table) -> Result<CaseSettings> {
        if let Some(arguments) = table.words("args")? {
            settings.arguments = arguments;
        }
        let legacy_flags = table.words("output_validator_flags")?;
        if let Some(flags) = table.words("output_validator_args")?.or(legacy_flags) {
            settings.validator_flags = [self.problems_flags.clone(), flags].concat();
        }
        let rules = rules_of_flags(&settings.validator_flags, self.has_own_validator);
        settings.fault_in_flags = rules.clone().err();
        settings.token_rules = rules.unwrap_or_default();
        warn_of_a_grader(&table)?;
        table.name_other_keys(HARMLESS_KEYS);
        Ok(settings)
    }
}

/// A grader turns the cases' verdicts into the submission's, and may forgive a failure.
fn warn_of_a_grader(table: &Table) -> Result<()> {
    const FORGIVING: [&str; 4] =
        ["custom", "always_accept", "accept_if_any_accepted", "ignore_sample"];
    for key in ["grading", "grader_flags"] {
        let words = table.words(key)?.unwrap_or_default();
        if let Some(word) = words.iter().find(|word| FORGIVING.contains(&word.as_str())) {
            let doubt = format!("`{key}: {word}` has no effect, so every case must pass");
            terminal::warn(&table.error(&doubt).to_string());
        }
    }
    Ok(())
}
