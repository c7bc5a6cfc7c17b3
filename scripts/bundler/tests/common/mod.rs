//! A scratch folder to bundle and compile in.

#![allow(dead_code, reason = "each test file uses its own part")]

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn with(name: &str, content: &str) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        desk.write(name, content);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: &str) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    /// The bundler with these space-separated arguments.
    pub fn bundler(&self, arguments: &str) -> Command {
        let mut bundler = Command::new(env!("CARGO_BIN_EXE_bundler"));
        bundler.args(arguments.split(' ')).current_dir(&self.0);
        bundler
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.bundler(arguments).output().unwrap()
    }

    #[track_caller]
    pub fn bundle(&self, solution: &str) -> String {
        let output = self.run(&format!("{solution} --no-verify"));
        assert!(output.status.success(), "{}", text(&output.stderr));
        text(&output.stdout)
    }

    /// Compiles `bundle.rs`.
    #[track_caller]
    pub fn compile(&self, rustc: &Path, edition: &str, flag: &str) {
        let arguments = ["bundle.rs", "-Awarnings", "--edition", edition, flag];
        let output = Command::new(rustc).args(arguments).current_dir(&self.0).output().unwrap();
        let bundle = text(&std::fs::read(self.path("bundle.rs")).unwrap());
        assert!(
            output.status.success(),
            "{bundle:.1500}\n{rustc:?}, {edition}:\n{:.6000}",
            text(&output.stderr)
        );
    }

    /// Runs the bundle as edition 2021. Checks it as the others, and on 1.79 if that is installed.
    #[track_caller]
    pub fn assert_prints_everywhere(&self, bundle: &str, input: &str, expected: &str) {
        self.write("bundle.rs", bundle);
        self.write("input", input);
        self.compile("rustc".as_ref(), "2021", "-Cdebug-assertions=off");
        let input = std::fs::File::open(self.path("input")).unwrap();
        assert_eq!(
            text(&Command::new(self.path("bundle")).stdin(input).output().unwrap().stdout),
            expected
        );
        for edition in ["2015", "2018", "2024"] {
            self.compile("rustc".as_ref(), edition, "--emit=metadata");
        }
        let old = Command::new(checkout().join("scripts/old-rust.sh")).output().unwrap();
        for edition in ["2015", "2021"].iter().filter(|_| old.status.success()) {
            self.compile(
                &Path::new(text(&old.stdout).trim()).join("rustc"),
                edition,
                "--emit=metadata",
            );
        }
    }
}
