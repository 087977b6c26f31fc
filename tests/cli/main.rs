//! The `puri` command, as people run it.

#![cfg(unix)]

mod bugs;
mod commands;
mod documents;
mod limits;
mod messages;
mod stress;
mod support;
mod witnesses;
