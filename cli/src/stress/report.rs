//! The verdict, and the files that are saved with it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use puri_core::judge::Problem;
use puri_stress::{Finding, Outcome};

use super::failure;
use crate::console::{self, BAD, GOOD, count};
use crate::size::Bytes;

pub(super) struct Report<'a> {
    /// What saved files are named for, and where they go.
    pub(super) id: String,
    pub(super) out: &'a Path,
    /// It explains its answers.
    pub(super) problem: Option<&'a Problem>,
    /// It is never written.
    pub(super) folder: Option<&'a Path>,
    pub(super) seed: Option<u64>,
}

impl Report<'_> {
    pub(super) fn tell(&self, outcome: &Outcome) -> io::Result<()> {
        let (mut out, cases) = (anstream::stdout().lock(), count(outcome.cases, "case"));
        let shown = |text: &str| console::escaped(text.as_bytes());
        // This comes first, since a closed pipe ends the report.
        let saved = outcome.finding.as_ref().and_then(|finding| self.save(finding));
        if let Some(finding) = &outcome.finding {
            let (fault, origin) = (finding.fault, shown(&finding.origin));
            writeln!(out, "{BAD}{}{BAD:#}: {fault} (found in {origin})", fault.code())?;
            failure::show(&mut out, self.problem, finding)?;
            writeln!(out)?;
        } else if puri_stress::stop_signal().is_some() {
            writeln!(out, "Interrupted, with no fault found in {cases}")?;
        } else {
            writeln!(out, "{GOOD}AC{GOOD:#}: accepted on {cases}")?;
        }
        outcome.notes.iter().try_for_each(|note| writeln!(out, "Note: {}.", shown(note)))?;
        saved.iter().try_for_each(|sentence| writeln!(out, "{}", shown(sentence)))?;
        let seed = self.seed.map_or_else(String::new, |seed| format!("Seed {seed}; "));
        let (runs, worst) = (count(outcome.runs, "run"), outcome.worst);
        let (time, memory) = (worst.time.as_secs_f64(), Bytes(worst.memory).rounded_up());
        write!(out, "{seed}{runs}; worst time {time:.3} s")?;
        match worst.memory {
            0 => writeln!(out, "; no run was long enough to measure its memory."),
            _ => writeln!(out, ", worst memory {memory}."),
        }
    }

    /// Saves a failure, and says how that went unless it is an error.
    fn save(&self, finding: &Finding) -> Option<String> {
        let real = |path: &Path| {
            std::path::absolute(path).ok()?.ancestors().find_map(|part| part.canonicalize().ok())
        };
        if self
            .folder
            .and_then(real)
            .zip(real(self.out))
            .is_some_and(|(folder, out)| out.starts_with(folder))
        {
            return Some("Not saved, since the problem's folder is never written; --out names another place.".to_owned());
        }
        let saved = self.write_pair(finding).inspect_err(|error| {
            console::error(format_args!("cannot save in {}: {error}", self.out.display()))
        });
        saved
            .ok()
            .map(|[input, output]| format!("Saved {} and {}.", input.display(), output.display()))
    }

    /// Writes the input and its right output under the first name that is free, and gives their paths.
    fn write_pair(&self, finding: &Finding) -> io::Result<[PathBuf; 2]> {
        fs::create_dir_all(self.out)?;
        let paths = |number: u64| {
            ["in", "out"].map(|end| self.out.join(format!("{}-{number}.{end}", self.id)))
        };
        let is_free =
            |paths: &[PathBuf; 2]| paths.iter().all(|path| path.symlink_metadata().is_err());
        let paths = (1..).map(paths).find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
        for (path, text) in paths.iter().zip([&finding.input, &finding.expected]) {
            File::create_new(path)?.write_all(text)?;
        }
        Ok(paths)
    }
}
