//! Telling the language of a command.

use std::ffi::OsString;
use std::path::Path;

use puri_core::judge::Language;

/// The language of the first word that names an interpreter or a script.
pub fn language_of(command: &[OsString]) -> Language {
    let of_word = |word: &OsString| {
        let name = Path::new(word).file_name()?.to_str()?.to_lowercase();
        let is_version = |c: char| c.is_ascii_digit() || c == '.';
        Some(
            match name.trim_end_matches(".exe").trim_end_matches(is_version).rsplit('.').next()? {
                "java" | "jar" => Language::Java,
                "python" | "py" => Language::Python,
                "pypy" => Language::Pypy,
                "node" | "nodejs" | "js" | "mjs" => Language::Node,
                _ => return None,
            },
        )
    };
    command.iter().find_map(of_word).unwrap_or(Language::Compiled)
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
}
