//! A case, and the layouts that contests publish cases in.

use crate::base::files;
use crate::base::tokens::TokenRules;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// The subfolder that download.sh fills.
pub const DOWNLOADS: &str = "judge";
/// The folders of inputs and of answers that AtCoder and BOCA keep side by side.
pub const TWIN_FOLDERS: [(&str, &str); 2] = [("in", "out"), ("input", "output")];

#[derive(Clone)]
pub struct Case {
    /// The input's path below the folder of cases, less its extension.
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    pub settings: CaseSettings,
}

/// What an ICPC package can set for each case.
#[derive(Clone, Debug, Default)]
pub struct CaseSettings {
    /// The arguments that the solution is started with.
    pub arguments: Vec<String>,
    pub validator_flags: Vec<String>,
    /// How tokens are compared if no validator decides.
    pub token_rules: TokenRules,
    /// Why the flags give no such rules. That matters only if no validator decides.
    pub fault_in_flags: Option<String>,
    /// Whether its answer came from the browser extension, which trims the end of every line.
    pub has_trimmed_answer: bool,
    /// A folder whose files are copied into the solution's working folder.
    pub files: Option<PathBuf>,
}

impl Case {
    /// The case with this input, and the answer that is beside it. Its name is relative to
    /// `folder`.
    pub fn new(folder: &Path, input: PathBuf) -> Result<Case> {
        let whole_folder = std::path::absolute(folder)?;
        let whole_input = std::path::absolute(&input)?;
        let name = whole_input.strip_prefix(whole_folder).unwrap_or(&input).with_extension("");
        let is_answer = |place: &PathBuf| place.is_file() && place.file_name() != input.file_name();
        let beside = places_beside(&whole_input, &input).into_iter().find(is_answer);
        let numbered = || numbered_answer(&input).filter(|answer| answer.is_file());
        let answer = beside.or_else(numbered).or_else(|| answer_in_out_folder(&input));
        Ok(Case {
            name: name.to_string_lossy().into(),
            input,
            answer,
            settings: Default::default(),
        })
    }

    /// Saves a made-up case as `input`, with any answer beside it. `expected` is normalised.
    pub fn save(input: &Path, content: &[u8], expected: Option<&[u8]>) -> Result<Case> {
        let mut case = Case {
            name: files::stem(input),
            input: input.into(),
            answer: None,
            settings: CaseSettings::default(),
        };
        match expected {
            None => files::write(input, content)?,
            Some(expected) => {
                let answer = input.with_extension("out");
                let line_end: &[u8] = if expected.is_empty() { b"" } else { b"\n" };
                let lines = [expected, line_end].concat();
                files::write_together(&[(&answer, &lines), (input, content)])?;
                case.answer = Some(answer);
            }
        }
        Ok(case)
    }

    /// The answer, normalised.
    pub fn expected(&self) -> Result<Option<Vec<u8>>> {
        self.answer.as_deref().map(files::read_saved).transpose()
    }

    /// The folder that its input is in.
    pub fn folder(&self) -> PathBuf {
        Path::new(".").join(self.input.parent().unwrap_or(&self.input))
    }
}

/// Where the answer to `input` may be in the same folder, the likeliest first.
fn places_beside(whole_input: &Path, input: &Path) -> [PathBuf; 3] {
    let is_icpc_group =
        |folder: &Path| folder.ends_with("data/sample") || folder.ends_with("data/secret");
    // In an ICPC package, a `.out` is only an illustration.
    let extensions = match whole_input.ancestors().any(is_icpc_group) {
        true => ["ans", "out", "a"],
        false => ["out", "ans", "a"],
    };
    extensions.map(|extension| input.with_extension(extension))
}

/// The answer to `inN.txt`, which cf-tool keeps in `ansN.txt`.
fn numbered_answer(input: &Path) -> Option<PathBuf> {
    let name = files::name(input);
    let number = name.strip_prefix("in")?.strip_suffix(".txt")?;
    let is_a_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    is_a_number.then(|| input.with_file_name(format!("ans{number}.txt")))
}

/// The answer that has the same name as `input`, in the folder of answers beside its own.
fn answer_in_out_folder(input: &Path) -> Option<PathBuf> {
    let twin = out_folder(input)?.join(input.file_name()?);
    let places = [twin.with_extension("out"), twin.with_extension("ans"), twin];
    places.into_iter().find(|place| place.is_file())
}

/// The folder of answers, if `input` is in a folder of inputs beside it.
fn out_folder(input: &Path) -> Option<PathBuf> {
    let folder = input.parent()?;
    let own_name = files::name(std::path::absolute(input).ok()?.parent()?);
    let (inputs, answers) = TWIN_FOLDERS.into_iter().find(|(inputs, _)| *inputs == own_name)?;
    let out_folder = match folder.ends_with(inputs) {
        true => folder.with_file_name(answers),
        false => folder.join("..").join(answers),
    };
    out_folder.is_dir().then_some(out_folder)
}

/// Whether `file` is an input, in any of the layouts of bare cases.
pub fn is_input(file: &Path) -> bool {
    let is_numbered = files::name(file).bytes().all(|byte| byte.is_ascii_digit());
    let is_in_tests = || file.parent().is_some_and(|folder| folder.ends_with("tests"));
    let is_polygons = is_numbered && (is_in_tests() || file.with_extension("a").exists());
    files::extension(file) == "in"
        || is_polygons
        || numbered_answer(file).is_some()
        || out_folder(file).is_some()
}

/// The case that has exactly this name, or else all whose path starts or ends with it.
pub fn named(mut cases: Vec<Case>, name: &str) -> Vec<Case> {
    let wanted = Path::new(name.strip_suffix(".in").unwrap_or(name));
    let is_exact = |case: &Case| Path::new(&case.name) == wanted;
    if cases.iter().any(is_exact) {
        cases.retain(is_exact);
    } else {
        cases.retain(|case| {
            let name = Path::new(&case.name);
            name.starts_with(wanted) || name.ends_with(wanted)
        });
    }
    cases
}
