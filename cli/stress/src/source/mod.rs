//! From a source file, as its author keeps it, to a command.

mod build;
mod code;
mod files;
mod java;
mod toolchain;

use std::ffi::OsString;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use puri_core::judge::Language;

pub(crate) use build::Options;
pub(crate) use toolchain::{MOST_JAVA_STACK, NODE_STACK, runtime_flags};

use crate::error::Error;
use code::{Code, pattern};
use toolchain::Toolchain;

const VISUAL_STUDIO: &str = r"\b(?:f?scanf|printf|f(?:re)?open)_s\b";

/// Whether `path` has the extension of a language that puri builds.
pub fn is_source(path: &Path) -> bool {
    Toolchain::of(path, None).is_some()
}

/// The language of the first word of a command that names an interpreter or a script.
pub fn language_of(command: &[OsString]) -> Language {
    let of_word = |word: &OsString| {
        let name = Path::new(word).file_name()?.to_str()?.to_lowercase();
        let is_version = |c: char| c.is_ascii_digit() || c == '.';
        let name = name.trim_end_matches(".exe").trim_end_matches(is_version);
        Some(match name.rsplit('.').next()? {
            "java" | "jar" => Language::Java,
            "python" | "py" => Language::Python,
            "pypy" => Language::Pypy,
            "node" | "nodejs" | "js" | "mjs" | "cjs" => Language::Node,
            _ => return None,
        })
    };
    command.iter().find_map(of_word).unwrap_or(Language::Compiled)
}

/// Korean Windows writes CP949, which the library calls EUC-KR. A byte order mark overrides that.
fn decoded(bytes: &[u8]) -> String {
    let encoding = if bytes.is_utf8() { encoding_rs::UTF_8 } else { encoding_rs::EUC_KR };
    encoding.decode(bytes).0.into_owned()
}

pub(crate) struct Source {
    pub(crate) path: PathBuf,
    toolchain: &'static Toolchain,
    code: Code,
}

impl Source {
    /// Where an extension has two languages, `language` chooses.
    pub(crate) fn read(path: &Path, language: Option<Language>) -> Result<Self, Error> {
        let name = path.display();
        let bytes = fs::read(path).map_err(Error::file(path))?;
        let toolchain = Toolchain::of(path, language).ok_or_else(|| {
            let known = Toolchain::extensions();
            Error::setup(format_args!("cannot tell the language of {name}")).with_hint(
                format_args!(
                    "a source file ends in {known}; a solution in another language goes after `--`"
                ),
            )
        })?;
        let text = decoded(&bytes);
        Ok(Self { path: path.to_owned(), toolchain, code: Code::new(text, toolchain.syntax) })
    }

    pub(crate) fn language(&self) -> Language {
        self.toolchain.language
    }

    /// What it does that works here and not on the judge, as sentences.
    pub(crate) fn reminders(&self) -> Vec<String> {
        let redirects = files::redirects(&self.code, self.toolchain.calls);
        let files = redirects.iter().filter_map(|file| Some((file.path.start, file.habit?)));
        let package = self.code.find(r"\bpackage\s").filter(|_| self.language() == Language::Java);
        let others = [
            package.map(|offset| (offset, "names a package")),
            self.visual_studio_call()
                .map(|offset| (offset, "calls a function that only Visual Studio has")),
            self.console_commands()
                .first()
                .map(|call| (call.start, "pauses or clears the console")),
            self.void_main().map(|offset| (offset, "has `void` for the `int` of main")),
        ];
        let mut habits: Vec<_> = files.chain(others.into_iter().flatten()).collect();
        habits.sort_unstable();
        let sentence = |(offset, habit)| {
            format!(
                "{} {habit}; that works here, but remove it before you submit",
                self.place(offset)
            )
        };
        habits.into_iter().map(sentence).collect()
    }

    /// A sentence on its first plain `long`, on a system where that is shorter than on BOJ.
    pub(crate) fn short_long(&self) -> Option<String> {
        let types = pattern(r"\blong\b(\s+(?:long|double)\b)?");
        let plain = types.captures_iter(&self.code.bare).find(|found| found.get(1).is_none())?;
        let place = self.place(plain.get(0)?.start());
        (cfg!(windows) && self.is_c()).then(|| {
            format!("{place} has `long`, which has only 32 bits on Windows; write `long long`")
        })
    }

    /// Whether it opens any file by a path.
    pub(crate) fn opens_files(&self) -> bool {
        !files::redirects(&self.code, self.toolchain.calls).is_empty()
    }

    /// Whether it opens a file for its output.
    pub(crate) fn writes_a_file(&self) -> bool {
        let redirects = files::redirects(&self.code, self.toolchain.calls);
        redirects.iter().any(|file| file.habit == Some(files::WRITES))
    }

    /// Where it seems to hold a sample of its input.
    pub(crate) fn pasted_sample(&self) -> Option<String> {
        files::pasted_sample(&self.code).map(|offset| self.place(offset))
    }

    /// Whether its text holds `word` anywhere.
    pub(crate) fn mentions(&self, word: &str) -> bool {
        self.code.text.contains(word)
    }

    fn place(&self, offset: usize) -> String {
        format!("line {} of {}", self.code.line_of(offset), self.path.display())
    }

    pub(crate) fn is_c(&self) -> bool {
        self.toolchain.calls == files::C
    }

    /// Visual Studio takes `void main()`. Elsewhere its exit status is anything.
    fn void_main(&self) -> Option<usize> {
        self.code.find(r"\bvoid main\s*\(\s*(?:void\s*)?\)").filter(|_| self.is_c())
    }

    /// Each `system("pause")` and `system("cls")`. On Windows they would add to the output.
    fn console_commands(&self) -> Vec<Range<usize>> {
        if !self.is_c() {
            return Vec::new();
        }
        let call = pattern(r#"\b(?:std::)?system *\( *"(?i:pause|cls)\b[^"\n]*" *\)"#);
        let calls = call.find_iter(&self.code.text).map(|found| found.range());
        calls.filter(|call| self.code.bare[call.clone()].contains("system")).collect()
    }

    /// A program that defines such a function for itself needs no help.
    fn visual_studio_call(&self) -> Option<usize> {
        let is_defined = self.code.find(r"#\s*define\s+scanf_s\b").is_some();
        self.code.find(VISUAL_STUDIO).filter(|_| self.is_c() && !is_defined)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_is_told_from_the_command() {
        for (command, language) in [
            ("./a.out", Language::Compiled),
            ("python/a.out 3", Language::Compiled),
            ("/usr/bin/python3.11 sol", Language::Python),
            ("./sol.py", Language::Python),
            ("pypy3 sol.py", Language::Pypy),
            ("env A=1 java -cp out Main", Language::Java),
            ("node.exe main", Language::Node),
        ] {
            let words: Vec<_> = command.split(' ').map(OsString::from).collect();
            assert_eq!(language_of(&words), language, "{command}");
        }
    }

    fn source(name: &str, text: &str) -> Source {
        let toolchain = Toolchain::of(name.as_ref(), None).unwrap();
        Source { path: name.into(), toolchain, code: Code::new(text.to_owned(), toolchain.syntax) }
    }

    #[test]
    fn paths_are_replaced_in_code_alone() {
        for (name, text, served) in [
            (
                "a.py",
                "sys.stdin = open('C:\\\\a\\\\in.txt', 'r')",
                r#"sys.stdin = open("../input", 'r')"#,
            ),
            (
                "a.py",
                "f = open(join(here, 'o.txt'), mode='w')",
                r#"f = open("../written", mode='w')"#,
            ),
            ("a.py", "sys.stderr = open('log', 'a')", r#"sys.stderr = open("../errors", 'a')"#),
            (
                "a.py",
                "open('a', encoding='x', mode='w')",
                r#"open("../written", encoding='x', mode='w')"#,
            ),
            (
                "a.py",
                "import pathlib; (P / 'a').open(); io.open(0)",
                r#"import pathlib; (P / 'a').__class__("../input").open(); io.open(0)"#,
            ),
            (
                "a.py",
                "import pathlib; p.open('w')",
                r#"import pathlib; p.__class__("../written").open('w')"#,
            ),
            (
                "a.c",
                r#"if (!freopen("a", "w", stdout)) f(stderr);"#,
                r#"if (!freopen("../written", "w", stdout)) f(stderr);"#,
            ),
            ("a.c", "void main() {}", "void run0() {}\nint main(void) { run0(); }\n"),
            (
                "a.java",
                r#"File f = new File("a"); new PrintStream(f);"#,
                r#"File f = new File("../written"); new PrintStream(f);"#,
            ),
            ("a.java", r#"new File("route.txt")"#, r#"new File("../input")"#),
            ("a.py", "# -*- coding: cp949 -*-", "# -*- coding cp949 -*-"),
            ("a.py", "open(0); door.open(x) # open('a')\n'''\nopen('b')\n'''", ""),
            ("a.py", "def open(x): pass\nopen(3)", ""),
            (
                "a.c",
                r#"freopen("(,", "w", stdout); // fopen("a", "r")"#,
                r#"freopen("../written", "w", stdout); // fopen("a", "r")"#,
            ),
            (
                "a.c",
                r#"c = '"'; freopen_s(&f, "a", "r", stdin);"#,
                r#"c = '"'; freopen_s(&f,"../input", "r", stdin);"#,
            ),
            (
                "a.cpp",
                r#"f.open("a", ios::out); g.open(1'0);"#,
                r#"f.open("../written", ios::out); g.open(1'0);"#,
            ),
            ("a.java", r#"new FileReader(new File("out/in"))"#, r#"new FileReader("../input")"#),
            (
                "a.java",
                r#"new Scanner(new File("out", "x/in"))"#,
                r#"new Scanner(new File("../input"))"#,
            ),
            (
                "a.java",
                r#"new PrintStream(new File("result"))"#,
                r#"new PrintStream("../written")"#,
            ),
            ("a.java", "new PrintWriter(System.out); new FileReader(FileDescriptor.in)", ""),
            ("a.js", "readFileSync(linux ?\n'/dev/stdin' : 'in')", "readFileSync(\"../input\"\n)"),
            (
                "a.rs",
                r#"fn f<'a>() { File::open("in") }"#,
                r#"fn f<'a>() { File::open("../input") }"#,
            ),
        ] {
            assert_eq!(
                source(name, text).copy_text(true),
                if served.is_empty() { text } else { served }
            );
        }
    }

    #[test]
    fn java_is_named_by_its_classes() {
        let main = "public static void main(String[] a) { Object o = A.class; }";
        for (text, file, class) in [
            (format!("class A<T> {{ {main} }}"), "Main.java", "A"),
            (
                format!("package 모의 . d3;\npublic final class 수영장{{ class B {{}} {main} }}"),
                "수영장.java",
                "모의.d3.수영장",
            ),
            (
                format!("// public class X\nclass A {{ {main} }} public class B {{ {main} }}"),
                "B.java",
                "B",
            ),
            (format!("public class A {{ public static class B {{ {main} }} }}"), "A.java", "A$B"),
            (format!("public class A {{}} class B {{ int[] record; {main} }}"), "A.java", "B"),
        ] {
            let source = source("a.java", &text);
            assert_eq!(source.copy_name(), file);
            assert_eq!(java::Names::of(&source.code).main.unwrap(), class);
        }
    }

    #[test]
    fn a_pasted_sample_is_found() {
        for (name, text, line) in [
            ("a.py", "import io\nsys.stdin = io.StringIO(x)", Some(2)),
            ("a.py", "\n\nsample = '''1\n2 3\n'''", Some(3)),
            ("a.java", "\nString s = \"1\\r\\n\" +\n \"2 3\";", Some(2)),
            ("a.c", r#"printf("%d\n", 1); /* "1\n2" */"#, None),
        ] {
            let found = source(name, text).pasted_sample();
            assert_eq!(found, line.map(|line| format!("line {line} of {name}")), "{text}");
        }
    }
}
