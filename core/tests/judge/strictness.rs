//! A check lists each breach of the judge's format and limits, with its place.

use crate::support::{check, problem};

#[rustfmt::skip]
const BREACHES: &[(&str, &str, &[&str])] = &[
    ("14852", "1000000\n", &[]),
    ("14852", "1000001\n", &["line 1, column 1, case 1: the judge gives the length N, from 1 to 1000000, found 1000001"]),
    ("14852", "07\n", &["line 1, column 1, case 1: the judge writes no `+` or leading 0, found `07`"]),
    ("14852", "N\n7 // x\n8", &[
        "line 1, column 1: the judge gives no title",
        "line 2, column 3: the judge gives no remarks",
        "line 3, column 1: the judge gives nothing after the last case",
    ]),
    ("16946", "2\t2 01\n\n1 0\n", &[
        "line 1, column 2, case 1: the judge puts one plain space between values",
        "line 2, column 1, case 1: the judge gives no blank line",
        "line 3, column 2, case 1: the judge puts no blank between cells",
    ]),
    ("16946", "1\n1 0", &[
        "line 1, column 2, case 1: the judge ends no line here",
        "line 2, column 3, case 1: the judge starts a line here",
    ]),
    ("1217", "2\n2 31\n", &[
        "line 1, column 1, case 1: the judge gives the number of the case, which must be 1, found 2",
        "line 2, column 3, case 2: the judge gives the power, from 1 to 2147483647, found 2147483648",
        "line 2, column 3: the judge gives 10 cases, found 1",
    ]),
    ("1213", "1\nabcdefghijk\n a b\n", &[
        "line 2, column 1, case 1: the judge gives the length of the pattern, from 1 to 10, found 11",
        "line 3, column 1, case 1: the judge starts no line with a blank",
        "line 3, column 2, case 1: the judge gives no space in the text",
        "line 3, column 2: the judge gives 10 cases, found 1",
    ]),
    ("1215", "1\nD\n", &[
        "line 2, column 1, case 1: the judge gives A, B or C, found `D`",
        "line 2, column 1, case 1: the judge gives the side of the board, which must be 8, found 1",
        "line 1, column 1: the judge gives 10 cases, found 1",
    ]),
    ("1949", "1\n3 1\n2 2 2\n2 2 2\n1 1 0\n", &[
        "line 5, column 5, case 1: the judge gives a height, from 1 to 20, found 0",
        "line 2, column 1, case 1: the judge gives the number of highest cells, from 1 to 5, found 6",
    ]),
    ("1952", "1\n10 10 10 10\n31 29 0 0 0 0 0 0 0 0 0 0\n", &[
        "line 3, column 4, case 1: the judge gives the days of a month, from 0 to 28, found 29",
    ]),
    ("2382", "1\n5 1 5\n1 1 7 4\n1 3 7 3\n3 1 1 1\n3 2 1 1\n3 3 1 1\n", &[
        "line 2, column 1, case 1: expected no tie, found equal colonies that meet at (1, 2) in hour 1",
    ]),
    ("2477", "2\n1 1 2 1 1\n1\n1\n5 4\n1 1 2 1 1\n1\n21\n4 5\n", &[
        "line 5, column 3, case 1: expected arrivals in order, found 4 after 5",
        "line 8, column 1, case 2: the judge gives the time of a desk, from 1 to 20, found 21",
    ]),
    ("4008", "1\n10\n0 0 8 1\n9 9 9 9 9 9 9 9 9 9\n", &[
        "line 2, column 1, case 1: the judge gives each value on the way, from -100000000 to 100000000, found 387420489",
    ]),
    ("5650", "1\n5\n5 5 5 5 5\n5 5 5 5 5\n5 5 5 5 5\n5 5 5 5 5\n5 5 5 5 5\n", &[
        "line 2, column 1, case 1: the judge gives an empty cell to start from, found none",
    ]),
    ("5656", "1\n1 2 2\n0 1\n1 0\n", &["line 2, column 1, case 1: expected no brick over an empty cell, found one at (0, 1)"]),
    ("4311", "1\n2 1 4\n3 3\n1\n5\n", &["line 3, column 3, case 1: the judge lists each key once"]),
    ("5648", "1\n1\n-1001 -1000 0 1\n", &["line 3, column 1, case 1: the judge gives an atom's x, from -1000 to 1000, found -1001"]),
    ("5658", "1\n8 1\n0000000a\n", &["line 3, column 8, case 1: the judge gives hexadecimal digits in upper case, found `a`"]),
];

#[test]
fn each_breach_has_its_message() {
    for &(id, text, breaches) in BREACHES {
        let outcome = check(problem(id), text);
        assert_eq!(
            (outcome.breaches, outcome.error),
            (breaches.iter().map(ToString::to_string).collect(), None)
        );
    }
}

#[test]
fn only_one_statement_allows_51_cases() {
    for (id, case, most) in
        [("1949", "3 1\n2 1 1\n1 1 1\n1 1 1\n", 51), ("5658", "8 1\n00000000\n", 50)]
    {
        let breaches = |count: usize| {
            check(problem(id), format!("{count}\n{}", case.repeat(count))).breaches.len()
        };
        assert_eq!((breaches(most), breaches(most + 1)), (0, 1));
    }
}

#[test]
fn a_count_that_depends_on_overlap_gets_a_warning() {
    let warning = "line 3, column 1, case 1: the count is 1, or 2 if matches may overlap; the statement is silent";
    assert_eq!(check(problem("1213"), "1\naa\naaa\n2\naa\naabaa\n").warnings, [warning]);
}
