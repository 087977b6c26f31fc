//! Scratch from the heap: one buffer, which grows to the largest case.

use puri_core::ScratchSize;
use puri_core::judge::Provider;

use crate::size::Bytes;

pub(crate) const DEFAULT_LIMIT: Bytes = Bytes::mebibytes(512);

pub(crate) struct Heap {
    buffer: Box<[u8]>,
    limit: usize,
}

impl Heap {
    pub(crate) fn new(limit: Bytes) -> Self {
        Self { buffer: Box::default(), limit: limit.0.try_into().unwrap_or(usize::MAX) }
    }

    /// Zeroed memory comes from the system untouched, so only what a case uses becomes resident.
    #[cold]
    fn grow(&mut self, size: ScratchSize, keep: usize) {
        if size.least > self.limit {
            return;
        }
        if keep == 0 {
            self.buffer = Box::default();
        }
        let wanted = [size.best.min(self.limit), size.least].into_iter();
        let mut larger = wanted.filter(|&length| length > self.buffer.len());
        if let Some(mut new) = larger.find_map(|length| bytemuck::try_zeroed_slice_box(length).ok())
        {
            let keep = keep.min(self.buffer.len());
            new[..keep].copy_from_slice(&self.buffer[..keep]);
            self.buffer = new;
        }
    }
}

impl Provider for Heap {
    fn provide(&mut self, size: ScratchSize, keep: usize) -> &mut [u8] {
        if self.buffer.len() < size.best.min(self.limit) {
            self.grow(size, keep);
        }
        &mut self.buffer
    }
}
