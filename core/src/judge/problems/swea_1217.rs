//! swea-1217: the number of the case, then `N M`.

use super::prelude::*;
use crate::solvers::power;

/// The statement gives no ranges, but its programs work in 31 bits.
const JUDGE_MOST: u64 = i32::MAX as u64;
const BASE: Field = Field::new("N", "the base N").judge(1, JUDGE_MOST);
const EXPONENT: Field = Field::new("M", "the exponent M").judge(1, JUDGE_MOST);
const POWER: Field = Field::new("answer", "the power").judge(1, JUDGE_MOST);

pub(super) static PROBLEM: Problem = Problem {
    id: "swea-1217",
    site: Site::Swea,
    about: About::new("거듭 제곱", "a power", &[&BASE, &EXPONENT, &POWER]),
    framing: Framing::Numbered,
    most_cases: 10,
    largest: || Ok(0.into()),
    solve: each_case!(solve),
    #[cfg(feature = "explain")]
    explain: explanation::explain,
    #[cfg(feature = "generate")]
    generate: generator::generate,
};

/// The base, the exponent and the power.
fn read(input: &mut Reader) -> Result<[u64; 3], Halt> {
    let (base, exponent) = (input.value(&BASE)?, input.value(&EXPONENT)?);
    let power = power::raise(base, exponent).map_err(|_| {
        let cause =
            format_args!("expected a power that fits 64 bits, found {base} to the {exponent}");
        input.refuse(input.last, cause)
    })?;
    input.hold_to_judge(input.last, &POWER, power.into());
    Ok([base, exponent, power])
}

fn solve(input: &mut Reader, _: &mut dyn Provider, answer: Answer) -> Result<(), Halt> {
    let [.., power] = read(input)?;
    answer.number(Some(power));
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
        let [base, exponent, power] = read(input)?;
        let squares = power::witness(base, exponent)?;
        page.number(Some(power), |sheet| {
            match sheet {
                Sheet::Json(json) => json.key("squares").values(&squares),
                Sheet::Picture(picture) if squares.is_empty() => {
                    writeln!(picture, "Any number to the 0 is 1.");
                }
                Sheet::Picture(picture) => {
                    for (bit, square) in crate::bits::ones(exponent).zip(&squares) {
                        writeln!(picture, "  {base}^{} = {square}", 1_u64 << bit);
                    }
                    writeln!(picture, "So {base}^{exponent} = {}.", joined(&squares, " × "));
                }
            }
            Ok(())
        })
    }
}

#[cfg(feature = "generate")]
mod generator {
    use super::*;

    pub(super) fn generate(draft: &mut Draft) -> Result<(), Error> {
        let exponent = draft.extent(Slot::Length, &EXPONENT.judge(1, JUDGE_MOST.ilog2().into()));
        let fits =
            |base: u64| power::raise(base, exponent as u64).is_ok_and(|power| power <= JUDGE_MOST);
        let root =
            (0..31).rev().fold(0, |root, bit| root | (u64::from(fits(root | 1 << bit)) << bit));
        let most = if draft.size == Size::Small { root.min(10) } else { root };
        let base =
            if draft.size == Size::Max { most as usize } else { draft.any((1, most as usize)) };
        let base = draft.value((1, root as usize), base);
        draft.line(&[base, exponent]);
        Ok(())
    }
}
