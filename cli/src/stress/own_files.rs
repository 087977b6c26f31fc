//! The user's own input files, with their answers and their cases.

use std::io::Read;
use std::path::Path;
use std::rc::Rc;

use puri_core::judge::{Notice, Problem};

use super::recipe::Case;
use crate::cases::with_session;
use crate::console::{self, count};
use crate::error::Error;
use crate::heap::DEFAULT_LIMIT;
use crate::input::as_utf8;

pub(super) struct OwnFile {
    /// As they are on disk, which is how the program gets them.
    pub(super) bytes: Vec<u8>,
    pub(super) expected: Vec<u8>,
    pub(super) cases: Vec<Case>,
}

impl OwnFile {
    pub(super) fn read(problem: &Problem, path: &Path) -> Result<Self, Error> {
        let (bytes, name) =
            (std::fs::read(path).map_err(Error::file("open", path))?, path.display());
        let mut text = Vec::new();
        let (mut utf8, is_utf16) = as_utf8(&bytes[..]).map_err(Error::file("read", path))?;
        utf8.read_to_end(&mut text).map_err(Error::file("read", path))?;
        drop(utf8);
        let (mut expected, mut cases, mut breaches) =
            (Vec::new(), Vec::new(), usize::from(is_utf16));
        let mut notify = |notice: Notice| match notice {
            Notice::Warning(warning) => console::warning(format_args!("{name}: {warning}")),
            Notice::Breach(_) => breaches += 1,
            Notice::Case { start, end, .. } => {
                // A remark on the line of the case's number is no part of the case.
                let case = &text[start as usize..end as usize];
                let first_line =
                    case.split(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
                let remark =
                    if first_line.trim_ascii().starts_with(b"//") { first_line.len() } else { 0 };
                let lines = [case[remark..].trim_ascii(), b"\n"].concat();
                cases.push(Case { text: lines.into(), recipe: Rc::default() });
            }
            _ => {}
        };
        let checked = with_session(DEFAULT_LIMIT, |session| {
            session.with_notices(&mut notify).check(problem, &text[..], &mut expected)
        });
        if let Err(failure) = checked {
            console::error(format_args!("{name}: {failure}"));
            return Err(Error::Failed);
        }
        if breaches > 0 {
            let breaches = count(breaches, "breach");
            console::warning(format_args!(
                "{name}: {breaches} of the judge's format and limits; see `puri check`"
            ));
        }
        Ok(Self { bytes, expected, cases })
    }
}
