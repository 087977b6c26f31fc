use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::passes::{self, Pass};

use crate::support::{assert_invalid, in_scratch};

/// Pays for the first period in every way.
fn brute_force(days: &[u32], day_price: u32, offers: &[Pass]) -> u64 {
    let Some(&used) = days.first() else { return 0 };
    let after = |periods: usize| brute_force(&days[periods.min(days.len())..], day_price, offers);
    let by_day = u64::from(used) * u64::from(day_price) + after(1);
    offers
        .iter()
        .map(|pass| u64::from(pass.price) + after(pass.periods as usize))
        .fold(by_day, u64::min)
}

#[test]
fn random_calendars() {
    let mut rng = Rng::with_seed(1);
    for round in 0..4000 {
        let dearest = rng.choice([3, 20, 300, u32::MAX]).unwrap();
        let lengths = if round % 8 == 0 {
            vec![1, 3, 12]
        } else {
            (0..rng.usize(..4)).map(|_| rng.choice([1, 2, 3, 5, 8, u32::MAX]).unwrap()).collect()
        };
        let offers: Vec<_> = lengths
            .into_iter()
            .map(|periods| Pass { periods, price: rng.u32(..=dearest) })
            .collect();
        let periods = if round % 8 == 0 { 12 } else { rng.usize(..9) };
        let days: Vec<_> = (0..periods).map(|_| rng.u32(..2) * rng.u32(..32)).collect();
        let (day_price, size) = (rng.u32(..=dearest / 3), passes::scratch_size(periods).unwrap());
        let (expected, context) =
            (brute_force(&days, day_price, &offers), format!("{days:?} {day_price} {offers:?}"));
        assert_eq!(
            in_scratch(size, |scratch| passes::cheapest(&days, day_price, &offers, scratch)),
            expected,
            "{context}"
        );

        let (mut unpaid, mut paid) = (days.clone(), 0);
        let total = in_scratch(size, |scratch| {
            passes::witness(&days, day_price, &offers, scratch, |purchase| {
                let (periods, cost) = match purchase.pass {
                    Some(pass) => (offers[pass].periods as usize, offers[pass].price.into()),
                    None => (1, u64::from(days[purchase.period]) * u64::from(day_price)),
                };
                assert_eq!(purchase.cost, cost, "{context}");
                assert!(days[purchase.period] > 0 || periods >= days.len(), "{context}");
                unpaid.iter_mut().skip(purchase.period).take(periods).for_each(|days| *days = 0);
                paid += cost;
            })
        });
        assert_eq!((total, paid, unpaid), (expected, expected, vec![0; periods]), "{context}");
    }
}

#[test]
fn the_limits() {
    let scratch = &mut [0; 64];
    assert_eq!(
        passes::cheapest(&[u32::MAX], u32::MAX, &[], scratch),
        Ok(u64::from(u32::MAX).pow(2))
    );
    assert_eq!(passes::cheapest(&[u32::MAX; 2], u32::MAX, &[], scratch), Err(Error::Overflow));
    assert_eq!(
        passes::cheapest(&[u32::MAX; 3], u32::MAX, &[Pass { periods: 3, price: 1 }], scratch),
        Ok(1)
    );
    assert_invalid(passes::cheapest(&[1], 1, &[Pass { periods: 0, price: 1 }], scratch));
    assert_eq!(passes::scratch_size(passes::MAX_PERIODS).is_ok(), usize::BITS > 32);
    assert_eq!(passes::scratch_size(passes::MAX_PERIODS + 1), Err(Error::TooLarge));
}
