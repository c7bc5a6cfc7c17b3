//! A binary, or a script with a `#!` line, which runs as it is.

use crate::base::files;
use crate::language::compilation::Compilation;
use crate::language::program::Program;
use crate::language::toolchain::Toolchain;
use crate::settings::Language;
use anyhow::Result;

pub struct Executable;

impl Toolchain for Executable {
    fn serves(&self, language: &Language) -> bool {
        language.name.is_empty()
    }

    fn build(&self, compilation: &mut Compilation) -> Result<Program> {
        let mut program = compilation.executable_program()?;
        // A shell does not say which files a script read, or which programs it called.
        if files::read_start(compilation.source.main())?.starts_with(b"#!") {
            program.inputs.add_unknown();
        }
        Ok(program)
    }
}
