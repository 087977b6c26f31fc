//! JSON as it is produced, with no tree in memory.

use core::fmt::{self, Display, Write};

use crate::grid::Position;
use crate::text::Writer;

/// Writes JSON. Within an object, give a [`key`](Self::key) before each value.
pub struct Json<'a, 'b> {
    out: &'a mut Writer<'b>,
    needs_comma: bool,
}

impl<'a, 'b> Json<'a, 'b> {
    pub(super) fn new(out: &'a mut Writer<'b>) -> Self {
        Self { out, needs_comma: false }
    }

    /// The name of the member whose value comes next.
    pub fn key(&mut self, name: &str) -> &mut Self {
        self.string(name);
        self.out.byte(b':');
        self.needs_comma = false;
        self
    }

    /// Anything that is displayed as a number.
    pub fn number(&mut self, number: impl Display) {
        self.verbatim(number);
    }

    /// `true` or `false`.
    pub fn boolean(&mut self, truth: bool) {
        self.verbatim(truth);
    }

    /// `null`.
    pub fn null(&mut self) {
        self.verbatim("null");
    }

    /// Any text.
    pub fn string(&mut self, text: impl Display) {
        self.verbatim(format_args!("\"{}\"", Escaped(text)));
    }

    /// `[row, column]`.
    pub fn position(&mut self, at: Position) {
        self.numbers([at.row, at.column]);
    }

    /// A list of numbers.
    pub fn numbers(&mut self, numbers: impl IntoIterator<Item: Display>) {
        self.list(|json| numbers.into_iter().for_each(|number| json.number(number)));
    }

    /// A list of the values that `items` writes.
    pub fn list<T>(&mut self, items: impl FnOnce(&mut Self) -> T) -> T {
        self.between('[', b']', items)
    }

    /// A list with an object for each item, of the members that `members` writes for it.
    pub fn objects<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut members: impl FnMut(&mut Self, T),
    ) {
        self.list(|json| {
            items.into_iter().for_each(|item| json.object(|json| members(json, item)))
        });
    }

    /// An object of the members that `members` writes.
    pub fn object<T>(&mut self, members: impl FnOnce(&mut Self) -> T) -> T {
        self.between('{', b'}', members)
    }

    pub(super) fn open(&mut self, bracket: char) {
        self.verbatim(bracket);
        self.needs_comma = false;
    }

    fn between<T>(&mut self, open: char, close: u8, inside: impl FnOnce(&mut Self) -> T) -> T {
        self.open(open);
        let result = inside(self);
        self.out.byte(close);
        self.needs_comma = true;
        result
    }

    fn verbatim(&mut self, value: impl Display) {
        write!(self.out, "{}{value}", if self.needs_comma { "," } else { "" });
        self.needs_comma = true;
    }
}

/// Displays text as the inside of a JSON string.
struct Escaped<T>(T);

impl<T: Display> Display for Escaped<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(Escaped(f), "{}", self.0)
    }
}

impl Write for Escaped<&mut fmt::Formatter<'_>> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|character| match character {
            '"' | '\\' => write!(self.0, "\\{character}"),
            ..' ' => write!(self.0, "\\u{:04x}", u32::from(character)),
            _ => self.0.write_char(character),
        })
    }
}
