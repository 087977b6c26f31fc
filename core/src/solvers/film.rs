//! The fewest rows of a film to dye, so that every column has a run of equal cells (swea-2112).
//!
//! A cell is 0 or 1. A dose makes one whole row 0, or one whole row 1.
//!
//! # Method
//! A column is a word, with a bit for each row. Take a column that fails. In any plan it has a run
//! somewhere, of some kind, and choosing those fixes which rows of that window to dye. So branch on
//! them, for the column whose cheapest run needs the most doses. Those doses also bound the search,
//! which starts from the plan that dyes one whole run.
//!
//! # Cost
//! Exponential in the length of the run at worst. There is no scratch.
//!
//! ```
//! use puri_core::{Grid, solvers::film};
//!
//! let film = Grid::new(&[1, 0,
//!                        0, 0,
//!                        1, 1], 3, 2)?;
//! assert_eq!(film::fewest_doses(film, 2)?, 1);
//! # Ok::<(), puri_core::Error>(())
//! ```

use arrayvec::ArrayVec;

use crate::checked::Checked;
use crate::error::{Bug, Error, at_most, require};
use crate::grid::Grid;

/// The most rows.
pub const MAX_DEPTH: usize = 32;
/// The most columns.
pub const MAX_WIDTH: usize = 64;

/// The rows that are dyed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Doses {
    /// For the kinds 0 and 1, bit i is set if row i is dyed to it.
    rows: [u32; 2],
}

impl Doses {
    /// How many rows are dyed.
    pub const fn count(&self) -> u32 {
        (self.rows[0] | self.rows[1]).count_ones()
    }

    /// The kind to which a row is dyed, if it is.
    pub fn kind(&self, row: usize) -> Option<u8> {
        (0..2).find(|&kind| row < MAX_DEPTH && (self.rows[usize::from(kind)] >> row) & 1 == 1)
    }
}

/// The fewest doses after which every column has `run` equal cells in a row.
///
/// # Errors
/// [`Error::Invalid`] for a cell past 1, or unless `run` is from 1 to the number of rows;
/// [`Error::TooLarge`].
pub fn fewest_doses(film: Grid<u8>, run: usize) -> Result<u32, Error> {
    Ok(witness(film, run)?.count())
}

/// A plan with the fewest doses.
///
/// # Errors
/// As [`fewest_doses`].
pub fn witness(film: Grid<u8>, run: usize) -> Result<Doses, Error> {
    at_most(film.height(), MAX_DEPTH)?;
    at_most(film.width(), MAX_WIDTH)?;
    require((1..=film.height()).contains(&run), "the run must be from 1 to the number of rows")?;
    require(film.union()? <= 1, "a cell must be 0 or 1")?;
    let mut columns = [0; MAX_WIDTH];
    for (at, cell) in film.cells() {
        *columns.at_mut(at.column)? |= u32::from(cell) << at.row;
    }
    let search = Search {
        columns: columns.part(..film.width())?,
        window: u32::MAX >> (MAX_DEPTH - run),
        choices: 2 * (film.height() - run + 1) as u32,
    };
    Ok(search.best()?)
}

/// Part of a plan.
#[derive(Clone, Copy, Default)]
struct State {
    doses: Doses,
    /// For each kind, the rows of the runs of that kind that have been chosen. They may not be
    /// dyed to the other.
    held: [u32; 2],
}

/// A step of the search. Each adds at least one dose.
struct Level {
    parent: State,
    /// The cells of the column that it saves.
    column: u32,
    /// The next choice to try for that.
    choice: u32,
}

struct Search<'a> {
    /// The cells of each column, a bit for each row.
    columns: &'a [u32],
    /// The rows of a run at the top.
    window: u32,
    /// A choice is twice the first row of a run, plus its kind.
    choices: u32,
}

impl Search<'_> {
    fn best(&self) -> Result<Doses, Bug> {
        let mut best = Doses { rows: [self.window, 0] };
        let mut levels = ArrayVec::<Level, MAX_DEPTH>::new();
        let mut state = Some(State::default());
        loop {
            if let Some(state) = state.filter(|state| state.doses.count() < best.count()) {
                match self.hardest(state, best.count()) {
                    (doses, _) if doses >= best.count() => {}
                    (doses, _) if doses == state.doses.count() => best = state.doses,
                    (_, column) => levels
                        .try_push(Level { parent: state, column, choice: 0 })
                        .map_err(|_| Bug)?,
                }
            }
            let Some(Level { parent, column, choice }) = levels.last_mut() else { return Ok(best) };
            state = self.with_run(*parent, *column, *choice);
            *choice += 1;
            if *choice == self.choices {
                levels.pop();
            }
        }
    }

    /// The most doses in all that it takes to save one column, and the cells of that column. It
    /// looks no further than the first that takes `limit`.
    fn hardest(&self, state: State, limit: u32) -> (u32, u32) {
        let mut hardest = (state.doses.count(), 0);
        for &column in self.columns {
            let plans = (0..self.choices).filter_map(|choice| self.with_run(state, column, choice));
            let mut fewest = limit;
            for plan in plans {
                fewest = fewest.min(plan.doses.count());
                if fewest <= hardest.0 {
                    break;
                }
            }
            if fewest > hardest.0 {
                hardest = (fewest, column);
            }
            if fewest == limit {
                break;
            }
        }
        hardest
    }

    /// The state with the doses that give a column the chosen run, unless an earlier run bars them.
    fn with_run(&self, mut state: State, column: u32, choice: u32) -> Option<State> {
        let (rows, kind) = (self.window << (choice / 2), choice as usize % 2);
        let to_dye = rows & if kind == 1 { !column } else { column };
        if rows & state.doses.rows[1 - kind] != 0 || to_dye & state.held[1 - kind] != 0 {
            return None;
        }
        state.doses.rows[kind] |= to_dye;
        state.held[kind] |= rows;
        Some(state)
    }
}
