//! A rectangular board.

use crate::face::Direction;
use crate::four_ways::FourWays;
use crate::place::{Cell, State, MAX_SIDE};
use std::ops::{Index, IndexMut};

/// A value for each cell of a rectangle.
///
/// # Panics
/// When it is indexed by a [`Cell`] outside it.
///
/// ```
/// # use dice_core::Grid;
/// let board = Grid::from_lines(["S.#", "#.."]);
/// let start = board.find(b'S').unwrap();
/// let ways_out = board.neighbours(start).filter(|&cell| board[cell] != b'#');
/// assert_eq!(ways_out.count(), 1);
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
    #[track_caller]
    pub fn new(height: usize, width: usize, values: Vec<T>) -> Grid<T> {
        assert!(height <= MAX_SIDE && width <= MAX_SIDE, "a side is above 65535");
        assert!(values.len() == height * width, "the values do not fill the grid");
        Grid { height, width, values }
    }

    /// A grid from its rows, as proconio reads them. O(cells).
    ///
    /// # Panics
    /// If the rows differ in length, or a side is above 65535.
    #[track_caller]
    pub fn from_rows(rows: Vec<Vec<T>>) -> Grid<T> {
        let width = rows.first().map_or(0, Vec::len);
        if let Some(row) = rows.iter().position(|row| row.len() != width) {
            panic!("the rows differ in length: row {} is not as long as row 0", row);
        }
        Grid::new(rows.len(), width, rows.into_iter().flatten().collect())
    }

    /// A grid with `value` on every cell. O(cells).
    ///
    /// # Panics
    /// If a side is above 65535.
    #[track_caller]
    pub fn filled(height: usize, width: usize, value: T) -> Grid<T>
    where
        T: Clone,
    {
        assert!(height <= MAX_SIDE && width <= MAX_SIDE, "a side is above 65535");
        Grid::new(height, width, vec![value; height * width])
    }

    /// Every row, from the north. O(1) each.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        (0..self.height).map(move |row| self.row(row))
    }

    /// The number of rows. O(1).
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns. O(1).
    pub fn width(&self) -> usize {
        self.width
    }

    /// Whether `cell` is on the grid. O(1).
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        // With the offset tested in place of the row, a look-up after this needs no further test.
        cell.column() < self.width && cell.row() * self.width + cell.column() < self.values.len()
    }

    /// The first cell that holds `value`, row after row. O(cells).
    pub fn find(&self, value: T) -> Option<Cell>
    where
        T: PartialEq,
    {
        let offset = self.values.iter().position(|held| *held == value)?;
        Some(Cell::new(offset / self.width, offset % self.width))
    }

    /// The value on `cell`, or `None` outside the grid. O(1).
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.contains(cell).then(|| &self[cell])
    }

    /// Every cell, row after row. O(1) each.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let width = self.width;
        (0..self.height).flat_map(move |row| (0..width).map(move |column| Cell::new(row, column)))
    }

    /// A grid of the same size, with `change` applied to each value. O(cells).
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::new(self.height, self.width, self.values.iter().map(change).collect())
    }

    /// The states one roll away from `state` that are on the grid, in the order of
    /// [`Direction::ALL`]. O(1).
    #[inline]
    pub fn rolls(&self, state: State) -> impl Iterator<Item = State> + '_ {
        FourWays::new(move |way| Some(state.roll(way)).filter(|to| self.contains(to.cell)))
    }

    /// The states of [`rolls`](Self::rolls), each with the direction of its roll. O(1).
    #[inline]
    pub fn moves(&self, state: State) -> impl Iterator<Item = (Direction, State)> + '_ {
        FourWays::new(move |way| {
            Some((way, state.roll(way))).filter(|(_, to)| self.contains(to.cell))
        })
    }

    /// The neighbour of `cell` towards `direction`, if it is on the grid. O(1).
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        Some(cell.step(direction)).filter(|&to| self.contains(to))
    }

    /// The cells of the grid that share a side with `cell`. O(1).
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + '_ {
        FourWays::new(move |way| self.step(cell, way))
    }

    pub(crate) fn values(&self) -> &[T] {
        &self.values
    }

    pub(crate) fn row(&self, row: usize) -> &[T] {
        &self.values[row * self.width..][..self.width]
    }

    #[inline]
    #[track_caller]
    pub(crate) fn offset(&self, cell: Cell) -> usize {
        if !self.contains(cell) {
            outside_the_grid(cell, self.height, self.width);
        }
        cell.row() * self.width + cell.column()
    }
}

impl Grid<u8> {
    /// A grid of the characters in `lines`, which may be strings or bytes. O(cells).
    ///
    /// # Panics
    /// If the lines differ in length or are not ASCII, or a side is above 65535.
    #[track_caller]
    pub fn from_lines(lines: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Grid<u8> {
        Grid::from_rows(ascii_rows(lines))
    }

    /// Like [`from_lines`](Self::from_lines), but each line is made as long as the longest by
    /// adding `padding` at its end.
    ///
    /// # Panics
    /// If the lines are not ASCII, or a side is above 65535.
    ///
    /// ```
    /// # use dice_core::Grid;
    /// let sheet = Grid::from_ragged_lines(" #\n####\n #".lines(), b' ');
    /// assert_eq!(sheet, Grid::from_lines([" #  ", "####", " #  "]));
    /// ```
    #[track_caller]
    pub fn from_ragged_lines(
        lines: impl IntoIterator<Item = impl AsRef<[u8]>>,
        padding: u8,
    ) -> Grid<u8> {
        let mut rows = ascii_rows(lines);
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.resize(width, padding));
        Grid::from_rows(rows)
    }
}

/// Any other character than ASCII would fill several cells, and so shift the rest of its row.
#[track_caller]
fn ascii_rows(lines: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Vec<Vec<u8>> {
    let rows: Vec<Vec<u8>> = lines.into_iter().map(|line| line.as_ref().to_vec()).collect();
    if let Some(row) = rows.iter().position(|row| !row.is_ascii()) {
        panic!("row {} is not ASCII; give `from_rows` its `char`s instead", row);
    }
    rows
}

/// Panics for a cell outside the grid. It stands apart, so that preparing the message costs a
/// search nothing.
#[cold]
#[track_caller]
fn outside_the_grid(cell: Cell, height: usize, width: usize) -> ! {
    panic!("the cell is outside the grid: it is {:?}, but the grid is {} x {}", cell, height, width)
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
