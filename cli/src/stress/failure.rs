//! What is shown of a failure.

use std::io::{self, Read, Write};

use puri_core::judge::{Framing, Problem, Style};
use puri_stress::{Finding, lines};

use crate::console::{self, STRONG, count};
use crate::excerpt::{HEIGHT, WIDTH, ends, excerpt};
use crate::input::as_utf8;
use crate::session::{DEFAULT_MEMORY, with_session};

/// How many lines show what kind of file a large one is.
const OPENING: usize = 5;

/// The input, both outputs, standard error after a crash, and the case that differs.
pub(super) fn show(
    out: &mut impl Write,
    problem: Option<&Problem>,
    finding: &Finding,
) -> io::Result<()> {
    let differs = finding.first_difference();
    let first_line = differs.map_or(0, |line| if line < HEIGHT { 0 } else { line - 2 });
    let mut section = |title: &str, body: &str| write!(out, "\n{STRONG}{title}{STRONG:#}\n{body}");
    let input = lines(&finding.input);
    if matches!(finding.fault.code(), "TLE" | "MLE") && input.len() > HEIGHT {
        // The fault lies in its size, and the output was cut short.
        let more = format!("  ... {} more\n", count(input.len() - OPENING, "line"));
        return section("Input", &(excerpt(&bstr::join("\n", &input[..OPENING]), 0) + &more));
    }
    if let Some(focus) = &finding.focus {
        let (all, end) = (lines(&finding.expected).len(), focus.cases.end);
        let part = |text| bstr::join("\n", lines(text).iter().take(end).skip(focus.cases.start));
        // Where lines are extra, there is no telling which are of which case.
        let is_in_step = lines(&finding.actual).len() <= all;
        let others = format!(
            "  ... and {} to fill the file\n",
            count(all - focus.cases.len(), "other case")
        );
        section("Input", &(excerpt(&finding.input[focus.bytes.clone()], 0) + &others))?;
        section("Expected", &excerpt(&part(&finding.expected), 0))?;
        section(
            "Actual",
            &excerpt(&if is_in_step { part(&finding.actual) } else { finding.actual.clone() }, 0),
        )?;
    } else {
        section("Input", &excerpt(&finding.input, 0))?;
        section("Expected", &excerpt(&finding.expected, first_line))?;
        section("Actual", &excerpt(&finding.actual, first_line))?;
    }
    if finding.fault.is_crash() && !finding.errors.is_empty() {
        section("Standard error", &ends(&finding.errors))?;
    }
    let Some(problem) = problem else {
        let line =
            differs.filter(|_| lines(&finding.expected).len() > 1 && !finding.fault.is_crash());
        return line.map_or(Ok(()), |line| {
            section(&format!("The first line that differs is line {}", line + 1), "")
        });
    };
    let expected = lines(&finding.expected);
    let Some(line) =
        differs.filter(|&line| line < expected.len() || problem.framing() == Framing::Single)
    else {
        return Ok(());
    };
    let label =
        |line: &[u8]| str::from_utf8(line).ok()?.strip_prefix('#')?.split(' ').next()?.parse().ok();
    let case = expected.get(line).and_then(|line| label(line));
    let title = match case {
        Some(case) => format!("The first case that differs is #{case}"),
        None => format!("The first line that differs is line {}", line + 1),
    };
    section(&title, &explanation(problem, &finding.input, case.unwrap_or(1))?)
}

fn explanation(problem: &Problem, input: &[u8], case: u64) -> io::Result<String> {
    let mut text = Vec::new();
    as_utf8(input)?.0.read_to_end(&mut text)?;
    // What does not fit is not shown, so a failure to write it is none.
    let explain = |style| {
        let mut page = vec![0; 1 << 20];
        let mut room = &mut page[..];
        let _ = with_session(DEFAULT_MEMORY, |session| {
            session.explain(problem, &text[..], &mut room, style, Some(case))
        });
        let unused = room.len();
        String::from_utf8_lossy(&page[..page.len() - unused]).into_owned()
    };
    let plain = explain(Style::Plain);
    let fits = plain.lines().count() <= 2 * HEIGHT
        && plain.lines().all(|line| line.chars().count() <= WIDTH);
    Ok(match fits {
        true if console::has_colour() => explain(Style::Colour),
        true => plain,
        false => {
            let cut = |line: &str| line.chars().take(WIDTH).chain(['\n']).collect::<String>();
            let shown: String = plain.lines().take(HEIGHT).map(cut).collect();
            format!(
                "{shown}... cut short; `puri explain {} FILE --case {case}` has it all\n",
                problem.id()
            )
        }
    })
}
