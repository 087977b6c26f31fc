//! Tests 64 places of a text at once against three bytes of the pattern.

use crate::bits::lowest;
use crate::checked::Checked;
use crate::cpu::{bitmask, dispatch};
use crate::error::Bug;

/// Three bytes of a pattern, and where they stand in it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sieve {
    bytes: [u8; 3],
    middle: usize,
    last: usize,
}

impl Sieve {
    /// The longest pattern that is tested whole.
    pub(super) const WHOLE: usize = 3;

    /// Takes both ends, and between them a byte unlike either, if there is one.
    pub(super) fn new(pattern: &[u8]) -> Result<Self, Bug> {
        let last = pattern.len().checked_sub(1).ok_or(Bug)?;
        let ends = (pattern.at(0)?, pattern.at(last)?);
        let unlike = pattern.iter().position(|&byte| byte != ends.0 && byte != ends.1);
        let middle = unlike.unwrap_or(last / 2);
        Ok(Self { bytes: [ends.0, pattern.at(middle)?, ends.1], middle, last })
    }

    /// The first place that passes, or else the first at which the pattern no longer fits.
    pub(super) fn first(&self, text: &[u8]) -> Result<usize, Bug> {
        let mut first = text.len() - self.last;
        self.scan(text, |start, passed| {
            if passed != 0 {
                first = start + passed.trailing_zeros() as usize;
            }
            passed == 0
        })?;
        Ok(first)
    }

    /// How many places pass.
    pub(super) fn count(&self, text: &[u8]) -> Result<u64, Bug> {
        let mut count = 0;
        self.scan(text, |_, passed| {
            count += u64::from(passed.count_ones());
            true
        })?;
        Ok(count)
    }

    /// Gives `visit` a start and a word of the places from there that pass, until it says false.
    #[inline(always)]
    fn scan(&self, text: &[u8], mut visit: impl FnMut(usize, u64) -> bool) -> Result<(), Bug> {
        let places = text.len() - self.last;
        let a = text.part(..places)?;
        let b = text.part(self.middle..)?.part(..places)?;
        let c = text.part(self.last..)?;
        let [x, y, z] = self.bytes;
        dispatch(
            #[inline(always)]
            move || {
                let blocks = a.as_chunks().0.iter().zip(b.as_chunks().0).zip(c.as_chunks().0);
                for (i, ((a, b), c)) in blocks.enumerate() {
                    if !visit(64 * i, passing([a, b, c], [x, y, z])) {
                        return;
                    }
                }
                let left = places % 64;
                let passed = match (a.last_chunk(), b.last_chunk(), c.last_chunk()) {
                    (Some(a), Some(b), Some(c)) => {
                        passing([a, b, c], [x, y, z]).rotate_left(left as u32) & lowest(left)
                    }
                    _ => a.iter().zip(b).zip(c).rev().fold(0, |passed, ((&a, &b), &c)| {
                        (passed << 1) | u64::from((a == x) & (b == y) & (c == z))
                    }),
                };
                visit(places - left, passed);
            },
        );
        Ok(())
    }
}

#[inline(always)]
fn passing([a, b, c]: [&[u8; 64]; 3], [x, y, z]: [u8; 3]) -> u64 {
    bitmask(|i| (a[i] == x) & (b[i] == y) & (c[i] == z))
}
