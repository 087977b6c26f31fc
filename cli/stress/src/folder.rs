//! A temporary working folder, for a program that reads its input from a file.
//!
//! The folder mirrors the real one, so that the command's relative paths still work. The way to the
//! input is made of real folders, and the small files in them are copies, so that neither the input
//! nor a program's own `output.txt` lands on a file of the user's. All else is a link.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;

use crate::os;

/// The largest file that is copied.
const COPIED: u64 = 2 << 20;

pub(crate) struct Folder {
    root: TempDir,
    input: PathBuf,
    real: PathBuf,
}

impl Folder {
    /// `input` is relative, and has no `.` or `..` in it.
    pub(crate) fn new(input: &Path) -> io::Result<Self> {
        let (root, real) = (TempDir::with_prefix("puri-")?, env::current_dir()?);
        let mut level = PathBuf::new();
        for name in input {
            fs::create_dir_all(root.path().join(&level))?;
            for entry in fs::read_dir(real.join(&level)).into_iter().flatten() {
                let entry = entry?;
                // Some file systems take no notice of letter case.
                if entry.file_name().eq_ignore_ascii_case(name) {
                    continue;
                }
                let (original, mirror) =
                    (entry.path(), root.path().join(&level).join(entry.file_name()));
                let is_small =
                    original.metadata().is_ok_and(|file| file.is_file() && file.len() <= COPIED);
                if !is_small || fs::copy(&original, &mirror).is_err() {
                    os::link(&original, &mirror)?;
                }
            }
            level.push(name);
        }
        Ok(Self { input: root.path().join(input), root, real })
    }

    pub(crate) fn path(&self) -> &Path {
        self.root.path()
    }

    pub(crate) fn put(&self, text: &[u8]) -> io::Result<()> {
        // Whatever the last run left there, it is not written through.
        let _ = fs::remove_file(&self.input);
        io::Write::write_all(&mut fs::File::create_new(&self.input)?, text)
    }

    /// A word of the command. A path that climbs out of the folder starts from the real one.
    pub(crate) fn adjusted(&self, word: &OsStr) -> OsString {
        let climbs = |path: &PathBuf| path.starts_with("..") || path.starts_with("./..");
        let paths: Vec<_> = env::split_paths(word).collect();
        let from_real =
            paths.iter().map(|path| if climbs(path) { self.real.join(path) } else { path.clone() });
        env::join_paths(from_real)
            .ok()
            .filter(|_| paths.iter().any(climbs))
            .unwrap_or_else(|| word.into())
    }
}
