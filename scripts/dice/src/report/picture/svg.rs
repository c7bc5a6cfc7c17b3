//! A picture that plays the roll, with SMIL and no script, so that it also plays as an `<img>`.
//!
//! For a reader whose system asks for reduced motion, the die stands still on its start.
//!
//! Inside the picture a cell is ten units wide, with its centre on a multiple of ten.

use super::colour::Colour;
use super::legs::{legs, Legs};
use crate::base::text;
use crate::base::trace::{Step, Trace};
use itertools::Itertools;
use std::collections::HashSet;

const PIXELS_A_CELL: usize = 44;
/// The longest side of a picture, in pixels. A board that would pass it gets smaller cells.
const MOST_PIXELS: usize = 1000;
const SECONDS_A_MOVE: f64 = 0.45;
/// The time for which the die rests at each end of the route, counted in moves.
const REST: usize = 2;
/// The style that swaps the rolling die for the still one. CSS cannot pause a SMIL animation.
const REDUCED_MOTION: &str =
    "@media (prefers-reduced-motion: reduce) { .rolling-die { display: none } .still-die { display: inline } }";

/// The two layers of the board. The route is drawn between them.
struct Cells {
    squares: String,
    labels: String,
}

/// The way in which a character of a cell or a face is drawn.
struct Look {
    fill: String,
    /// The `<text>` element that shows the character.
    label: String,
}

/// The picture of a trace, as an `<svg>` element that can also be saved as a file.
pub fn svg(trace: &Trace) -> String {
    let rows = trace.rows.len();
    let columns = trace.rows.first().map_or(0, |row| row.chars().count());
    let pixels_a_unit = PIXELS_A_CELL.min(MOST_PIXELS / rows.max(columns).max(1)) as f64 / 10.0;
    let across = 10 * columns + 2;
    let down = 10 * rows + 2;
    let width = across as f64 * pixels_a_unit;
    let height = down as f64 * pixels_a_unit;

    let title = escape(&format!(
        "Answer: {}. The die shows its {} face.",
        trace.answer, trace.deciding_face
    ));
    let Cells { squares, labels } = cells(trace);
    let Legs { lines, numbers } = legs(&trace.route);
    let points = trace.route.iter().map(centre).join(" ");
    let rolling_die = rolling_die(trace);
    let still_die = still_die(trace);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="-6 -6 {across} {down}" font-family="sans-serif" font-size="5" text-anchor="middle">
<title>{title}</title>
<style>{REDUCED_MOTION}</style>
<rect x="-6" y="-6" width="{across}" height="{down}" rx="1" fill="#c5c9d1"/>
{squares}
<polyline points="{points}" fill="none" stroke="#f76b15" stroke-opacity=".12" stroke-width="7" stroke-linejoin="round" stroke-linecap="round"/>
{lines}
{labels}
{numbers}
{rolling_die}
{still_die}
</svg>
"##
    )
}

/// The cells of the board. If no route reaches the goal, those that are out of reach are faded.
fn cells(trace: &Trace) -> Cells {
    let reached: HashSet<_> = trace.reached.iter().collect();
    let uses = trace.rows.iter().flat_map(|row| row.chars()).counts();
    let mut squares = Vec::new();
    let mut labels = Vec::new();
    for (row, symbols) in trace.rows.iter().enumerate() {
        for (column, symbol) in symbols.chars().enumerate() {
            let Look { fill, label } = Look::of(trace, symbol);
            let is_lit = trace.solved || reached.contains(&(row, column));
            let fade = if is_lit { "" } else { r#" opacity=".45""# };
            let placed = |shape| {
                format!(
                    r#"<g transform="translate({},{})"{fade}>{shape}</g>"#,
                    10 * column,
                    10 * row
                )
            };
            squares.push(placed(format!(
                r#"<rect x="-4.8" y="-4.8" width="9.6" height="9.6" fill="{fill}"/>"#
            )));
            // Floor and walls are plain from their colour.
            if Colour::of(trace, symbol).is_none() || uses[&symbol] == 1 {
                labels.push(placed(label));
            }
        }
    }
    Cells { squares: squares.join("\n"), labels: labels.join("\n") }
}

/// The die on its start, which is hidden unless the reader asks for reduced motion.
fn still_die(trace: &Trace) -> String {
    let Some(first) = trace.route.first() else { return String::new() };
    let start = centre(first);
    let face = drawn_face(trace, first.face);
    format!(
        r#"<g class="still-die" display="none" transform="translate({start})" font-weight="bold">{face}</g>"#
    )
}

/// The die that slides from cell to cell. It narrows as it tips, and shows the next face as it
/// widens.
fn rolling_die(trace: &Trace) -> String {
    let (Some(first), Some(last)) = (trace.route.first(), trace.route.last()) else {
        return String::new();
    };
    let frames = [first; REST].into_iter().chain(&trace.route).chain([last; REST]).collect_vec();
    let moves: Vec<(&Step, &Step)> = frames.iter().copied().tuple_windows().collect();
    let timing =
        format!(r#"dur="{:.2}s" repeatCount="indefinite""#, moves.len() as f64 * SECONDS_A_MOVE);

    let start = centre(first);
    let places = frames.iter().map(|step| centre(step)).join(";");
    let scales = moves.iter().map(|(from, to)| scales_during(from, to)).join(";");
    let all_faces = trace.route.iter().map(|step| step.face).unique();
    let faces = all_faces.map(|face| animated_face(trace, face, &moves, &timing)).join("\n");
    format!(
        r#"<g class="rolling-die" transform="translate({start})"><animateTransform attributeName="transform" type="translate" values="{places}" {timing}/>
<g font-weight="bold"><animateTransform attributeName="transform" type="scale" values="{scales};1 1" {timing}/>
{faces}
</g></g>"#
    )
}

/// The die's width and height at the start of a move, and halfway through it.
fn scales_during(from: &Step, to: &Step) -> &'static str {
    if from.row != to.row {
        "1 1;1 .1"
    } else if from.column != to.column {
        "1 1;.1 1"
    } else {
        "1 1;1 1"
    }
}

/// One face of the rolling die. All faces lie on top of each other, and each is opaque only in the
/// half moves in which it shows.
fn animated_face(trace: &Trace, face: char, moves: &[(&Step, &Step)], timing: &str) -> String {
    let drawn = drawn_face(trace, face);
    let opacity = |step: &Step| u8::from(step.face == face);
    let at_start = opacity(&trace.route[0]);
    let by_half_move = moves.iter().flat_map(|&(from, to)| [from, to]).map(opacity).join(";");
    format!(
        r#"<g opacity="{at_start}"><animate attributeName="opacity" calcMode="discrete" values="{by_half_move}" {timing}/>{drawn}</g>"#
    )
}

/// The square and the label of one face of the die.
fn drawn_face(trace: &Trace, face: char) -> String {
    let Look { fill, label } = Look::of(trace, face);
    format!(
        r##"<rect x="-3.8" y="-3.8" width="7.6" height="7.6" rx="1.2" fill="{fill}" stroke="#111" stroke-width=".7"/>{label}"##
    )
}

impl Look {
    fn of(trace: &Trace, symbol: char) -> Look {
        let colour = Colour::of(trace, symbol).unwrap_or(Colour::WHITE);
        let ink = if colour.is_dark() { "#fff" } else { "#111" };
        let label = format!(r#"<text y="1.7" fill="{ink}">{}</text>"#, escape(&symbol.to_string()));
        Look { fill: colour.hex(), label }
    }
}

fn centre(step: &Step) -> String {
    format!("{},{}", 10 * step.column, 10 * step.row)
}

fn escape(words: &str) -> String {
    text::visible(words).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
