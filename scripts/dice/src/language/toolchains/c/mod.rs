//! C and C++.

mod listing;
mod preprocessed;
mod whole_library;

pub use preprocessed::file_in_marker;
pub use whole_library::WHOLE_LIBRARY;

use crate::base::files;
use crate::base::inputs::Inputs;
use crate::language::compilation::Compilation;
use crate::language::program::Program;
use crate::language::toolchain::{Crash, Listing, Toolchain};
use crate::settings::Language;
use anyhow::Result;
use preprocessed::preprocess;
use std::path::PathBuf;

pub struct C;

impl Toolchain for C {
    fn serves(&self, language: &Language) -> bool {
        let has_a_preprocessor =
            language.preprocess.is_some() || language.compile_mentions("{precompiled}");
        has_a_preprocessor && !language.is_interpreted()
    }

    fn build(&self, compilation: &mut Compilation) -> Result<Program> {
        let mut headers = Vec::new();
        let build = compilation.build(|compilation| {
            offer_whole_library(compilation)?;
            let mut inputs = Inputs::default();
            match preprocess(compilation)? {
                Some(preprocessed) => {
                    inputs.add_setting(preprocessed.fingerprint);
                    headers = preprocessed.headers;
                    leave_out_included_sources(compilation, &headers);
                }
                None => inputs.add_unknown(),
            }
            Ok(inputs)
        })?;
        let mut program = compilation.compiled_program(build)?;
        program.helpers = compilation.helpers_among(headers);
        Ok(program)
    }

    fn list_includes(&self, compilation: &Compilation) -> Result<Option<Listing>> {
        listing::list(compilation)
    }

    fn has_flags_like_c(&self) -> bool {
        true
    }

    fn search_paths(&self) -> &'static [&'static str] {
        &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"]
    }

    /// Leaks are no fault in a contest. A failed assertion aborts, and should say where it was.
    fn debug_variables(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0"),
            ("UBSAN_OPTIONS", "print_stacktrace=1"),
        ]
    }

    fn read_crash(&self, stderr: &str, _: &[String]) -> Option<Crash> {
        let after =
            |mark: &str| Some(stderr.rsplit_once(mark)?.1.lines().next()?.trim_end_matches('\''));
        let exception = after("throwing an instance of '").or_else(|| after("exception of type "));
        let assertion = || stderr.rfind("Assertion ").map(|start| &stderr[start..]);
        exception.or_else(assertion).map(Crash::caused_by)
    }
}

fn offer_whole_library(compilation: &mut Compilation) -> Result<()> {
    if compilation.command.mentions("{precompiled}") {
        let flags = whole_library::header_flags(compilation)?;
        compilation.substitutions.set("precompiled", flags);
    }
    Ok(())
}

/// Keeps a source of a folder that another one includes from being compiled a second time.
fn leave_out_included_sources(compilation: &mut Compilation, included: &[PathBuf]) {
    let folder = &compilation.source.folder;
    let is_included =
        |name: &PathBuf| included.iter().any(|it| files::are_same(it, &folder.join(name)));
    if !compilation.copy.sources.iter().all(is_included) {
        compilation.copy.sources.retain(|name| !is_included(name));
    }
}
