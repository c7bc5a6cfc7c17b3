//! Any table that a team adds to `languages.toml`. All that is known of it is what the table says.

use crate::base::inputs::Inputs;
use crate::language::compilation::Compilation;
use crate::language::program::Program;
use crate::language::toolchain::{compiles, Toolchain};
use crate::settings::Language;
use anyhow::Result;
use std::path::PathBuf;

pub struct General;

impl Toolchain for General {
    fn serves(&self, _: &Language) -> bool {
        true
    }

    fn build(&self, compilation: &mut Compilation) -> Result<Program> {
        if compilation.language.is_interpreted() {
            let mut program = compilation.interpreted_program()?;
            // Its interpreter does not say which modules it loaded.
            if !compilation.language.reads_only_sources {
                program.inputs.add_unknown();
            }
            return Ok(program);
        }
        let build = compilation.build(|_| Ok(Inputs::default()))?;
        let listed = compilation.dependency_file_in(&build.folder.path);
        let mut program = compilation.compiled_program(build)?;
        program.set_helpers(compilation.helpers_among(listed.map_or(Vec::new(), |it| it.files)));
        Ok(program)
    }

    fn files_used(&self, compilation: &mut Compilation) -> Result<Vec<PathBuf>> {
        Ok(compiles(self.build(compilation))?.map_or(Vec::new(), |program| program.helpers()))
    }
}
