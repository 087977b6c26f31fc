//! What a problem folder holds, by the names of its files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use bstr::ByteSlice;
use yaml_rust2::{Yaml, YamlLoader};

use crate::error::Error;
use crate::source::is_source;

const METADATA: &str = "metadata.yaml";
/// The bytes from which a fixed input is tried last.
const LARGE: u64 = 64 << 10;

#[derive(Default)]
pub(super) struct Layout {
    pub(super) metadata: Metadata,
    /// The first that builds is used.
    pub(super) references: Vec<PathBuf>,
    pub(super) generators: Vec<PathBuf>,
    pub(super) validator: Option<PathBuf>,
    pub(super) checker: Option<PathBuf>,
    /// The small ones come first.
    pub(super) fixed: Vec<Fixed>,
}

/// One input that is always the same.
pub(super) struct Fixed {
    /// The file that holds it, or the program that prints it.
    pub(super) path: PathBuf,
    pub(super) is_printed: bool,
    pub(super) is_large: bool,
    pub(super) answer: Option<PathBuf>,
}

#[derive(Default)]
pub(super) struct Metadata {
    pub(super) title: Option<String>,
    pub(super) milliseconds: Option<u32>,
    pub(super) megabytes: Option<u32>,
    /// Whether several answers may be right.
    pub(super) is_special: bool,
    pub(super) has_no_input: bool,
    /// The language of a file, by its name, such as `cpp14`.
    pub(super) codes: BTreeMap<String, String>,
}

impl Layout {
    pub(super) fn read(folder: &Path) -> Result<Self, Error> {
        let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let mut paths: Vec<_> =
            entries.map_err(Error::file(folder))?.iter().map(fs::DirEntry::path).collect();
        paths.sort();
        let mut layout = Self { metadata: Metadata::read(folder)?, ..Self::default() };
        let mut others = Vec::new();
        for path in paths.into_iter().filter(|path| !path.is_dir()) {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let has_end = |end: &str| name.ends_with(end) || name.ends_with(&format!("{end}.txt"));
            match name.as_str() {
                _ if has_end(".out") || name.starts_with('.') || name.ends_with('~') => {}
                _ if has_end(".in") || name.starts_with("testcase") => {
                    layout.fixed.push(Fixed::file(path))
                }
                _ => others.push((name, path)),
            }
        }
        let programs = |role: &str| {
            let named = others
                .iter()
                .filter(|(name, _)| name.starts_with(role) || *name == role.trim_end_matches('.'));
            sources(named.map(|(_, path)| path.clone()).collect())
        };
        (layout.references, layout.generators) = (programs("correct"), programs("generator"));
        layout.validator = programs("validator.").into_iter().next();
        layout.checker = programs("checker.").into_iter().next();
        layout.fixed.extend(programs("singlegen").into_iter().map(Fixed::printed));
        layout.fixed.sort_by_key(|fixed| fixed.is_large);
        Ok(layout)
    }
}

/// Leaves out backups, executables and the like. If there is nothing else they stay, for an error to name.
fn sources(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    if paths.iter().any(|path| is_source(path)) {
        paths.retain(|path| is_source(path));
    }
    paths
}

impl Fixed {
    pub(super) fn file(path: PathBuf) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let answer = name
            .rsplit_once(".in")
            .map(|(start, end)| path.with_file_name(format!("{start}.out{end}")));
        let is_large = path.metadata().is_ok_and(|file| file.len() >= LARGE);
        Self { answer: answer.filter(|path| path.exists()), path, is_printed: false, is_large }
    }

    fn printed(path: PathBuf) -> Self {
        let mut whole = path.clone().into_os_string();
        whole.push(".out");
        let answer = [whole.into(), path.with_extension("out")]
            .into_iter()
            .find(|path: &PathBuf| path.exists());
        Self { path, is_printed: true, is_large: true, answer }
    }
}

impl Metadata {
    pub(super) fn read(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(METADATA);
        if !path.exists() {
            return Ok(Self::default());
        }
        let refuse = |cause: &dyn std::fmt::Display| {
            Error::setup(format_args!("{}: {cause}", path.display()))
        };
        let documents = YamlLoader::load_from_str(&read_text(&path)?.to_str_lossy())
            .map_err(|error| refuse(&error))?;
        let keys = match documents.into_iter().next() {
            None | Some(Yaml::Null | Yaml::BadValue) => return Ok(Self::default()),
            Some(keys @ Yaml::Hash(_)) => keys,
            Some(_) => return Err(refuse(&"expected keys and their values")),
        };
        let given =
            |key: &str| Some(&keys[key]).filter(|value| !value.is_badvalue() && !value.is_null());
        let number = |key| {
            let positive =
                |value: &Yaml| u32::try_from(value.as_i64()?).ok().filter(|&number| number > 0);
            let wrong = || refuse(&format_args!("expected a whole number above 0 for {key}"));
            given(key).map(|value| positive(value).ok_or_else(wrong)).transpose()
        };
        let flag = |key| {
            let wrong = || refuse(&format_args!("expected true or false for {key}"));
            given(key).map_or(Ok(false), |value| value.as_bool().ok_or_else(wrong))
        };
        let text = |value: &Yaml| {
            value.as_str().map(str::to_owned).or(value.as_i64().map(|number| number.to_string()))
        };
        let codes = keys["codes"].as_hash().into_iter().flatten();
        Ok(Self {
            title: text(&keys["title"]),
            milliseconds: number("timeLimitMs")?,
            megabytes: number("memoryLimitMb")?,
            is_special: flag("isSpecialJudge")?,
            has_no_input: flag("outputOnly")?,
            codes: codes.filter_map(|(name, code)| text(name).zip(text(code))).collect(),
        })
    }
}

pub(super) fn read_text(path: &Path) -> Result<Vec<u8>, Error> {
    fs::read(path).map(|bytes| clean(&bytes)).map_err(Error::file(path))
}

/// A file as a judge would hold it: with no byte order mark, and with LF at the end of every line.
pub(super) fn clean(bytes: &[u8]) -> Vec<u8> {
    let decoded =
        encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding.decode(bytes).0);
    let text = decoded.as_ref().map_or(bytes, |text| text.as_bytes());
    text.lines().flat_map(|line| [line, b"\n"]).flatten().copied().collect()
}
