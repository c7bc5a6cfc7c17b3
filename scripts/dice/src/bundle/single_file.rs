//! The steps for a language other than Rust. The file goes as it is, or with its headers in it.

use super::request::{kib, Bundle, Purpose, Recipient, Request};
use crate::base::{encoding, files, terminal, text, Rejected};
use crate::bundle::headers::{Headers, OneFile};
use crate::commands::trial::Trial;
use crate::language::{name_on_aoj, BuiltSolution, CannotRun, CompileError, Recipe, Source};
use crate::problem::Mode;
use crate::settings::Settings;
use anyhow::{anyhow, bail, Context, Result};
use std::path::PathBuf;

const JUDGED_ALONE: &str = "It was judged alone, as the judge will get it: without your flags, \
    the files beside it, or your paths for headers and modules.";

/// A file on its way to its online judge.
struct Job<'a> {
    request: &'a Request<'a>,
    source: Source,
    /// The file's content. It is read once, so that a later save changes nothing.
    saved: Vec<u8>,
    recipe: Recipe,
}

/// The one file, and its build unless nothing needs that.
type Draft = (OneFile, Option<BuiltSolution>);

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
        saved: files::read(file)?,
        recipe: Recipe {
            online_judge: recipient.known.clone(),
            settings: Some(settings.clone()),
            ..for_problem.unwrap_or_default()
        },
    };

    let (one_file, solution) = job.make_and_build()?;
    if one_file.text.is_none() && str::from_utf8(&encoding::decode(&job.saved)).is_err() {
        terminal::warn(
            "the file is not UTF-8; in what is sent, each byte that does not fit becomes U+FFFD",
        );
    }
    let text = job.text_of(&one_file);
    let limit = recipient.online_judge().size_limit_kib * 1024;
    if text.len() > limit {
        let (size, limit) = (kib(text.len()), kib(limit));
        terminal::warn(&format!("the bundle takes {size}, which is over the limit of {limit}"));
    }
    if let Some(solution) = solution.as_ref().filter(|_| request.verifies) {
        job.verify(solution)?;
    }
    let program = solution.and_then(|solution| solution.program.ok());
    Ok(Bundle {
        text,
        file_name: files::name(file),
        language_on_aoj: name_on_aoj(language, program.as_ref()),
        destination: recipient.destination,
    })
}

impl Job<'_> {
    /// Makes the one file and builds it. Which headers a source includes may depend on the
    /// standard, so they have to be chosen under the one that compiles it.
    fn make_and_build(&self) -> Result<Draft> {
        let first = self.make(None).or_else(|error| self.without_preprocessor(error))?;
        let built = self.build(&first)?;
        let (Some(chosen_under), Some(solution)) = (&first.standard, &built) else {
            return Ok((first, built));
        };
        match &solution.program {
            Ok(program) if program.standard == *chosen_under => Ok((first, built)),
            Ok(program) => {
                let needed = program.standard.clone();
                let second =
                    self.make(Some(&needed)).or_else(|error| self.without_preprocessor(error))?;
                if second.text == first.text {
                    return Ok((second, built));
                }
                let cause = format!(
                    "it compiles as {needed}, but not with the headers that it then includes. \
                     Choose a standard with -std in your flags."
                );
                self.if_it_compiles(second)?.ok_or_else(|| anyhow!(self.refusal(cause)))
            }
            Err(_) => {
                let standards = self.source.language.standards.iter();
                let others = standards.filter(|standard| standard.name != *chosen_under);
                let remade = others.filter_map(|standard| self.make(Some(&standard.name)).ok());
                for other in remade.filter(|other| other.text != first.text) {
                    if let Some(made) = self.if_it_compiles(other)? {
                        return Ok(made);
                    }
                }
                Ok((first, built))
            }
        }
    }

    /// `one_file` and its build, if it compiles under the standard that it was made under.
    fn if_it_compiles(&self, one_file: OneFile) -> Result<Option<Draft>> {
        let built = self.build(&one_file)?;
        let program = built.as_ref().and_then(|solution| solution.program.as_ref().ok());
        let agrees = program.map(|program| &program.standard) == one_file.standard.as_ref();
        Ok(agrees.then_some((one_file, built)))
    }

    /// Inlines the headers that the judge lacks, if the language has headers.
    fn make(&self, standard: Option<&str>) -> Result<OneFile> {
        let Job { source, saved, recipe, request } = self;
        let one_file = Headers { source, saved, recipe }.inline(standard)?;
        let headers = one_file.headers.iter().map(PathBuf::as_path);
        request.protect(headers)?;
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
        bail!(self.refusal_to_compile(&failed.complaint().unwrap_or_default()))
    }

    /// Builds the very text that will be given out, alone. A text that is to be sent is built even
    /// if it is not to be verified, since only a compiler can tell which standard it needs.
    fn build(&self, one_file: &OneFile) -> Result<Option<BuiltSolution>> {
        let has_a_choice = self.source.language.standards.len() > 1;
        let is_needed =
            self.request.verifies || self.request.purpose == Purpose::Send && has_a_choice;
        if !is_needed {
            return Ok(None);
        }
        let folder = tempfile::tempdir().context("cannot make a scratch folder")?;
        let copy = folder.path().join(files::name(self.source.main()));
        files::write(&copy, self.text_of(one_file).as_bytes())?;
        match BuiltSolution::of_file(&copy, &one_file.recipe_alone(&self.recipe)) {
            Ok(solution) => Ok(Some(BuiltSolution { name: self.name(), ..solution })),
            Err(_) if !self.request.verifies => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn verify(&self, solution: &BuiltSolution) -> Result<()> {
        let Request { problem, overrides, solution: file, purpose, .. } = *self.request;
        let Ok(program) = &solution.program else {
            bail!(self.refusal_to_compile(&solution.complaint().unwrap_or_default()));
        };
        let report = match problem {
            Some(problem) => {
                let file = Some(file);
                Trial { problem, solution, file, overrides, is_a_replay: false }
                    .before_submitting()?
            }
            None => {
                terminal::notice(crate::bundle::verify::NOT_JUDGED);
                None
            }
        };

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

    fn text_of(&self, one_file: &OneFile) -> String {
        let as_it_is = || String::from_utf8_lossy(&encoding::decode(&self.saved)).into();
        one_file.text.clone().unwrap_or_else(as_it_is)
    }

    /// The file as it was typed.
    fn name(&self) -> String {
        self.request.solution.to_string_lossy().into()
    }

    fn refusal_to_compile(&self, complaint: &str) -> Rejected {
        self.refusal(format!("{complaint}\nThe judge's verdict would be CE."))
    }

    fn refusal(&self, cause: String) -> Rejected {
        Rejected(format!("{cause}\nNothing was {}. {JUDGED_ALONE}", self.request.purpose))
    }
}
