//! The judge's output for one case.

use crate::text::{Stop, Writer};

/// Writes nothing until it is given the answer, so a broken case leaves no trace.
pub(super) struct Answer<'a, 'b> {
    pub(super) output: &'a mut Writer<'b>,
    /// The i of `#i`, unless the answer stands alone.
    pub(super) label: Option<u64>,
}

impl Answer<'_, '_> {
    /// A number, or −1 for `None`.
    #[inline(always)]
    pub(super) fn number(self, answer: Option<impl Into<u64>>) {
        self.line(answer.map(Into::into));
    }

    #[cfg_attr(target_pointer_width = "64", inline(always))]
    fn line(self, answer: Option<u64>) {
        self.output.short(
            #[inline(always)]
            |line| {
                if let Some(label) = self.label {
                    line.byte(b'#');
                    line.serial(label);
                    line.byte(b' ');
                }
                if answer.is_none() {
                    line.byte(b'-');
                }
                line.number(answer.unwrap_or(1));
                line.byte(b'\n');
            },
        );
    }

    /// One row of an answer that is a grid of digits.
    #[inline(always)]
    pub(super) fn row(&mut self, digits: &[u8]) -> Result<(), Stop> {
        self.output.mapped(digits, |digit| b'0' + digit);
        self.output.byte(b'\n');
        self.output.status()
    }
}
