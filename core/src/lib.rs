#![no_std]
//! x
mod bits;
mod checked;
mod error;
mod grid;
mod scratch;
pub mod solvers;
mod sort;
mod vector;

pub use error::Error;
pub use grid::{Grid, Position};
pub use scratch::ScratchSize;
