//! A rectangular board, its cells, and a cube standing on one.

use crate::face::Direction;
use crate::orientation::Orientation;
use std::fmt;
use std::ops::{Index, IndexMut};

/// A place on a board, counted from 0 at the north-west corner. Four bytes.
///
/// A step off a [`Grid`] gives a cell outside it, and a step back returns. So on a board with no
/// edge, cells less than 65536 rows and columns apart can be a map's keys.
///
/// ```
/// # use dice_core::{Cell, Direction::*};
/// assert_eq!(Cell::new(0, 0).step(North).step(South), Cell::new(0, 0));
/// ```
// One number, with the row in its high half, so that a step is one addition.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u32);

const MAX_SIDE: usize = u16::MAX as usize;

impl Cell {
    /// The cell at `row` and `column`. O(1).
    ///
    /// # Panics
    /// If either is above 65535.
    ///
    /// ```
    /// # use dice_core::Cell;
    /// assert!(Cell::new(0, 9) < Cell::new(1, 0));
    /// ```
    #[inline]
    pub const fn new(row: usize, column: usize) -> Cell {
        assert!(row <= MAX_SIDE && column <= MAX_SIDE, "a coordinate is above 65535");
        Cell((row << 16 | column) as u32)
    }

    /// The row, growing southwards. O(1).
    ///
    /// ```
    /// assert_eq!(dice_core::Cell::new(2, 5).row(), 2);
    /// ```
    #[inline]
    pub const fn row(self) -> usize {
        (self.0 >> 16) as usize
    }

    /// The column, growing eastwards. O(1).
    ///
    /// ```
    /// assert_eq!(dice_core::Cell::new(2, 5).column(), 5);
    /// ```
    #[inline]
    pub const fn column(self) -> usize {
        self.0 as u16 as usize
    }

    /// The neighbour towards `direction`. O(1).
    ///
    /// ```
    /// # use dice_core::{Cell, Direction};
    /// assert_eq!(Cell::new(2, 5).step(Direction::North), Cell::new(1, 5));
    /// ```
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction) -> Cell {
        Cell(self.0.wrapping_add_signed([-1 << 16, 1 << 16, 1, -1][direction as usize]))
    }

    /// Which colour of a chessboard the cell has.
    #[inline]
    pub(crate) const fn parity(self) -> usize {
        (self.row() + self.column()) % 2
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Cell({}, {})", self.row(), self.column())
    }
}

/// A cube on a cell: the eight bytes that a search queues.
///
/// ```
/// assert_eq!(std::mem::size_of::<dice_core::State>(), 8);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    /// Where the cube stands.
    pub cell: Cell,
    /// How it has turned since it started.
    pub orientation: Orientation,
}

impl State {
    /// A cube on `cell` that has not turned yet. O(1).
    ///
    /// ```
    /// # use dice_core::{Cell, Orientation, State};
    /// assert_eq!(State::start(Cell::new(1, 2)).orientation, Orientation::IDENTITY);
    /// ```
    #[inline]
    pub const fn start(cell: Cell) -> State {
        State { cell, orientation: Orientation::IDENTITY }
    }

    /// The cube tipped onto the next cell. O(1).
    ///
    /// ```
    /// # use dice_core::{Cell, Direction, Face, State};
    /// let rolled = State::start(Cell::new(0, 0)).roll(Direction::East);
    /// assert_eq!(rolled.cell, Cell::new(0, 1));
    /// assert_eq!(rolled.orientation.face_at(Face::Bottom), Face::East);
    /// ```
    #[inline]
    #[must_use]
    pub const fn roll(self, direction: Direction) -> State {
        State { cell: self.cell.step(direction), orientation: self.orientation.roll(direction) }
    }
}

/// A value for each cell of a rectangle. Indexing by a [`Cell`] outside it panics.
///
/// ```
/// # use dice_core::{Cell, Grid};
/// let mut grid = Grid::new(2, 3, vec![0; 6]);
/// grid[Cell::new(1, 2)] = 7;
/// assert_eq!(grid[Cell::new(1, 2)], 7);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    height: usize,
    width: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid from its values, row after row. O(1).
    ///
    /// # Panics
    /// If there are not `height * width` values, or a side is above 65535.
    ///
    /// ```
    /// # use dice_core::{Cell, Grid};
    /// assert_eq!(Grid::new(2, 2, vec![1, 2, 3, 4])[Cell::new(1, 0)], 3);
    /// ```
    pub fn new(height: usize, width: usize, values: Vec<T>) -> Grid<T> {
        assert!(height <= MAX_SIDE && width <= MAX_SIDE, "a side is above 65535");
        assert!(values.len() == height * width, "the values do not fill the grid");
        Grid { height, width, values }
    }

    /// A grid from its rows, as proconio reads them. O(cells).
    ///
    /// # Panics
    /// If the rows differ in length, or a side is above 65535.
    ///
    /// ```
    /// # use dice_core::Grid;
    /// assert_eq!(Grid::from_rows(vec![vec![1], vec![2]]), Grid::new(2, 1, vec![1, 2]));
    /// ```
    pub fn from_rows(rows: Vec<Vec<T>>) -> Grid<T> {
        let width = rows.first().map_or(0, Vec::len);
        assert!(rows.iter().all(|row| row.len() == width), "the rows differ in length");
        Grid::new(rows.len(), width, rows.into_iter().flatten().collect())
    }

    /// The number of rows. O(1).
    ///
    /// ```
    /// assert_eq!(dice_core::Grid::new(2, 3, vec![0; 6]).height(), 2);
    /// ```
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns. O(1).
    ///
    /// ```
    /// assert_eq!(dice_core::Grid::new(2, 3, vec![0; 6]).width(), 3);
    /// ```
    pub fn width(&self) -> usize {
        self.width
    }

    /// The value on `cell`, or `None` outside the grid. O(1).
    ///
    /// ```
    /// # use dice_core::{Cell, Grid};
    /// assert_eq!(Grid::new(1, 2, vec![4, 5]).get(Cell::new(1, 0)), None);
    /// ```
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// Every cell, row after row. O(1) each.
    ///
    /// ```
    /// # use dice_core::{Cell, Grid};
    /// let grid = Grid::new(2, 2, b"..#.".to_vec());
    /// assert_eq!(grid.cells().find(|&cell| grid[cell] == b'#'), Some(Cell::new(1, 0)));
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| Cell::new(row, column)))
    }

    /// A grid of the same size, with `change` applied to each value. O(cells).
    ///
    /// ```
    /// # use dice_core::Grid;
    /// let open = Grid::new(1, 2, b".#".to_vec()).map(|&cell| cell == b'.');
    /// assert_eq!(open, Grid::new(1, 2, vec![true, false]));
    /// ```
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::new(self.height, self.width, self.values.iter().map(change).collect())
    }

    /// The states one roll away from `state` that are on the grid. O(1).
    ///
    /// ```
    /// # use dice_core::{Cell, Grid, State};
    /// let grid = Grid::new(3, 3, vec![(); 9]);
    /// assert_eq!(grid.rolls(State::start(Cell::new(0, 1))).count(), 3);
    /// ```
    #[inline]
    pub fn rolls(&self, state: State) -> impl Iterator<Item = State> + '_ {
        // All four at once: on Rust 1.79, a search over a lazy `map` takes 40% longer.
        let rolled = IntoIterator::into_iter(Direction::ALL.map(|direction| state.roll(direction)));
        rolled.filter(move |to| self.contains(to.cell))
    }

    pub(crate) fn row(&self, row: usize) -> &[T] {
        &self.values[row * self.width..][..self.width]
    }

    #[inline]
    pub(crate) fn offset(&self, cell: Cell) -> usize {
        assert!(self.contains(cell), "the cell is outside the grid");
        cell.row() * self.width + cell.column()
    }

    #[inline]
    fn contains(&self, cell: Cell) -> bool {
        cell.row() < self.height && cell.column() < self.width
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
