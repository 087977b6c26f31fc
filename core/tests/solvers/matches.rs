use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::matches::{self, Counter, MAX_PATTERN, Overlap};

use crate::support::{all_lists, assert_invalid, dirty, in_scratch};

fn brute_force(pattern: &[u8], text: &[u8], overlap: Overlap) -> Vec<usize> {
    let (mut offsets, mut at) = (Vec::new(), 0);
    while at < text.len() {
        let is_match = text[at..].starts_with(pattern);
        offsets.extend(is_match.then_some(at));
        at += if is_match && overlap == Overlap::Forbidden { pattern.len() } else { 1 };
    }
    offsets
}

fn check(pattern: &[u8], text: &[u8], rng: &mut Rng) {
    let size = matches::scratch_size(pattern.len()).unwrap();
    for overlap in [Overlap::Forbidden, Overlap::Allowed] {
        let (expected, mut offsets) = (brute_force(pattern, text, overlap), Vec::new());
        let context = || format!("{pattern:?} in {text:?}, {overlap:?}");
        let count = in_scratch(size, |scratch| matches::count(pattern, text, overlap, scratch));
        assert_eq!(count, expected.len() as u64, "{}", context());
        in_scratch(size, |scratch| {
            matches::witness(pattern, text, overlap, scratch, |at| offsets.push(at))
        });
        assert_eq!(offsets, expected, "{}", context());
        dirty(size, |scratch| {
            let mut counter = Counter::new(pattern, overlap, scratch).unwrap();
            for piece in [1, rng.usize(1..10), rng.usize(1..300)] {
                text.chunks(piece).for_each(|piece| counter.feed(piece).unwrap());
                assert_eq!(counter.count(), count, "pieces of {piece}: {}", context());
                counter.reset();
            }
        });
    }
}

#[test]
fn every_tiny_pattern_in_every_tiny_text() {
    let mut rng = Rng::with_seed(1);
    let words = |lengths: std::ops::Range<usize>| {
        lengths
            .flat_map(|length| all_lists(length, 2))
            .map(|list| list.into_iter().map(|bit| bit as u8).collect::<Vec<_>>())
    };
    for pattern in words(1..5) {
        words(0..9).for_each(|text| check(&pattern, &text, &mut rng));
    }
}

#[test]
fn texts_made_of_parts_of_the_pattern() {
    let mut rng = Rng::with_seed(2);
    for round in 0..3000 {
        let (letters, longest) = (rng.u8(1..5), if round % 20 == 0 { 200 } else { 9 });
        let pattern: Vec<_> =
            (0..rng.usize(1..longest)).map(|_| 0xFF - rng.u8(..letters)).collect();
        let (mut text, length) = (Vec::new(), rng.usize(..700));
        while text.len() < length {
            text.extend(&pattern[..rng.usize(..2 * pattern.len()).min(pattern.len())]);
            text.extend(
                (0..rng.usize(..2) * rng.usize(..=round % 90)).map(|_| 0xFF - rng.u8(..=letters)),
            );
            text.extend((round % 3 == 0 || text.is_empty()).then_some(0xFF));
        }
        check(&pattern, &text, &mut rng);
    }
}

#[test]
fn the_longest_pattern_and_its_limits() {
    let mut pattern = vec![b'a'; MAX_PATTERN];
    pattern[MAX_PATTERN / 2] = b'b';
    let text = [&[b'a'; 5000][..], &pattern, &pattern[MAX_PATTERN / 4..], &pattern].concat();
    check(&pattern, &text, &mut Rng::with_seed(3));
    assert_eq!(matches::scratch_size(MAX_PATTERN + 1), Err(Error::TooLarge));
    assert_invalid(matches::count(b"", b"a", Overlap::Allowed, &mut [0; 64]));
}
