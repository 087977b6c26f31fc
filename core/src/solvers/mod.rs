//! The kernels: typed values in, typed values out, and no text.
//!
//! Every module has the same parts, where they apply:
//!
//! - a function that gives the answer;
//! - `witness`, which gives the reason for it;
//! - `scratch_size` and `witness_scratch_size`, which are `const`, so that they can size a
//!   static array;
//! - `MAX_…` constants, the hard limits. Past one the error is [`TooLarge`](crate::Error::TooLarge).
//!
//! Scratch may be dirty and at any alignment. Too little is a [`Scratch`](crate::Error::Scratch)
//! error that names the size.

pub mod atoms;
pub mod blobs;
pub mod bricks;
pub mod calculator;
pub mod cards;
pub mod chargers;
pub mod colonies;
pub mod culture;
pub mod diamond;
pub mod film;
pub mod garage;
pub mod honey;
pub mod matches;
pub mod palindromes;
pub mod passes;
pub mod pinball;
pub mod pipes;
pub mod power;
pub mod ring;
pub mod rooms;
pub mod runways;
pub mod split;
pub mod stairs;
pub mod tilings;
pub mod tour;
pub mod trail;
pub mod wheels;
pub mod wires;
