//! Between a die and a flat net of it. Both ways, the net is seen from outside the cube.

use crate::die::Die;
use crate::face::Face;
use crate::grid::Grid;
use crate::place::Cell;
use crate::surface::Net;
use std::fmt;

impl<T: Clone> Die<T> {
    /// The die that the filled cells of `sheet` fold into, labels outwards, with the first of
    /// them on top. `None` unless they are six, joined along their sides, and cover the cube.
    /// O(cells). [`Net::fold`] also tells how each is turned, and takes faces of many cells.
    ///
    /// ```
    /// # use dice_core::{Die, Grid};
    /// let sheet = Grid::from_rows(vec![vec![0, 5, 0, 0], vec![4, 1, 3, 6], vec![0, 2, 0, 0]]);
    /// let die = Die::fold(&sheet.map(|&n| (n > 0).then_some(n))).unwrap();
    /// assert_eq!(die.canonical(), Die::STANDARD.canonical());
    /// ```
    pub fn fold(sheet: &Grid<Option<T>>) -> Option<Die<T>> {
        Die::of_net(&Net::fold(&sheet.map(Option::is_some))?, sheet)
    }

    /// Like [`fold`](Self::fold), but the cell `top` stays as it lies, and is the top. The result
    /// is also `None` if that cell is not filled. O(cells).
    pub fn fold_from(sheet: &Grid<Option<T>>, top: Cell) -> Option<Die<T>> {
        Die::of_net(&Net::fold_from(&sheet.map(Option::is_some), top)?, sheet)
    }

    /// The die that `net` makes of the labels on `sheet`, if each of its tiles is one cell.
    fn of_net(net: &Net, sheet: &Grid<Option<T>>) -> Option<Die<T>> {
        if net.surface().face_width() != 1 {
            return None;
        }
        Some(net.tiles().map(|tile| sheet[tile.corner].clone().expect("a tile is a filled cell")))
    }
}

/// Prints the net: north above; west, top, east and bottom across; south below.
///
/// ```
/// assert_eq!(dice_core::Die::STANDARD.to_string(), "  5\n4 1 3 6\n  2");
/// ```
impl<T: fmt::Display> fmt::Display for Die<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let labels = Face::ALL.map(|side| self[side].to_string());
        let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
        let [top, bottom, north, south, east, west] = labels;
        let indent = " ".repeat(width);
        writeln!(f, "{indent} {north}")?;
        writeln!(f, "{west:width$} {top:width$} {east:width$} {bottom}")?;
        write!(f, "{indent} {south}")
    }
}
