//! What a kit tells the judge about a route.
//!
//! The judge includes this file too, so it must use nothing of this crate or of `dice-core`.

use serde::{Deserialize, Serialize};

/// One dataset's board and route, which the judge draws.
#[derive(Serialize, Deserialize)]
pub struct Trace {
    /// The right output for the dataset.
    pub answer: String,
    /// The board, as the input has it.
    pub rows: Vec<String>,
    /// The face that the rules look at: "top" or "bottom".
    pub deciding_face: &'static str,
    /// A colour, as `0xRRGGBB`, for each character of the cells and the faces.
    pub colours: Vec<(char, u32)>,
    /// Whether the route ends on the goal. If not, it goes as far as the die gets.
    pub solved: bool,
    /// The cells that the die stands on, beginning with the start.
    pub route: Vec<Step>,
    /// The cells, as (row, column), that the die can reach after the last leg that it completes.
    pub reached: Vec<(usize, usize)>,
}

/// One cell of a route.
#[derive(Serialize, Deserialize)]
pub struct Step {
    pub row: usize,
    pub column: usize,
    /// What the deciding face shows.
    pub face: char,
    /// Whether the step completes a leg.
    pub stop: bool,
}
