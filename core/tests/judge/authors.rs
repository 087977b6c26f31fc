//! What an author can do that no built-in problem does: answers of text, and rows under a `#i`.

use puri_core::judge::author::*;
use puri_core::judge::{Problem, Style, find_in};

use crate::support::{Mode, PLENTY, Setting, run, solve};

const NUMBER: Field = Field::new("A", "a number").hard(i64::MIN, i64::MAX as u64);

/// Answers 0 with text, 1 with rows, and any other number with itself.
struct Echo;

impl Definition for Echo {
    const ID: &str = "own-7";
    const OTHER_NAMES: &[&str] = &["echo"];
    const TITLE: &str = "Echo";
    const SUMMARY: &str = "the number itself";
    const JUDGE: Judge = Judge::new(Duration::from_secs(1), 1);
    const FRAMING: Framing = Framing::Counted;
    const FIELDS: &[Field] = &[NUMBER];
    const EXAMPLE: &str = "1\n5\n";

    fn solve(input: &mut Input, _: &mut dyn Provider, mut answer: Answer) -> Result<(), Halt> {
        match input.value::<i64>(&NUMBER)? {
            0 => answer.text("없음"),
            1 => answer.digit_row(&[1, 2]).and_then(|()| answer.digit_row(&[3, 4])),
            number => answer.number(number),
        }
    }

    fn explain(input: &mut Input, _: &mut dyn Provider, page: Page) -> Result<(), Halt> {
        input.value::<i64>(&NUMBER)?;
        page.text("a\"\\\n").map(drop)
    }

    fn generate(draft: &mut Draft) -> Result<(), Error> {
        draft.line(&[5]);
        Ok(())
    }
}

static ECHO: Problem = Problem::new::<Echo>();

#[test]
fn an_answer_is_a_signed_number_or_text_or_rows() {
    assert_eq!(
        solve(&ECHO, "4\n-9223372036854775808\n0\n1\n-7\n").output,
        "#1 -9223372036854775808\n#2 없음\n#3\n12\n34\n#4 -7\n"
    );
}

#[test]
fn text_is_escaped_in_json() {
    let json = run(&ECHO, b"1\n5\n", Setting { mode: Mode::Explain(Style::Json), ..PLENTY }).output;
    assert_eq!(json.trim_end(), r#"{"case":1,"answer":"a\"\\\u000a","witness":{}}"#);
}

#[test]
fn any_list_is_a_catalogue() {
    let found = ["OWN-7", "7", "echo", "1949"].map(|name| find_in(&[&ECHO], name).is_some());
    assert_eq!(found, [true, true, true, false]);
}
