//! What a run leaves behind besides its verdict.

/// What a person needs in order to understand a verdict.
#[derive(Clone, Default)]
pub struct Evidence {
    /// What the solution printed, normalised.
    pub output: Vec<u8>,
    /// Whether it wrote any output at all, as a mere helper does not.
    pub has_printed: bool,
    /// The end of its standard error.
    pub stderr: String,
    /// The first line of the output that the comparison rejected, counted from 1.
    pub first_wrong_line: Option<usize>,
    /// All that the checker or the interactor said.
    pub checker_message: String,
    /// The end of what an interactive solution said and heard.
    pub dialogue: Option<String>,
}
