//! The kinds of file that are told by their names, whatever the table of languages says.

use crate::base::files;
use std::path::Path;

/// The extensions of statements, pictures, editors' leftovers and templates that were never used.
const DOCUMENT_EXTENSIONS: &[&str] = &[
    "md", "rst", "tex", "sty", "typ", "pdf", "htm", "html", "css", "doc", "docx", "png", "jpg",
    "jpeg", "gif", "svg", "eps", "bak", "orig", "swp", "log", "template",
];
/// The names of documents and of build settings, which count only with one of the extensions below.
/// A program may well be called `notes.py` or `cargo.cpp`.
const DOCUMENT_STEMS: &[&str] = &[
    "readme",
    "license",
    "licence",
    "copying",
    "authors",
    "notes",
    "todo",
    "statement",
    "editorial",
    "makefile",
    "cmakelists",
    "cargo",
];
const PLAIN_TEXT_EXTENSIONS: &[&str] = &["", "txt", "toml", "lock"];
/// The extensions of what a compiler writes.
const BINARY_EXTENSIONS: &[&str] = &["o", "class", "pyc", "exe", "jar"];
/// The extensions of sources, also in languages that the table lacks. Such a file is refused by
/// name where a program is looked for, and is not taken for data.
const SOURCE_EXTENSIONS: &[&str] = &[
    "c", "cc", "cpp", "cxx", "c++", "rs", "java", "kt", "py", "py2", "py3", "go", "rb", "js", "ts",
    "hs", "cs", "pas", "dpr", "pl", "php", "ml", "scala", "swift", "nim", "zig", "jl", "lua", "sh",
    "bash", "bat", "ps1",
];
const HEADER_EXTENSIONS: &[&str] = &["h", "hh", "hpp", "hxx"];
/// How a file starts that the system can run: a script, ELF, and the two kinds of Mach-O.
const STARTS_OF_A_PROGRAM: [&[u8]; 4] =
    [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// The folders that tools make, and that are known by their names alone.
const FOREIGN_NAMES: &[&str] =
    &["node_modules", "__MACOSX", "__pycache__", "site-packages", TO_SEND, COUNTEREXAMPLES];
/// The folder beside a solution that has the files to paste into a judge's form.
pub const TO_SEND: &str = "to-send";
/// The folder beside a solution that has a subfolder of further cases for each package.
pub const COUNTEREXAMPLES: &str = "counterexamples";
/// What marks a virtual environment, a conda prefix, and the build folders of Cargo, CMake, Meson,
/// Ninja, Maven, Gradle and .NET, as well as macOS's debug symbols.
const FOREIGN_MARKS: &[&str] = &[
    "pyvenv.cfg",
    "conda-meta",
    "CACHEDIR.TAG",
    ".rustc_info.json",
    "CMakeCache.txt",
    "meson-private",
    ".ninja_log",
    "maven-status",
    "tmp/compileJava",
    "project.assets.json",
    "Contents/Resources/DWARF",
];
/// The extensions of samples, of saved outputs and of settings.
const DATA_EXTENSIONS: &[&str] = &[
    "in",
    "out",
    "ans",
    "txt",
    "dat",
    "interaction",
    "csv",
    "json",
    "yaml",
    "yml",
    "toml",
    "xml",
    "ini",
    "cfg",
    "iml",
    "lock",
    "gch",
];

/// Whether `folder` was made by a tool, and so holds nothing that its owner wrote.
pub fn is_foreign_folder(folder: &Path) -> bool {
    let has = |mark: &&str| folder.join(mark).exists();
    let is_unmarked_build =
        folder.ends_with("target") && ["debug", "release", "classes"].iter().any(has);
    FOREIGN_NAMES.contains(&files::name(folder).as_str())
        || FOREIGN_MARKS.iter().any(has)
        || is_unmarked_build
}

pub fn is_data(path: &Path) -> bool {
    DATA_EXTENSIONS.contains(&files::extension(path).to_lowercase().as_str())
}

pub fn is_document(path: &Path) -> bool {
    let extension = files::extension(path).to_lowercase();
    let has_a_documents_name = DOCUMENT_STEMS.contains(&files::stem(path).to_lowercase().as_str())
        && PLAIN_TEXT_EXTENSIONS.contains(&extension.as_str());
    DOCUMENT_EXTENSIONS.contains(&extension.as_str())
        || files::name(path).ends_with('~')
        || has_a_documents_name && !system_can_run(path)
}

pub fn is_binary(path: &Path) -> bool {
    BINARY_EXTENSIONS.contains(&files::extension(path).to_lowercase().as_str())
}

pub fn is_header(path: &Path) -> bool {
    HEADER_EXTENSIONS.contains(&files::extension(path))
}

pub fn is_source(path: &Path) -> bool {
    SOURCE_EXTENSIONS.contains(&files::extension(path))
}

/// Whether a file is meant to be run as it is. On a Windows drive every file may be executed, so
/// its name or its first bytes have to fit too.
pub fn is_executable(path: &Path) -> bool {
    files::is_executable(path) && (path.extension().is_none() || system_can_run(path))
}

/// Whether a file starts as the system demands of a program.
pub fn system_can_run(file: &Path) -> bool {
    let start =
        if file.is_file() { files::read_start(file).unwrap_or_default() } else { Vec::new() };
    STARTS_OF_A_PROGRAM.iter().any(|magic| start.starts_with(magic))
}

/// Whether a file's name says that a program starts there, as `Main.java` and `__main__.py` do.
pub fn is_named_main(file: &Path) -> bool {
    files::stem(file).trim_matches('_').eq_ignore_ascii_case("main")
}
