//! The words of the game: digit, cell and unit.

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

/// One of the 81 places on a board. It displays as `r1c1` to `r9c9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cells in reading order.
    pub fn all() -> impl Iterator<Item = Cell> + Clone {
        (0..81).map(Cell)
    }

    /// Both count from 0, and are below 9.
    pub(crate) fn at(row: usize, column: usize) -> Cell {
        Cell((row * 9 + column) as u8)
    }

    /// The cell with this [`index`](Cell::index). `None` above 80.
    pub fn from_index(index: usize) -> Option<Cell> {
        (index < 81).then_some(Cell(index as u8))
    }

    /// 0 to 80, in reading order.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// 0 to 8, from the top.
    pub fn row(self) -> usize {
        self.index() / 9
    }

    /// 0 to 8, from the left.
    pub fn column(self) -> usize {
        self.index() % 9
    }

    /// The row, column and box that hold this cell.
    pub fn units(self) -> [Unit; 3] {
        let (row, column) = (self.row(), self.column());
        [Unit::Row(row), Unit::Column(column), Unit::Box(row / 3 * 3 + column / 3)]
    }

    /// The first unit that holds both cells, if there is one.
    pub fn shared_unit(self, other: Cell) -> Option<Unit> {
        self.units().into_iter().find(|unit| other.units().contains(unit))
    }
}

impl From<sudoku_fixtures::Cell> for Cell {
    fn from(cell: sudoku_fixtures::Cell) -> Cell {
        Cell::at(cell.row, cell.column)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// Nine cells that may hold no digit twice. Numbered from 0, and displayed from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unit {
    /// A row, from the top.
    Row(usize),
    /// A column, from the left.
    Column(usize),
    /// A 3 by 3 box, in reading order.
    Box(usize),
}

impl Unit {
    /// The 27 units.
    pub fn all() -> impl Iterator<Item = Unit> {
        [Unit::Row, Unit::Column, Unit::Box].into_iter().flat_map(|kind| (0..9).map(kind))
    }

    /// The unit's cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |cell| cell.units().contains(&self))
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Unit::Row(index) => write!(f, "row {}", index + 1),
            Unit::Column(index) => write!(f, "column {}", index + 1),
            Unit::Box(index) => write!(f, "box {}", index + 1),
        }
    }
}
