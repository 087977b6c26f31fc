//! Which problem the path of a source file names.

use std::path::Path;

use puri_core::judge::{self, Problem, Site};

use super::{Library, Named, letters, plain};
use crate::error::Error;

/// The one problem that a number or a title in the path names. The folders above the working one
/// count only if the path itself names none.
pub(crate) fn of_source<'a>(
    catalogue: &[&'a Problem],
    library: &Library,
    source: &Path,
) -> Result<Named<'a>, Error> {
    let whole = std::path::absolute(source).unwrap_or_else(|_| source.to_owned());
    let [given, whole] = [source, &whole].map(|path| plain(&path.to_string_lossy()));
    let site = only_site(&given).or(only_site(&whole));
    let mut found = named_in(catalogue, library, &given, site);
    if found.is_empty() {
        found = named_in(catalogue, library, &whole, site);
    }
    let (name, ids) = (source.display(), found.iter().map(Named::id).collect::<Vec<_>>());
    let message = match ids.len() {
        1 => return Ok(found.remove(0)),
        0 => format!("the path {name} names no problem that puri has"),
        _ => format!("the path {name} names several problems: {}", ids.join(", ")),
    };
    let example = ids.first().map_or("PROBLEM", String::as_str);
    Err(Error::with_hint(
        message,
        format_args!("name the problem first, as in `puri stress {example} {name}`"),
    ))
}

fn named_in<'a>(
    catalogue: &[&'a Problem],
    library: &Library,
    path: &str,
    site: Option<Site>,
) -> Vec<Named<'a>> {
    let mut numbers: Vec<_> = path
        .split(|c: char| !c.is_ascii_digit())
        .map(|number| number.trim_start_matches('0'))
        .collect();
    numbers.retain(|number| !number.is_empty());
    numbers.sort_unstable();
    numbers.dedup();
    let on_site: Vec<_> = catalogue
        .iter()
        .copied()
        .filter(|problem| site.is_none_or(|site| site == problem.site()))
        .collect();
    let has_number =
        |problem| numbers.iter().any(|number| judge::find_in(&[problem], number).is_some());
    let problems =
        on_site.iter().copied().filter(|problem| has_number(problem) || has_title(problem, path));

    let prefix = site.map_or("", |site| if site == Site::Boj { "boj-" } else { "swea-" });
    let others = numbers.iter().filter(|number| judge::find_in(&on_site, number).is_none());
    let folders = others.filter_map(|number| library.find(&format!("{prefix}{number}")));
    problems.map(Named::Problem).chain(folders.map(Named::Folder)).collect()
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

/// A title such as `String` is a common word and does not count. Nor does `회문1` in `회문12`.
fn has_title(problem: &Problem, path: &str) -> bool {
    let (title, path, is_digit) =
        (letters(problem.title()), letters(path), |c: char| c.is_ascii_digit());
    let goes_on = |end: usize| title.ends_with(is_digit) && path[end..].starts_with(is_digit);
    !title.is_ascii() && path.match_indices(&title).any(|(start, _)| !goes_on(start + title.len()))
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
            let found = of_source(judge::CATALOGUE, &Library::default(), path.as_ref());
            assert_eq!(found.ok().map(|named| named.id()).as_deref(), id, "{path}");
        }
    }
}
