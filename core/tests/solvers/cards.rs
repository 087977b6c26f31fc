use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::cards::{self, MAX_NUMBERS};

use crate::support::{assert_invalid, dirty, in_scratch};

const OPERATORS: [char; 4] = ['+', '-', '*', '/'];

fn apply(kind: usize, value: i128, number: u32) -> i128 {
    let number = i128::from(number);
    [value + number, value - number, value * number, value / number][kind]
}

/// Gives `each` every value on the way, up to the first past 64 bits, and whether it is a result.
fn every_order(value: i128, numbers: &[u32], cards: [usize; 4], each: &mut impl FnMut(i128, bool)) {
    each(value, numbers.is_empty());
    for kind in (0..4).filter(|&kind| cards[kind] > 0 && i64::try_from(value).is_ok()) {
        let mut left = cards;
        left[kind] -= 1;
        every_order(apply(kind, value, numbers[0]), &numbers[1..], left, each);
    }
}

/// The least and the greatest result, once their witnesses have been replayed.
fn replayed(numbers: &[u32], cards: [usize; 4]) -> [i128; 2] {
    let size = cards::scratch_size(numbers.len()).unwrap();
    let extremes = in_scratch(size, |scratch| cards::extremes(numbers, cards, scratch));
    let results =
        in_scratch(size, |scratch| cards::witness(numbers, cards, scratch)).map(|steps| {
            assert!(steps.iter().map(|step| &step.number).eq(&numbers[1..]));
            assert_eq!(
                OPERATORS.map(|sign| steps.iter().filter(|step| step.operator == sign).count()),
                cards
            );
            steps.iter().fold(numbers[0].into(), |value, step| {
                let kind = OPERATORS.iter().position(|&sign| sign == step.operator).unwrap();
                assert_eq!(apply(kind, value, step.number), step.value.into());
                step.value.into()
            })
        });
    assert_eq!(results, [extremes.least.into(), extremes.greatest.into()]);
    assert_eq!(results[1] - results[0], extremes.spread().into());
    results
}

#[test]
fn random_hands() {
    let (mut rng, mut overflows) = (Rng::with_seed(1), 0);
    for round in 0..3000 {
        let count = if round % 500 == 0 { 14 } else { rng.usize(1..10) };
        let most = rng.choice([2, 9, 9, 1000, u32::MAX]).unwrap();
        let (numbers, mut cards): (Vec<_>, _) =
            ((0..count).map(|_| rng.u32(1..=most)).collect(), [0; 4]);
        (1..count).for_each(|_| cards[rng.usize(..4)] += 1);
        let (mut results, mut furthest) = ([i128::MAX, i128::MIN], 0);
        every_order(numbers[0].into(), &numbers[1..], cards, &mut |value, is_result| {
            furthest = value.abs().max(furthest);
            if is_result {
                results = [results[0].min(value), results[1].max(value)];
            }
        });
        let extremes = dirty(cards::scratch_size(count).unwrap(), |scratch| {
            cards::extremes(&numbers, cards, scratch)
        });
        if furthest > i64::MAX.into() {
            assert_eq!(extremes, Err(Error::Overflow));
            overflows += 1;
        } else {
            assert_eq!(i128::from(extremes.unwrap().furthest).abs(), furthest);
            assert_eq!(replayed(&numbers, cards), results, "{numbers:?} {cards:?}");
        }
    }
    assert!(overflows > 50);
}

#[test]
fn the_most_hands() {
    // Both end by doubling 31 times, from about 32 twos that are all added or all taken away.
    let [least, greatest] = replayed(&[2; MAX_NUMBERS], [32, 32, 31, 32]);
    assert!(least < -(60 << 31) && greatest > 60 << 31);
    assert_eq!(replayed(&[1; MAX_NUMBERS], [31, 32, 32, 32]), [0, 0]);
}

#[test]
fn bad_hands_are_refused() {
    for (numbers, cards) in [(&[][..], [0; 4]), (&[1, 0], [1, 0, 0, 0]), (&[1, 1], [1, 1, 0, 0])] {
        assert_invalid(cards::extremes(numbers, cards, &mut [0; 256]));
    }
    assert_eq!(cards::extremes(&[1], [usize::MAX, 1, 0, 0], &mut [0; 256]), Err(Error::TooLarge));
    assert_eq!(cards::scratch_size(MAX_NUMBERS + 1), Err(Error::TooLarge));
}
