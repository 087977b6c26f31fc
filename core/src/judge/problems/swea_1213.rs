//! swea-1213: three lines, with the number of the case, the pattern and the text.

use super::prelude::*;
use crate::checked::copy;
use crate::solvers::matches::{self, Counter, MAX_PATTERN, Overlap};
use crate::text::{Piece, Stop};

const PATTERN: Field =
    Field::new("pattern", "the length of the pattern").judge(1, 10).hard(1, MAX_PATTERN as u64);
const TEXT: Field = Field::new("text", "the length of the text").judge(1, 1000).hard(1, u64::MAX);

pub(super) static PROBLEM: Problem = Problem {
    id: "swea-1213",
    site: Site::Swea,
    about: About::new("String", "occurrences of a pattern", &[&PATTERN, &TEXT]),
    framing: Framing::Numbered,
    most_cases: 10,
    largest: || Ok((PATTERN.largest() + matches::scratch_size(PATTERN.largest())?).into()),
    solve: each_case!(solve),
    #[cfg(feature = "explain")]
    explain: explanation::explain,
    #[cfg(feature = "generate")]
    generate: generator::generate,
};

/// Gives a line to `each` in pieces, and returns its length.
fn read_line(
    input: &mut Reader,
    (name, length): (&str, &Field),
    mut each: impl FnMut(Piece) -> Result<(), Stop>,
) -> Result<u64, Stop> {
    let (is_checking, mut after_blank, mut has_space) = (input.is_checking(), false, false);
    let length = input.whole_line(name, length, &mut |piece| {
        if is_checking && piece.is_solid {
            has_space |= after_blank || piece.bytes.iter().any(u8::is_ascii_whitespace);
        }
        after_blank = !piece.is_solid && (after_blank || piece.bytes.iter().any(u8::is_ascii));
        each(piece)
    })?;
    if has_space {
        input.breach(input.last, format_args!("the judge gives no space in {name}"));
    }
    Ok(length)
}

/// Leaves the pattern at the start of the scratch, if that has room, and gives its length.
fn read_pattern(input: &mut Reader, memory: &mut dyn Provider) -> Result<usize, Stop> {
    input.end_line()?;
    let mut room = room(memory, MAX_PATTERN);
    let length = read_line(input, ("the pattern", &PATTERN), |Piece { bytes, .. }| {
        copy(bytes, room);
        let filled = bytes.len().min(room.len());
        room = core::mem::take(&mut room).part_mut(filled..)?;
        Ok(())
    })?;
    Ok(length as usize)
}

fn solve(input: &mut Reader, memory: &mut dyn Provider, answer: Answer) -> Result<(), Halt> {
    let length = read_pattern(input, memory)?;
    // A check counts both ways, to see whether it matters.
    let (table, tables) = (matches::scratch_size(length)?, 1 + usize::from(input.is_checking()));
    let scratch = reserve(memory, (length + tables * table).into(), length)?;
    let (pattern, scratch) = scratch.split_at_mut_checked(length).ok_or(Error::Internal)?;
    let (scratch, spare) = scratch.split_at_mut_checked(table).ok_or(Error::Internal)?;
    let mut apart = Counter::new(pattern, Overlap::Forbidden, scratch)?;
    let mut all =
        input.is_checking().then(|| Counter::new(pattern, Overlap::Allowed, spare)).transpose()?;

    let (mut count, mut overlapping) = (0, None);
    read_line(input, ("the text", &TEXT), |piece| {
        let mut counters = core::iter::once(&mut apart).chain(&mut all);
        counters.try_for_each(|counter| counter.feed(piece.bytes)).map_err(|_| Stop::Bug)?;
        if piece.is_solid {
            (count, overlapping) = (apart.count(), all.as_ref().map(Counter::count));
        }
        Ok(())
    })?;
    if let Some(overlapping) = overlapping.filter(|&overlapping| overlapping != count) {
        let cause = format_args!(
            "the count is {count}, or {overlapping} if matches may overlap; the statement is silent"
        );
        input.warn(input.last, cause);
    }
    answer.number(Some(count));
    Ok(())
}

#[cfg(feature = "explain")]
mod explanation {
    use core::fmt;

    use super::*;

    /// Displays visible UTF-8 as it is, and all else as escapes.
    struct Escaped<'a>(&'a [u8]);

    impl fmt::Display for Escaped<'_> {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            self.0.utf8_chunks().try_for_each(|chunk| {
                chunk.valid().chars().try_for_each(|character| match character {
                    ' '..='~' => write!(f, "{character}"),
                    _ => write!(f, "{}", character.escape_debug()),
                })?;
                write!(f, "{}", chunk.invalid().escape_ascii())
            })
        }
    }

    pub(super) fn explain(
        input: &mut Reader,
        memory: &mut dyn Provider,
        page: Page,
    ) -> Result<(), Halt> {
        let length = read_pattern(input, memory)?;
        let table = matches::scratch_size(length)?;
        // The text is kept behind the pattern, in scratch that doubles as it fills.
        let (mut end, mut kept, mut is_full) = (length, length, false);
        reserve(memory, (length + table).into(), length)?;
        let text_length = read_line(input, ("the text", &TEXT), |Piece { bytes, .. }| {
            end = end.saturating_add(bytes.len());
            if !is_full {
                let best = end.checked_next_power_of_two().unwrap_or(end);
                let room =
                    memory.provide(ScratchSize { least: end, best }, kept).part_mut(kept..)?;
                copy(bytes, room);
                (is_full, kept) = (room.len() < bytes.len(), kept + bytes.len().min(room.len()));
            }
            Ok(())
        })?;
        let end = usize::try_from(text_length).ok().and_then(|text| text.checked_add(length));
        let needed = end.and_then(|end| end.checked_add(table)).ok_or(Error::TooLarge)?;
        if kept < needed - table {
            return Err(Error::Scratch { needed }.into());
        }
        let (lines, scratch) =
            reserve(memory, needed.into(), needed - table)?.split_at_mut(needed - table);
        let (pattern, text) = lines.split_at(length);

        let count = matches::count(pattern, text, Overlap::Forbidden, scratch)?;
        page.number(Some(count), |sheet| match sheet {
            Sheet::Json(json) => Ok(json.key("offsets").list(|json| {
                matches::witness(pattern, text, Overlap::Forbidden, scratch, |at| json.value(at))
            })?),
            Sheet::Picture(picture) => {
                let shown = Escaped(pattern);
                write!(picture, "The matches of {shown}, from the left and with no overlap:\n  ");
                let mut done = 0;
                matches::witness(pattern, text, Overlap::Forbidden, scratch, |at| {
                    let before = Escaped(&text[done..at]);
                    write!(
                        picture,
                        "{before}{}",
                        picture.paint(Tone::Marked, format_args!("⟦{shown}⟧"))
                    );
                    done = at + length;
                })?;
                writeln!(picture, "{}", Escaped(&text[done..]));
                Ok(())
            }
        })
    }
}

#[cfg(feature = "generate")]
mod generator {
    use super::*;

    /// All of visible ASCII, the plainest first.
    const SYMBOLS: &[u8; 94] = br##"abABcdefghijklmnopqrstuvwxyzCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,*+?^$()[]{}|\/#!"%&'-:;<=>@_`~"##;

    pub(super) fn generate(draft: &mut Draft) -> Result<(), Error> {
        let text_length = draft.extent(Slot::Width, &TEXT);
        let short = draft.roll((1, 3));
        let length = if draft.percent(50) { short } else { draft.any(PATTERN.range()) };
        let length = draft.value((1, PATTERN.largest().min(text_length)), length);
        let (all, used) = ((0, SYMBOLS.len() - 1), (0, draft.pick([1, 1, 1, 3, 27, 93])));
        let mut pattern = [0; PATTERN.largest()];
        for symbol in &mut pattern {
            let proposal = draft.roll(used);
            *symbol = draft.value(all, proposal);
        }
        let pattern = &pattern[..length];
        draft.letters((1, length), |_, _, column| SYMBOLS[pattern[column]]);

        // Noise, and prefixes of the pattern, often whole and often at the very end.
        let (chance, ends_with_match) = (draft.pick([0, 10, 50, 100]), draft.percent(30));
        let (mut planted, mut recent, mut since_match) =
            (&pattern[..0], [0; PATTERN.largest()], length);
        draft.letters((1, text_length), |draft, _, column| {
            if ends_with_match && column + length == text_length {
                planted = pattern;
            } else if planted.is_empty() && draft.percent(chance) {
                planted = &pattern[..draft.roll((1, 2 * length)).min(length)];
            }
            let proposal = planted.split_off_first().copied().unwrap_or_else(|| draft.roll(used));
            let mut symbol = draft.cell(0, column, all, proposal);
            recent.copy_within(1.., 0);
            recent[recent.len() - 1] = symbol;
            since_match += 1;
            if column + 1 >= length && recent.ends_with(pattern) {
                // The statement is silent on overlap, so no match may overlap the last.
                if since_match < length {
                    symbol ^= 1;
                    recent[recent.len() - 1] = symbol;
                } else {
                    since_match = 0;
                }
            }
            SYMBOLS[symbol]
        });
        Ok(())
    }
}
