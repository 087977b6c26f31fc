//! Part of a program's text, made fit to show.

use std::fmt::Write as _;

use puri_stress::lines;

use crate::console::{count, escaped};

/// The most lines of one text that are shown, and the most bytes of one line.
pub(crate) const HEIGHT: usize = 30;
pub(crate) const WIDTH: usize = 120;

/// The lines from `first` on, indented, escaped and cut short.
pub(crate) fn excerpt(text: &[u8], first: usize) -> String {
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
pub(crate) fn tail(errors: &[u8]) -> String {
    excerpt(errors, lines(errors).len().saturating_sub(12))
}
