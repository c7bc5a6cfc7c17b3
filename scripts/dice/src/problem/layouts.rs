//! The ways in which contests and tools name an input and its answer.

use crate::base::files;
use crate::source::kinds;
use std::path::{Path, PathBuf};

/// One way to name a case. In a pattern, `*` stands for any text and `#` for a number.
struct Layout {
    input: &'static str,
    /// The names that its answer may have. The first that is there holds.
    answers: &'static [&'static str],
    /// Whether `*` is the name of the one source that the case was saved for.
    is_an_editors: bool,
}

const fn layout(input: &'static str, answers: &'static [&'static str]) -> Layout {
    Layout { input, answers, is_an_editors: false }
}

const LAYOUTS: [Layout; 6] = [
    // CP Editor.
    Layout { is_an_editors: true, ..layout("*_#.in", &["*_#.ans"]) },
    // CompetiTest.
    Layout { is_an_editors: true, ..layout("*_input#.txt", &["*_output#.txt"]) },
    // ICPC, oj, CSES and this project. A `.out` beside a `.ans` is what some solution printed.
    layout("*.in", &["*.ans", "*.out", "*.a"]),
    // cf-tool.
    layout("in#.txt", &["ans#.txt"]),
    // HackerRank, and many people.
    layout("input#.txt", &["output#.txt"]),
    // Polygon.
    layout("#", &["#.a"]),
];

/// The folders of inputs and of answers that AtCoder, BOCA and HackerRank keep side by side. Any
/// file in the first is an input.
const TWIN_FOLDERS: [(&str, &str); 2] = [("in", "out"), ("input", "output")];

/// What the `*` and the `#` of a pattern stand for in one name.
struct Fit<'a> {
    text: &'a str,
    number: &'a str,
}

impl<'a> Fit<'a> {
    fn of(pattern: &str, name: &'a str) -> Option<Fit<'a>> {
        let (start, end) = pattern.split_once('#').unwrap_or((pattern, ""));
        let rest = name.strip_suffix(end)?;
        let digits = if start == pattern {
            0
        } else {
            rest.bytes().rev().take_while(u8::is_ascii_digit).count()
        };
        let (rest, number) = rest.split_at(rest.len() - digits);
        let text = rest.strip_suffix(start.trim_start_matches('*'))?;
        let fits =
            text.is_empty() != start.starts_with('*') && number.is_empty() == (start == pattern);
        fits.then_some(Fit { text, number })
    }

    fn put_into(&self, pattern: &str) -> String {
        pattern.replacen('#', self.number, 1).replacen('*', self.text, 1)
    }
}

pub fn is_input(file: &Path) -> bool {
    let name = files::name(file);
    let is_in_tests = || file.parent().is_some_and(|folder| folder.ends_with("tests"));
    // A bare number may be anything, such as the binary of `1001.cpp`.
    let is_a_stray_number =
        || Fit::of("#", &name).is_some() && !is_in_tests() && answer_to(file).is_none();
    LAYOUTS.iter().any(|it| Fit::of(it.input, &name).is_some()) && !is_a_stray_number()
        || twin_folder(file).is_some()
}

/// Whether `file` is named or placed as an answer is.
pub fn is_answer(file: &Path) -> bool {
    let name = files::name(file);
    let is_in = |folder: &str| file.parent().is_some_and(|parent| parent.ends_with(folder));
    LAYOUTS.iter().flat_map(|it| it.answers).any(|pattern| Fit::of(pattern, &name).is_some())
        || TWIN_FOLDERS.iter().any(|(_, answers)| is_in(answers))
}

/// The answer to `input`. The caller may have named that, so it need not be in any layout.
pub fn answer_to(input: &Path) -> Option<PathBuf> {
    let name = files::name(input);
    let of_layouts = LAYOUTS.iter().filter_map(|layout| {
        let fit = Fit::of(layout.input, &name)?;
        Some(layout.answers.iter().map(move |answer| fit.put_into(answer)))
    });
    let by_extension = ["ans", "out", "a"].map(|it| files::name(&input.with_extension(it)));
    let names: Vec<_> = of_layouts.flatten().chain(by_extension).filter(|it| *it != name).collect();
    let beside = names.iter().map(|name| input.with_file_name(name));
    let twin = twin_folder(input);
    let in_twin =
        twin.iter().flat_map(|folder| names.iter().chain([&name]).map(|it| folder.join(it)));
    // `a.out` beside `a.in` may be what the compiler wrote.
    let is_a_build = |file: &Path| file.ends_with("a.out") && kinds::system_can_run(file);
    let mut places = beside.chain(in_twin);
    places.find(|file| file.is_file() && !is_a_build(file))
}

/// The name, less its extension, of the source that an editor saved the case with this `input` for.
pub fn owner_of(input: &Path) -> Option<String> {
    let name = files::name(input);
    LAYOUTS.iter().filter(|layout| layout.is_an_editors).find_map(|layout| {
        let fit = Fit::of(layout.input, &name)?;
        // Without its own kind of answer, `sample_1.in` is a case like any other.
        let is_in_this_layout = |answer: PathBuf| answer.ends_with(fit.put_into(layout.answers[0]));
        answer_to(input).is_none_or(is_in_this_layout).then(|| fit.text.into())
    })
}

/// The folder of answers, if `input` is in a folder of inputs beside it.
fn twin_folder(input: &Path) -> Option<PathBuf> {
    let folder = input.parent()?;
    let own_name = files::name(std::path::absolute(input).ok()?.parent()?);
    let (inputs, answers) = TWIN_FOLDERS.into_iter().find(|(inputs, _)| *inputs == own_name)?;
    let twin = match folder.ends_with(inputs) {
        true => folder.with_file_name(answers),
        false => folder.join("..").join(answers),
    };
    twin.is_dir().then_some(twin)
}

#[test]
fn each_layout_pairs_an_input_with_its_answer() {
    let pairs = [
        ("1.in", "1.ans", None),
        ("sample_01.in", "sample_01.out", None),
        ("a_b_1.in", "a_b_1.ans", Some("a_b")),
        ("a#_input0.txt", "a#_output0.txt", Some("a#")),
        ("in12.txt", "ans12.txt", None),
        ("input1.txt", "output1.txt", None),
        ("input/input00.txt", "output/output00.txt", None),
        ("in/x.txt", "out/x.txt", None),
        ("01", "01.a", None),
    ];
    let folder = tempfile::tempdir().unwrap();
    let create = |name: &str| {
        files::write(&folder.path().join(name), b"").unwrap();
        folder.path().join(name)
    };
    let strays = ["1.out", "input.txt", "main1.txt", "1001", "xinput1.txt"].map(create);
    for (input, answer, owner) in pairs {
        let (input, answer) = (create(input), create(answer));
        assert!(is_input(&input) && is_answer(&answer) && !is_input(&answer), "{input:?}");
        assert_eq!((answer_to(&input), owner_of(&input).as_deref()), (Some(answer), owner));
    }
    assert!(!strays.iter().any(|file| is_input(file)));
}
