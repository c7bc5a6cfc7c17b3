//! `<bits/stdc++.h>`, the header that most contest C++ starts with. It is slow to compile, and only
//! GCC's library has it.

use crate::base::{files, terminal};
use crate::cache::{Receipt, Store};
use crate::language::compilation::Compilation;
use crate::language::kept_build;
use crate::language::toolchain::compiles;
use anyhow::Result;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Mutex;

pub const WHOLE_LIBRARY: &str = "bits/stdc++.h";
/// What our own version of it includes, of those that the compiler has.
const STANDARD_HEADERS: &str = "\
    cassert cctype cerrno cfenv cfloat cinttypes climits clocale cmath csetjmp csignal cstdarg \
    cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype algorithm any array atomic bit \
    bitset charconv chrono compare complex concepts condition_variable deque exception \
    forward_list fstream functional future initializer_list iomanip ios iosfwd iostream istream \
    iterator limits list locale map memory mutex new numbers numeric optional ostream queue random \
    ranges ratio regex set span sstream stack stdexcept streambuf string string_view thread tuple \
    type_traits typeindex typeinfo unordered_map unordered_set utility valarray variant vector";

/// Builds that run side by side wait for one precompiled copy, and do not each make their own.
static PRECOMPILING: Mutex<()> = Mutex::new(());

/// The flags that `{precompiled}` stands for.
pub fn header_flags(compilation: &Compilation) -> Result<Vec<OsString>> {
    let mut flags = Vec::new();
    if let Some(folder) = precompiled(compilation)? {
        flags.extend(["-I".into(), folder.into()]);
    }
    flags.extend(last_resort_flags(compilation)?);
    Ok(flags)
}

/// The flags for the folders that are searched after all others: the recipe's, and then our own.
pub fn last_resort_flags(compilation: &Compilation) -> Result<Vec<OsString>> {
    let mut flags = Vec::new();
    let last_resorts = compilation.recipe.header_folders.iter().map(std::path::absolute);
    for folder in last_resorts.chain([Ok(portable()?)]) {
        flags.extend(["-idirafter".into(), folder?.into()]);
    }
    Ok(flags)
}

/// The folder of a precompiled copy. The compiler declines that copy if the source first defines a
/// macro that would change it, and then reads the real header.
fn precompiled(compilation: &Compilation) -> Result<Option<PathBuf>> {
    let Some(command) = &compilation.language.precompile else { return Ok(None) };
    if !files::read_text(compilation.source.main())?.contains(WHOLE_LIBRARY) {
        return Ok(None);
    }
    let _only_one = PRECOMPILING.lock().unwrap();
    let known = compilation.inputs_of_command(command)?;
    let build = kept_build::kept_or_new(&known, |folder| {
        let header = folder.join(WHOLE_LIBRARY);
        files::write(&header, format!("#include_next <{WHOLE_LIBRARY}>\n").as_bytes())?;
        let mut substitutions = compilation.substitutions.clone();
        substitutions.set("source", [header]);
        substitutions.set("build", [folder]);
        let doing = format!("precompiling <{WHOLE_LIBRARY}>, this once");
        terminal::while_waiting(&doing, || compilation.run(command, &substitutions, folder))?;
        let listed = compilation.dependency_file_in(folder);
        Ok(Receipt { used: listed.map(|it| it.inputs()).unwrap_or_default(), value: () })
    });
    let kept = compiles(build)?.filter(|build| build.folder.is_kept());
    Ok(kept.map(|build| build.folder.path))
}

/// A folder with our own version of the header, for a compiler that finds no other.
fn portable() -> Result<PathBuf> {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let text: String = STANDARD_HEADERS.split_whitespace().map(include).collect();
    let folder = Store::open("include").entry("portable");
    let header = folder.join(WHOLE_LIBRARY);
    if std::fs::read_to_string(&header).ok().as_ref() != Some(&text) {
        files::write(&header, text.as_bytes())?;
    }
    Ok(folder)
}
