//! Sets of up to 64 things in one word.

/// Times this, a byte stands in all eight places of a word.
pub(crate) const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// The places of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || (word != 0).then(|| take_lowest(&mut word)))
}

/// Clears the lowest set bit and gives its place, or 64 if there is none.
#[inline(always)]
pub(crate) const fn take_lowest(word: &mut u64) -> usize {
    core::mem::replace(word, *word & word.wrapping_sub(1)).trailing_zeros() as usize
}

/// How many bits are set.
#[inline(always)]
pub(crate) const fn count(word: u64) -> usize {
    word.count_ones() as usize
}

/// The lowest `count` bits, or all 64.
#[inline(always)]
pub(crate) const fn lowest(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// An 8 by 8 board in a word: bit `8 * row + column` is a cell.
pub(crate) mod board {
    pub(crate) const LEFT_EDGE: u64 = super::EACH_BYTE;
    pub(crate) const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

    /// The cells of the first `height` rows and `width` columns, both at most 8.
    #[inline(always)]
    pub(crate) const fn rectangle(height: usize, width: usize) -> u64 {
        (LEFT_EDGE * super::lowest(width)) & super::lowest(8 * height)
    }
}
