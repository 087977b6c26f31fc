//! Serves a program that reads and writes files, by replacing each path in a copy of its source.

use std::ops::Range;

use super::code::{Code, pattern};
use crate::run::file;

/// What a call does with its path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    Write,
    /// As the mode after the path says.
    ByMode,
    /// The call does not say, so it writes if the path has `out` in its last part.
    ByName,
    /// Reads from Java's class path, which has the folder of the input.
    Resource(&'static str),
    /// Makes it the working folder.
    Enter,
}

use Access::{ByMode, ByName, Enter, Read, Resource, Write};

/// The pattern of a call up to its path, and what it does. Where the pattern has a group, the path
/// must open with that.
pub(super) type Calls = &'static [(&'static str, Access)];

pub(super) const C: Calls = &[
    (r"\bf(?:re)?open\s*\(", ByMode),
    (r"\bf(?:re)?open_s\s*\([^,]*,", ByMode),
    (r"\bifstream\s+\w+\s*\(", Read),
    (r"\bofstream\s+\w+\s*\(", Write),
    (r#"(?:\bfstream\s+\w+|\.open)\s*\((\s*")"#, ByName),
];
pub(super) const JAVA: Calls = &[
    (r"\bnew\s+(?:java\.io\.)?File(?:InputStream|Reader)\s*\(", Read),
    (r"\bnew\s+(?:java\.io\.)?File(?:OutputStream|Writer)\s*\(", Write),
    (r#"\bnew\s+(?:java\.io\.)?Print(?:Stream|Writer)\s*\((\s*(?:"|new\s+File\s*\())"#, Write),
    (r"(?:\bnew\s+(?:java\.io\.)?File|\bPaths\.get|\bPath\.of)\s*\(", ByName),
    (r"(?:\.class|getClass\(\))\s*\.getResourceAsStream\s*\(", Resource("/")),
    (r"(?:Loader\(\)\s*\.get|getSystem)ResourceAsStream\s*\(", Resource("")),
];
pub(super) const PYTHON: Calls = &[
    (r"(?:^|[^.\w]|\bio\.|\bcodecs\.)open\s*\(", ByMode),
    (r#"\bPath\s*\((\s*r?")"#, ByName),
    (r"\bos\.chdir\s*\(", Enter),
];
pub(super) const JAVASCRIPT: Calls = &[
    (r"\b(?:readFile|readFileSync|createReadStream)\s*\(", Read),
    (r"\b(?:(?:write|append)File(?:Sync)?|createWriteStream)\s*\(", Write),
];
pub(super) const RUST: Calls = &[
    (r"\b(?:File::open|fs::read|fs::read_to_string)\s*\(", Read),
    (r"\b(?:File::create|fs::write)\s*\(", Write),
];

/// A path that names a standard stream, as a judge wants it.
const STANDARD: &str = r"^\s*[012]\s*$|FileDescriptor\.|std(?:in|out|err)\.f(?:d|ileno)|as_raw_fd";

/// A path in the source, and what is put in its place.
pub(super) struct Redirect {
    pub(super) path: Range<usize>,
    pub(super) replacement: String,
    /// What the line does that the judge does not allow, as a phrase.
    pub(super) habit: Option<&'static str>,
}

/// The paths in `code`, in order.
pub(super) fn redirects(code: &Code, calls: Calls) -> Vec<Redirect> {
    // A function of the program's own may be called `open`.
    let own = code.find(r"\bdef\s+open\b").map(|_| "open");
    let mut found = Vec::new();
    for &(call, access) in
        calls.iter().filter(|(call, _)| own.is_none_or(|name| !call.contains(name)))
    {
        for opening in pattern(call).captures_iter(&code.bare) {
            let whole = opening.get(0).expect("it has matched").range();
            let arguments = code.arguments(opening.get(1).map_or(whole.end, |path| path.start()));
            found.extend(redirect(code, access, &arguments));
        }
    }
    // A path may hold another call, as in `new FileReader(new File("input.txt"))`.
    found.sort_by_key(|redirect| redirect.path.start);
    found.dedup_by(|inner, outer| inner.path.start < outer.path.end);
    found
}

fn redirect(code: &Code, access: Access, arguments: &[Range<usize>]) -> Option<Redirect> {
    let (first, last) = (arguments.first()?, arguments.last()?);
    // A path that is joined from several arguments goes as a whole.
    let is_joined = access == ByName && !code.text[first.end..last.end].contains("ios");
    let path = first.start..if is_joined { last.end } else { first.end };
    let text = &code.text[path.clone()];
    if pattern(STANDARD).is_match(text) || text.trim().is_empty() {
        return None;
    }
    let writes = match access {
        ByMode => {
            pattern(r#"^,\s*(?:mode\s*=\s*)?["'][bt]?[wax]"#).is_match(&code.text[first.end..])
        }
        ByName => pattern(r#"(?i)out[^/\\]*$"#).is_match(&code.text[first.start..last.end]),
        _ => access == Write,
    };
    let line = code.bare.split('\n').nth(code.bare[..path.start].matches('\n').count())?;
    let (replacement, habit) = match access {
        Enter => (".".to_owned(), None),
        Resource(root) => (format!("{root}{}", file::INPUT), Some("reads a file")),
        _ if !writes => (format!("../{}", file::INPUT), Some("reads a file")),
        _ if line.contains("stderr") || line.contains("setErr") => {
            (format!("../{}", file::ERRORS), None)
        }
        _ => (format!("../{}", file::WRITTEN), Some("writes a file")),
    };
    // Such a program often chooses between that and a file, and is right on the judge as it is.
    let habit = habit.filter(|_| !code.text.contains("/dev/std"));
    let line_ends = "\n".repeat(text.matches('\n').count());
    Some(Redirect { path, replacement: format!("\"{replacement}\"{line_ends}"), habit })
}

/// The offset of what may be a sample that is pasted into the source.
pub(super) fn pasted_sample(code: &Code) -> Option<usize> {
    let reader = r"\b(?:StringIO|BytesIO|StringReader|ByteArrayInputStream)\s*\(";
    code.find(reader).or_else(|| {
        let lines_of_numbers = pattern(r#"\d *(?:\\r|\r)?(?:\\n|\n)(?:"\s*\+?\s*"|\s*)-?\d"#);
        let mut strings = pattern(r#""+(?:\s*\+?\s*"+)*"#)
            .find_iter(&code.bare)
            .map(|found| found.range())
            .collect::<Vec<_>>()
            .into_iter();
        strings
            .find(|string| lines_of_numbers.is_match(&code.text[string.clone()]))
            .map(|string| string.start)
    })
}
