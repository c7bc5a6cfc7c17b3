//! The steps for a language other than Rust. The file goes as it is, or with its headers in it.

use super::request::{lone_copy, Bundle, Purpose, Recipient, Request};
use crate::base::{encoding, files, terminal, text, Rejected};
use crate::bundle::headers::{Headers, OneFile};
use crate::language::{demanded_name, name_on_aoj};
use crate::language::{BuiltSolution, CannotRun, CompileError, Recipe, Source};
use crate::problem::Mode;
use crate::settings::Settings;
use anyhow::{bail, Context, Result};
use std::path::PathBuf;

const JUDGED_ALONE: &str = "It was judged alone, as the judge will get it: without your flags, \
    your variables, the files beside it, or your paths for headers and modules.";

/// A file on its way to its online judge.
struct Job<'a> {
    request: &'a Request<'a>,
    source: Source,
    recipe: Recipe,
}

pub fn bundle(request: &Request) -> Result<Bundle> {
    let file = request.solution;
    request.protect(std::iter::once(file))?;
    let settings = Settings::near(file)?;
    let unknown = || format!("{} is in no language that is known", files::shown(file));
    let language = settings.languages.of(file).with_context(unknown)?;
    let recipient = Recipient::find(&settings, request.overrides, request.problem)?;
    let for_problem = request.problem.map(|problem| Recipe::for_solution(problem, Mode::Release));
    let job = Job {
        request,
        source: Source::of_file(file, language.clone())?,
        recipe: Recipe {
            online_judge: Some(recipient.judge.clone()),
            settings: Some(settings.clone()),
            ..for_problem.unwrap_or_default()
        },
    };

    // The file is read once, so that a later save changes nothing.
    let saved = &files::read(file)?;
    let one_file = job.inline_headers(saved, recipient.most_bytes())?;
    let text = one_file.text.clone().unwrap_or_else(|| as_utf8(saved));
    recipient.check_size(&text, request.purpose)?;
    let solution = job.build_alone(&text, &one_file)?;
    match &solution {
        Some(solution) if request.verifies => job.verify(solution)?,
        _ => job.name_modules_left_behind(),
    }

    let program = solution.and_then(|solution| solution.program.ok());
    let demanded_name = demanded_name(language, &text);
    let Recipient { judge, mut destination, .. } = recipient;
    let has_a_choice = job.recipe.profile_for(language).standards.len() > 1 && !judge.set_up_varies;
    if let Some(program) = program.as_ref().filter(|_| has_a_choice) {
        destination += &format!(", as {}", program.standard);
    }
    if let Some(name) = demanded_name.as_ref().filter(|_| judge.file_stem.is_none()) {
        destination += &format!(", under the name {name}");
    }
    Ok(Bundle {
        text,
        file_name: demanded_name.unwrap_or(files::name(file)),
        language_on_aoj: name_on_aoj(language, program.as_ref()),
        destination,
    })
}

fn as_utf8(saved: &[u8]) -> String {
    String::from_utf8(encoding::decode(saved)).unwrap_or_else(|not_utf8| {
        terminal::warn(
            "the file is not UTF-8; in what is sent, each byte that does not fit becomes U+FFFD",
        );
        String::from_utf8_lossy(not_utf8.as_bytes()).into()
    })
}

impl Job<'_> {
    /// Inlines the headers that the judge lacks, if the language has headers.
    fn inline_headers(&self, saved: &[u8], most_bytes: usize) -> Result<OneFile> {
        let Job { source, recipe, request } = self;
        let inlined = Headers { source, saved, recipe, most_bytes }.inline();
        let one_file = inlined.or_else(|error| self.without_preprocessor(error))?;
        request.protect(one_file.headers.iter().map(PathBuf::as_path))?;
        Ok(one_file)
    }

    /// Decides what an `error` of the inlining means. A file that cannot be preprocessed here can
    /// still go as it is, if it need not be verified.
    fn without_preprocessor(&self, error: anyhow::Error) -> Result<OneFile> {
        let compile_error = error.downcast_ref::<CompileError>();
        if !self.request.verifies && (compile_error.is_some() || error.is::<CannotRun>()) {
            let cause = compile_error.map_or_else(|| error.to_string(), CompileError::gist);
            let cause = text::visible(&cause);
            terminal::warn(&format!("no header was inlined, and the file goes as it is: {cause}"));
            return Ok(OneFile::default());
        }
        let failed = BuiltSolution { name: self.name(), program: Err(error.downcast()?) };
        bail!(self.refusal_to_compile(&failed))
    }

    /// Builds the very `text` that will be given out. One that is to be sent is built even if it is
    /// not to be verified, since only a compiler can tell which standard it needs.
    fn build_alone(&self, text: &str, one_file: &OneFile) -> Result<Option<BuiltSolution>> {
        let has_a_choice = self.source.language.standards.len() > 1;
        let is_needed =
            self.request.verifies || self.request.purpose == Purpose::Send && has_a_choice;
        if !is_needed {
            return Ok(None);
        }
        let (_folder, copy) = lone_copy(&self.source, &self.recipe, text.as_bytes())?;
        match BuiltSolution::of_file(&copy, &one_file.recipe_alone(&self.recipe)) {
            Ok(solution) => Ok(Some(BuiltSolution { name: self.name(), ..solution })),
            Err(_) if !self.request.verifies => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn verify(&self, solution: &BuiltSolution) -> Result<()> {
        let Request { problem, solution: file, purpose, .. } = *self.request;
        let Ok(program) = &solution.program else { bail!(self.refusal_to_compile(solution)) };
        let report = self.request.judge(solution, problem, Some(file))?;
        if let Some(helper) = program.helpers.first() {
            let helper = files::shown(helper);
            bail!(self.refusal(format!("it uses {helper}, which the judge will lack.")));
        }
        if let Some(report) = report {
            let file = files::shown(file);
            bail!(Rejected(format!(
                "{file} fails its cases, so nothing was {purpose}:\n{report}\n{JUDGED_ALONE}"
            )));
        }
        Ok(())
    }

    /// Warns of the team's modules that a script imports, since no run will show that they are
    /// missing.
    fn name_modules_left_behind(&self) {
        let script = Some(self.source.main()).filter(|_| self.source.language.is_interpreted());
        let built =
            script.and_then(|it| BuiltSolution::of_file(it, &self.recipe).ok()?.program.ok());
        let modules = built.iter().flat_map(|program| &program.helpers);
        terminal::warn_about(modules.map(|it| files::shown(it)), "is imported, but is not sent");
    }

    /// The file as it was typed.
    fn name(&self) -> String {
        self.request.solution.to_string_lossy().into()
    }

    fn refusal_to_compile(&self, failed: &BuiltSolution) -> Rejected {
        let complaint = failed.complaint().unwrap_or_default();
        self.refusal(format!("{complaint}\nThe judge's verdict would be CE."))
    }

    fn refusal(&self, cause: String) -> Rejected {
        Rejected(format!("{cause}\nNothing was {}. {JUDGED_ALONE}", self.request.purpose))
    }
}
