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
    /// The call does not say. It writes if its result goes to a writer, or the file is called `out…`.
    ByName,
    /// A method of Python's `Path`, which is called on another path instead.
    OnPath,
    /// Reads from Java's class path, which has the folder of the input.
    Resource(&'static str),
    /// Makes it the working folder.
    Enter,
}

use Access::{ByMode, ByName, Enter, OnPath, Read, Resource, Write};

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
    (r"\.(?:open|(?:read|write)_(?:text|bytes))\s*\(", OnPath),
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

const READS: &str = "reads a file";
pub(super) const WRITES: &str = "writes a file";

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
            found.extend(redirect(code, access, whole.start, &arguments));
        }
    }
    // A path may hold another call, as in `new FileReader(new File("input.txt"))`.
    found.sort_by_key(|redirect| redirect.path.start);
    found.dedup_by(|inner, outer| inner.path.start < outer.path.end);
    found
}

fn redirect(
    code: &Code,
    access: Access,
    call: usize,
    arguments: &[Range<usize>],
) -> Option<Redirect> {
    let (first, last) = (arguments.first()?, arguments.last()?);
    let path = match access {
        OnPath => Some(call..call).filter(|_| is_on_a_path(code, call))?,
        // A path that is joined from several arguments goes as a whole.
        ByName if !code.text[first.end..last.end].contains("ios") => first.start..last.end,
        _ => first.clone(),
    };
    let text = &code.text[path.clone()];
    if access != OnPath && (pattern(STANDARD).is_match(text) || text.trim().is_empty()) {
        return None;
    }
    let writes = match access {
        ByMode => has_writing_mode(code, &arguments[1..]),
        OnPath => code.text[call..].starts_with(".write") || has_writing_mode(code, arguments),
        ByName => seems_written(code, call, first.start..last.end),
        _ => access == Write,
    };
    let statement = &code.bare[code.bare[..call].rfind(['\n', ';']).unwrap_or(0)..last.end];
    let (served, habit) = match access {
        Enter => (".".to_owned(), None),
        Resource(root) => (format!("{root}{}", file::INPUT), Some(READS)),
        _ if !writes => (format!("../{}", file::INPUT), Some(READS)),
        _ if statement.contains("stderr") || statement.contains("setErr") => {
            (format!("../{}", file::ERRORS), None)
        }
        _ => (format!("../{}", file::WRITTEN), Some(WRITES)),
    };
    // Such a program often chooses between that and a file, and is right on the judge as it is.
    let habit = habit.filter(|_| !code.text.contains("/dev/std"));
    let replacement = match access {
        OnPath => format!(".__class__(\"{served}\")"),
        _ => format!("\"{served}\"{}", "\n".repeat(text.matches('\n').count())),
    };
    Some(Redirect { path, replacement, habit })
}

fn is_on_a_path(code: &Code, call: usize) -> bool {
    code.bare.contains("pathlib") && !pattern(r"\b(?:io|os|codecs)$").is_match(&code.bare[..call])
}

/// Whether the mode, which is the first of these arguments or has its name, is one for writing.
fn has_writing_mode(code: &Code, arguments: &[Range<usize>]) -> bool {
    let mode = pattern(r#"^\s*(mode\s*=\s*)?["'][bt]?[wax]"#);
    arguments.iter().enumerate().any(|(index, argument)| {
        mode.captures(&code.text[argument.clone()])
            .is_some_and(|found| index == 0 || found.get(1).is_some())
    })
}

fn seems_written(code: &Code, call: usize, arguments: Range<usize>) -> bool {
    const WRITER: &str =
        r"\b(?:Print(?:Stream|Writer)|Files\.(?:write\w*|newBufferedWriter))\s*\(\s*";
    let before = &code.bare[..call];
    let variable =
        pattern(r"([^\s=]+)\s*=\s*$").captures(before).map(|found| regex_lite::escape(&found[1]));
    pattern(&format!("{WRITER}$")).is_match(before)
        || variable.is_some_and(|name| code.find(&format!(r"{WRITER}{name}\s*[,)]")).is_some())
        || pattern(r"(?:[^a-z]out|Out|OUT)[^/\\]*$").is_match(&code.text[arguments])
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
