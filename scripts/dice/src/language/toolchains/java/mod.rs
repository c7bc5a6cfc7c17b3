//! Java, whose tools must be told a file's name and the class to start.

mod outline;

use super::jvm;
use crate::base::inputs::Inputs;
use crate::base::{files, terminal, text};
use crate::cache::Store;
use crate::language::compilation::Compilation;
use crate::language::errors::{CannotRun, CompileError};
use crate::language::program::Program;
use crate::language::toolchain::Toolchain;
use crate::settings::{CommandLine, Language};
use crate::source::kinds::is_named_main;
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use outline::{outline, MainClass};

/// The first Java in which `main` need not be static, need take no arguments, and needs no class.
/// Earlier ones have that only as a preview, which no judge turns on.
const FIRST_WITH_INSTANCE_MAIN: u32 = 25;

pub struct Java;

impl Toolchain for Java {
    fn serves(&self, language: &Language) -> bool {
        language.compile_mentions("{java_sources}") || language.run_mentions("{java_class}")
    }

    fn build(&self, compilation: &mut Compilation) -> Result<Program> {
        compilation.ensure_compiler()?;
        copy_as_javac_demands(compilation);
        let main = main_class(compilation)?;
        let release_flag = release_flag(compilation, main.as_ref())?;
        let with_flags = |word: &String| match word.as_str() {
            "{java_sources}" => release_flag.iter().cloned().chain(["{sources}".into()]).collect(),
            _ => vec![word.replace("{java_sources}", "{sources}")],
        };
        compilation.command.0 = compilation.command.0.iter().flat_map(with_flags).collect();
        let build = compilation.build(|_| Ok(Inputs::default()))?;

        // This comes after the build, since a syntax error is the likelier cause and says more.
        let needs_a_class = compilation.language.run_mentions("{java_class}");
        ensure!(main.is_some() || !needs_a_class, CompileError::new("no class has a main method"));
        let started_class = main.map(|main| main.name);
        check_against_judges_class(compilation, started_class.as_deref())?;
        compilation.substitutions.set("java_class", started_class);
        Ok(jvm::with_runtime_flags(compilation.compiled_program(build)?, compilation))
    }

    /// A judge that keeps a file's name may also start the class of that name.
    fn demanded_name(&self, text: &str) -> Option<String> {
        let outline = outline(text);
        let outermost =
            |class: MainClass| Some(class.name.split('$').next()?.rsplit('.').next()?.to_string());
        outline.file_name.or_else(|| Some(outermost(outline.main_class?)? + ".java"))
    }

    /// Its `-D` sets a property, which a program can ask for as it would for a macro.
    fn has_flags_like_c(&self) -> bool {
        true
    }

    fn compiles_files_together(&self, _: &Language) -> bool {
        true
    }
}

/// Stops the check before submitting, or else warns, if the judge would start another class.
fn check_against_judges_class(compilation: &Compilation, started: Option<&str>) -> Result<()> {
    let recipe = compilation.recipe;
    let Some(judge) = recipe.recipient() else { return Ok(()) };
    let outline = outline(&compilation.copy.text_of(&compilation.copy.sources[0]));
    if compilation.profile.starts_any_main && outline.has_several_mains {
        let cause = format!("has several main methods, and {} may start any of them", judge.title);
        terminal::warn_about([compilation.subject()], &cause);
    }
    let Some(wanted) = compilation.profile.main_class.as_deref() else { return Ok(()) };
    // The judge names the file after that class, so no other class in it can be public.
    let public_class = outline.file_name.map(|it| files::stem(it.as_ref()));
    if started == Some(wanted) && public_class.is_none_or(|name| name == wanted) {
        return Ok(());
    }
    let cause = format!(
        "would not start on {}, which needs the main method in a class {wanted}, with no package \
         and no other public class",
        judge.title
    );
    ensure!(!recipe.is_alone, CompileError::new(format!("it {cause}")));
    terminal::warn_about([compilation.subject()], &cause);
    Ok(())
}

/// Gives each source the name of its public class, and drops any byte that is not UTF-8.
fn copy_as_javac_demands(compilation: &mut Compilation) {
    let copy = &mut compilation.copy;
    for index in 0..copy.sources.len() {
        let text = copy.text_of(&copy.sources[index]);
        let file_name = outline(&text).file_name.unwrap_or(files::name(&copy.sources[index]));
        copy.replace_source(index, &file_name, text);
    }
}

/// The flag that holds javac to the judge's Java, if that is older than this machine's.
fn release_flag(compilation: &Compilation, main: Option<&MainClass>) -> Result<Option<String>> {
    let judges = compilation.recipe.recipient().and(compilation.profile.java_version);
    let is_classic = main.is_none_or(|main| main.is_classic);
    if is_classic && judges.is_none() {
        return Ok(None);
    }
    let own = javac_version(compilation)?;
    let version = judges.map_or(own, |judges| judges.min(own));
    let too_old = format!(
        "with no `static void main(String[])` it needs Java {FIRST_WITH_INSTANCE_MAIN}, and it is \
         built for Java {version}"
    );
    ensure!(is_classic || version >= FIRST_WITH_INSTANCE_MAIN, CompileError::new(too_old));
    Ok((version < own).then(|| format!("--release={version}")))
}

/// The class to start: the stated one, or else that of the file named Main, or else the only one.
fn main_class(compilation: &Compilation) -> Result<Option<MainClass>> {
    let copy = &compilation.copy;
    let mut candidates = Vec::new();
    for file in &copy.sources {
        let Some(main) = outline(&copy.text_of(file)).main_class else { continue };
        let is_chosen = match &compilation.recipe.entry_point {
            Some(entry_point) => main.name == *entry_point,
            None => is_named_main(file) || main.name == "Main",
        };
        if is_chosen {
            return Ok(Some(main));
        }
        candidates.push(main);
    }
    if let Some(entry_point) = &compilation.recipe.entry_point {
        return Ok(Some(MainClass { name: entry_point.clone(), is_classic: true }));
    }
    if candidates.len() > 1 {
        let names = text::listed(&candidates.into_iter().map(|main| main.name).collect_vec());
        let reason = format!("could start from any of {names}; name one of them Main");
        bail!(CannotRun::new(&compilation.source.folder, reason));
    }
    Ok(candidates.pop())
}

/// javac prints `javac 21.0.2`, and Java 8's prints `javac 1.8.0` on standard error.
fn javac_version(compilation: &Compilation) -> Result<u32> {
    let command = CommandLine(vec![compilation.command.0[0].clone(), "-version".into()]);
    let (store, known) = (Store::open("javac"), compilation.inputs_of_command(&command)?);
    if let Some(major) = store.get(&known) {
        return Ok(major);
    }
    let printed = compilation.run(&command, &compilation.substitutions, &std::env::temp_dir())?;
    let both = printed.stdout + &printed.stderr;
    let version = both.split("javac ").nth(1).unwrap_or_default().trim_start_matches("1.");
    let major = version.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
    let major =
        major.parse().with_context(|| format!("cannot tell javac's version from {both:?}"))?;
    store.put(&known, Inputs::default(), major).map(|()| major)
}
