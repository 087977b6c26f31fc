//! A problem of one's own: the best stretch of a list.
//!
//! A case is `N`, then a line of N numbers. Give the greatest sum of one or more numbers in a row.

use std::ops::Range;

use puri_core::judge::{Problem, author::*};

const COUNT: Field = Field::new("N", "the count N").judge(1, 1000).hard(1, 1_000_000);
const NUMBER: Field = Field::new("A", "a number").judge(-99, 99).hard(-9999, 9999);

struct BestStretch;

impl Definition for BestStretch {
    const ID: &str = "stretch";
    const TITLE: &str = "최대 구간 합";
    const SUMMARY: &str = "the greatest sum of numbers in a row";
    const JUDGE: Judge = Judge::new(Duration::from_secs(1), 128);
    const FRAMING: Framing = Framing::Counted;
    const FIELDS: &[Field] = &[COUNT, NUMBER];
    const EXAMPLE: &str = "2\n5\n2 -3 4 -1 2\n2\n-5 -2\n";

    fn scratch_size() -> Result<ScratchSize, Error> {
        with_table::<i16>(1, COUNT.largest(), 0)
    }

    fn solve(input: &mut Input, memory: &mut dyn Provider, answer: Answer) -> Result<(), Halt> {
        answer.number(best_stretch(read(input, memory)?).0)
    }

    fn explain(input: &mut Input, memory: &mut dyn Provider, page: Page) -> Result<(), Halt> {
        let numbers = read(input, memory)?;
        let (sum, stretch) = best_stretch(numbers);
        match page.number(sum)? {
            Sheet::Json(mut json) => json.key("stretch").numbers([stretch.start, stretch.end - 1]),
            Sheet::Picture(mut picture) => picture
                .grid((1, numbers.len()), |_, i| Cell::marked(stretch.contains(&i), numbers[i])),
        }
        Ok(())
    }

    fn generate(draft: &mut Draft) -> Result<(), Error> {
        let count = draft.extent(Slot::Width, &COUNT);
        draft.line(&[count]);
        let negatives = draft.pick([0, 50, 50, 100]);
        for i in 0..count {
            let (size, sign) = (draft.any((0, NUMBER.largest())), draft.percent(negatives));
            let size = draft.cell(0, i, (0, NUMBER.largest()), size) as i32;
            let sign = if draft.cell(1, i, (0, 1), sign.into()) == 1 { -1 } else { 1 };
            write!(draft, "{}{}", sign * size, if i + 1 < count { ' ' } else { '\n' });
        }
        Ok(())
    }
}

fn read<'a>(input: &mut Input, memory: &'a mut dyn Provider) -> Result<&'a [i16], Halt> {
    let count = input.value(&COUNT)?;
    let numbers = Scratch::reserve(memory, with_table::<i16>(1, count, 0)?)?.table(count)?;
    input.list(numbers, |_| NUMBER)?;
    Ok(numbers)
}

/// Kadane's algorithm: a stretch starts afresh wherever the sum before it is negative.
fn best_stretch(numbers: &[i16]) -> (i64, Range<usize>) {
    let (mut best, mut sum, mut start) = ((i64::MIN, 0..0), 0, 0);
    for (i, &number) in numbers.iter().enumerate() {
        if sum < 0 {
            (sum, start) = (0, i);
        }
        sum += i64::from(number);
        if sum > best.0 {
            best = (sum, start..i + 1);
        }
    }
    best
}

static STRETCH: Problem = Problem::new::<BestStretch>();

fn main() -> std::process::ExitCode {
    puri_cli::run(&[&STRETCH])
}
