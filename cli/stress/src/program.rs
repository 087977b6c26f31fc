//! The program under test.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use bstr::ByteSlice;
use puri_core::judge::{Language, Limits, Site};
use tempfile::TempDir;

use crate::error::Error;
use crate::os;
use crate::run::{self, Invocation, Runner, WorkingFolder};
use crate::source::{self, NODE_STACK, Options, Source};

/// What a judge allows a program.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Rules {
    /// The judge, which has its own flags for compilers and runtimes.
    pub site: Site,
    /// The language whose limits these are.
    pub language: Language,
    /// What one run may use.
    pub limits: Limits,
}

impl Rules {
    /// The rules of a judge for one language.
    pub fn new(site: Site, language: Language, limits: Limits) -> Self {
        Self { site, language, limits }
    }
}

/// A program to test.
pub struct Program {
    pub(crate) how: Invocation,
    pub(crate) rules: Rules,
    /// Its source file and where that was built, unless it was given as a command.
    pub(crate) built: Option<(Source, TempDir)>,
}

impl Program {
    /// Builds a source file in a temporary folder. Whatever files it opens are served.
    ///
    /// # Errors
    /// If the file cannot be read, its tools are missing, or it does not compile.
    pub fn from_source(path: &Path, rules: Rules) -> Result<Self, Error> {
        let source = Source::read(path, Some(rules.language))?;
        let mut runner = Runner::new()?;
        let folder = TempDir::with_prefix("puri-").map_err(Error::temporary_files)?;
        source.build(
            folder.path(),
            &Options::of_judge(rules.site, rules.limits.stack),
            &mut runner,
        )?;
        let flags = source::runtime_flags(source.language(), rules.limits, rules.site);
        let command = source.command(folder.path(), &flags)?;
        let how = Invocation::of_tool(command, WorkingFolder::Private, rules.limits.time);
        Ok(Self::new(how, rules, Some((source, folder))))
    }

    /// A program and its arguments, which are run with no shell, in the working folder.
    ///
    /// # Errors
    /// If there is no command, or only a shell could run it.
    pub fn from_command(mut command: Vec<OsString>, rules: Rules) -> Result<Self, Error> {
        if command.is_empty() {
            return Err(Error::setup("the command is empty"));
        }
        run::refuse_shell_script(&command)?;
        // As the command prompt does, Windows looks in the working folder first.
        let here = Path::new(".").join(&command[0]);
        if cfg!(windows) && which::which(&here).is_ok() {
            command[0] = here.into();
        }
        let how = Invocation::of_tool(command, WorkingFolder::Current, rules.limits.time);
        Ok(Self::new(Invocation { environment: Vec::new(), ..how }, rules, None))
    }

    fn new(how: Invocation, rules: Rules, built: Option<(Source, TempDir)>) -> Self {
        let Limits { memory, stack, .. } = rules.limits;
        // Node.js only counts its stack. The system must give that much, and some to spare.
        let stack =
            if rules.language == Language::Node { stack.max(2 * NODE_STACK) } else { stack };
        Self { how: Invocation { memory, stack, ..how }, rules, built }
    }

    /// Puts each input at `path` too, which is relative and has no `.` or `..` in it. A command then
    /// runs in a temporary copy of the working folder.
    #[must_use]
    pub fn with_input_as(mut self, path: PathBuf) -> Self {
        if self.how.folder == WorkingFolder::Current {
            self.how.folder = WorkingFolder::Mirror;
        }
        self.how.input_as = Some(path);
        self
    }

    /// The stack that it really gets. `None` where puri does not set it.
    pub fn stack(&self) -> Option<u64> {
        let is_set_by_flags = matches!(self.rules.language, Language::Java | Language::Node);
        match self.rules.language {
            _ if is_set_by_flags && self.built.is_none() => None,
            Language::Java => Some(self.rules.limits.stack.min(source::MOST_JAVA_STACK)),
            Language::Node if cfg!(windows) => None,
            _ => self.native_stack(),
        }
    }

    /// Whether its stack is smaller than the judge's, and puri cannot raise it.
    pub fn has_short_stack(&self) -> bool {
        self.rules.language != Language::Java
            && self.native_stack().is_some_and(|stack| stack < self.wanted_stack())
    }

    fn wanted_stack(&self) -> u64 {
        if self.rules.language == Language::Node { NODE_STACK } else { self.how.stack }
    }

    fn native_stack(&self) -> Option<u64> {
        os::stack_of(&self.how.command[0], self.wanted_stack())
    }

    /// Which of the judge's limits it does not get, as sentences.
    pub fn warnings(&self) -> Vec<String> {
        let wanted = self.wanted_stack() >> 20;
        let stack = match self.native_stack() {
            _ if self.has_short_stack() => Some("is smaller than"),
            _ if matches!(self.rules.language, Language::Java | Language::Node) => None,
            Some(stack) => (stack > self.how.stack).then_some("is larger than"),
            None => Some("may not be"),
        };
        let stack = stack.map(|relation| {
            format!("the stack {relation} the judge's {wanted}M; {}", os::MORE_STACK)
        });
        let time = "this system gives no CPU time, so the limit is on the wall clock";
        stack.into_iter().chain((!os::measures_cpu_time()).then(|| time.to_owned())).collect()
    }

    /// What the user should know before the test, as sentences.
    pub fn hints(&self) -> Vec<String> {
        match &self.built {
            Some((source, _)) => {
                source.reminders().into_iter().chain(source.short_long()).collect()
            }
            None => self.flags_hint().into_iter().collect(),
        }
    }

    /// For a command whose runtime lacks some of the judge's flags.
    pub(crate) fn flags_hint(&self) -> Option<String> {
        let (runtime, needed) = match self.rules.language {
            Language::Java => ("java", &["-Xss", "-Xmx"][..]),
            Language::Node if cfg!(unix) => ("node", &["--stack"][..]),
            _ => return None,
        };
        let has = |flag: &&str| {
            self.how.command.iter().any(|word| word.as_encoded_bytes().starts_with_str(flag))
        };
        let flags = source::runtime_flags(self.rules.language, self.rules.limits, self.rules.site)
            .join(" ");
        (!needed.iter().all(has)).then(|| {
            format!("{runtime} sizes its own stack and heap; for the judge's, run `{runtime} {flags} ...`, or give the source file")
        })
    }

    /// Where its source seems to hold a sample of the input.
    pub(crate) fn pasted_sample(&self) -> Option<String> {
        match &self.built {
            Some((source, _)) => source.pasted_sample(),
            None => self.script()?.pasted_sample(),
        }
    }

    /// Whether it may read a file that is not served.
    pub(crate) fn may_read_a_file(&self) -> bool {
        if self.built.is_some() {
            return false;
        }
        if let Some(script) = self.script() {
            return script.opens_files();
        }
        // Every way to open a file has this in its name, which an executable holds if it calls one.
        let executable =
            which::which(&self.how.command[0]).ok().and_then(|path| fs::read(path).ok());
        self.rules.language != Language::Compiled
            || executable.is_none_or(|bytes| {
                bytes.starts_with(b"#!")
                    || bytes.contains_str("open")
                    || bytes.contains_str("fstream")
            })
    }

    /// Whether its command names a source file, and that opens a file.
    pub(crate) fn script_opens_files(&self) -> bool {
        self.built.is_none() && self.script().is_some_and(|script| script.opens_files())
    }

    /// Whether its command names a source file, and that writes a file.
    pub(crate) fn script_writes_a_file(&self) -> bool {
        self.built.is_none() && self.script().is_some_and(|script| script.writes_a_file())
    }

    /// The source file that its command names.
    fn script(&self) -> Option<Source> {
        let mut paths = self.how.command.iter().map(Path::new);
        Source::read(paths.find(|path| source::is_source(path))?, None).ok()
    }

    /// Its standard error, as if it had been run where its source is.
    pub(crate) fn with_own_name(&self, errors: &[u8]) -> Vec<u8> {
        match &self.built {
            Some((source, folder)) => source.with_own_name(errors, folder.path()),
            None => errors.to_vec(),
        }
    }
}
