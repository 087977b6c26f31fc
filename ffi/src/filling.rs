//! Text into a caller's buffer.

use core::ffi::c_char;
use core::fmt;

use crate::status::Fault;

/// A caller's buffer. What does not fit is still counted.
pub(crate) struct Filling<'a> {
    pub(crate) room: &'a mut [c_char],
    pub(crate) length: usize,
}

impl Filling<'_> {
    pub(crate) fn append(&mut self, text: &[u8]) {
        self.room
            .iter_mut()
            .skip(self.length)
            .zip(text)
            .for_each(|(to, &from)| *to = from as c_char);
        self.length = self.length.saturating_add(text.len());
    }

    pub(crate) fn finish(self) -> Result<usize, Fault> {
        if self.length > self.room.len() {
            Err(Fault::OUTPUT.with(self.length))
        } else {
            Ok(self.length)
        }
    }
}

impl fmt::Write for Filling<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.append(text.as_bytes());
        Ok(())
    }
}
