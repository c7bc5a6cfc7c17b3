//! The floods with a vector that is one register of AVX2.
//!
//! Left to itself, the compiler finds these instructions for some of the loops and not for others,
//! and for which ones changes with its version.
//!
//! All the unsafe code here is sound for one reason. The register is used as a [`Vector`] only by
//! [`measure`], which runs once the processor is known to have AVX2.

use super::{measure_with, Grid, Lanes, Leg, Vector};
use std::arch::x86_64::*;
use std::mem::transmute;

/// # Safety
/// The processor must have AVX2.
#[target_feature(enable = "avx2")]
pub unsafe fn measure(open: &Grid<bool>, legs: &mut [Leg]) -> Option<()> {
    measure_with::<__m256i>(open, legs)
}

/// Defines methods that are always inlined, and whose bodies may use AVX2.
macro_rules! with_avx2 {
    ($(fn $name:ident $parameters:tt -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name $parameters -> $result {
            // SAFETY: the processor has AVX2, as the top of this file explains. What is transmuted
            // is always 32 bytes, and becomes a type for which any bits are valid.
            unsafe { $body }
        }
    )*};
}

impl Vector for __m256i {
    const IS_ONE_REGISTER: bool = true;

    with_avx2! {
        fn load(lanes: &Lanes) -> Self {
            transmute(*lanes)
        }

        fn of_pairs(bools: &[bool; 32]) -> Self {
            transmute(*bools)
        }

        fn lanes(self) -> Lanes {
            transmute(self)
        }

        fn is_zero(self) -> bool {
            _mm256_testz_si256(self, self) == 1
        }

        fn and(self, other: Self) -> Self {
            _mm256_and_si256(self, other)
        }

        fn or(self, other: Self) -> Self {
            _mm256_or_si256(self, other)
        }

        fn xor(self, other: Self) -> Self {
            _mm256_xor_si256(self, other)
        }

        fn shifted_up(self, bits: i32) -> Self {
            _mm256_sll_epi16(self, _mm_cvtsi32_si128(bits))
        }

        fn shifted_down(self, bits: i32) -> Self {
            _mm256_srl_epi16(self, _mm_cvtsi32_si128(bits))
        }

        // Bytes can be shifted only within a half of the register. So these two first make a copy
        // that is moved by a whole half, from which each half takes the lane that it lacks.

        fn one_lane_on(self) -> Self {
            let half_on = _mm256_permute2x128_si256::<0x08>(self, self);
            _mm256_alignr_epi8::<14>(self, half_on)
        }

        fn one_lane_back(self) -> Self {
            let half_back = _mm256_permute2x128_si256::<0x81>(self, self);
            _mm256_alignr_epi8::<2>(half_back, self)
        }
    }
}
