//! A solution in any language, as a command to run.

use crate::problem::Limits;
use crate::project::{Built, Project};
use crate::{compile, files};
use anyhow::{bail, Context, Result};
use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

pub enum Program {
    Native(PathBuf),
    Python { interpreter: PathBuf, script: PathBuf },
    Java { runtime: PathBuf, classes: PathBuf, main: String },
}

impl Program {
    pub fn command(&self, limits: Limits) -> Vec<OsString> {
        match self {
            Program::Native(path) => vec![path.into()],
            Program::Python { interpreter, script } => {
                vec![interpreter.into(), "-B".into(), script.into()]
            }
            Program::Java { runtime, classes, main } => {
                // Left alone, Java sizes its heap for the machine and fills it with garbage.
                let mib = limits.memory_bytes() >> 20;
                let (stack, young) = (mib.clamp(1, 1024), (mib / 8).clamp(2, 64));
                let flags = format!(
                    "-XX:+UseSerialGC -XX:-UsePerfData -Xss{stack}m -Xmn{young}m -Xms{}m -cp",
                    2 * young
                );
                let flags = flags.split(' ').map(OsString::from);
                [runtime.into()]
                    .into_iter()
                    .chain(flags)
                    .chain([classes.into(), main.into()])
                    .collect()
            }
        }
    }
}

pub struct Solution {
    /// The file as typed, or the problem's name for the project's own.
    pub name: String,
    pub program: Built<Program>,
}

type Compiler = fn(&Project, &Path) -> Result<Built<Program>>;

impl Solution {
    /// `file`, or else the workspace's binary or example called `problem`.
    pub fn build(project: &Project, problem: &str, file: Option<&Path>) -> Result<Solution> {
        let program = match file {
            Some(file) => compiler(file)?(project, &std::path::absolute(file)?)?,
            None => project.executable(problem)?.map(Program::Native),
        };
        Ok(Solution::new(problem, file, program))
    }

    pub fn new(problem: &str, file: Option<&Path>, program: Built<Program>) -> Solution {
        let name = file.map_or(problem.into(), |file| file.to_string_lossy().into());
        Solution { name, program }
    }
}

/// How to build `file`. It is an error if that is no solution.
pub fn compiler(file: &Path) -> Result<Compiler> {
    let about = file.metadata().with_context(|| files::cannot("read", file))?;
    Ok(match file.extension().and_then(|end| end.to_str()) {
        _ if !about.is_file() => bail!("{} is not a file", files::shown(file)),
        Some("rs") => compile::rust,
        Some("cpp" | "cc") => compile::cpp,
        Some("java") => compile::java,
        Some("py") => compile::python,
        _ if about.permissions().mode() & 0o111 != 0 => {
            |_, file| Ok(Ok(Program::Native(file.into())))
        }
        _ => bail!("{} is not .rs, .cpp, .cc, .java, .py or an executable", files::shown(file)),
    })
}
