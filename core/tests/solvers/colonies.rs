use std::collections::BTreeMap;

use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::colonies::{self, Colony, MAX_COLONIES, MAX_COUNT, MAX_HOURS, MAX_SIDE};

use crate::support::{At, Table, WAYS, assert_invalid, at, dirty, in_scratch};

/// For each cell that has any, the count and the way of each colony on it, least first.
type Dish = BTreeMap<At, Vec<(u32, usize)>>;

fn start_of(colonies: &[Colony]) -> Dish {
    let entry = |colony: &Colony| {
        (
            (colony.row.into(), colony.column.into()),
            vec![(colony.count, colony.direction as usize - 1)],
        )
    };
    colonies.iter().map(entry).collect()
}

/// An hour later. Of equal colonies, the one with the highest way wins.
fn next(dish: &Dish, side: usize) -> Dish {
    let mut next = Dish::new();
    for (&(row, column), here) in dish {
        let (mut count, mut way) =
            (here.iter().map(|colony| colony.0).sum(), here.last().unwrap().1);
        let to = (row.wrapping_add_signed(WAYS[way].0), column.wrapping_add_signed(WAYS[way].1));
        if [to.0, to.1].iter().any(|&index| index == 0 || index == side - 1) {
            (count, way) = (count / 2, [1, 0, 3, 2][way]);
        }
        if count > 0 {
            next.entry(to).or_default().push((count, way));
        }
    }
    next.values_mut().for_each(|here| here.sort_unstable());
    next
}

fn has_tie(dish: &Dish) -> bool {
    dish.values().any(|here| matches!(here[..], [.., a, b] if a.0 == b.0))
}

#[test]
fn random_dishes() {
    let (mut rng, mut ties) = (Rng::with_seed(1), [0; 2]);
    for round in 0..3000 {
        let (side, most, hours) = match round % 500 {
            0 => (150, 2000, 200),
            _ => (rng.usize(3..12), rng.usize(1..40), rng.choice([0, 1, 2, 3, 9, 30]).unwrap()),
        };
        let largest = if side > 100 { MAX_COUNT } else { rng.choice([4, 40, MAX_COUNT]).unwrap() };
        let start: Vec<_> = (rng
            .choose_multiple(Table::new(side - 2, side - 2, |_, _| ()).places(), most)
            .into_iter())
        .map(|(row, column)| Colony {
            row: row as u16 + 1,
            column: column as u16 + 1,
            count: rng.u32(1..=largest),
            direction: rng.u32(1..=4),
        })
        .collect();
        let history: Vec<_> =
            std::iter::successors(Some(start_of(&start)), |dish| Some(next(dish, side)))
                .take(hours + 1)
                .collect();
        let first_tie = history.iter().position(has_tie);
        let size = colonies::scratch_size(side, start.len()).unwrap();
        let outcome = dirty(size, |scratch| {
            colonies::witness(&start, side, hours, scratch, |hour, groups| {
                let entry = |group: &colonies::Group| {
                    let mut here: Vec<_> =
                        group.colonies().map(|(count, way)| (count, way as usize)).collect();
                    here.sort_unstable();
                    (at(group.at()), here)
                };
                let dish: Dish = groups.iter().map(entry).collect();
                assert!(
                    dish == history[hour] || first_tie.is_some_and(|tie| tie < hour),
                    "{start:?}"
                );
            })
        });
        if let Err(Error::Tie { hour, .. }) = outcome {
            assert!(first_tie.is_some_and(|tie| tie <= hour as usize), "{start:?}");
            ties[0] += 1;
        } else {
            // The kernel breaks a tie the other way, so this shows that the tie was harmless.
            let total = history[hours].values().flatten().map(|colony| colony.0).sum();
            assert_eq!(outcome, Ok(total), "{start:?}");
            assert_eq!(
                in_scratch(size, |scratch| colonies::survivors(&start, side, hours, scratch)),
                total
            );
            ties[1] += usize::from(first_tie.is_some());
        }
    }
    assert!(ties[0] > 100 && ties[1] > 10, "{ties:?}");
}

#[test]
fn bad_colonies_are_refused() {
    let good = Colony { row: 1, column: 3, count: 1, direction: Colony::UP };
    let solve = |start: &[Colony], hours| colonies::survivors(start, 5, hours, &mut [0; 256]);
    assert_eq!(solve(&[good], MAX_HOURS), Ok(0));
    assert_invalid(solve(&[good, Colony { direction: Colony::DOWN, ..good }], 1));
    for bad in [
        Colony { row: 0, ..good },
        Colony { column: 4, ..good },
        Colony { column: u16::MAX, ..good },
        Colony { count: 0, ..good },
        Colony { count: MAX_COUNT + 1, ..good },
        Colony { direction: 0, ..good },
        Colony { direction: 5, ..good },
    ] {
        assert_invalid(solve(&[bad], 1));
    }
    assert_eq!(solve(&[good], MAX_HOURS + 1), Err(Error::TooLarge));
    for (side, count) in [(MAX_SIDE + 1, 1), (3, MAX_COLONIES + 1)] {
        assert_eq!(colonies::scratch_size(side, count), Err(Error::TooLarge));
    }
}
