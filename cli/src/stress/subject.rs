//! What a program is tested against, from the arguments.

use std::io::Read;
use std::path::{Path, PathBuf};

use puri_core::judge::{self, Judge, Notice, Problem, Site};
use puri_stress::{Folder, OwnFile};

use crate::args::Stress;
use crate::console::{self, count};
use crate::error::Error;
use crate::input::as_utf8;
use crate::names::{self, Library, Named};

pub(super) struct Subject<'a> {
    /// What saved files are named for.
    pub(super) id: String,
    pub(super) site: Site,
    pub(super) judge: Judge,
    pub(super) cases: Cases<'a>,
}

pub(super) enum Cases<'a> {
    /// With the user's own files, if any are given.
    Problem(&'a Problem, Vec<OwnFile>),
    /// With its path, unless flags alone make it.
    Folder(Box<Folder>, Option<PathBuf>),
}

/// The subject, and the source file unless there is a command.
pub(super) fn choose<'a>(
    catalogue: &[&'a Problem],
    arguments: &'a Stress,
) -> Result<(Subject<'a>, Option<&'a Path>), Error> {
    let has_program = arguments.source.is_some() || !arguments.command.is_empty();
    let (named, source) = match arguments.problem.as_deref() {
        name if has_program => (
            name.map(|name| names::find(catalogue, name)).transpose()?,
            arguments.source.as_deref(),
        ),
        Some(name) if puri_stress::is_source(name.as_ref()) => {
            let is_made_of_flags = arguments.reference.is_some()
                && (arguments.generator.is_some() || !arguments.input.is_empty());
            let named = (!is_made_of_flags)
                .then(|| names::of_source(catalogue, &Library::from_environment(), name.as_ref()));
            let named = named.transpose()?.inspect(|named| {
                console::note("problem", format_args!("{}, as the path says", named.id()))
            });
            (named, Some(name.as_ref()))
        }
        _ => {
            let hint =
                "give a source file, as in `puri stress 1949 Solution.java`, or `-- COMMAND`";
            return Err(Error::with_hint("there is no program to test", hint));
        }
    };
    let id = named.as_ref().map_or("problem".to_owned(), Named::id);
    let subject = match named {
        Some(Named::Problem(problem)) => of_problem(problem, arguments)?,
        Some(Named::Folder(path)) => of_folder(catalogue, id, Some(path), arguments)?,
        None => of_folder(catalogue, id, None, arguments)?,
    };
    Ok((subject, source))
}

fn of_problem<'a>(problem: &'a Problem, arguments: &Stress) -> Result<Subject<'a>, Error> {
    let id = problem.id().to_owned();
    if arguments.reference.is_some() || arguments.generator.is_some() {
        let hint = "for a problem of your own, leave out PROBLEM and give both flags";
        return Err(Error::with_hint(
            format_args!("{id} takes no --reference or --generator"),
            hint,
        ));
    }
    let files =
        arguments.input.iter().map(|path| own_file(problem, path)).collect::<Result<_, _>>()?;
    Ok(Subject {
        id,
        site: problem.site(),
        judge: problem.judge(),
        cases: Cases::Problem(problem, files),
    })
}

fn of_folder<'a>(
    catalogue: &[&Problem],
    id: String,
    path: Option<PathBuf>,
    arguments: &Stress,
) -> Result<Subject<'a>, Error> {
    let mut folder = path.as_deref().map(Folder::open).transpose()?.unwrap_or_default();
    if let Some(source) = &arguments.reference {
        folder = folder.with_reference(source.clone());
    }
    if let Some(source) = &arguments.generator {
        folder = folder.with_generator(source.clone());
    }
    if !arguments.input.is_empty() {
        folder = folder.with_inputs(&arguments.input);
    }
    let (site, judge) = saved_for(catalogue, &folder)
        .map_or((Site::Boj, folder.judge()), |problem| (problem.site(), problem.judge()));
    Ok(Subject { id, site, judge, cases: Cases::Folder(Box::new(folder), path) })
}

/// The problem that all of a folder's inputs were saved for, as `PROBLEM-N.in`. Its limits then hold.
fn saved_for<'a>(catalogue: &[&'a Problem], folder: &Folder) -> Option<&'a Problem> {
    let id = |path: &Path| Some(path.file_name()?.to_str()?.rsplit_once('-')?.0.to_owned());
    let first = id(folder.inputs().next()?)?;
    let problem = judge::find_in(catalogue, &first).filter(|problem| problem.id() == first);
    problem.filter(|_| folder.inputs().all(|path| id(path).as_ref() == Some(&first)))
}

/// Reads one of the user's files, and says what is odd about it.
fn own_file(problem: &Problem, path: &Path) -> Result<OwnFile, Error> {
    let (bytes, name) = (std::fs::read(path).map_err(Error::file("open", path))?, path.display());
    let mut text = Vec::new();
    let is_utf16 = as_utf8(&bytes[..])
        .and_then(|(mut utf8, is_utf16)| utf8.read_to_end(&mut text).map(|_| is_utf16))
        .map_err(Error::file("read", path))?;
    let mut breaches = usize::from(is_utf16);
    let mut notify = |notice: Notice| match notice {
        Notice::Warning(warning) => console::warning(format_args!("{name}: {warning}")),
        Notice::Breach(_) => breaches += 1,
        _ => {}
    };
    let file = OwnFile::new(problem, name.to_string(), bytes, &text, &mut notify);
    let file = file.map_err(|failure| {
        console::error(format_args!("{name}: {failure}"));
        Error::Failed
    })?;
    if breaches > 0 {
        let breaches = count(breaches, "breach");
        console::warning(format_args!(
            "{name}: {breaches} of the judge's format and limits; see `puri check`"
        ));
    }
    Ok(file)
}
