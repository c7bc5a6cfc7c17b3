//! A solution in any language, as a command to run.

use crate::language::{compiler, Program};
use crate::project::{Built, Project};
use crate::{files, terminal};
use anyhow::Result;
use std::path::Path;

pub struct Solution {
    /// The file as typed, or the problem's name for the project's own.
    pub name: String,
    pub program: Built<Program>,
}

impl Solution {
    /// `file`, or else the workspace's binary or example called `problem`.
    pub fn build(project: &Project, problem: &str, file: Option<&Path>) -> Result<Solution> {
        let program = match file {
            Some(file) => {
                let (compile, whole) = (compiler(file)?, std::path::absolute(file)?);
                terminal::while_waiting(&format!("building {}", files::shown(file)), || {
                    compile(project, &whole)
                })?
            }
            None => project.executable(problem)?.map(Program::Native),
        };
        Ok(Solution::new(problem, file, program))
    }

    pub fn new(problem: &str, file: Option<&Path>, program: Built<Program>) -> Solution {
        let name = file.map_or(problem.into(), |file| file.to_string_lossy().into());
        Solution { name, program }
    }
}
