//! The problem folders that `PURI_PATH` holds, each as `ROOT/JUDGE/NUMBER`.

use std::path::{Path, PathBuf};
use std::{env, fs};

#[derive(Default)]
pub(crate) struct Library {
    /// The folder of each judge in each root, in order.
    judges: Vec<PathBuf>,
    pub(crate) is_set: bool,
}

impl Library {
    pub(crate) fn from_environment() -> Self {
        let roots = env::var_os("PURI_PATH").unwrap_or_default();
        let judges = env::split_paths(&roots).flat_map(|root| folders_in(&root)).collect();
        Self { judges, is_set: !roots.is_empty() }
    }

    /// The folder for `boj-14502`, or the first for `14502`.
    pub(super) fn find(&self, name: &str) -> Option<PathBuf> {
        let (site, number) =
            name.split_once('-').map_or((None, name), |(site, number)| (Some(site), number));
        let is_one_name = Path::new(number).file_name().is_some_and(|last| last == number);
        let judges = self
            .judges
            .iter()
            .filter(|judge| is_one_name && site.is_none_or(|site| judge.ends_with(site)));
        judges.map(|judge| judge.join(number)).find(|folder| folder.is_dir())
    }

    pub(crate) fn folders(&self) -> Vec<PathBuf> {
        self.judges.iter().flat_map(|judge| folders_in(judge)).collect()
    }
}

fn folders_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut folders: Vec<_> =
        shown.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    folders.sort();
    folders
}

/// A folder's name, after that of its judge if it is a number.
pub(super) fn id(folder: &Path) -> String {
    let whole = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let mut names = whole.iter().rev().map(|name| name.to_string_lossy());
    match (names.next().unwrap_or_default(), names.next()) {
        (number, Some(judge))
            if number.parse::<u64>().is_ok() && judge.chars().all(char::is_alphanumeric) =>
        {
            format!("{judge}-{number}")
        }
        (name, _) => name.into_owned(),
    }
}
