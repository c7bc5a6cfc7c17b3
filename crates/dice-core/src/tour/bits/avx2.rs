//! The floods with a vector that is one register of AVX2.
//!
//! Left to itself, the compiler finds these instructions for some of the loops and not for others,
//! and for which ones changes with its version.
//!
//! All the unsafe code here is sound for one reason. [`Avx2`] is private, and is named only by the
//! function that runs once the processor is known to have AVX2.

use super::choose;
use super::vector::{Lanes, Vector};
use crate::grid::Grid;
use crate::place::State;
use crate::tour::stop::Stop;
use std::arch::x86_64 as x86;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor};

/// The answer of [`choose::shortest`], or `None` if this processor lacks the instructions.
pub fn try_shortest(open: &Grid<bool>, start: State, stops: &[Stop]) -> Option<Option<usize>> {
    // The other two let a set of orientations be walked with single instructions.
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    unsafe fn with_avx2(open: &Grid<bool>, start: State, stops: &[Stop]) -> Option<usize> {
        choose::shortest::<Avx2>(open, start, stops)
    }
    let is_supported = std::is_x86_feature_detected!("avx2")
        && std::is_x86_feature_detected!("bmi1")
        && std::is_x86_feature_detected!("bmi2");
    // SAFETY: the function needs only those three, which this processor has.
    is_supported.then(|| unsafe { with_avx2(open, start, stops) })
}

#[derive(Clone, Copy)]
struct Avx2(x86::__m256i);

/// Defines an operator of [`Avx2`] as one instruction.
macro_rules! instruction {
    ($operator:ident, $method:ident, $instruction:ident) => {
        impl $operator for Avx2 {
            type Output = Avx2;

            #[inline(always)]
            fn $method(self, other: Avx2) -> Avx2 {
                // SAFETY: the processor has AVX2, as the top of this file explains.
                Avx2(unsafe { x86::$instruction(self.0, other.0) })
            }
        }
    };
}

instruction!(BitAnd, bitand, _mm256_and_si256);
instruction!(BitOr, bitor, _mm256_or_si256);
instruction!(BitXor, bitxor, _mm256_xor_si256);

impl Vector for Avx2 {
    const IS_ONE_REGISTER: bool = true;

    #[inline(always)]
    fn load(lanes: &Lanes) -> Avx2 {
        // SAFETY: the processor has AVX2, and `lanes` is 32 bytes, which need not be aligned.
        Avx2(unsafe { x86::_mm256_loadu_si256(lanes.as_ptr().cast()) })
    }

    #[inline(always)]
    fn lanes(self) -> Lanes {
        // SAFETY: both types are 32 bytes, for which any bits are valid.
        unsafe { transmute::<x86::__m256i, Lanes>(self.0) }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // SAFETY: the processor has AVX2.
        unsafe { x86::_mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn shifted_up(self, bits: usize) -> Avx2 {
        // SAFETY: the processor has AVX2.
        Avx2(unsafe { x86::_mm256_sll_epi16(self.0, x86::_mm_cvtsi32_si128(bits as i32)) })
    }

    #[inline(always)]
    fn shifted_down(self, bits: usize) -> Avx2 {
        // SAFETY: the processor has AVX2.
        Avx2(unsafe { x86::_mm256_srl_epi16(self.0, x86::_mm_cvtsi32_si128(bits as i32)) })
    }

    // Bytes can be shifted only within a half of the register. So these two first make a copy that
    // is moved by a whole half, from which each half takes the lane that it lacks.

    #[inline(always)]
    fn one_lane_on(self) -> Avx2 {
        // SAFETY: the processor has AVX2.
        Avx2(unsafe {
            let half_on = x86::_mm256_permute2x128_si256::<0x08>(self.0, self.0);
            x86::_mm256_alignr_epi8::<14>(self.0, half_on)
        })
    }

    #[inline(always)]
    fn one_lane_back(self) -> Avx2 {
        // SAFETY: the processor has AVX2.
        Avx2(unsafe {
            let half_back = x86::_mm256_permute2x128_si256::<0x81>(self.0, self.0);
            x86::_mm256_alignr_epi8::<2>(half_back, self.0)
        })
    }
}
