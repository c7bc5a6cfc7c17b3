//! Any table that a team adds. All that is known of it is what the table says.

use crate::base::inputs::Inputs;
use crate::cache::Receipt;
use crate::language::assemble::Imported;
use crate::language::compilation::Compilation;
use crate::language::program::Program;
use crate::language::toolchain::Toolchain;
use crate::settings::Language;
use anyhow::Result;
use std::path::Path;

pub struct General;

impl Toolchain for General {
    fn serves(&self, _: &Language) -> bool {
        true
    }

    fn build(&self, compilation: &mut Compilation) -> Result<Program> {
        if compilation.language.is_interpreted() {
            // Its interpreter does not say which modules it loads.
            let is_all = compilation.language.reads_only_sources;
            let nothing = || Imported { is_all, ..Imported::default() };
            let list_imports =
                |_: &Path, _: &Path| Ok(Receipt { used: Inputs::default(), value: nothing() });
            return Ok(compilation.interpreted_program(list_imports)?.0);
        }
        let build = compilation.build(|_| Ok(Inputs::default()))?;
        let listed = compilation.dependency_file_in(&build.folder.path);
        let mut program = compilation.compiled_program(build)?;
        program.helpers = compilation.helpers_among(listed.map_or(Vec::new(), |it| it.files));
        Ok(program)
    }
}
