//! The `puri` command. It holds no code for any one problem: all comes from the catalogue.

mod args;
mod cases;
mod console;
mod error;
mod generate;
mod heap;
mod hints;
mod input;
mod list;
mod os;
mod run;
mod size;
mod stress;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::{Arguments, Command};
use error::Error;

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(help) if !help.use_stderr() => return finish(help.print().map_err(Error::output)),
        Err(usage) => usage.exit(),
    };
    finish(match arguments.command {
        Command::List { json } => list::run(json),
        Command::Solve(arguments) => run::solve(&arguments),
        Command::Check(arguments) => run::check(&arguments),
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Explain(arguments) => run::explain(&arguments),
        Command::Stress(arguments) => stress::run(&arguments),
        Command::Completions { shell } => completions(shell),
    })
}

fn finish(result: Result<(), Error>) -> ExitCode {
    result.map_or_else(Error::report, |()| ExitCode::SUCCESS)
}

fn completions(shell: clap_complete::Shell) -> Result<(), Error> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "puri", &mut script);
    std::io::stdout().write_all(&script).map_err(Error::output)
}
