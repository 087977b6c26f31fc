//! The table of languages.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use puri_core::judge::{Language, Limits, Site};

use super::code::{self, Syntax};
use super::files::{self, Calls};
use crate::error::Error;
use crate::os;

pub(super) struct Toolchain {
    pub(super) language: Language,
    pub(super) extensions: &'static [&'static str],
    pub(super) syntax: Syntax,
    pub(super) calls: Calls,
    /// What builds the file, or only checks it.
    compiler: Tool,
    /// What the compiler is given after the file.
    options: &'static [&'static str],
    /// The versions of the language, which are tried in turn until one builds.
    standards: &'static [&'static str],
    /// The same for Visual Studio's `cl`, if that builds this language.
    cl_standards: &'static [&'static str],
    /// What runs the result, unless that runs by itself.
    pub(super) runtime: Option<Tool>,
}

/// A compiler that has been found, and how it is called.
#[derive(Hash)]
pub(super) struct Compiler {
    pub(super) command: Vec<OsString>,
    pub(super) environment: Environment,
    pub(super) options: &'static [&'static str],
    pub(super) standards: &'static [&'static str],
    /// Whether it is Visual Studio's.
    pub(super) is_cl: bool,
}

/// A program that is found by a variable, or else by one of some names on PATH.
#[derive(Clone, Copy)]
pub(super) struct Tool {
    variable: Option<&'static str>,
    names: &'static [&'static str],
    /// Its first arguments.
    arguments: &'static [&'static str],
}

const fn tool(names: &'static [&'static str], arguments: &'static [&'static str]) -> Tool {
    Tool { variable: None, names, arguments }
}

/// What a compiler writes.
pub(super) const EXECUTABLE: &str = if cfg!(windows) { "main.exe" } else { "main" };

/// Where a compiler may leave the path of the runtime.
pub(super) const RUNTIME: &str = "runtime";

/// Checks the syntax, and leaves the path of the interpreter itself. A launcher, such as pyenv's,
/// would add a tenth of a second to every run.
const CHECK_PYTHON: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
open('runtime', 'w', encoding='utf-8').write(sys.executable)";

/// Linked statically, a program cannot meet the DLLs of some other compiler on PATH.
const MINGW_OPTIONS: &[&str] = &["-O2", "-w", "-o", EXECUTABLE, "-static"];
const CL_OPTIONS: &[&str] = &["-nologo", "-O2", "-w", "-EHsc", "-utf-8", "-Femain.exe"];

const C: Toolchain = Toolchain {
    language: Language::Compiled,
    extensions: &["c"],
    syntax: code::C,
    calls: files::C,
    compiler: Tool { variable: Some("CC"), ..tool(&["gcc", "cc", "clang"], &[]) },
    options: if cfg!(windows) { MINGW_OPTIONS } else { &["-O2", "-w", "-o", EXECUTABLE, "-lm"] },
    standards: &["-std=gnu11", "-std=gnu99"],
    cl_standards: &["-std:c11"],
    runtime: None,
};

const PYTHON: Toolchain = Toolchain {
    language: Language::Python,
    extensions: &["py"],
    syntax: code::PYTHON,
    calls: files::PYTHON,
    compiler: tool(os::PYTHON, &["-c", CHECK_PYTHON]),
    options: &[],
    standards: &[],
    cl_standards: &[],
    runtime: Some(tool(os::PYTHON, &[])),
};

static TOOLCHAINS: [Toolchain; 7] = [
    C,
    Toolchain {
        extensions: &["cpp", "cc", "cxx", "c++"],
        compiler: Tool { variable: Some("CXX"), ..tool(&["g++", "c++", "clang++"], &[]) },
        // SWEA has C++14, in which a global may still be called `data` or `size`.
        standards: &["-std=gnu++17", "-std=gnu++14", "-std=gnu++20"],
        cl_standards: &["-std:c++17", "-std:c++14", "-std:c++20"],
        ..C
    },
    Toolchain {
        language: Language::Java,
        extensions: &["java"],
        syntax: code::C,
        calls: files::JAVA,
        compiler: tool(&["javac"], &["-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", "."]),
        options: &[],
        standards: &[],
        cl_standards: &[],
        runtime: Some(tool(&["java"], &["-Dfile.encoding=UTF-8", "-XX:-UsePerfData"])),
    },
    PYTHON,
    Toolchain {
        language: Language::Pypy,
        compiler: tool(&["pypy3", "pypy"], PYTHON.compiler.arguments),
        runtime: Some(tool(&["pypy3", "pypy"], &[])),
        ..PYTHON
    },
    Toolchain {
        language: Language::Node,
        extensions: &["js", "mjs", "cjs"],
        syntax: code::JAVASCRIPT,
        calls: files::JAVASCRIPT,
        compiler: tool(&["node", "nodejs"], &["--check"]),
        options: &[],
        standards: &[],
        cl_standards: &[],
        runtime: Some(tool(&["node", "nodejs"], &[])),
    },
    Toolchain {
        language: Language::Compiled,
        extensions: &["rs"],
        syntax: code::C,
        calls: files::RUST,
        compiler: tool(&["rustc"], &[]),
        options: &["-O", "-Awarnings", "-o", EXECUTABLE],
        standards: &["--edition=2021", "--edition=2024"],
        cl_standards: &[],
        runtime: None,
    },
];

impl Toolchain {
    /// The one for a file's extension. Where there are two, `language` chooses.
    pub(super) fn of(path: &Path, language: Option<Language>) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        let fitting = TOOLCHAINS.iter().filter(|chain| chain.extensions.contains(&&*extension));
        fitting.min_by_key(|chain| Some(chain.language) != language)
    }

    /// The judges build with GCC, so `cl` comes last unless a variable names it.
    pub(super) fn compiler(&self) -> Result<Compiler, Error> {
        let (command, environment) = match self.compiler.command() {
            Ok(command) => (command, Vec::new()),
            Err(error) if self.cl_standards.is_empty() || self.compiler.chosen().is_some() => {
                return Err(error);
            }
            Err(error) => visual_studio().ok_or(error)?,
        };
        let stem = Path::new(&command[0]).file_stem().unwrap_or_default();
        let is_cl = stem.eq_ignore_ascii_case("cl");
        let (options, standards) =
            if is_cl { (CL_OPTIONS, self.cl_standards) } else { (self.options, self.standards) };
        Ok(Compiler { command, environment, options, standards, is_cl })
    }

    /// Every extension, as a list to read.
    pub(super) fn extensions() -> String {
        let mut all: Vec<_> =
            TOOLCHAINS.iter().map(|chain| format!(".{}", chain.extensions[0])).collect();
        all.dedup();
        all.join(", ")
    }
}

type Environment = Vec<(String, String)>;

/// Visual Studio's compiler, on PATH or where it is installed, with the variables that it needs.
fn visual_studio() -> Option<(Vec<OsString>, Environment)> {
    #[cfg(windows)]
    return which::which("cl").map(|path| (vec![path.into()], Vec::new())).ok().or_else(|| {
        let tool = find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe")?;
        let text = |text: &OsString| text.to_string_lossy().into_owned();
        let environment = tool.env().into_iter().map(|(name, value)| (text(name), text(value)));
        Some((vec![tool.path().into()], environment.collect()))
    });
    #[cfg(not(windows))]
    None
}

impl Tool {
    /// What its variable holds.
    fn chosen(&self) -> Option<String> {
        env::var(self.variable?).ok().filter(|words| !words.trim().is_empty())
    }

    /// The start of its command. A variable may hold several words, as in `CC="ccache gcc"`.
    pub(super) fn command(&self) -> Result<Vec<OsString>, Error> {
        let chosen = self.chosen().unwrap_or_default();
        let mut words: Vec<_> = match Path::new(&chosen).is_file() {
            true => vec![chosen.as_str()],
            false => chosen.split_whitespace().collect(),
        };
        let names = if words.is_empty() { self.names } else { &[words.remove(0)] };
        let path = names.iter().find_map(|name| which::which(name).ok()).ok_or_else(|| {
            let or_set = self.variable.map_or_else(String::new, |name| format!(", or set {name}"));
            let takes_cl = cfg!(windows) && self.variable.is_some();
            let or_cl = if takes_cl { ", or install Visual Studio with C++" } else { "" };
            Error::setup(format_args!("cannot find {}", names.join(" or ")))
                .with_hint(format_args!("install it and put it on PATH{or_set}{or_cl}"))
        })?;
        let arguments = words.iter().chain(self.arguments).map(OsString::from);
        Ok([path.into()].into_iter().chain(arguments).collect())
    }
}

/// The stack that Node.js has on BOJ. SWEA has no JavaScript.
pub(crate) const NODE_STACK: u64 = 64 << 20;
/// The stack that Java has on BOJ, whatever the limit on memory.
pub(crate) const MOST_JAVA_STACK: u64 = 512 << 20;

/// The flags that give a runtime the judge's stack and heap. Without them it sizes both itself.
pub(crate) fn runtime_flags(language: Language, limits: Limits, site: Site) -> Vec<String> {
    let (stack, memory) = (limits.stack.min(MOST_JAVA_STACK) >> 20, (limits.memory >> 20).max(8));
    match language {
        // The heap starts within the limit, so that garbage alone does not pass it. BOJ lets it grow
        // to 1920M; elsewhere room is left for the JVM itself, as 200M does of SWEA's 256M.
        Language::Java => vec![
            format!("-Xss{}M", stack.max(1)),
            format!("-Xms{}M", (memory / 2).min(1024)),
            format!(
                "-Xmx{}M",
                if site == Site::Boj { memory.max(1920) } else { memory * 200 / 256 }
            ),
            "-XX:+UseSerialGC".to_owned(),
        ],
        // Told of more stack than it has, Node.js fails at once, and on Windows puri cannot give more.
        Language::Node if cfg!(unix) => vec![format!("--stack-size={}", NODE_STACK >> 10)],
        _ => Vec::new(),
    }
}
