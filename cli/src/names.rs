//! Which problem is meant: by its name, or by the path of a source file.

use std::ffi::OsStr;
use std::path::Path;

use puri_core::judge::{self, Problem, Site};
use unicode_normalization::UnicodeNormalization;

use crate::error::Error;

pub(crate) fn find<'a>(catalogue: &[&'a Problem], name: &OsStr) -> Result<&'a Problem, Error> {
    judge::find_in(catalogue, name.as_encoded_bytes()).ok_or_else(|| {
        Error::with_hint(format_args!("no problem is called {name:?}"), near_miss(catalogue, name))
    })
}

/// A hint for a name that is not in the catalogue.
fn near_miss(catalogue: &[&Problem], name: &OsStr) -> String {
    let text = name.to_string_lossy().to_lowercase();
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
    let distance = |problem: &&&Problem| match digits(problem.id()) {
        number if number.is_empty() => strsim::damerau_levenshtein(problem.id(), &text),
        number => strsim::damerau_levenshtein(&number, &digits(&text)),
    };
    let near = |most: usize| catalogue.iter().filter(move |problem| distance(problem) <= most);
    let near: Vec<_> =
        near(usize::from(near(0).count() == 0)).map(|problem| problem.id()).collect();
    let path = Path::new(name);
    if path.is_file()
        || path.extension().is_some_and(|end| digits(&end.to_string_lossy()).is_empty())
    {
        let problem = near.first().unwrap_or(&"PROBLEM");
        return format!(
            "that looks like a file; name the problem first, as in `{problem} {}`",
            path.display()
        );
    }
    match near.is_empty() {
        true => "`puri list` shows the problems".to_owned(),
        false => format!("did you mean {}?", near.join(" or ")),
    }
}

/// The one problem that a number or a title in the path names. The folders above the working one
/// count only if the path itself names none.
pub(crate) fn of_source<'a>(
    catalogue: &[&'a Problem],
    source: &Path,
) -> Result<&'a Problem, Error> {
    let whole = std::path::absolute(source).unwrap_or_else(|_| source.to_owned());
    let [given, whole] = [source, &whole].map(|path| plain(&path.to_string_lossy()));
    let named_in = |path: &str| -> Vec<_> {
        let site = only_site(path).or(only_site(&whole));
        let on_site = catalogue
            .iter()
            .copied()
            .filter(|problem| site.is_none_or(|site| site == problem.site()));
        on_site.filter(|problem| is_named(problem, path)).collect()
    };
    let found = Some(named_in(&given))
        .filter(|found| !found.is_empty())
        .unwrap_or_else(|| named_in(&whole));
    let (name, ids) =
        (source.display(), found.iter().map(|problem| problem.id()).collect::<Vec<_>>());
    let message = match found[..] {
        [problem] => return Ok(problem),
        [] => format!("the path {name} names no problem that puri has"),
        _ => format!("the path {name} names several problems: {}", ids.join(", ")),
    };
    let example = ids.first().unwrap_or(&"PROBLEM");
    Err(Error::with_hint(
        message,
        format_args!("name the problem first, as in `puri stress {example} {name}`"),
    ))
}

/// In lower case, with wide characters narrowed, and with Hangul that macOS has taken apart joined.
fn plain(text: &str) -> String {
    text.nfkc().flat_map(char::to_lowercase).collect()
}

/// Both judges have a problem of most numbers, so a path that names just one of them decides.
fn only_site(path: &str) -> Option<Site> {
    let names = |names: &[&str]| names.iter().any(|name| path.contains(name));
    match (names(&["boj", "baekjoon", "백준"]), names(&["swea", "expert", "모의"])) {
        (true, false) => Some(Site::Boj),
        (false, true) => Some(Site::Swea),
        _ => None,
    }
}

fn is_named(problem: &Problem, path: &str) -> bool {
    let numbers: Vec<_> = path
        .split(|c: char| !c.is_ascii_digit())
        .map(|number| number.trim_start_matches('0'))
        .collect();
    let has_number =
        |id: &&str| id.rsplit_once('-').is_some_and(|(_, number)| numbers.contains(&number));
    let letters = |text: &str| text.replace([' ', '_', '-'], "");
    let (title, path) = (letters(&plain(problem.title())), letters(path));
    // A title such as `String` is a common word, and `회문1` also opens `회문12`.
    let is_whole = |(start, _): (usize, &str)| {
        let is_digit = |c: char| c.is_ascii_digit();
        !(title.ends_with(is_digit) && path[start + title.len()..].starts_with(is_digit))
    };
    has_number(&problem.id())
        || problem.other_names().iter().any(has_number)
        || (!title.is_ascii() && path.match_indices(&title).any(is_whole))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_names_its_problem() {
        for (path, id) in [
            (
                "/SWEA/Unrated/1952.\u{2005}［모의\u{2005}SW\u{2005}역량테스트］\u{2005}수영장/a.java",
                Some("swea-1952"),
            ),
            ("/day3/Solution_D4_4128.java", Some("swea-4012")),
            ("/등산로_조성.py", Some("swea-1949")),
            ("/\u{1112}\u{116c}\u{1106}\u{116e}\u{11ab}2.py", Some("swea-1216")),
            ("/string/boj16946.cpp", Some("boj-16946")),
            ("/백준/1952. 달팽이2/a.py", None),
            ("/1215/1952.py", None),
            ("/회문12/19520.py", None),
        ] {
            assert_eq!(
                of_source(judge::CATALOGUE, path.as_ref()).ok().map(Problem::id),
                id,
                "{path}"
            );
        }
    }
}
