//! What a program is tested against, from the arguments.

use std::io::Read;
use std::path::{Path, PathBuf};

use puri_core::judge::{Judge, Notice, Problem, Site};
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
    /// The folder that was named, which is never written.
    pub(super) folder: Option<PathBuf>,
}

pub(super) enum Cases<'a> {
    /// With the user's own files, if any are given.
    Problem(&'a Problem, Vec<OwnFile>),
    Folder(Box<Folder>),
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
    let subject = match named {
        Some(Named::Folder(path)) => {
            let folder = Folder::open(&path)?;
            let subject = match saved_for(catalogue, &folder)?
                .filter(|_| arguments.input.is_empty())
            {
                Some(named) => {
                    console::note(
                        "problem",
                        format_args!("{}, as the names of the files say", named.id()),
                    );
                    of_named(named, &Vec::from_iter(folder.inputs().map(Into::into)), arguments)?
                }
                None => of_named(Named::Folder(path.clone()), &arguments.input, arguments)?,
            };
            Subject { folder: Some(path), ..subject }
        }
        Some(named) => of_named(named, &arguments.input, arguments)?,
        None => of_folder("problem".to_owned(), Folder::default(), &arguments.input, arguments),
    };
    Ok((subject, source))
}

/// If there are `inputs`, only those are tried.
fn of_named<'a>(
    named: Named<'a>,
    inputs: &[PathBuf],
    arguments: &Stress,
) -> Result<Subject<'a>, Error> {
    let id = named.id();
    match named {
        Named::Folder(path) => Ok(of_folder(id, Folder::open(&path)?, inputs, arguments)),
        Named::Problem(_) if arguments.reference.is_some() || arguments.generator.is_some() => {
            let hint = "for a problem of your own, leave out PROBLEM and give both flags";
            Err(Error::with_hint(format_args!("{id} takes no --reference or --generator"), hint))
        }
        Named::Problem(problem) => {
            let files =
                inputs.iter().map(|path| own_file(problem, path)).collect::<Result<_, _>>()?;
            let cases = Cases::Problem(problem, files);
            Ok(Subject { id, site: problem.site(), judge: problem.judge(), cases, folder: None })
        }
    }
}

fn of_folder<'a>(
    id: String,
    mut folder: Folder,
    inputs: &[PathBuf],
    arguments: &Stress,
) -> Subject<'a> {
    if let Some(source) = &arguments.reference {
        folder = folder.with_reference(source.clone());
    }
    if let Some(source) = &arguments.generator {
        folder = folder.with_generator(source.clone());
    }
    if !inputs.is_empty() {
        folder = folder.with_inputs(inputs);
    }
    Subject {
        id,
        site: Site::Boj,
        judge: folder.judge(),
        cases: Cases::Folder(Box::new(folder)),
        folder: None,
    }
}

/// The problem that a folder of pairs was saved for, as `PROBLEM-N.in`. Its limits and its way of
/// judging then hold.
fn saved_for<'a>(catalogue: &[&'a Problem], folder: &Folder) -> Result<Option<Named<'a>>, Error> {
    let library = Library::from_environment();
    let owner = |path: &Path| {
        names::with_id(catalogue, &library, path.file_name()?.to_str()?.rsplit_once('-')?.0)
    };
    let owners =
        folder.inputs().map(owner).collect::<Option<Vec<_>>>().filter(|_| !folder.has_reference());
    let mut owners = owners.unwrap_or_default();
    owners.dedup_by_key(|named| named.id());
    if let [one, other, ..] = &owners[..] {
        let message = format_args!("the folder has files of {} and of {}", one.id(), other.id());
        return Err(Error::with_hint(message, "name one problem, and give its files with --input"));
    }
    Ok(owners.pop())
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
