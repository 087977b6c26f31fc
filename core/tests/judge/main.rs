//! Judge text, for every problem of the catalogue.

mod errors;
mod forms;
mod generators;
mod paths;
mod strictness;
mod support;
