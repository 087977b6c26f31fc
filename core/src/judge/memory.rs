//! Where the scratch of a case comes from.

use crate::scratch::ScratchSize;

/// Gives each case its scratch. A `&mut [u8]` is one, and gives all of itself every time. With the
/// `std` feature a `Vec<u8>` is one too, and grows.
pub trait Provider {
    /// Memory of `size.best` bytes if that can be had, or else of `size.least`. More is fine. If
    /// even the least cannot be had, give anything shorter, and the case is refused.
    ///
    /// The first `keep` bytes must be those that the last call gave. The rest may hold anything.
    fn provide(&mut self, size: ScratchSize, keep: usize) -> &mut [u8];
}

impl Provider for &mut [u8] {
    fn provide(&mut self, _: ScratchSize, _: usize) -> &mut [u8] {
        self
    }
}

#[cfg(feature = "std")]
impl Provider for std::vec::Vec<u8> {
    #[inline]
    fn provide(&mut self, size: ScratchSize, keep: usize) -> &mut [u8] {
        if self.len() < size.best {
            grow(self, size, keep);
        }
        self
    }
}

/// Zeroed memory comes from the system untouched, so only what a case uses becomes resident.
#[cfg(feature = "std")]
#[cold]
fn grow(buffer: &mut std::vec::Vec<u8>, size: ScratchSize, keep: usize) {
    if keep == 0 {
        *buffer = std::vec::Vec::new();
    }
    // Each growth copies what is kept. So it is by an eighth or not at all, which keeps the total
    // linear for a caller that asks for a little more each time.
    let length = buffer.len();
    let enough = (size.least > length).then(|| size.least.max(length + length / 8).min(size.best));
    let mut larger = core::iter::once(size.best).chain(enough);
    if let Some(mut new) =
        larger.find_map(|length| bytemuck::allocation::try_zeroed_vec(length).ok())
    {
        let keep = keep.min(buffer.len());
        new[..keep].copy_from_slice(&buffer[..keep]);
        *buffer = new;
    }
}
