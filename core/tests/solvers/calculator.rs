use fastrand::Rng;
use puri_core::solvers::calculator::{self, Keypad, Operator};

use crate::support::assert_invalid;

const SIGNS: [char; 4] = ['+', '-', '*', '/'];

fn apply(left: i32, sign: char, right: i32) -> Option<i32> {
    let result = match sign {
        '+' => left + right,
        '-' => left - right,
        '*' => left * right,
        _ => left.checked_div(right)?,
    };
    (0..1000).contains(&result).then_some(result)
}

/// The touches for each target, by lowering costs until none falls.
fn brute_force(keys: &str) -> Vec<Option<u32>> {
    let typed = |number: i32| {
        Some(number.to_string())
            .filter(|text| text.chars().all(|key| keys.contains(key)))
            .map(|text| text.len() as u32)
    };
    let numbers: Vec<_> = (0..1000).filter_map(|number| Some((number, typed(number)?))).collect();
    let mut costs: Vec<_> = (0..1000).map(typed).collect();
    let mut fallen: Vec<_> = numbers.iter().map(|&(number, _)| number).collect();
    while !fallen.is_empty() {
        for left in std::mem::take(&mut fallen) {
            for sign in SIGNS.into_iter().filter(|&sign| keys.contains(sign)) {
                for &(right, length) in &numbers {
                    let cost = costs[left as usize].unwrap() + 1 + length;
                    if let Some(result) = apply(left, sign, right)
                        .filter(|&result| costs[result as usize].is_none_or(|known| cost < known))
                    {
                        costs[result as usize] = Some(cost);
                        fallen.push(result);
                    }
                }
            }
        }
    }
    (0..1000).map(|target| typed(target).or(costs[target as usize].map(|cost| cost + 1))).collect()
}

/// What the display shows after these keys.
fn press(keys: &str) -> Option<i32> {
    let number = |text: &str| text.parse().ok().filter(|number| (0..1000).contains(number));
    let Some(sum) = keys.strip_suffix('=') else { return number(keys) };
    let mut numbers = sum.split(SIGNS).map(number);
    let first = numbers.next()??;
    sum.chars()
        .filter(|key| SIGNS.contains(key))
        .try_fold(first, |left, sign| apply(left, sign, numbers.next()??))
}

fn check(keys: &str, targets: impl Iterator<Item = u32>) {
    let keypad = keys.chars().fold(Keypad::new(), |keypad, key| match key.to_digit(10) {
        Some(digit) => keypad.with_digit(digit as u8).unwrap(),
        None => {
            keypad.with_operator(Operator::ALL[SIGNS.iter().position(|&sign| sign == key).unwrap()])
        }
    });
    let expected = brute_force(keys);
    for target in targets {
        let (expected, context) = (expected[target as usize], format!("{target} with {keys}"));
        assert_eq!(calculator::fewest_touches(keypad, target, u32::MAX), Ok(expected), "{context}");
        let limit = expected.unwrap_or(20);
        assert_eq!(calculator::fewest_touches(keypad, target, limit - 1), Ok(None), "{context}");
        let pressed = calculator::witness(keypad, target, limit).unwrap();
        assert_eq!(pressed.map(|keys| keys.len() as u32), expected, "{context}");
        if let Some(pressed) = pressed {
            assert_eq!(press(&pressed), Some(target as i32), "{context}");
            assert!(pressed.chars().all(|key| key == '=' || keys.contains(key)), "{context}");
        }
    }
}

#[test]
fn every_target_on_some_keypads() {
    for keys in ["", "+", "0*/", "1+", "9-", "77++-*/", "27*/", "058-/"] {
        check(keys, 0..1000);
    }
}

#[test]
fn random_keypads() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let chance = rng.choice([12, 25, 60]).unwrap();
        let keys: String = "0123456789+-*/"
            .chars()
            .filter(|key| rng.u8(..100) < if key.is_ascii_digit() { chance } else { 50 })
            .collect();
        check(&keys, (0..20).map(|_| rng.u32(..1000)).chain([0, 999]));
    }
}

#[test]
fn keys_and_targets_that_do_not_exist_are_refused() {
    assert_invalid(Keypad::new().with_digit(10));
    assert_invalid(calculator::fewest_touches(Keypad::new(), 1000, 20));
}
