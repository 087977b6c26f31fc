//! swea-1952: the prices of a day, a month, three months and a year, then twelve counts of days.

use super::prelude::*;
use crate::solvers::passes::{self, Pass};

const PRICE: Field = Field::new("price", "a price").judge(10, 3000).hard(0, u32::MAX as u64);
const DAYS: Field = Field::new("days", "the days of a month").judge(0, 31).hard(0, 31);
const MONTHS: [u8; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
/// A year is so short that its scratch can stand on the stack. In words it is aligned, and
/// then the compiler keeps it in registers.
const SCRATCH: usize = match passes::scratch_size(MONTHS.len()) {
    Ok(bytes) => bytes.div_ceil(8),
    Err(_) => panic!("a year is within the limits"),
};

pub(super) static PROBLEM: Problem = Problem {
    id: "swea-1952",
    site: Site::Swea,
    about: About::new("수영장", "cheapest passes for a year", &[&PRICE, &DAYS]),
    framing: Framing::Counted,
    most_cases: 50,
    largest: || Ok(0.into()),
    solve: each_case!(solve),
    #[cfg(feature = "explain")]
    explain: explanation::explain,
    #[cfg(feature = "generate")]
    generate: generator::generate,
};

#[inline(always)]
fn days_of(month: usize) -> Field {
    MONTHS.get(month).map_or(DAYS, |&length| DAYS.judge(0, length.into()))
}

/// The days of each month, the price of a day, and the longer passes.
#[inline(always)]
fn read(input: &mut Reader) -> Result<([u32; 12], u32, [Pass; 3]), Halt> {
    let (mut prices, mut days) = ([0; 4], [0_u8; 12]);
    input.list(&mut prices, |_| PRICE)?;
    input.list(&mut days, days_of)?;
    let ([day, month, quarter, year], pass) = (prices, |periods, price| Pass { periods, price });
    Ok((
        core::array::from_fn(|month| days[month].into()),
        day,
        [pass(1, month), pass(3, quarter), pass(12, year)],
    ))
}

#[inline(always)]
fn solve(input: &mut Reader, _: &mut dyn Provider, answer: Answer) -> Result<(), Halt> {
    let (days, day_price, offers) = read(input)?;
    answer.number(Some(passes::cheapest(
        &days,
        day_price,
        &offers,
        bytemuck::bytes_of_mut(&mut [0_u64; SCRATCH]),
    )?));
    Ok(())
}

#[cfg(feature = "explain")]
mod explanation {
    use super::*;
    use crate::solvers::passes::Purchase;

    const NAMES: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

    fn kind(purchase: &Purchase) -> &'static str {
        purchase.pass.map_or("day", |pass| ["month", "quarter", "year"][pass])
    }

    pub(super) fn explain(
        input: &mut Reader,
        _: &mut dyn Provider,
        page: Page,
    ) -> Result<(), Halt> {
        let (days, day_price, offers) = read(input)?;
        let mut by_month = [None; 12];
        let cost = passes::witness(
            &days,
            day_price,
            &offers,
            bytemuck::bytes_of_mut(&mut [0_u64; SCRATCH]),
            |purchase| {
                by_month[purchase.period] = Some(purchase);
            },
        )?;
        page.number(Some(cost), |sheet| {
            match sheet {
                Sheet::Json(json) => json.key("passes").list(|json| {
                    for purchase in by_month.iter().flatten() {
                        json.object(|json| {
                            json.key("kind").string(kind(purchase));
                            json.key("month").value(purchase.period + 1);
                            json.key("cost").value(purchase.cost);
                        });
                    }
                }),
                Sheet::Picture(picture) => draw(picture, days, day_price, offers, by_month),
            }
            Ok(())
        })
    }

    fn draw(
        picture: &mut Picture,
        days: [u32; 12],
        day_price: u32,
        offers: [Pass; 3],
        by_month: [Option<Purchase>; 12],
    ) {
        writeln!(picture, "       days");
        let mut covered = 0;
        for ((name, days), purchase) in NAMES.into_iter().zip(days).zip(by_month) {
            write!(picture, "  {name}  {days:4}");
            match purchase {
                Some(Purchase { pass: None, cost, .. }) => {
                    write!(picture, "  ─ by the day: {days} × {day_price} = {cost}");
                }
                Some(purchase @ Purchase { pass: Some(pass), period, cost }) => {
                    covered = (offers[pass].periods as usize).min(12 - period) - 1;
                    let pass = format_args!(
                        "{} {} pass",
                        if covered > 0 { '┐' } else { '─' },
                        kind(&purchase)
                    );
                    write!(picture, "  {}: {cost}", picture.paint(Tone::Marked, pass));
                }
                None if covered > 0 => {
                    covered -= 1;
                    write!(
                        picture,
                        "  {}",
                        picture.paint(Tone::Marked, if covered > 0 { '│' } else { '┘' })
                    );
                }
                None => {}
            }
            writeln!(picture);
        }
    }
}

#[cfg(feature = "generate")]
mod generator {
    use super::*;

    pub(super) fn generate(draft: &mut Draft) -> Result<(), Error> {
        // Mostly each pass is worth a few of the last, so that all are in play and many tie.
        let is_free = draft.percent(25);
        let mut proposal = 10 * draft.roll((1, if draft.size == Size::Max { 10 } else { 3 }));
        let prices = [(2, 20), (1, 4), (2, 6), (1, 1)].map(|factor| {
            let price = if is_free {
                draft.any_value(&PRICE)
            } else {
                draft.value(PRICE.range(), proposal)
            };
            proposal = price * draft.roll(factor) - draft.pick([0, 0, 10]);
            price
        });
        draft.line(&prices);
        let busy = match draft.size {
            Size::Max => 100,
            Size::Small => 25,
            _ => draft.pick([0, 20, 50, 80, 100]),
        };
        draft.numbers((1, MONTHS.len()), |draft, _, month| {
            let range = days_of(month).range();
            let days = if draft.percent(busy) { draft.any((1, range.1)) } else { 0 };
            draft.cell(0, month, range, days)
        });
        Ok(())
    }
}
