//! Builds a copy of a source file, and gives the command that runs it.

use std::ffi::OsString;
use std::hash::Hash;
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use bstr::ByteSlice;
use puri_core::judge::{Language, Site};

use super::code::pattern;
use super::toolchain::{Compiler, EXECUTABLE, RUNTIME};
use super::{Source, decoded, files, java};
use crate::error::Error;
use crate::os;
use crate::run::{End, Invocation, Runner, TOOL_STACK, WorkingFolder};

/// The most CPU time that a compiler gets.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Hash)]
pub(crate) struct Options {
    /// Whether the paths that it opens are replaced with those of a run's input and output.
    serves_files: bool,
    /// More arguments for a compiler of C or C++.
    pub(crate) for_c: Vec<OsString>,
    /// The version of the language to try first, as an argument.
    pub(crate) standard: Option<String>,
    /// The stack, on a system that keeps it in the executable.
    stack: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { serves_files: false, for_c: Vec::new(), standard: None, stack: TOOL_STACK }
    }
}

impl Options {
    /// For a solution, as a judge builds it.
    pub(crate) fn of_judge(site: Site, stack: u64) -> Self {
        let for_c = if site == Site::Boj {
            vec!["-DONLINE_JUDGE".into(), "-DBOJ".into()]
        } else {
            Vec::new()
        };
        Self { serves_files: true, for_c, standard: None, stack }
    }
}

impl Source {
    pub(crate) fn build(
        &self,
        folder: &Path,
        options: &Options,
        runner: &mut Runner,
    ) -> Result<(), Error> {
        let write = |name: &str, text: &str| {
            fs::write(folder.join(name), text).map_err(Error::temporary_files)
        };
        let Compiler { mut command, environment, options: usual, standards, is_cl } =
            self.toolchain.compiler()?;
        let name = self.copy_name();
        write(&name, &self.copy_text(options.serves_files))?;
        command.push((&name).into());
        command.extend(usual.iter().map(Into::into));
        if self.is_c() {
            let home = std::path::absolute(&self.path)
                .map_err(Error::file(&self.path))?
                .with_file_name("");
            let search = if is_cl { "-I" } else { "-iquote" };
            command.extend([search.into(), home.into()].into_iter().chain(options.for_c.clone()));
        }
        if self.visual_studio_call().is_some() && !is_cl {
            write("visual_studio.h", include_str!("visual_studio.h"))?;
            command.extend(["-include", "./visual_studio.h"].map(Into::into));
        }

        let first = options.standard.as_deref().filter(|_| !is_cl);
        let standards: Vec<_> = first.into_iter().chain(standards.iter().copied()).collect();
        let mut complaint = None;
        for standard in (0..standards.len().max(1)).map(|index| standards.get(index)) {
            let command = command.iter().cloned().chain(standard.map(Into::into)).collect();
            let mut compiler =
                Invocation::of_tool(command, WorkingFolder::At(folder.into()), PATIENCE);
            compiler.environment.extend(environment.clone());
            if cfg!(windows) {
                // MinGW's tools cannot hand each other a path with a Korean user's name.
                compiler.environment.extend(["TMP", "TEMP"].map(|name| (name.into(), ".".into())));
            }
            let run = runner.run(&compiler, b"", 1 << 20)?;
            if run.end == End::Success {
                if self.language() == Language::Compiled {
                    let executable = folder.join(EXECUTABLE);
                    os::set_stack(&executable, options.stack).map_err(Error::temporary_files)?;
                }
                return Ok(());
            }
            if matches!(run.end, End::Crashed(crash) if crash.lacks_python()) {
                let hint = "install it, or put your own, such as Anaconda's, first on PATH";
                return Err(Error::setup("cannot find Python").with_hint(hint));
            }
            complaint.get_or_insert([run.output, run.errors].concat());
        }
        let words = self.with_own_name(decoded(&complaint.unwrap_or_default()).as_bytes(), folder);
        let error =
            Error::quoting(format_args!("{} does not compile", self.path.display()), &words);
        let hint = "this compiler is Visual Studio's; code for GCC, such as <bits/stdc++.h>, needs MinGW on PATH";
        Err(if is_cl { error.with_hint(hint) } else { error })
    }

    /// All that decides what [`Self::build`] makes, but for the headers that it includes.
    pub(crate) fn fingerprint(&self, options: &Options) -> Result<impl Hash, Error> {
        let compiler = self.toolchain.compiler()?;
        let version =
            fs::metadata(&compiler.command[0]).ok().map(|file| (file.len(), file.modified().ok()));
        let text = self.copy_text(options.serves_files);
        Ok((compiler, version, options.clone(), self.copy_name(), text))
    }

    pub(crate) fn is_built_in(&self, folder: &Path) -> bool {
        let product = match self.language() {
            Language::Compiled => EXECUTABLE.to_owned(),
            Language::Java => {
                java::Names::of(&self.code).main.unwrap_or_default().replace('.', "/") + ".class"
            }
            _ => self.copy_name(),
        };
        folder.join(product).exists()
    }

    /// The command for what was built in `folder`, with `flags` for its runtime. It is to be run in a
    /// private folder.
    pub(crate) fn command(&self, folder: &Path, flags: &[String]) -> Result<Vec<OsString>, Error> {
        let Some(runtime) = self.toolchain.runtime else {
            return Ok(vec![folder.join(EXECUTABLE).into()]);
        };
        let mut command = runtime.command()?;
        if let Ok(path) = fs::read_to_string(folder.join(RUNTIME))
            && Path::new(&path).is_file()
        {
            command[0] = path.into();
        }
        command.extend(flags.iter().map(Into::into));
        if self.language() == Language::Java {
            // An older Java may come first on PATH.
            let beside_javac =
                Path::new(&self.toolchain.compiler()?.command[0]).with_file_name("java");
            if let Ok(java) = which::which(beside_javac) {
                command[0] = java.into();
            }
            let no_main =
                || Error::setup(format_args!("{} has no main method", self.path.display()));
            let class = java::Names::of(&self.code).main.ok_or_else(no_main)?;
            let class_path = env::join_paths([folder, "..".as_ref()]).map_err(Error::setup)?;
            command.extend(["-cp".into(), class_path, class.into()]);
        } else {
            command.push(folder.join(self.copy_name()).into());
        }
        Ok(command)
    }

    /// What a compiler or a runtime has said of the copy in `folder`, as if of the file itself.
    pub(crate) fn with_own_name(&self, words: &[u8], folder: &Path) -> Vec<u8> {
        if words.is_empty() {
            return Vec::new();
        }
        let (name, own) = (self.copy_name(), self.path.as_os_str().as_encoded_bytes());
        words.replace(folder.join(&name).as_os_str().as_encoded_bytes(), &name).replace(&name, own)
    }

    /// Not the file's own name, which may hide a module, as `queue.py` does, or be no class's.
    pub(super) fn copy_name(&self) -> String {
        let extension = self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match self.language() {
            Language::Java => {
                java::Names::of(&self.code).public.unwrap_or("Main".to_owned()) + ".java"
            }
            _ => format!("main.{extension}"),
        }
    }

    /// The text of the copy. Every line stays where it is.
    pub(super) fn copy_text(&self, serves_files: bool) -> String {
        let mut text = self.code.text.clone();
        if let Some(start) = self.void_main() {
            // The new name is as long as the old, so that no offset moves.
            text.replace_range(start..start + "void main".len(), "void run0");
            text += "\nint main(void) { run0(); }\n";
        }
        for call in self.console_commands() {
            // Padded, for the same reason.
            text.replace_range(call.clone(), &format!("{:1$}", "0", call.len()));
        }
        for file in files::redirects(&self.code, self.toolchain.calls)
            .into_iter()
            .rev()
            .filter(|_| serves_files)
        {
            text.replace_range(file.path, &file.replacement);
        }
        // Python must not be told that the copy, which is UTF-8, is anything else.
        let declaration = pattern(r"\A((?:.*\n)?[ \t]*#.*?coding)[:=]");
        if self.toolchain.calls == files::PYTHON {
            declaration.replace(&text, "$1").into_owned()
        } else {
            text
        }
    }
}
