//! A digit of a board.

use std::fmt;
use std::num::NonZeroU8;

/// One of 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digits in ascending order.
    pub fn all() -> impl Iterator<Item = Digit> + Clone {
        ('1'..='9').filter_map(Digit::from_char)
    }

    /// The digit that `'1'` to `'9'` stands for.
    pub fn from_char(symbol: char) -> Option<Digit> {
        Digit::from_byte(symbol.try_into().unwrap_or(0))
    }

    /// The same for ASCII, without the cost of widening each byte of a board.
    pub(crate) fn from_byte(symbol: u8) -> Option<Digit> {
        NonZeroU8::new(if symbol.is_ascii_digit() { symbol - b'0' } else { 0 }).map(Digit)
    }

    /// `'1'` to `'9'`.
    pub fn to_char(self) -> char {
        char::from(b'0' + self.0.get())
    }

    /// 0 to 8.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
