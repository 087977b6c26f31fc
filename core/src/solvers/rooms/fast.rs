//! Labels from two passes down the map, with one table for the whole of it.
//!
//! Rows are cut into *stretches*: runs of open cells within one word. A stretch that touches the
//! row above takes the name that it finds there, and any other takes the next new name. The first
//! pass unites the names that meet and adds up their cells. The second hands out names in the same
//! order, but now each stands for its whole room. A cell with walls all round needs no entry.

use core::hint::select_unpredictable;

use super::map::Map;
use super::row::{Label, Row, span, stroke, strokes};
use crate::bits::{ones, take_lowest};
use crate::checked::Checked;
use crate::error::Bug;
use crate::scratch::{Arena, Plan};

/// Set in the name of a room of one cell, and in no name of the table.
pub(super) const LONE: u32 = 1 << 31;

pub(super) struct Fast<'a> {
    /// By name, from 1: at first a parent, which is never greater, and the cells of that name
    /// alone; after the first pass, the room.
    table: &'a mut [Label],
    /// The next new name.
    next: usize,
    /// The open cells above, in and below the row at hand.
    lines: [&'a mut [u64]; 3],
}

/// One word of a row.
#[derive(Clone, Copy)]
struct Word {
    index: usize,
    /// The open cells that have an open neighbour, and those that have none.
    open: u64,
    lone: u64,
    above: u64,
}

/// The first cell of a stretch, the first that touches the row above or else its last, and its last.
type Stretch = (usize, usize, usize);

impl<'a> Fast<'a> {
    /// The most names for one row, over the whole map. A new name has two open cells and a wall to
    /// itself, unless its stretch lies at an end of its word.
    pub(super) const fn names(width: usize) -> usize {
        width / 3 + width.div_ceil(64) + 1
    }

    pub(super) const fn plan(plan: Plan, height: usize, width: usize) -> Plan {
        let words = width.div_ceil(64);
        plan.table::<u64>(3, words).table::<Label>(height + 1, Self::names(width))
    }

    /// Makes the first pass, in `rows`, which it leaves as walls.
    #[inline(always)]
    pub(super) fn new(map: &Map, arena: &mut Arena<'a>, rows: [&mut Row; 2]) -> Result<Self, Bug> {
        let words = map.width().div_ceil(64);
        let (first, rest) = arena.take(3 * words)?.split_at_mut_checked(words).ok_or(Bug)?;
        let (second, third) = rest.split_at_mut_checked(words).ok_or(Bug)?;
        let lines = [first, second, third];
        let table = arena.take((map.height() + 1) * Self::names(map.width()))?;
        let (mut fast, [mut above, mut here]) = (Self { table, next: 1, lines }, rows);
        for row in 0..map.height() {
            fast.load(map, row)?;
            fast.survey(above.names, here.names)?;
            core::mem::swap(&mut above, &mut here);
        }
        above.clear();
        here.clear();
        fast.gather()?;
        Ok(fast)
    }

    /// Labels a row, whatever its cells held. The rows come in order, and may start over from the top.
    #[inline(always)]
    pub(super) fn label(
        &mut self,
        map: &Map,
        row: usize,
        above: &mut Row,
        here: &mut Row,
    ) -> Result<(), Bug> {
        self.load(map, row)?;
        let (table, lines, mut next) = (&*self.table, &self.lines, self.next);

        for word in words(lines) {
            let (above, mut here) = (above.word(word.index)?, here.word(word.index)?);
            here.prime(word.open);
            for (first, anchor, last) in word.stretches() {
                let known = Label { name: above.names[anchor], size: above.sizes[anchor] };
                let is_new = (word.above >> anchor) & 1 == 0;
                here.paint(first, last, select_unpredictable(is_new, table.at(next)?, known));
                next += usize::from(is_new);
            }
            for cell in ones(word.lone) {
                // No wall has two neighbours that agree in these bits of row and column.
                (here.names[cell], here.sizes[cell]) = (LONE | (row % 4 * 64 + cell) as u32, 1);
            }
        }
        self.next = next;
        Ok(())
    }

    #[inline(never)]
    fn load(&mut self, map: &Map, row: usize) -> Result<(), Bug> {
        let [above, here, below] = &mut self.lines;
        if row == 0 {
            self.next = 1;
            here.fill(0);
            map.load(0, below)?;
        }
        core::mem::swap(above, here);
        core::mem::swap(here, below);
        map.load(row + 1, below)
    }

    /// Names the stretches of a row, and unites the names that meet in it.
    #[inline(always)]
    fn survey(&mut self, above: &mut [u32], here: &mut [u32]) -> Result<(), Bug> {
        let (table, mut next, mut left) = (&mut *self.table, self.next, None);
        for word in words(&self.lines) {
            let (above, here) = (span(above, word.index)?, span(here, word.index)?);
            for (first, anchor, last) in word.stretches() {
                *table.at_mut(next)? = Label { name: next as u32, size: 0 };
                let is_new = (word.above >> anchor) & 1 == 0;
                let name = select_unpredictable(is_new, next as u32, above[anchor]);
                next += usize::from(is_new);
                table.at_mut(name as usize)?.size += (last + 1 - first) as u32;
                strokes(first, last).for_each(|at| stroke(here, at, name));
            }
            let touching = word.open & word.above;
            for cell in ones(touching & !(touching << 1) & !word.anchors()) {
                unite(table, here[cell], above[cell])?;
            }
            if let Some(left) = left.filter(|_| word.open & 1 == 1) {
                unite(table, here[0], left)?;
            }
            left = (word.open >> 63 == 1).then_some(here[63]);
        }
        self.next = next;
        Ok(())
    }

    /// Passes the cells of each name to its parent, and then the whole room back.
    #[inline(never)]
    fn gather(&mut self) -> Result<(), Bug> {
        let table = self.table.part_mut(..=self.next)?;
        *table.at_mut(self.next)? = Label { name: 0, size: 0 };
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
}

#[inline(always)]
fn words([above, here, below]: &[&mut [u64]; 3]) -> impl Iterator<Item = Word> {
    let mut before = 0;
    here.iter().zip(&**above).zip(&**below).enumerate().map(
        move |(index, ((&open, &above), &below))| {
            let after = here.get(index + 1).map_or(0, |next| next << 63);
            let beside =
                (open << 1) | (open >> 1) | core::mem::replace(&mut before, open >> 63) | after;
            let lone = open & !(above | below | beside);
            Word { index, open: open & !lone, lone, above }
        },
    )
}

impl Word {
    #[inline(always)]
    fn stretches(self) -> impl Iterator<Item = Stretch> {
        let (mut firsts, mut anchors, mut lasts) = (self.firsts(), self.anchors(), self.lasts());
        core::iter::from_fn(move || {
            (firsts != 0).then(|| {
                (take_lowest(&mut firsts), take_lowest(&mut anchors), take_lowest(&mut lasts))
            })
        })
    }

    #[inline(always)]
    fn firsts(self) -> u64 {
        self.open & !(self.open << 1)
    }

    #[inline(always)]
    fn lasts(self) -> u64 {
        self.open & !(self.open >> 1)
    }

    /// A carry from the first cell of each stretch runs on to the first cell that may stop it.
    #[inline(always)]
    fn anchors(self) -> u64 {
        let stops = (self.open & self.above) | self.lasts();
        ((self.open & !stops) + self.firsts()) & stops
    }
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
