//! Places on a plot, and the choice of one for each solution's tag so that no tag hides another.

use itertools::{iproduct, Itertools};
use std::fmt;

/// The number of slots across the plot. On a phone, each is then a little wider than a tag.
const COLUMNS: u8 = 13;
/// The number of slots down the plot.
const ROWS: u8 = 11;
/// The distance from its middle within which a tag would hide a point, in percent of the plot.
const REACH: f64 = 6.0;
/// The distance by which a tag would best float above its line, in percent of the plot's height.
const LIFT: f64 = 14.0;
/// The least such distance, above or below. A nearer tag would seem to belong to any line close by.
const CLEARANCE: f64 = 9.0;

/// A share of the plot's width or height.
#[derive(Clone, Copy)]
pub struct Percent(pub f64);

/// A place on the plot, measured from its top left corner.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: Percent,
    pub y: Percent,
}

/// The places on a grid over the plot that no tag has taken yet.
pub struct Slots {
    free: Vec<Point>,
}

impl Slots {
    /// The slots that hide none of `points`. The top row is left to the label of the limit.
    pub fn clear_of(points: &[Point]) -> Slots {
        let middle = |index: u8, of: u8| Percent(100.0 * (f64::from(index) + 0.5) / f64::from(of));
        let slot = |(column, row)| Point { x: middle(column, COLUMNS), y: middle(row, ROWS) };
        let hides = |slot: &Point, point: &Point| {
            (slot.x.0 - point.x.0).abs() < REACH && (slot.y.0 - point.y.0).abs() < REACH
        };
        let slots = iproduct!(0..COLUMNS, 1..ROWS).map(slot);
        Slots { free: slots.filter(|slot| !points.iter().any(|it| hides(slot, it))).collect() }
    }

    /// Takes the free slot that is nearest to a place just above `anchor`. Once all are taken, it
    /// returns `anchor` itself.
    pub fn take_near(&mut self, anchor: Point) -> Point {
        let distance = |index: &usize| {
            let Point { x, y } = self.free[*index];
            (x.0 - anchor.x.0).hypot(y.0 - (anchor.y.0 - LIFT))
        };
        let clear = self.free.iter().positions(|slot| (slot.y.0 - anchor.y.0).abs() >= CLEARANCE);
        let nearest = clear.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.map_or(anchor, |index| self.free.swap_remove(index))
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:.2}", self.0)
    }
}
