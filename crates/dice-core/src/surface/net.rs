//! Folds a flat sheet into the surface of a cube.

use super::cube::Surface;
use super::spot::Spot;
use super::view::{look_towards, View};
use crate::die::Die;
use crate::face::{Direction, Face};
use crate::grid::Grid;
use crate::orientation::Orientation;
use crate::place::Cell;

/// One of the six squares of a [`Net`]: where it is on the sheet, and how it is turned.
///
/// ```
/// # use dice_core::{surface::Net, Face, Grid};
/// // Which face does an arrow point at, if it is drawn pointing up the sheet on the last tile?
/// let sheet = Grid::from_rows(vec![b"###..".to_vec(), b"..###".to_vec()]);
/// let net = Net::fold(&sheet.map(|&cell| cell == b'#')).unwrap();
/// let tiles = net.tiles();
/// let last = tiles.iter().max_by_key(|tile| tile.corner).unwrap();
/// assert_eq!(last.orientation.face_at(Face::Top), Face::North);
/// assert_eq!(last.orientation.face_at(Face::North), Face::Bottom);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    /// Its north-west cell on the sheet.
    pub corner: Cell,
    /// The rotation that brings this tile to the top of the folded cube, lying as it does on the
    /// sheet. So `orientation.face_at(Face::Top)` is the face that it becomes, and
    /// `orientation.face_at(Face::North)` is the face that its north edge is glued to.
    pub orientation: Orientation,
}

/// A flat sheet that folds into a cube, with what is drawn on it outwards.
/// [The module](super) has an example.
#[derive(Clone, Copy, Debug)]
pub struct Net {
    surface: Surface,
    tiles: Die<Tile>,
}

impl Net {
    /// Folds the cells of `sheet` that are true. The result is `None` unless they are six squares
    /// of one size, which are joined along whole sides and cover the cube. The size is found from
    /// the count of cells. The tile with the first cell stays as it lies, and is the top. O(cells).
    pub fn fold(sheet: &Grid<bool>) -> Option<Net> {
        let cell_count = sheet.values().iter().filter(|&&is_filled| is_filled).count();
        let face_width = (1..).find(|width| 6 * width * width >= cell_count)?;
        if 6 * face_width * face_width != cell_count {
            return None;
        }
        let first = Tile { corner: sheet.find(true)?, orientation: Orientation::IDENTITY };
        let tiles = tiles_joined_to(first, sheet, face_width);
        // Six whole tiles hold all the filled cells, so no cell is left over.
        let on_each_face = Face::ALL.map(|face| {
            tiles.iter().copied().find(|tile| tile.orientation.face_at(Face::Top) == face)
        });
        if on_each_face.contains(&None) {
            return None;
        }
        let tiles = Die::new(on_each_face.map(Option::unwrap));
        Some(Net { surface: Surface::new(face_width), tiles })
    }

    /// The surface that it folds into. O(1).
    pub fn surface(&self) -> Surface {
        self.surface
    }

    /// The tile that becomes each face. O(1).
    pub fn tiles(&self) -> Die<Tile> {
        self.tiles
    }

    /// The cell of the sheet that is one step from `cell` towards `heading` on the folded cube, and
    /// the heading on the sheet that goes straight on from there. O(1).
    ///
    /// # Panics
    /// If `cell` is not on the net.
    #[inline]
    #[track_caller]
    pub fn step(&self, cell: Cell, heading: Direction) -> (Cell, Direction) {
        let ahead = self.view(cell).step(heading);
        let tile = self.tiles[ahead.face()];
        (self.cell_of_view(ahead), ahead.heading_when_held(heading, tile.orientation))
    }

    /// The spot of the cube that `cell` of the sheet becomes. O(1).
    ///
    /// # Panics
    /// If `cell` is not on the net.
    #[inline]
    #[track_caller]
    pub fn spot(&self, cell: Cell) -> Spot {
        self.view(cell).spot()
    }

    /// The cell of the sheet that becomes `spot`. O(1).
    ///
    /// # Panics
    /// If the spot's cell is outside its face.
    #[inline]
    #[track_caller]
    pub fn cell(&self, spot: Spot) -> Cell {
        self.cell_of_view(self.surface.view(spot))
    }

    #[inline]
    fn cell_of_view(&self, view: View) -> Cell {
        let tile = self.tiles[view.face()];
        tile.corner.plus(view.cell_when_held(tile.orientation))
    }

    #[inline]
    #[track_caller]
    fn view(&self, cell: Cell) -> View {
        let face_width = self.surface.face_width();
        for tile in self.tiles.iter() {
            // A cell before the corner wraps round to a huge number.
            let row = cell.row().wrapping_sub(tile.corner.row());
            let column = cell.column().wrapping_sub(tile.corner.column());
            if row < face_width && column < face_width {
                return View { held: tile.orientation, cell: Cell::new(row, column), face_width };
            }
        }
        panic!("the cell is not on the net: it is {:?}", cell)
    }
}

/// The wholly filled tiles that can be reached from `first`, itself included if it is one.
fn tiles_joined_to(first: Tile, sheet: &Grid<bool>, face_width: usize) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = Vec::new();
    let mut to_try = vec![first];
    while let Some(tile) = to_try.pop() {
        let is_known = tiles.iter().any(|known| known.corner == tile.corner);
        if is_known || !is_filled_square(sheet, tile.corner, face_width) {
            continue;
        }
        tiles.push(tile);
        to_try.extend(Direction::ALL.map(|way| Tile {
            corner: tile.corner.steps(way, face_width as u16),
            orientation: look_towards(tile.orientation, way),
        }));
    }
    tiles
}

fn is_filled_square(sheet: &Grid<bool>, corner: Cell, width: usize) -> bool {
    let rows = corner.row()..corner.row() + width;
    let columns = corner.column()..corner.column() + width;
    rows.end <= sheet.height()
        && columns.end <= sheet.width()
        && rows.map(|row| sheet.row(row)).all(|row| !row[columns.clone()].contains(&false))
}
