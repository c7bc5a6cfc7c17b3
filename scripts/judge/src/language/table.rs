//! How each language is compiled. Files come with absolute paths.

use super::cache::{complaint_or_output, Recipe};
use super::program::Program;
use crate::files;
use crate::project::{Built, Project, TEMPLATE};
use anyhow::{anyhow, ensure, Context, Result};
use itertools::Itertools;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

type Compiler = fn(&Project, &Path) -> Result<Built<Program>>;

pub struct Language {
    extensions: &'static [&'static str],
    compile: Compiler,
}

const LANGUAGES: [Language; 4] = [
    Language { extensions: &["rs"], compile: rust },
    Language { extensions: &["cpp", "cc"], compile: cpp },
    Language { extensions: &["java"], compile: java },
    Language { extensions: &["py"], compile: python },
];

impl Language {
    pub fn of(file: &Path) -> Option<&'static Language> {
        let extension = file.extension()?.to_str()?;
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension))
    }
}

/// How to build `file`. It is an error if that is no solution.
pub fn compiler(file: &Path) -> Result<Compiler> {
    let about = file.metadata().with_context(|| files::cannot("read", file))?;
    ensure!(about.is_file(), "{} is not a file", files::shown(file));
    if let Some(language) = Language::of(file) {
        return Ok(language.compile);
    }
    let known = LANGUAGES.iter().flat_map(|language| language.extensions).join(", .");
    let is_executable = about.permissions().mode() & 0o111 != 0;
    ensure!(is_executable, "{} is not .{known} or an executable", files::shown(file));
    Ok(|_, file| Ok(Ok(Program::Native(file.into()))))
}

fn rust(project: &Project, file: &Path) -> Result<Built<Program>> {
    let artifacts = match project
        .build("the crates that a Rust file may use", &["--package", TEMPLATE, "--lib"])?
    {
        Ok(artifacts) => artifacts,
        Err(complaint) => return Ok(Err(complaint)),
    };
    let mut packages = project.metadata()?.packages.iter();
    let template = packages.find(|package| package.name == TEMPLATE).context(TEMPLATE)?;

    let mut recipe = Recipe::new(installed("rustc", file)?, file);
    // The checkout's toolchain, which built the libraries.
    recipe.command.current_dir(&project.root);
    recipe.command.args(["--edition=2021", "-Copt-level=3", "--crate-name=main", "-Awarnings"]);
    for name in template.dependencies.iter().map(|dependency| dependency.name.replace('-', "_")) {
        let built = artifacts.iter().find(|artifact| artifact.target.name == name);
        let library = &built.with_context(|| format!("Cargo built no {name}"))?.filenames[0];
        let folder = library.parent().context("a library has no folder")?;
        recipe
            .command
            .arg(format!("--extern={name}={library}"))
            .arg(format!("-Ldependency={folder}"));
        recipe.inputs.push(library.into());
    }
    let built = recipe.build(project, |rustc, out| {
        rustc.arg(file).arg("--emit=link,dep-info").arg("--out-dir").arg(out);
        Ok(())
    })?;
    Ok(built.map(|out| Program::Native(out.join("main"))))
}

fn cpp(project: &Project, file: &Path) -> Result<Built<Program>> {
    let compiler = std::env::var("CXX").unwrap_or_else(|_| "g++".into());
    let mut recipe = Recipe::new(installed(&compiler, file)?, file);
    recipe.command.args(["-O2", "-std=gnu++20", "-w", "-MMD"]);
    let built = recipe.build(project, |compiler, out| {
        compiler.arg(file).arg("-o").arg(out.join("main"));
        Ok(())
    })?;
    Ok(built.map(|out| Program::Native(out.join("main"))))
}

fn java(project: &Project, file: &Path) -> Result<Built<Program>> {
    let mut recipe = Recipe::new(installed("javac", file)?, file);
    recipe.command.args(["-encoding", "UTF-8", "-nowarn"]);
    // javac refuses a byte order mark, and a public class in a file of another name.
    let source = files::read_saved(file)?;
    let copy =
        format!("{}.java", public_class(&String::from_utf8_lossy(&source)).unwrap_or("Main"));
    let built = recipe.build(project, |javac, out| {
        javac.current_dir(out).args(["-d", ".", &copy]);
        files::write(&out.join(&copy), &source)
    })?;
    let classes = match built {
        Ok(classes) => classes,
        Err(complaint) => return Ok(Err(complaint)),
    };
    let runtime = installed("java", file)?;
    let main = main_class(&classes)?.ok_or("no class has a main method".into());
    Ok(main.map(|main| Program::Java { runtime, classes, main }))
}

/// The public class that starts a line. Nested ones are indented or static.
fn public_class(source: &str) -> Option<&str> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let declared = source.split(['\n', ';']).filter_map(|line| {
        let mut words = line.split(|c| !is_name(c)).filter(|word| !["", "final"].contains(word));
        let is_public = line.trim_start().starts_with("public");
        let name = (is_public && words.nth(1)? == "class").then(|| words.next())??;
        Some((line.len() - line.trim_start().len(), name))
    });
    declared.min_by_key(|&(indent, _)| indent).map(|(_, name)| name)
}

/// The compiled class that has a `main`, and `Main` if several do.
fn main_class(classes: &Path) -> Result<Option<String>> {
    const MAIN_CONSTANT: &[u8] = b"\x01\x00\x04main";
    let mut found = Vec::new();
    for file in files::under(classes)? {
        if files::read(&file)?.windows(MAIN_CONSTANT.len()).contains(&MAIN_CONSTANT) {
            let name = file.strip_prefix(classes)?.with_extension("");
            found.push(name.to_string_lossy().replace('/', "."));
        }
    }
    Ok(found.into_iter().min_by_key(|name| name.rsplit('.').next() != Some("Main")))
}

fn python(_: &Project, file: &Path) -> Result<Built<Program>> {
    // It also names the real interpreter: a version manager's shim would count as run time.
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
        compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
    let checked = complaint_or_output(
        Command::new(installed("python3", file)?).args(["-I", "-c", CHECK]).arg(file),
    )?;
    Ok(checked
        .map(|path| Program::Python { interpreter: path.trim_end().into(), script: file.into() }))
}

fn installed(tool: &str, file: &Path) -> Result<PathBuf> {
    let missing = || anyhow!("{} needs {tool}, which is not on the PATH", files::shown(file));
    which::which(tool).map_err(|_| missing())
}
