//! Finds the few cells of a board that are not plain.
//!
//! Vector instructions test many cells at once. Boards are read inline, so that a constant legend
//! is part of those instructions.

use super::symbols::is_among;

/// How many cells have their flags in one word.
const GROUP: usize = 64;
/// How many groups are tested before their flags are looked at.
const GROUPS: usize = 16;

/// Gives `accept` the offset of each of `cells` that is none of `plain`, in no particular order.
/// It stops at one that is not accepted, and gives that.
#[inline(always)]
pub fn find_refused(
    cells: &[u8],
    plain: &str,
    mut accept: impl FnMut(usize) -> bool,
) -> Option<u8> {
    for (block, block_cells) in cells.chunks(GROUPS * GROUP).enumerate() {
        let mut flags = [0; GROUPS];
        let mut flagged_groups = 0u32;
        for (group, group_cells) in block_cells.chunks(GROUP).enumerate() {
            flags[group] = flags_of(group_cells, plain);
            flagged_groups |= u32::from(flags[group] != 0) << group;
        }
        // This is one loop over all the flags, because a processor cannot predict which groups
        // have any.
        while flagged_groups != 0 {
            let group = flagged_groups.trailing_zeros() as usize;
            let bit = flags[group].trailing_zeros() as usize;
            flags[group] &= flags[group] - 1;
            flagged_groups ^= u32::from(flags[group] == 0) << group;
            let offset = (block * GROUPS + group) * GROUP + bit % 8 * 8 + bit / 8;
            if !accept(offset) {
                return Some(cells[offset]);
            }
        }
    }
    None
}

/// A bit for each cell of a group that is not plain. Cell `8 * a + b` has bit `8 * b + a`.
#[inline(always)]
fn flags_of(cells: &[u8], plain: &str) -> u64 {
    let mut bytes = [0; GROUP];
    for (byte, &cell) in bytes.iter_mut().zip(cells) {
        *byte = u8::from(!is_among(plain, cell));
    }
    let word = |eight: &[u8]| u64::from_le_bytes(*eight.first_chunk().unwrap());
    bytes.chunks_exact(8).rfold(0, |flags, eight| 2 * flags + word(eight))
}
