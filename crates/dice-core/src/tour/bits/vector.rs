//! What the floods do with 256 bits at a time, and a way to do it on any processor.

use std::array::from_fn;

/// The number of lanes in a vector.
pub const LANES: usize = 16;

/// A vector as it is kept in memory.
pub type Lanes = [u16; LANES];

/// Sixteen lanes of sixteen bits, which are all worked on at once.
pub trait Vector: Copy {
    /// Whether each operation is a single instruction.
    const IS_ONE_REGISTER: bool;

    fn load(lanes: &Lanes) -> Self;
    /// Two cells in each lane: the first in bit 0, and the second in bit 8.
    fn of_pairs(cells: &[bool; 2 * LANES]) -> Self;
    fn lanes(self) -> Lanes;
    fn is_zero(self) -> bool;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Each lane shifted towards its high bits.
    fn shifted_up(self, bits: i32) -> Self;
    /// Each lane shifted towards its low bits.
    fn shifted_down(self, bits: i32) -> Self;
    /// Each lane moved to the next, with 0 in the first.
    fn one_lane_on(self) -> Self;
    /// Each lane moved to the one before, with 0 in the last.
    fn one_lane_back(self) -> Self;
}

/// Plain loops, which the compiler turns into what instructions it can.
impl Vector for Lanes {
    const IS_ONE_REGISTER: bool = false;

    fn load(lanes: &Lanes) -> Self {
        *lanes
    }

    fn of_pairs(cells: &[bool; 2 * LANES]) -> Self {
        from_fn(|lane| u16::from(cells[2 * lane]) | u16::from(cells[2 * lane + 1]) << 8)
    }

    fn lanes(self) -> Lanes {
        self
    }

    fn is_zero(self) -> bool {
        self == [0; LANES]
    }

    fn and(self, other: Self) -> Self {
        from_fn(|lane| self[lane] & other[lane])
    }

    fn or(self, other: Self) -> Self {
        from_fn(|lane| self[lane] | other[lane])
    }

    fn xor(self, other: Self) -> Self {
        from_fn(|lane| self[lane] ^ other[lane])
    }

    fn shifted_up(self, bits: i32) -> Self {
        from_fn(|lane| self[lane] << bits)
    }

    fn shifted_down(self, bits: i32) -> Self {
        from_fn(|lane| self[lane] >> bits)
    }

    fn one_lane_on(self) -> Self {
        from_fn(|lane| if lane > 0 { self[lane - 1] } else { 0 })
    }

    fn one_lane_back(self) -> Self {
        from_fn(|lane| if lane + 1 < LANES { self[lane + 1] } else { 0 })
    }
}
