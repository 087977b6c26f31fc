//! Each solver against a brute force that follows the problem's rule word for word, and each
//! witness replayed by that rule.

mod atoms;
mod blobs;
mod calculator;
mod matches;
mod palindromes;
mod passes;
mod pipes;
mod power;
mod ring;
mod rooms;
mod runways;
mod split;
mod support;
mod tilings;
mod tour;
mod trail;
