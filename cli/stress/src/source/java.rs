//! The names that Java wants: that of the file, and that of the class to run.

use super::code::{Code, pattern};

/// A name in any script.
const NAME: &str = r"[^\s{}<>();,]+";

pub(super) struct Names {
    /// The public class, which the file must be named for.
    pub(super) public: Option<String>,
    /// The class that has `main`, with its package.
    pub(super) main: Option<String>,
}

impl Names {
    pub(super) fn of(code: &Code) -> Self {
        let package = pattern(r"\bpackage\s+([^;]+);").captures(&code.bare);
        let package = package
            .map_or_else(String::new, |found| found[1].replace(char::is_whitespace, "") + ".");
        let class =
            format!(r"(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+({NAME})");
        let tokens = pattern(&format!(r"{class}|\bvoid\s+main\s*\(|[{{}};]"));

        // For each open brace, the class that it opens, if it opens one.
        let (mut blocks, mut declared) = (Vec::<Option<&str>>::new(), None);
        let (mut public, mut mains) = (None, Vec::new());
        for token in tokens.captures_iter(&code.bare) {
            match (&token[0], token.get(2)) {
                (_, Some(name)) => {
                    declared = Some(name.as_str());
                    if blocks.is_empty() && token.get(1).is_some() {
                        public = declared;
                    }
                }
                ("{", _) => blocks.push(declared.take()),
                ("}", _) => _ = blocks.pop(),
                (";", _) => declared = None,
                _ => mains.push(blocks.iter().flatten().copied().collect::<Vec<_>>().join("$")),
            }
        }
        let main = mains.iter().find(|name| Some(name.as_str()) == public).or(mains.first());
        Self { public: public.map(str::to_owned), main: main.map(|name| package + name) }
    }
}
