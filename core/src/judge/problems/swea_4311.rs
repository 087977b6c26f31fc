//! swea-4311: `N O M`, N working digits, O working operators from 1 to 4, and the target `W`.

use super::prelude::*;
use crate::solvers::calculator::{self, Keypad, MAX_VALUE, Operator};

const DIGITS: Field = Field::new("N", "the number of digits N").judge(1, 10).hard(1, 10);
const OPERATORS: Field = Field::new("O", "the number of operators O").judge(1, 4).hard(0, 4);
const LIMIT: Field = Field::new("M", "the most touches M").judge(4, 20).hard(0, u32::MAX as u64);
const DIGIT: Field = Field::new("digit", "a digit").judge(0, 9).hard(0, 9);
const OPERATOR: Field = Field::new("operator", "an operator").judge(1, 4).hard(1, 4);
const TARGET: Field =
    Field::new("W", "the target W").judge(0, MAX_VALUE as u64).hard(0, MAX_VALUE as u64);

pub(super) static PROBLEM: Problem = Problem {
    id: "swea-4311",
    site: Site::Swea,
    about: About::new(
        "오래된 스마트폰",
        "fewest touches on a broken calculator",
        &[&DIGITS, &OPERATORS, &LIMIT, &DIGIT, &OPERATOR, &TARGET],
    ),
    framing: Framing::Counted,
    most_cases: 50,
    largest: || Ok(0.into()),
    solve: each_case!(solve),
    #[cfg(feature = "explain")]
    explain: explanation::explain,
    #[cfg(feature = "generate")]
    generate: generator::generate,
};

/// The keypad, the target and the most touches.
fn read(input: &mut Reader) -> Result<(Keypad, u32, u32), Halt> {
    let (digits, operators): (u8, u8) = (input.value(&DIGITS)?, input.value(&OPERATORS)?);
    let (limit, mut keypad) = (input.value(&LIMIT)?, Keypad::new());
    for key in 0..digits + operators {
        if key == 0 || key == digits {
            input.line();
        }
        let mended = match key < digits {
            true => keypad.with_digit(input.value(&DIGIT)?)?,
            false => keypad.with_operator(Operator::ALL.at(input.value::<usize>(&OPERATOR)? - 1)?),
        };
        if core::mem::replace(&mut keypad, mended) == mended {
            input.breach(input.last, format_args!("the judge lists each key once"));
        }
    }
    Ok((keypad, input.line().value(&TARGET)?, limit))
}

fn solve(input: &mut Reader, _: &mut dyn Provider, answer: Answer) -> Result<(), Halt> {
    let (keypad, target, limit) = read(input)?;
    answer.number(calculator::fewest_touches(keypad, target, limit)?);
    Ok(())
}

#[cfg(feature = "explain")]
mod explanation {
    use super::*;

    pub(super) fn explain(
        input: &mut Reader,
        _: &mut dyn Provider,
        page: Page,
    ) -> Result<(), Halt> {
        let (keypad, target, limit) = read(input)?;
        let keys = calculator::witness(keypad, target, limit)?;
        page.number(keys.map(|keys| keys.len()), |sheet| {
            match (sheet, keys) {
                (Sheet::Json(json), Some(keys)) => json.key("keys").string(keys),
                (Sheet::Json(json), None) => json.key("keys").value("null"),
                (Sheet::Picture(picture), Some(keys)) => draw(picture, &keys)?,
                (Sheet::Picture(picture), None) => {
                    match calculator::witness(keypad, target, u32::MAX)? {
                        Some(keys) => {
                            writeln!(
                                picture,
                                "The shortest way takes {} touches, and M is {limit}:",
                                keys.len()
                            );
                            draw(picture, &keys)?;
                        }
                        None => writeln!(picture, "No keys lead to {target}."),
                    }
                }
            }
            Ok(())
        })
    }

    /// Writes the keys, and under them each step with its result.
    fn draw(picture: &mut Picture, keys: &str) -> Result<(), Error> {
        let operators =
            keys.bytes().flat_map(|key| Operator::ALL.into_iter().find(|op| op.key() == key));
        let mut numbers =
            keys.split(|key: char| !key.is_ascii_digit()).flat_map(str::parse::<usize>);
        let mut value = numbers.next().ok_or(Error::Internal)?;
        let steps = operators.zip(numbers);
        let sign = |operator| ['+', '−', '×', '÷'][operator as usize];
        write!(picture, "  {value}");
        steps.clone().for_each(|(operator, right)| write!(picture, " {} {right}", sign(operator)));
        writeln!(picture, "{}", if keys.ends_with('=') { " =" } else { " is typed, with no =" });
        for (operator, right) in steps {
            let result = operator.apply(value, right).ok_or(Error::Internal)?;
            writeln!(picture, "    {value} {} {right} is {result}", sign(operator));
            value = result;
        }
        Ok(())
    }
}

#[cfg(feature = "generate")]
mod generator {
    use super::*;

    pub(super) fn generate(draft: &mut Draft) -> Result<(), Error> {
        // With all ten digits there is nothing to find, so a larger case is not one with more.
        let few = draft.roll((1, if draft.size == Size::Small { 3 } else { 6 }));
        let count = if draft.size == Size::Edge { draft.any(DIGITS.range()) } else { few };
        let count = draft.settle(Slot::Width, DIGITS.range(), count);
        let operator_count = draft.any_value(&OPERATORS);
        let digits = shuffled::<10>(draft, |draft, i, digit| draft.cell(0, i, (0, 9), digit));
        let operators = shuffled::<4>(draft, |draft, _, operator| draft.value((0, 3), operator));
        let (digits, operators) = (&digits[..count], &operators[..operator_count]);
        let keypad =
            operators.iter().fold(Keypad::new(), |pad, &i| pad.with_operator(Operator::ALL[i]));
        let keypad = digits.iter().try_fold(keypad, |pad, &digit| pad.with_digit(digit as u8))?;

        let most = draft.pick([9, 99, TARGET.largest(), TARGET.largest()]);
        let target = draft.any((0, most));
        let target = draft.value(TARGET.range(), target);
        // The limit is often just enough, or just too little.
        let limit = match calculator::fewest_touches(keypad, target as u32, u32::MAX)? {
            _ if draft.size == Size::Max => LIMIT.largest(),
            Some(touches) if draft.percent(50) => touches as usize - draft.roll((0, 1)),
            _ => draft.any(LIMIT.range()),
        };
        let limit = draft.value(LIMIT.range(), limit);
        draft.line(&[count, operator_count, limit]);
        draft.line(digits);
        draft.numbers((1, operator_count), |_, _, i| operators[i] + 1);
        draft.line(&[target]);
        Ok(())
    }

    /// The numbers below `N`, in the order that `settle` gives. One that is taken yields to the next.
    fn shuffled<const N: usize>(
        draft: &mut Draft,
        settle: impl Fn(&mut Draft, usize, usize) -> usize,
    ) -> [usize; N] {
        let mut is_taken = [false; N];
        core::array::from_fn(|i| {
            let proposal = draft.roll((0, N - 1));
            let mut key = settle(draft, i, proposal);
            while core::mem::replace(&mut is_taken[key], true) {
                key = (key + 1) % N;
            }
            key
        })
    }
}
