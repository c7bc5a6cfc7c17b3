//! The programs that people write to test a solution, known by the words in their names.

/// What a program beside a solution is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Generator,
    /// A solution that is slow and surely right.
    Reference,
    /// A checker, a validator, an interactor, or a script that compares two programs.
    Tester,
}

const GENERATORS: [&str; 6] = ["gen", "generator", "generate", "gentest", "testgen", "datagen"];
const REFERENCES: [&str; 5] = ["brute", "bruteforce", "naive", "ref", "reference"];
const TESTERS: [&str; 8] =
    ["check", "checker", "validator", "validate", "interactor", "stress", "tester", "testing"];

impl Tool {
    /// The tool that one of `words` names. They are the words of a file's name, in lower case and
    /// without the problem's own name, since a problem may be called `Check` or `Generators`.
    pub fn named_by(words: &[String]) -> Option<Tool> {
        let has_any = |known: &[&str]| words.iter().any(|word| known.contains(&word.as_str()));
        let tools = [
            (Tool::Generator, &GENERATORS[..]),
            (Tool::Reference, &REFERENCES),
            (Tool::Tester, &TESTERS),
        ];
        tools.into_iter().find(|(_, known)| has_any(known)).map(|(tool, _)| tool)
    }
}
