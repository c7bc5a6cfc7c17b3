//! What the floods do with 256 bits at a time, and a way to do it on any processor.

use std::ops::{BitAnd, BitOr, BitXor};

/// The number of lanes in a vector.
pub const LANES: usize = 16;

/// A vector as it is kept in memory.
pub type Lanes = [u16; LANES];

/// Sixteen lanes of sixteen bits, which are all worked on at once.
pub trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// Whether each operation is a single instruction.
    const IS_ONE_REGISTER: bool;

    fn load(lanes: &Lanes) -> Self;
    fn lanes(self) -> Lanes;
    fn is_zero(self) -> bool;
    /// Each lane shifted towards its high bits.
    fn shifted_up(self, bits: usize) -> Self;
    /// Each lane shifted towards its low bits.
    fn shifted_down(self, bits: usize) -> Self;
    /// Each lane moved to the next, with 0 in the first.
    fn one_lane_on(self) -> Self;
    /// Each lane moved to the one before, with 0 in the last.
    fn one_lane_back(self) -> Self;
}

/// A vector of plain loops, which the compiler turns into what instructions it can.
#[derive(Clone, Copy)]
pub struct Portable(Lanes);

/// Defines an operator of [`Portable`], lane by lane.
macro_rules! lane_by_lane {
    ($operator:ident, $method:ident) => {
        impl $operator for Portable {
            type Output = Portable;

            #[inline]
            fn $method(mut self, other: Portable) -> Portable {
                for lane in 0..LANES {
                    self.0[lane] = self.0[lane].$method(other.0[lane]);
                }
                self
            }
        }
    };
}

lane_by_lane!(BitAnd, bitand);
lane_by_lane!(BitOr, bitor);
lane_by_lane!(BitXor, bitxor);

impl Vector for Portable {
    const IS_ONE_REGISTER: bool = false;

    #[inline]
    fn load(lanes: &Lanes) -> Portable {
        Portable(*lanes)
    }

    #[inline]
    fn lanes(self) -> Lanes {
        self.0
    }

    #[inline]
    fn is_zero(self) -> bool {
        self.0 == [0; LANES]
    }

    #[inline]
    fn shifted_up(mut self, bits: usize) -> Portable {
        self.0.iter_mut().for_each(|lane| *lane <<= bits);
        self
    }

    #[inline]
    fn shifted_down(mut self, bits: usize) -> Portable {
        self.0.iter_mut().for_each(|lane| *lane >>= bits);
        self
    }

    #[inline]
    fn one_lane_on(self) -> Portable {
        let mut moved = [0; LANES];
        moved[1..].copy_from_slice(&self.0[..LANES - 1]);
        Portable(moved)
    }

    #[inline]
    fn one_lane_back(self) -> Portable {
        let mut moved = [0; LANES];
        moved[..LANES - 1].copy_from_slice(&self.0[1..]);
        Portable(moved)
    }
}
