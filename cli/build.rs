//! Links the command statically on Linux, which takes a third off the time to start it.
//!
//! The usual way, `-C target-feature=+crt-static`, needs a `--target` on every build, or else it
//! breaks procedural macros. So the linker is shown a folder in which each library that rustc names
//! stands for the static C library. Where that does not give a program that runs, as where there is
//! no static glibc, the command is linked as usual.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// What the standard library asks for.
const LIBRARIES: [&str; 7] = ["c", "dl", "gcc_s", "m", "pthread", "rt", "util"];

/// A linker script. With `-l:`, a name means just that file.
const STAND_IN: &str = "GROUP(-l:libc.a -l:libm.a -l:libdl.a -l:libpthread.a -l:librt.a \
    -l:libutil.a -l:libgcc.a -l:libgcc_eh.a)";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let target = variable("TARGET");
    if !cfg!(feature = "static") || !target.ends_with("linux-gnu") || target != variable("HOST") {
        return Ok(());
    }
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for library in LIBRARIES {
        fs::write(folder.join(format!("lib{library}.so")), STAND_IN)?;
    }
    let arguments = ["-static-pie".to_owned(), format!("-L{}", folder.display())];
    if gives_a_program(&arguments, &folder)? {
        arguments.iter().for_each(|argument| println!("cargo::rustc-link-arg-bins={argument}"));
    }
    Ok(())
}

/// Whether a small program builds and runs with these arguments for the linker.
fn gives_a_program(arguments: &[String], folder: &Path) -> io::Result<bool> {
    let (source, program) = (folder.join("trial.rs"), folder.join("trial"));
    fs::write(&source, "fn main() { std::thread::spawn(|| ()).join().unwrap() }")?;
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.arg(source).arg("-o").arg(&program);
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    let succeeds = |command: &mut Command| command.output().is_ok_and(|ran| ran.status.success());
    Ok(succeeds(&mut rustc) && succeeds(&mut Command::new(program)))
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
