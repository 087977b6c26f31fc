//! An amount of memory, as people write it.

use std::fmt;
use std::str::FromStr;

/// Each unit is 1024 times the last.
const UNITS: [&str; 5] = ["", "K", "M", "G", "T"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Bytes(pub(crate) u64);

impl Bytes {
    pub(crate) const fn mebibytes(count: u64) -> Self {
        Self(count << 20)
    }

    /// The least whole number of its unit that is as much.
    pub(crate) fn rounded_up(self) -> Self {
        let unit = if self.0 > 1 << 20 { 1 << 20 } else { 1 << 10 };
        Self(self.0.next_multiple_of(unit))
    }
}

impl FromStr for Bytes {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_ascii_uppercase();
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let is_unit =
            |name: &&str| unit.strip_prefix(name).is_some_and(|end| ["", "B", "IB"].contains(&end));
        let scale = UNITS.iter().position(is_unit).map(|power| (1_u64 << (10 * power)) as f64);
        let bytes =
            number.trim().parse::<f64>().ok().zip(scale).map(|(count, scale)| count * scale);
        let bytes = bytes.filter(|bytes| (0.0..u64::MAX as f64).contains(bytes));
        bytes
            .map(|bytes| Self(bytes as u64))
            .ok_or("expected bytes, or a size such as 200K, 64M or 1.5G")
    }
}

/// In the largest unit that is exact, so that it reads back the same.
impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let power = if self.0 == 0 { 0 } else { (self.0.trailing_zeros() as usize / 10).min(4) };
        write!(f, "{}{}", self.0 >> (10 * power), UNITS[power])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_in_powers_of_1024() {
        for (text, bytes) in
            [("7", 7), ("2k", 2048), ("1.5M", 3 << 19), ("1 GiB", 1 << 30), ("3MB", 3 << 20)]
        {
            assert_eq!(text.parse(), Ok(Bytes(bytes)));
            assert_eq!(Bytes(bytes).to_string().parse(), Ok(Bytes(bytes)));
        }
        for text in ["", "M", "-1", "12X", "1e3", "nan", "99999999999T"] {
            assert!(text.parse::<Bytes>().is_err(), "{text}");
        }
    }
}
