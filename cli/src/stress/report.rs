//! What is shown of a failure, and what is saved.

use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use puri_core::judge::{Framing, Problem, Style};

use super::bench::Trial;
use super::verdict::{Fault, first_difference, lines};
use crate::cases::with_session;
use crate::console::{self, STRONG, count, escaped};
use crate::heap::DEFAULT_LIMIT;
use crate::input::as_utf8;

/// The most lines of one text that are shown, and the most bytes of one line.
const HEIGHT: usize = 30;
const WIDTH: usize = 120;

/// The input, both outputs, standard error after a crash, and the case that differs.
pub(super) fn show(out: &mut impl Write, problem: &Problem, trial: &Trial) -> io::Result<()> {
    let differs = first_difference(&trial.expected, &trial.run.output);
    let first_line = differs.map_or(0, |line| if line < HEIGHT { 0 } else { line - 2 });
    let mut section = |title: &str, body: &str| write!(out, "\n{STRONG}{title}{STRONG:#}\n{body}");
    section("Input", &excerpt(&trial.input, 0))?;
    section("Expected", &excerpt(&trial.expected, first_line))?;
    section("Actual", &excerpt(&trial.run.output, first_line))?;
    if matches!(trial.fault, Some(Fault::Crashed(_))) && !trial.run.errors.is_empty() {
        section("End of standard error", &tail(&trial.run.errors))?;
    }
    let expected = lines(&trial.expected);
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
    section(&title, &explanation(problem, &trial.input, case.unwrap_or(1))?)
}

fn explanation(problem: &Problem, input: &[u8], case: u64) -> io::Result<String> {
    let mut text = Vec::new();
    as_utf8(input)?.0.read_to_end(&mut text)?;
    // What does not fit is not shown, so a failure to write it is none.
    let explain = |style| {
        let mut page = vec![0; 1 << 20];
        let mut room = &mut page[..];
        let _ = with_session(DEFAULT_LIMIT, |session| {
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

/// The lines from `first` on, indented, escaped and cut short.
fn excerpt(text: &[u8], first: usize) -> String {
    let (lines, mut shown) = (lines(text), String::new());
    let first = first.min(lines.len().saturating_sub(1));
    if lines.is_empty() {
        shown += "  (nothing)\n";
    } else if first > 0 {
        let _ = writeln!(shown, "  ... {} before", count(first, "line"));
    }
    for line in lines.iter().skip(first).take(HEIGHT) {
        let more = if line.len() > WIDTH { "..." } else { "" };
        let _ = writeln!(shown, "  {}{more}", escaped(&line[..line.len().min(WIDTH)]));
    }
    if let Some(more @ 1..) = lines.len().checked_sub(first + HEIGHT) {
        let _ = writeln!(shown, "  ... {} more", count(more, "line"));
    }
    shown
}

/// The last lines of standard error.
pub(super) fn tail(errors: &[u8]) -> String {
    excerpt(errors, lines(errors).len().saturating_sub(12))
}

/// Saves the input and its right output under the first name that is free, and gives their paths.
pub(super) fn save(folder: &Path, problem: &Problem, trial: &Trial) -> io::Result<[PathBuf; 2]> {
    fs::create_dir_all(folder)?;
    let paths = |number: u64| {
        ["in", "out"].map(|end| folder.join(format!("{}-{number}.{end}", problem.id())))
    };
    let is_free = |paths: &[PathBuf; 2]| paths.iter().all(|path| path.symlink_metadata().is_err());
    let paths = (1..).map(paths).find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
    for (path, text) in paths.iter().zip([&trial.input, &trial.expected]) {
        File::create_new(path)?.write_all(text)?;
    }
    Ok(paths)
}
