//! JSON as it is produced, with no tree in memory.

use core::fmt::Display;

use crate::grid::Position;
use crate::text::Writer;

pub(in crate::judge) struct Json<'a, 'b> {
    out: &'a mut Writer<'b>,
    needs_comma: bool,
}

impl<'a, 'b> Json<'a, 'b> {
    /// An object on a line of its own.
    pub(super) fn line<T>(out: &'a mut Writer<'b>, members: impl FnOnce(&mut Self) -> T) -> T {
        let mut json = Self { out, needs_comma: false };
        let result = json.object(members);
        json.out.byte(b'\n');
        result
    }

    /// The name of the member whose value comes next.
    pub(in crate::judge) fn key(&mut self, name: &str) -> &mut Self {
        self.value(format_args!("\"{name}\":"));
        self.needs_comma = false;
        self
    }

    /// Anything whose display is JSON already.
    pub(in crate::judge) fn value(&mut self, value: impl Display) {
        write!(self.out, "{}{value}", if self.needs_comma { "," } else { "" });
        self.needs_comma = true;
    }

    /// Text in which nothing needs an escape.
    pub(in crate::judge) fn string(&mut self, text: impl Display) {
        self.value(format_args!("\"{text}\""));
    }

    pub(in crate::judge) fn position(&mut self, at: Position) {
        self.values([at.row, at.column]);
    }

    pub(in crate::judge) fn values(&mut self, values: impl IntoIterator<Item: Display>) {
        self.list(|json| values.into_iter().for_each(|value| json.value(value)));
    }

    pub(in crate::judge) fn list<T>(&mut self, items: impl FnOnce(&mut Self) -> T) -> T {
        self.between('[', b']', items)
    }

    pub(in crate::judge) fn object<T>(&mut self, members: impl FnOnce(&mut Self) -> T) -> T {
        self.between('{', b'}', members)
    }

    fn between<T>(&mut self, open: char, close: u8, inside: impl FnOnce(&mut Self) -> T) -> T {
        self.value(open);
        self.needs_comma = false;
        let result = inside(self);
        self.out.byte(close);
        self.needs_comma = true;
        result
    }
}
