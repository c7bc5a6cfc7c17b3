//! The generator and the reference that lie beside a solution.

use crate::base::{files, text};
use crate::problem::names::{spelling, words, ProblemNames};
use crate::problem::tools::Tool;
use crate::problem::Problem;
use crate::source;
use anyhow::{bail, Result};
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// How closely a tool's name ties it to the solution, from the loosest to the closest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tie {
    /// It names no problem, as `gen.py` does not.
    Unnamed,
    /// It starts with a name of the problem, and has more words, as `a_gen_big.py` does.
    Variant,
    /// It is just the problem's or the solution's name and the tool's, as `a_gen.py` is.
    Named,
}

/// The programs in a solution's folder.
pub struct Neighbours {
    programs: Vec<PathBuf>,
    names: ProblemNames,
    solutions_spelling: String,
    /// Whether the folder is the problem's own, so that no tool in it can be another problem's.
    is_problems_folder: bool,
}

impl Neighbours {
    pub fn of(problem: &Problem, solution: &Path) -> Result<Neighbours> {
        let whole = std::path::absolute(solution)?;
        let folder = whole.parent().unwrap_or(&whole);
        let mut entries = files::entries(folder)?;
        entries.retain(|entry| entry.is_file() && !files::are_same(entry, solution));
        Ok(Neighbours {
            programs: source::sort(&problem.settings.languages, &entries, &[]).programs,
            names: problem.own_names(),
            solutions_spelling: spelling(&files::stem(solution)),
            is_problems_folder: files::are_same(folder, &problem.folder),
        })
    }

    /// The `tool` with the closest tie, if that is at least `loosest`. `flag` settles a draw.
    pub fn find(&self, tool: Tool, loosest: Tie, flag: &str) -> Result<Option<PathBuf>> {
        let tied = self.programs.iter().filter_map(|file| Some((self.tie(file, tool)?, file)));
        let closest = tied.filter(|&(tie, _)| tie >= loosest).max_set_by_key(|&(tie, _)| tie);
        match closest[..] {
            [] => Ok(None),
            [(_, only)] => Ok(Some(only.clone())),
            _ => {
                let shown = closest.iter().map(|(_, file)| files::shown(file)).collect_vec();
                bail!("{} fit equally well; choose one with {flag}", text::listed(&shown))
            }
        }
    }

    /// How `file` is tied to the solution. It is not if it is another tool, or another problem's.
    fn tie(&self, file: &Path, tool: Tool) -> Option<Tie> {
        let stem = files::stem(file);
        if self.names.tool_of(&stem) != Some(tool) {
            return None;
        }
        let names_a_tool =
            |word: &String| word == "force" || Tool::named_by(std::slice::from_ref(word)).is_some();
        let rest = words(&stem).into_iter().filter(|word| !names_a_tool(word)).join("-");
        if self.names.is_plain_name(&rest) || spelling(&rest) == self.solutions_spelling {
            Some(Tie::Named)
        } else if [&stem, &rest].iter().any(|name| self.names.problem_of(name).is_some()) {
            Some(Tie::Variant)
        } else {
            (rest.is_empty() || self.is_problems_folder).then_some(Tie::Unnamed)
        }
    }
}
