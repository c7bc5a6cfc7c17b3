//! A scratch folder to run a program in.

use serde_json::Value;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const CUBE: &str = "traveling-cube";
pub const DICE: &str = "dont-rotate-dice";

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

pub struct Desk(tempfile::TempDir);

pub struct Outcome {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    /// A desk with a copy of the checkout on it.
    pub fn with_checkout() -> Desk {
        let desk = Desk::new();
        let parts =
            ["Cargo.toml", "Cargo.lock", "LICENSE", "README.md", "crates", "scripts", "testcases"];
        let parts = parts.map(|part| checkout().join(part));
        Outcome::of(desk.command("cp").arg("-R").args(parts).arg(".")).expect(0, &[]);
        desk
    }

    /// The program as a script starts it, with the desk as its checkout.
    pub fn rooted(&self, arguments: &str) -> Command {
        self.in_project(&self.path(""), arguments)
    }

    fn in_project(&self, root: &Path, arguments: &str) -> Command {
        let mut command = self.command(crate::PROGRAM);
        command.arg("--project").arg(root).args(arguments.split_whitespace());
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// A path as a word of a shell script.
    pub fn quoted(&self, name: &str) -> String {
        format!("'{}'", self.path(name).display())
    }

    /// An executable shell script.
    pub fn script(&self, name: &str, body: &str) {
        self.write(name, format!("#!/bin/sh\n{body}\n"));
        std::fs::set_permissions(self.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    /// Writes each file below `folder`. One that starts with `#!` is made executable.
    pub fn write_all(&self, folder: &str, files: &[(&str, &str)]) {
        for (name, content) in files {
            let name = format!("{folder}/{name}");
            self.write(&name, content);
            if content.starts_with("#!") {
                std::fs::set_permissions(self.path(&name), PermissionsExt::from_mode(0o755))
                    .unwrap();
            }
        }
    }

    /// How many lines a solution has added to a file, one for each of its runs.
    pub fn runs_logged_in(&self, name: &str) -> usize {
        std::fs::read_to_string(self.path(name)).unwrap_or_default().lines().count()
    }

    /// A case of Traveling Cube, for `--cases cases`.
    pub fn case(&self, name: &str, input: &str, expected: impl AsRef<[u8]>) {
        self.write(&format!("cases/{CUBE}/{name}.in"), input);
        self.write(&format!("cases/{CUBE}/{name}.out"), expected);
    }

    /// `program`, without the variables that `cargo test` sets: they make Cargo rebuild.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        for (name, _) in std::env::vars() {
            if name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_") {
                command.env_remove(name);
            }
        }
        // Cargo and rustup set these for a test, and a run would name them as the caller's.
        command.env_remove("LD_LIBRARY_PATH").env_remove("DYLD_LIBRARY_PATH");
        // The tests share one cache, which is not the user's, and have none of the user's settings.
        command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command.env("XDG_CONFIG_HOME", self.path("config"));
        command.current_dir(&self.0).env("NO_PROXY", "127.0.0.1");
        command
    }

    /// The program as a script starts it, with these space-separated arguments.
    pub fn program(&self, arguments: &str) -> Command {
        self.in_project(checkout(), arguments)
    }

    /// The program as it is installed, with no checkout.
    pub fn installed(&self, arguments: &str) -> Command {
        let mut command = self.command(crate::PROGRAM);
        command.args(arguments.split_whitespace());
        command
    }

    /// Runs the program as it is installed.
    pub fn dice(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.installed(arguments))
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.program(arguments))
    }

    /// Presses Ctrl-C once the file `sign` is there, and gives what was printed.
    pub fn interrupt(&self, arguments: &str, sign: &str) -> String {
        let mut program = self.program(arguments).stdout(Stdio::piped()).spawn().unwrap();
        while !self.path(sign).exists() {
            assert!(program.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        Outcome::of(self.command("sh").arg("-c").arg(format!("kill -INT {}", program.id())))
            .expect(0, &[]);
        let output = program.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(2));
        String::from_utf8(output.stdout).unwrap()
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Outcome {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let code = output.status.code().unwrap();
        Outcome { code, stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Checks the exit status, and that each of `parts` was printed.
    #[track_caller]
    pub fn expect(self, code: i32, parts: &[&str]) -> Outcome {
        let printed = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.code, code, "{printed}");
        parts.iter().for_each(|part| assert!(printed.contains(part), "no {part:?} in:\n{printed}"));
        self
    }

    #[track_caller]
    pub fn without_warnings(self) -> Outcome {
        assert!(!self.stderr.contains("warning"), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn results(&self) -> Vec<Value> {
        let json: Value = serde_json::from_str(&self.stdout).expect(&self.stderr);
        json["results"].as_array().unwrap().clone()
    }

    /// One text field of every JSON result.
    #[track_caller]
    pub fn column(&self, field: &str) -> Vec<String> {
        self.results().iter().map(|result| result[field].as_str().unwrap().into()).collect()
    }
}
