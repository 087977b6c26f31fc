//! Sets of up to 64 things in one word.

/// The places of the set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let place = word.trailing_zeros() as usize;
        (word != 0).then(|| {
            word &= word - 1;
            place
        })
    })
}

/// The lowest `count` bits, or all 64.
#[inline(always)]
pub(crate) const fn lowest(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// An 8 by 8 board in a word: bit `8 * row + column` is a cell.
pub(crate) mod board {
    pub(crate) const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
    pub(crate) const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

    /// The cells of the first `height` rows and `width` columns, both at most 8.
    #[inline(always)]
    pub(crate) const fn rectangle(height: usize, width: usize) -> u64 {
        (LEFT_EDGE * super::lowest(width)) & super::lowest(8 * height)
    }
}
