//! The route in the picture: a coloured line for each leg, with arrows and the leg's number.

use crate::base::trace::Step;
use itertools::Itertools;

/// The colours of the legs. They are unlike each other, and dark enough for a white number.
const COLOURS: [&str; 6] = ["#d9480f", "#1864ab", "#2b8a3e", "#862e9c", "#a07400", "#c2255c"];
/// The distance of each leg from the middle of the cells. They differ so that no leg hides another.
const LANES: [f64; 6] = [0.0, -1.3, 1.3, -2.6, 2.6, 3.7];
const MOVES_AN_ARROW: usize = 2;
const UNITS_A_CELL: f64 = 10.0;

pub struct Leg {
    pub colour: &'static str,
    /// The points of its line.
    pub line: String,
    /// The SVG path of its arrowheads.
    pub arrows: String,
    /// The corner of the cell that has its number, if it ends at a stop.
    pub number_at: Option<String>,
}

#[derive(Clone, Copy)]
struct Point {
    x: f64,
    y: f64,
}

/// The drawing of a route, which is split into legs at its stops.
pub fn legs(route: &[Step]) -> Vec<Leg> {
    let stops = route.iter().positions(|step| step.stop);
    let ends = [0].into_iter().chain(stops).chain([route.len().saturating_sub(1)]).dedup();
    let leg = |(index, (first, last)): (usize, (usize, usize))| {
        let lane = LANES[index % LANES.len()];
        let points = route[first..=last].iter().map(|step| Point::near(step, lane, lane));
        let moves = points.clone().tuple_windows().step_by(MOVES_AN_ARROW);
        Leg {
            colour: COLOURS[index % COLOURS.len()],
            line: points.map(Point::in_svg).join(" "),
            arrows: moves.map(|(from, to)| arrow(from, to)).collect(),
            number_at: route[last].stop.then(|| Point::near(&route[last], 3.2, -3.2).in_svg()),
        }
    };
    ends.tuple_windows().enumerate().map(leg).collect()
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
