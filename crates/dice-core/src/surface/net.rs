//! Folds a flat sheet into the surface of a cube.

use super::cube::Surface;
use super::spot::Spot;
use super::view::{held_for_spots, look_towards, spins_between, spun_heading, View};
use crate::die::Die;
use crate::face::{Direction, Face};
use crate::grid::Grid;
use crate::orientation::Orientation;
use crate::place::Cell;

/// One of the six squares of a [`Net`]: where it is on the sheet, and how it is turned.
///
/// ```
/// # use dice_core::{surface::Net, Cell, Face, Grid};
/// // Which face does an arrow point at, if it is drawn pointing up the sheet on the last tile?
/// let sheet = Grid::from_lines(["###..", "..###"]);
/// let net = Net::fold(&sheet.map(|&cell| cell == b'#')).unwrap();
/// let last = net.tile(Cell::new(1, 4)).unwrap();
/// assert_eq!(last.face(), Face::North);
/// assert_eq!(last.orientation.face_at(Face::North), Face::Bottom);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    /// Its north-west cell on the sheet.
    pub corner: Cell,
    /// The rotation that brings this tile to the top of the folded cube, lying as it does on the
    /// sheet. So `orientation.face_at(Face::North)` is the face that its north edge is glued to.
    pub orientation: Orientation,
}

impl Tile {
    /// The face of the cube that it becomes. O(1).
    #[inline]
    pub fn face(self) -> Face {
        self.orientation.face_at(Face::Top)
    }

    /// How it is turned: the number of clockwise quarter turns, from 0 to 3, that take it from how
    /// it lies on the sheet to how its face lies for a [`Spot`]. O(1).
    #[inline]
    pub fn quarter_turns(self) -> usize {
        spins_between(self.orientation, held_for_spots(self.face()))
    }

    /// What `heading` on the sheet is called on this tile's face, as [`Surface::step`] takes it.
    /// O(1).
    #[inline]
    pub fn heading_on_face(self, heading: Direction) -> Direction {
        spun_heading(heading, self.orientation, held_for_spots(self.face()))
    }

    /// What `heading` on this tile's face is called on the sheet. It undoes
    /// [`heading_on_face`](Self::heading_on_face). O(1).
    #[inline]
    pub fn heading_on_sheet(self, heading: Direction) -> Direction {
        spun_heading(heading, held_for_spots(self.face()), self.orientation)
    }
}

/// A flat sheet that folds into a cube, with what is drawn on it outwards.
/// [The module](super) has an example.
#[derive(Clone, Copy, Debug)]
pub struct Net {
    surface: Surface,
    tiles: Die<Tile>,
    /// The height and the width of the sheet.
    sheet_size: (usize, usize),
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
        let on_each_face =
            Face::ALL.map(|face| tiles.iter().copied().find(|tile| tile.face() == face));
        if on_each_face.contains(&None) {
            return None;
        }
        let tiles = Die::new(on_each_face.map(Option::unwrap));
        Some(Net {
            surface: Surface::new(face_width),
            tiles,
            sheet_size: (sheet.height(), sheet.width()),
        })
    }

    /// Like [`fold`](Self::fold), but the tile that has the cell `top` stays as it lies, and is the
    /// top. The result is also `None` if that cell is not on the net. O(cells).
    ///
    /// ```
    /// # use dice_core::{surface::Net, Cell, Face, Grid};
    /// let cross = Grid::from_lines([".#..", "####", ".#.."]);
    /// let net = Net::fold_from(&cross.map(|&cell| cell == b'#'), Cell::new(1, 1)).unwrap();
    /// assert_eq!(net.tile(Cell::new(1, 0)).unwrap().face(), Face::West);
    /// ```
    pub fn fold_from(sheet: &Grid<bool>, top: Cell) -> Option<Net> {
        let net = Net::fold(sheet)?;
        Some(net.turn(net.tile(top)?.orientation))
    }

    /// The same sheet, with the folded cube turned by `rotation`. If a statement calls some tile
    /// the front, fold from that tile and then roll the cube south. O(1).
    #[must_use]
    pub fn turn(&self, rotation: Orientation) -> Net {
        // To bring a tile to the top, the cube is first turned back.
        let tiles = self.tiles.turn(rotation).map(|tile| Tile {
            corner: tile.corner,
            orientation: rotation.inverse().then(tile.orientation),
        });
        Net { tiles, ..*self }
    }

    /// The surface that it folds into. O(1).
    pub fn surface(&self) -> Surface {
        self.surface
    }

    /// The tile that becomes each face. O(1).
    pub fn tiles(&self) -> Die<Tile> {
        self.tiles
    }

    /// The tile that has `cell`, which tells its face and how it is turned. `None` if the cell is
    /// not on the net. O(1).
    #[inline]
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        // A cell before the corner wraps round to a huge number.
        let is_within = |at: usize, first| at.wrapping_sub(first) < self.surface.face_width();
        self.tiles.iter().copied().find(|tile| {
            is_within(cell.row(), tile.corner.row())
                && is_within(cell.column(), tile.corner.column())
        })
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
        (self.cell_of_view(ahead), spun_heading(heading, ahead.held, tile.orientation))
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

    /// What `sheet` has on each spot, in the order of [`Surface::spots`]: the list of stickers that
    /// a [`Twist`](super::Twist) moves. O(spots).
    ///
    /// # Panics
    /// Unless `sheet` has the size of the one that was folded.
    ///
    /// ```
    /// # use dice_core::{surface::Net, Cell, Face, Grid, Spin};
    /// let sheet = Grid::from_ragged_lines([" n", "wteb", " s"], b' ');
    /// let net = Net::fold_from(&sheet.map(|&cell| cell != b' '), Cell::new(1, 1)).unwrap();
    /// let mut stickers = net.stickers(&sheet);
    /// net.surface().twist(Face::Top, 0, Spin::Clockwise).apply(&mut stickers);
    /// assert_eq!(net.sheet(&stickers, b'.'), Grid::from_lines([".w..", "stnb", ".e.."]));
    /// ```
    #[track_caller]
    pub fn stickers<T: Clone>(&self, sheet: &Grid<T>) -> Vec<T> {
        let (height, width) = self.sheet_size;
        assert!(
            (sheet.height(), sheet.width()) == self.sheet_size,
            "the sheet has another size: the net was folded from one of {} x {}",
            height,
            width
        );
        self.surface.spots().map(|spot| sheet[self.cell(spot)].clone()).collect()
    }

    /// The sheet that shows `stickers`, with `blank` on the cells that are not on the net. It
    /// undoes [`stickers`](Self::stickers). O(cells).
    ///
    /// # Panics
    /// Unless there is one sticker for each spot of the surface.
    #[track_caller]
    pub fn sheet<T: Clone>(&self, stickers: &[T], blank: T) -> Grid<T> {
        self.surface.assert_sticker_count(stickers.len());
        let mut sheet = Grid::filled(self.sheet_size.0, self.sheet_size.1, blank);
        for (spot, sticker) in self.surface.spots().zip(stickers) {
            sheet[self.cell(spot)] = sticker.clone();
        }
        sheet
    }

    #[inline]
    fn cell_of_view(&self, view: View) -> Cell {
        let tile = self.tiles[view.face()];
        tile.corner.plus(view.cell_when_held(tile.orientation))
    }

    #[inline]
    #[track_caller]
    fn view(&self, cell: Cell) -> View {
        let Some(Tile { corner, orientation }) = self.tile(cell) else {
            panic!("the cell is not on the net: it is {:?}", cell)
        };
        let on_tile = Cell::new(cell.row() - corner.row(), cell.column() - corner.column());
        View { held: orientation, cell: on_tile, face_width: self.surface.face_width() }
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
