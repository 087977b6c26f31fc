//! The C functions that have no witness. Each answer must lie within what its rule allows.

use puri::solvers::{bricks::*, cards::*, chargers::*, colonies::*, culture::*, diamond::*};
use puri::solvers::{film::*, garage::*, honey::*, pinball::*, stairs::*, wheels::*, wires::*};

use crate::calls::agreed;

pub const FUNCTIONS: u8 = 13;

/// `bytes` is a grid of `h` rows and `w` columns at this stride.
pub fn exercise(
    which: u8,
    (bytes, h, w, stride): (&[u8], usize, usize, usize),
    small: [u8; 3],
    data: &[u8],
) {
    let ([a, b, c], cells, area) = (small.map(usize::from), bytes.as_ptr(), (h * w) as u32);
    let words: Vec<u32> = data.iter().map(|&byte| u32::from(byte) << (c % 25)).collect();
    let (quads, _) = data.as_chunks::<4>();
    // SAFETY: every array has the length that is given with it.
    let (answer, most) = unsafe {
        match which {
            0 => (
                agreed(|s, n, v, e| puri_wires_least_length(cells, h, w, stride, s, n, v, e)),
                area,
            ),
            1 => (
                agreed(|_, _, v, e| puri_film_fewest_doses(cells, h, w, stride, a, v, e)),
                a as u32,
            ),
            2 => (
                agreed(|s, n, v, e| puri_honey_best_profit(cells, h, w, stride, a, b, s, n, v, e)),
                2 * (b * b) as u32,
            ),
            3 => (
                agreed(|s, n, v, e| {
                    puri_diamond_most_houses(cells, h, w, stride, a as u32, s, n, v, e)
                }),
                area,
            ),
            4 => {
                let colony = |&[row, column, count, direction]: &[u8; 4]| puri_colony {
                    row: row.into(),
                    column: column.into(),
                    count: count.into(),
                    direction: direction.into(),
                };
                let all: Vec<_> = quads.iter().map(colony).collect();
                (
                    agreed(|s, n, v, e| {
                        puri_colonies_survivors(all.as_ptr(), all.len(), a, b, s, n, v, e)
                    }),
                    all.iter().map(|colony| colony.count).sum(),
                )
            }
            5 => (
                agreed(|s, n, v, e| puri_stairs_least_minutes(cells, h, w, stride, s, n, v, e)),
                (h + w) as u32 + 255 * area,
            ),
            6 => {
                let (reception, rest) = words.split_at(words.len().min(h));
                let (repair, arrivals) = rest.split_at(rest.len().min(w));
                let sum = agreed(|s, n, v, e| {
                    let (first, second, times) =
                        (reception.as_ptr(), repair.as_ptr(), arrivals.as_ptr());
                    let lengths = [reception.len(), repair.len(), arrivals.len()];
                    puri_garage_matched_sum(
                        first, lengths[0], second, lengths[1], times, lengths[2], a, b, s, n, v, e,
                    )
                });
                (sum.map(|sum| sum.max(0) as u32), (1..=arrivals.len() as u32).sum())
            }
            7 => {
                let (numbers, count) = (words.as_ptr(), words.len());
                let rest = count.wrapping_sub(a + b + h + 1);
                let spread = agreed(|s, n, v, e| {
                    puri_cards_spread(numbers, count, a, b, h, rest, s, n, v, e)
                });
                // Cards of one kind have one order.
                let has_one_order = [a, b, h, rest].iter().filter(|&&cards| cards > 0).count() < 2;
                (spread.map(|spread| (spread > 0).into()), (!has_one_order).into())
            }
            8 => {
                let (wheels, commands) =
                    ([small[0], small[1], small[2], w as u8], data.as_ptr().cast());
                (
                    agreed(|_, _, v, e| {
                        puri_wheels_score(wheels.as_ptr(), commands, data.len() / 2, v, e)
                    }),
                    15,
                )
            }
            9 => {
                let charger = |&[x, y, range, power]: &[u8; 4]| puri_charger {
                    x: x.into(),
                    y: y.into(),
                    range: range.into(),
                    power: power.into(),
                };
                let (all, moves): (Vec<_>, _) =
                    (quads.iter().map(charger).collect(), bytes.len() / 2);
                let charge = agreed(|_, _, v, e| {
                    puri_chargers_most_charge(
                        cells,
                        cells.add(moves),
                        moves,
                        all.as_ptr(),
                        all.len(),
                        v,
                        e,
                    )
                });
                (charge.map(|charge| charge as u32), 2 * 255 * (moves as u32 + 1))
            }
            10 => (
                agreed(|s, n, v, e| {
                    puri_pinball_best_score(cells.cast(), h, w, stride, s, n, v, e)
                }),
                8 * area,
            ),
            11 => (
                agreed(|s, n, v, e| puri_culture_living(cells, h, w, stride, a, s, n, v, e)),
                ((h + a) * (w + a)) as u32,
            ),
            _ => (
                agreed(|_, _, v, e| puri_bricks_fewest_left(cells, h, w, stride, a % 5, v, e)),
                area,
            ),
        }
    };
    assert!(answer <= Some(most));
}
