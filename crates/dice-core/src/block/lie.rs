//! The ways that a block can lie.

use crate::face::Direction;

/// Which of a block's three sides lies along which axis.
///
/// From the high end, it holds the rows, the columns, the height and the [`number`](Self::number),
/// in 16 bits each. As one word, it is copied and compared at once, which four fields are not.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lie(u64);

impl Lie {
    #[inline]
    pub fn new(rows: u16, columns: u16, height: u16) -> Lie {
        // Three comparisons round the sides give a code. For a cube it is 0. With two equal sides
        // it is 1, 2 or 4. With three different sides it is any of 1 to 6.
        const NUMBER_OF_CODE: [u16; 8] = [0, 0, 1, 3, 2, 4, 5, 0];
        let code = usize::from(rows < columns)
            | usize::from(columns < height) << 1
            | usize::from(height < rows) << 2;
        let fields = [rows, columns, height, NUMBER_OF_CODE[code]];
        Lie(fields.iter().fold(0, |word, &field| word << 16 | u64::from(field)))
    }

    #[inline]
    pub fn rows(self) -> u16 {
        (self.0 >> 48) as u16
    }

    #[inline]
    pub fn columns(self) -> u16 {
        (self.0 >> 32) as u16
    }

    #[inline]
    pub fn height(self) -> u16 {
        (self.0 >> 16) as u16
    }

    /// A number below the count of [`all`](Self::all), different for each of them.
    #[inline]
    pub fn number(self) -> usize {
        self.0 as usize % NUMBER_BOUND
    }

    #[inline]
    pub fn roll(self, direction: Direction) -> Lie {
        match direction {
            Direction::North | Direction::South => {
                Lie::new(self.height(), self.columns(), self.rows())
            }
            Direction::East | Direction::West => {
                Lie::new(self.rows(), self.height(), self.columns())
            }
        }
    }

    /// The 1, 3 or 6 different lies of the same block.
    pub fn all(self) -> Vec<Lie> {
        let mut lies = Vec::new();
        let mut lie = self;
        // Rolls south and east in turn go through all six arrangements of the sides.
        for &way in [Direction::South, Direction::East].iter().cycle().take(6) {
            lie = lie.roll(way);
            if !lies.contains(&lie) {
                lies.push(lie);
            }
        }
        lies
    }
}

/// A bound on every lie's number. The compiler can see that it holds, so a table of this length is
/// read with no check.
pub const NUMBER_BOUND: usize = 8;
