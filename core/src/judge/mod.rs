//! Judge text in, judge text out.
//!
//! A [`Problem`] comes from the [`CATALOGUE`], or by name from [`find`]. A [`Session`] runs it from
//! any [`embedded_io::Read`] to any [`embedded_io::Write`], and after each header asks a
//! [`Provider`] for the scratch of that case.
//!
//! ```
//! use puri_core::judge::{self, Session};
//!
//! let problem = judge::find("boj-16946").expect("it is in the catalogue");
//! let (mut buffer, mut scratch, mut output) = ([0; 256], [0; 2048], [0; 8]);
//! let mut scratch = &mut scratch[..];
//! let session = Session::new(&mut buffer, &mut scratch)?;
//! session.solve(problem, &b"2 3\n010\n011\n"[..], &mut output[..]).expect("the input is good");
//! assert_eq!(&output, b"040\n032\n");
//! # Ok::<(), puri_core::Error>(())
//! ```

mod answer;
mod cases;
#[cfg(feature = "generate")]
mod draft;
#[cfg(feature = "explain")]
mod explain;
mod memory;
mod problem;
mod problems;
mod session;

#[cfg(feature = "generate")]
pub use draft::{Draws, Size, Slot};
#[cfg(feature = "explain")]
pub use explain::Style;
pub use memory::Provider;
pub use problem::{Framing, Problem, Site};
pub use problems::{CATALOGUE, find};
pub use session::{Failure, Session};

pub use crate::text::{Bounds, Diagnostic, Field, Notice};
