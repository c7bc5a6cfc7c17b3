//! A built solution, as a command to run.

use crate::limits::Limits;
use std::ffi::OsString;
use std::path::PathBuf;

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
