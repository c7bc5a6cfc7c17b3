//! Bundling on a desk, and compiling the result as each judge would.

use crate::desk::{checkout, Desk, Outcome};
use std::path::{Path, PathBuf};

impl Desk {
    pub fn with(name: &str, content: &str) -> Desk {
        let desk = Desk::new();
        desk.write(name, content);
        desk
    }

    #[track_caller]
    pub fn bundle(&self, solution: &str) -> String {
        self.run(&format!("bundle {solution} --no-verify")).expect(0, &[]).stdout
    }

    /// Compiles `bundle.rs`.
    #[track_caller]
    pub fn compile(&self, rustc: &Path, edition: &str, flag: &str) {
        let arguments = ["bundle.rs", "-Awarnings", "--edition", edition, flag];
        let Outcome { code, stderr, .. } = Outcome::of(self.command(rustc).args(arguments));
        assert_eq!(
            code,
            0,
            "{:.1500}\n{rustc:?}, {edition}:\n{stderr:.6000}",
            self.read("bundle.rs")
        );
    }

    /// Runs the bundle as edition 2021. Checks it as the others, and on Rust 1.79.
    #[track_caller]
    pub fn assert_prints_everywhere(&self, bundle: &str, input: &str, expected: &str) {
        self.write("bundle.rs", bundle);
        self.write("input", input);
        self.compile("rustc".as_ref(), "2021", "-Cdebug-assertions=off");
        let input = std::fs::File::open(self.path("input")).unwrap();
        assert_eq!(Outcome::of(self.command(self.path("bundle")).stdin(input)).stdout, expected);
        for edition in ["2015", "2018", "2024"] {
            self.compile("rustc".as_ref(), edition, "--emit=metadata");
        }
        if let Some(old) = self.old_rustc() {
            self.compile(&old, "2015", "--emit=metadata");
            self.compile(&old, "2021", "--emit=metadata");
        }
    }

    /// The `rustc` of Rust 1.79, if it is here. CI must have it. Elsewhere the checks that need it
    /// are left out, and say so.
    fn old_rustc(&self) -> Option<PathBuf> {
        let found = Outcome::of(&mut self.command(checkout().join("scripts/old-rust.sh")));
        if found.code == 0 {
            return Some(Path::new(found.stdout.trim_end()).join("rustc"));
        }
        assert!(std::env::var_os("CI").is_none(), "{}", found.stderr);
        // Not `eprintln!`, which a passing test keeps to itself.
        let note = format!("skipped a check: {}", found.stderr);
        std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes()).unwrap();
        None
    }
}
