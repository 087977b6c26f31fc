//! A row of cells that know their rooms. Three such rows settle one row of walls.

use crate::checked::Checked;
use crate::error::Bug;
use crate::scratch::{Arena, Plan};

/// The cells that one store paints.
const BRUSH: usize = 8;

/// The cells of one word of the map, and room for the brush to run over.
pub(super) type Span = [u32; 64 + BRUSH];

/// A room as one of its cells knows it. A wall has 0 for both.
#[derive(Clone, Copy, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Label {
    /// What tells it from the other rooms nearby.
    pub(super) name: u32,
    pub(super) size: u32,
}

/// Both lists have a wall before the first cell and after the last.
#[derive(Default)]
pub(super) struct Row<'a> {
    pub(super) names: &'a mut [u32],
    pub(super) sizes: &'a mut [u32],
}

impl<'a> Row<'a> {
    const fn length(width: usize) -> usize {
        1 + 64 * width.div_ceil(64) + BRUSH
    }

    pub(super) const fn plan(plan: Plan, width: usize) -> Plan {
        plan.list::<u32>(Self::length(width)).list::<u32>(Self::length(width))
    }

    /// Makes this a row of walls, in memory from `arena`.
    #[inline(never)]
    pub(super) fn place(&mut self, width: usize, arena: &mut Arena<'a>) -> Result<(), Bug> {
        (self.names, self.sizes) =
            (arena.take(Self::length(width))?, arena.take(Self::length(width))?);
        self.clear();
        Ok(())
    }

    /// Makes every cell a wall.
    #[inline(never)]
    pub(super) fn clear(&mut self) {
        self.names.fill(0);
        self.sizes.fill(0);
    }

    #[inline(always)]
    pub(super) fn at(&self, column: usize) -> Result<Label, Bug> {
        Ok(Label { name: self.names.at(column + 1)?, size: self.sizes.at(column + 1)? })
    }

    #[inline(always)]
    pub(super) fn set(&mut self, column: usize, label: Label) -> Result<(), Bug> {
        (*self.names.at_mut(column + 1)?, *self.sizes.at_mut(column + 1)?) =
            (label.name, label.size);
        Ok(())
    }

    /// The cells of one word of the map.
    #[inline(always)]
    pub(super) fn word(&mut self, word: usize) -> Result<Canvas<'_>, Bug> {
        Ok(Canvas { names: span(self.names, word)?, sizes: span(self.sizes, word)? })
    }
}

#[inline(always)]
pub(super) fn span(list: &mut [u32], word: usize) -> Result<&mut Span, Bug> {
    list.part_mut(1 + 64 * word..)?.first_chunk_mut().ok_or(Bug)
}

pub(super) struct Canvas<'a> {
    pub(super) names: &'a mut Span,
    pub(super) sizes: &'a mut Span,
}

impl Canvas<'_> {
    /// Makes walls of all cells that [`Self::paint`] would not reach from those of `open`. It
    /// reaches a brush past each stretch, and so most words need one stroke here.
    #[inline(always)]
    pub(super) fn prime(&mut self, open: u64) {
        let wide_gaps = [1, 2, 4].into_iter().fold(!open, |gaps, shift| gaps & (gaps >> shift));
        for at in strokes(0, if wide_gaps == 0 { 0 } else { 63 }) {
            stroke(self.names, at, 0);
            stroke(self.sizes, at, 0);
        }
    }

    /// Labels the cells from `first` to `last`. Those just after become walls, so go from the left.
    #[inline(always)]
    pub(super) fn paint(&mut self, first: usize, last: usize, label: Label) {
        for at in strokes(first, last) {
            stroke(self.names, at, label.name);
            stroke(self.sizes, at, label.size);
        }
        stroke(self.names, last % 64 + 1, 0);
        stroke(self.sizes, last % 64 + 1, 0);
    }
}

/// Where the brush goes to cover the cells from `first` to `last`. Most runs take one stroke,
/// whatever their length, which spares a branch that cannot be predicted.
#[inline(always)]
pub(super) fn strokes(first: usize, last: usize) -> impl Iterator<Item = usize> {
    core::iter::successors(Some(first), move |at| Some(at + BRUSH).filter(|&next| next <= last))
}

#[inline(always)]
pub(super) fn stroke(span: &mut Span, at: usize, value: u32) {
    span[at.min(64)..][..BRUSH].fill(value);
}

/// The answers of a row, whole and modulo 10. Both may run on past its end.
pub(super) type Settled<'a> = (&'a [u32], &'a [u8]);

/// Turns `above`, which is needed no more, into the answers of `here`: for a wall, 1 and each room
/// beside it once. No step depends on the map, so this compiles to vector code, unless `pace`
/// is [`one_by_one`](crate::vector::one_by_one).
#[inline(always)]
pub(super) fn settle<'a>(
    [above, here, below]: &'a mut [Row; 3],
    width: usize,
    pace: impl Fn(usize) -> usize,
) -> Result<Settled<'a>, Bug> {
    // Whole words leave no last few cells for a loop of their own.
    let width = 64 * usize::from((width as u16).div_ceil(64));
    let (names, sizes) = (here.names.part(..width + 2)?, here.sizes.part(..width + 2)?);
    let (up_names, answers) = (above.names.part(..width + 2)?, above.sizes.part_mut(..width + 2)?);
    let (down_names, down_sizes) = (below.names.part(..width + 2)?, below.sizes.part(..width + 2)?);
    let unless = |seen: bool, size: u32| if seen { 0 } else { size };
    for i in (0..width).map(&pace) {
        let (up, left) = (up_names.at(i + 1)?, names.at(i)?);
        let (right, down) = (names.at(i + 2)?, down_names.at(i + 1)?);
        let answer = answers.at_mut(i + 1)?;
        let merged = (1 + *answer)
            + unless(left == up, sizes.at(i)?)
            + unless((right == up) | (right == left), sizes.at(i + 2)?)
            + unless((down == up) | (down == left) | (down == right), down_sizes.at(i + 1)?);
        *answer = unless(names.at(i + 1)? != 0, merged);
    }
    let digits = bytemuck::try_cast_slice_mut(above.names.part_mut(1..)?)
        .map_err(|_| Bug)?
        .part_mut(..width)?;
    let answers = above.sizes.part(1..width + 1)?;
    for i in (0..width).map(&pace) {
        *digits.at_mut(i)? = (answers.at(i)? % 10) as u8;
    }
    Ok((answers, digits))
}
