//! The labels of a strip's blocks, painted over their columns, and the rows that are cut from them.

use super::row::LANES;
use super::strip::{Piece, Word};

/// Set in the name of a lone cell, and in no other.
pub(super) const LONE: u32 = 1 << 31;

/// The columns of one word, and room for a vector to run over.
pub(super) type Span = [u32; 64 + LANES];

/// The canvas of one word. A column with no block may hold anything.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Canvas {
    /// Those of even strips, and of odd ones.
    names: [Span; 2],
    sizes: Span,
}

impl Canvas {
    /// The names of the strip above, and the names and sizes of this one.
    #[inline(always)]
    pub(super) fn spans(&mut self, strip: usize) -> (&Span, &mut Span, &mut Span) {
        let Self { names: [even, odd], sizes } = self;
        if strip.is_multiple_of(2) { (odd, even, sizes) } else { (even, odd, sizes) }
    }

    /// Labels the cells that `word` has in a row of the map.
    #[inline(always)]
    pub(super) fn cut_out(
        &self,
        word: &Word,
        row: usize,
        names: &mut [u32; 64],
        sizes: &mut [u32; 64],
    ) {
        let (from_names, from_sizes) =
            (self.names[row / 2 % 2].as_chunks().0, self.sizes.as_chunks().0);
        let (names, sizes) = (names.as_chunks_mut().0, sizes.as_chunks_mut().0);
        for half in 0..2 {
            let cells = |rows: [u64; 2]| (rows[row % 2] >> (32 * half)) as u32;
            let (from, to) =
                ((&from_names[half], &from_sizes[half]), (&mut names[half], &mut sizes[half]));
            stencil(from, cells(word.open), cells(word.lone), row, to);
        }
    }
}

/// Copies the labels of `open` cells, makes up those of `lone` ones, and makes walls of the rest.
/// With a bit for each lane, this compiles to vector code.
#[inline(always)]
fn stencil(
    from: (&[u32; 32], &[u32; 32]),
    open: u32,
    lone: u32,
    row: usize,
    (names, sizes): (&mut [u32; 32], &mut [u32; 32]),
) {
    for cell in 0..32 {
        let to_top = 31 - cell as u32;
        let mask = |cells: u32| ((cells << to_top) as i32 >> 31) as u32;
        // No wall has two neighbours that agree in these bits of row and column.
        let own = LONE | (row as u32 % 4 * 32) | to_top;
        names[cell] = (from.0[cell] & mask(open)) | (own & mask(lone));
        sizes[cell] = (from.1[cell] & mask(open)) | (1 & mask(lone));
    }
}

/// Where vectors go to cover a piece. Most take one stroke, whatever their length, which spares a
/// branch that cannot be predicted. The last runs over, so paint from the left.
#[inline(always)]
pub(super) fn strokes(Piece { first, last, .. }: Piece) -> impl Iterator<Item = usize> {
    core::iter::successors(Some(first), move |at| Some(at + LANES).filter(|&next| next <= last))
}

#[inline(always)]
pub(super) fn stroke(span: &mut Span, at: usize, value: u32) {
    span[at.min(64)..][..LANES].fill(value);
}
