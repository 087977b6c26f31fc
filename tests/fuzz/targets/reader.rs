//! Any bytes, as the input of any problem. The first byte picks the problem and the second how the
//! input is split. No path may crash, and all must agree.
#![no_main]

#[allow(dead_code)]
#[path = "../../../core/tests/judge/support.rs"]
mod support;

use puri_core::judge::{CATALOGUE, Style};
use support::{Mode, PLENTY, Setting, check, run, solve};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [which, piece, text @ ..] = data else { return };
    let problem = CATALOGUE[usize::from(*which) % CATALOGUE.len()];
    let fast = solve(problem, text);
    // Where the best scratch is refused and the least is not, the errors rightly differ.
    if fast.error.as_ref().is_some_and(|error| error.contains("scratch")) {
        return;
    }
    let piece = usize::from(*piece) + 1;
    assert_eq!(
        run(problem, text, Setting { piece, is_frugal: true, buffer: 144 + piece, ..PLENTY }),
        fast
    );
    let careful = check(problem, text);
    assert!(careful.agrees_with(&fast), "{careful:?}, but {fast:?}");

    // A success that the judge would accept has an answer for each case, and says nothing more.
    if careful.error.is_none() && careful.breaches.is_empty() {
        assert!(fast.warnings.is_empty() && fast.output.ends_with('\n'));
    }
    let style = if piece % 2 == 0 { Style::Json } else { Style::Plain };
    let explained = run(problem, text, Setting { mode: Mode::Explain(style), ..PLENTY });
    assert!(
        explained.error == fast.error
            || explained.error.is_some_and(|error| error.contains("scratch"))
    );
});
