//! The route in the picture: a coloured line for each leg, with arrows and the leg's number.

use crate::base::trace::Step;
use itertools::Itertools;

/// The colours of the legs. They are unlike each other, and dark enough for a white number.
const COLOURS: [&str; 6] = ["#d9480f", "#1864ab", "#2b8a3e", "#862e9c", "#a07400", "#c2255c"];
/// The distance of each leg from the middle of the cells. They differ so that no leg hides another.
const LANES: [f64; 6] = [0.0, -1.3, 1.3, -2.6, 2.6, 3.7];
const MOVES_AN_ARROW: usize = 2;
const UNITS_A_CELL: f64 = 10.0;

/// The two layers of the legs. The labels of the cells are drawn between them.
pub struct Legs {
    pub lines: String,
    pub numbers: String,
}

#[derive(Clone, Copy)]
struct Point {
    x: f64,
    y: f64,
}

/// The drawing of a route, which is split into legs at its stops.
pub fn legs(route: &[Step]) -> Legs {
    let stops = route.iter().positions(|step| step.stop);
    let ends = [0].into_iter().chain(stops).chain([route.len().saturating_sub(1)]).dedup();
    let mut lines = Vec::new();
    let mut numbers = Vec::new();
    for (index, (first, last)) in ends.tuple_windows().enumerate() {
        let colour = COLOURS[index % COLOURS.len()];
        let lane = LANES[index % LANES.len()];
        let points =
            route[first..=last].iter().map(|step| Point::near(step, lane, lane)).collect_vec();
        let line = points.iter().map(|point| point.in_svg()).join(" ");
        let moves = points.iter().tuple_windows().step_by(MOVES_AN_ARROW);
        let arrows = moves.map(|(&from, &to)| arrow(from, to)).join("");
        lines.push(format!(r#"<polyline points="{line}" fill="none" stroke="{colour}" stroke-width=".8" stroke-linejoin="round"/>"#));
        lines.push(format!(r#"<path d="{arrows}" fill="{colour}"/>"#));
        if route[last].stop {
            numbers.push(badge(index + 1, &route[last], colour));
        }
    }
    Legs { lines: lines.join("\n"), numbers: numbers.join("\n") }
}

impl Point {
    /// The point that is `right` units to the right of the middle of a step's cell, and `down`
    /// below.
    fn near(step: &Step, right: f64, down: f64) -> Point {
        Point {
            x: UNITS_A_CELL * step.column as f64 + right,
            y: UNITS_A_CELL * step.row as f64 + down,
        }
    }

    fn in_svg(self) -> String {
        format!("{:.1},{:.1}", self.x, self.y)
    }
}

/// The SVG path of an arrowhead halfway along a move.
fn arrow(from: Point, to: Point) -> String {
    let across = (to.x - from.x) / UNITS_A_CELL;
    let down = (to.y - from.y) / UNITS_A_CELL;
    let corner = |ahead: f64, aside: f64| {
        let x = from.x + ahead * across - aside * down;
        let y = from.y + ahead * down + aside * across;
        Point { x, y }.in_svg()
    };
    format!("M{} {} {}Z", corner(6.6, 0.0), corner(3.6, 1.5), corner(3.6, -1.5))
}

/// A leg's number, on the corner of the cell where it ends.
fn badge(number: usize, stop: &Step, colour: &str) -> String {
    let corner = Point::near(stop, 3.2, -3.2).in_svg();
    let disc = format!(r##"<circle r="2.6" fill="{colour}" stroke="#fff" stroke-width=".4"/>"##);
    let digits =
        format!(r##"<text y="1.4" font-size="4" font-weight="bold" fill="#fff">{number}</text>"##);
    format!(r#"<g transform="translate({corner})">{disc}{digits}</g>"#)
}
