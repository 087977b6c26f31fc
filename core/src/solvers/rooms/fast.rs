//! Labels from two passes down the map, a [`Strip`] at a time, with one table for the whole of it.
//!
//! A piece of a block that touches the strip above takes the name that it finds there, and any
//! other takes the next new name. The first pass unites the names that meet and adds up their
//! cells. The second hands out names in the same order, but now each stands for its whole room.
//! A lone cell needs no entry.

use core::hint::select_unpredictable;

use super::canvas::{Canvas, Span, stroke, strokes};
use super::map::Map;
use super::row::{Label, Row};
use super::runs;
use super::strip::{Piece, Strip, Word};
use crate::bits::ones;
use crate::checked::Checked;
use crate::error::Bug;
use crate::scratch::{Arena, Plan};

pub(super) struct Fast<'a> {
    /// By name, from 1: at first a parent, which is never greater, and the cells of that name
    /// alone; after the first pass, the room.
    table: &'a mut [Label],
    /// The next new name.
    next: usize,
    strip: Strip<'a>,
    canvases: &'a mut [Canvas],
}

impl<'a> Fast<'a> {
    /// More names than a map can take. Three columns in a row start at most two pieces that touch
    /// nothing above, unless a word ends among them.
    pub(super) const fn names(height: usize, width: usize) -> usize {
        height.div_ceil(2) * 2 * (width / 3 + runs::words(width) + 1)
    }

    pub(super) const fn plan(plan: Plan, height: usize, width: usize) -> Plan {
        Strip::plan(plan, width)
            .list::<Canvas>(runs::words(width))
            .list::<Label>(Self::names(height, width))
    }

    /// Makes the first pass.
    #[inline(always)]
    pub(super) fn new(map: &Map, arena: &mut Arena<'a>) -> Result<Self, Bug> {
        let (height, width) = (map.height(), map.width());
        let mut fast = Self {
            strip: Strip::new(width, arena)?,
            canvases: arena.take(runs::words(width))?,
            table: arena.take(Self::names(height, width))?,
            next: 1,
        };
        for strip in 0..height.div_ceil(2) {
            fast.strip.load(map, strip)?;
            fast.survey(strip)?;
        }
        fast.gather()?;
        Ok(fast)
    }

    /// After a pass, more than any name but those of lone cells.
    pub(super) const fn names_taken(&self) -> usize {
        self.next
    }

    /// Labels a row, whatever its cells held. The rows come in order, and may start over from the top.
    #[inline(always)]
    pub(super) fn label(&mut self, map: &Map, row: usize, cells: &mut Row) -> Result<(), Bug> {
        if row.is_multiple_of(2) {
            self.strip.load(map, row / 2)?;
            self.look_up(row / 2)?;
        }
        let names = cells.names.part_mut(1..)?.as_chunks_mut().0.iter_mut();
        let cells = names.zip(cells.sizes.part_mut(1..)?.as_chunks_mut().0);
        for ((word, canvas), (names, sizes)) in
            self.strip.words.iter().zip(&*self.canvases).zip(cells)
        {
            canvas.cut_out(word, row, names, sizes);
        }
        Ok(())
    }

    /// Names the pieces of a strip, and unites the names that meet in it.
    #[inline(always)]
    fn survey(&mut self, strip: usize) -> Result<(), Bug> {
        let (table, mut next, mut left) = (&mut *self.table, self.next, 0);
        for (word, canvas) in self.strip.words.iter().zip(&mut *self.canvases) {
            let ((above, names, _), mut before) = (canvas.spans(strip), 0);
            for piece in word.pieces() {
                *table.at_mut(next)? = Label { name: next as u32, size: 0 };
                let (name, cells) =
                    (name(word, piece, above, &mut next), word.cells_through(piece));
                table.at_mut(name as usize)?.size += cells - core::mem::replace(&mut before, cells);
                strokes(piece).for_each(|at| stroke(names, at, name));
            }
            for column in ones(word.contacts & !word.anchors()) {
                unite(table, names[column], above[column])?;
            }
            if word.continues() {
                unite(table, names[0], left)?;
            }
            left = names[63];
        }
        self.next = next;
        Ok(())
    }

    /// Passes the cells of each name to its parent, and then the whole room back.
    #[inline(never)]
    fn gather(&mut self) -> Result<(), Bug> {
        let table = self.table.part_mut(..self.next)?;
        for name in (1..self.next).rev() {
            let Label { name: parent, size } = table.at(name)?;
            table.at_mut(parent as usize)?.size +=
                select_unpredictable(parent as usize == name, 0, size);
        }
        for name in 1..self.next {
            *table.at_mut(name)? = table.at(table.at(name)?.name as usize)?;
        }
        Ok(())
    }

    /// Gives the pieces of a strip their rooms.
    #[inline(always)]
    fn look_up(&mut self, strip: usize) -> Result<(), Bug> {
        let (table, mut next) = (&*self.table, if strip == 0 { 1 } else { self.next });
        for (word, canvas) in self.strip.words.iter().zip(&mut *self.canvases) {
            let (above, names, sizes) = canvas.spans(strip);
            for piece in word.pieces() {
                let room = table.at(name(word, piece, above, &mut next) as usize)?;
                for at in strokes(piece) {
                    stroke(names, at, room.name);
                    stroke(sizes, at, room.size);
                }
            }
        }
        self.next = next;
        Ok(())
    }
}

/// The name above the anchor of a piece, or a new one if nothing touches there.
#[inline(always)]
fn name(word: &Word, Piece { anchor, .. }: Piece, above: &Span, next: &mut usize) -> u32 {
    let is_new = (word.touching >> (anchor % 64)) & 1 == 0;
    let name = select_unpredictable(is_new, *next as u32, above[anchor.min(64)]);
    *next += usize::from(is_new);
    name
}

#[inline(always)]
fn unite(table: &mut [Label], a: u32, b: u32) -> Result<(), Bug> {
    let (a, b) = (root(table, a)?, root(table, b)?);
    table.at_mut(a.max(b) as usize)?.name = a.min(b);
    Ok(())
}

/// Halves the path as it walks. The first step is taken blind, and nearly always arrives.
#[inline(always)]
fn root(table: &mut [Label], mut name: u32) -> Result<u32, Bug> {
    loop {
        let grandparent = table.at(table.at(name as usize)?.name as usize)?.name;
        table.at_mut(name as usize)?.name = grandparent;
        name = grandparent;
        if table.at(name as usize)?.name == name {
            return Ok(name);
        }
    }
}
