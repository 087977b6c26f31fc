//! The `puri` command, with the built-in problems.

fn main() -> std::process::ExitCode {
    puri_cli::run(puri_core::judge::CATALOGUE)
}
