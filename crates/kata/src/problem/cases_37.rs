//! The cases for problem 37.

use std::iter::repeat_with;

use sudoku_board::{Cell, Digit, Unit};

use super::generate::{Generator, renamings, shuffles, without};
use super::spec::Kind;
use super::status::Status;

/// Row-order search must finish these in time, so a test bounds its placements.
pub fn cases() -> Vec<Kind> {
    let mut random = Generator::new(37);
    let full = random.full();
    // Renamed in nine ways, these boards make each digit the answer to a blank in each cell.
    let no_digit = Digit::all()
        .map(|digit| without(full, Cell::all().filter(|&cell| full[cell] == Some(digit))));
    let no_unit = Unit::all().map(|unit| without(full, unit.cells()));
    vec![
        Kind::fixture("leetcode-example"),
        Kind::fixture("blog"),
        Kind::of("a solved board", [full]),
        Kind::of("one blank", Cell::all().map(|cell| without(full, [cell]))),
        Kind::of("one digit missing", no_digit.flat_map(|board| renamings(&board))),
        Kind::of("one unit blank", no_unit.filter(|board| Status::of(board) == Status::Unique)),
        Kind::of("a generated board", (28..58).rev().map(|givens| random.puzzle(givens))),
        Kind::of("a generated board", repeat_with(|| random.puzzle(30)).take(20)),
        Kind::of("blog, shuffled", shuffles("blog", 5)),
        Kind::fixture("inkala"),
        Kind::fixture("gentle-seventeen"),
        Kind::fixture("leetcode-hardest"),
    ]
}

/// The trap comes first, so that row-order search fails by a wide margin, not a narrow one.
pub fn hard_cases() -> Vec<Kind> {
    vec![
        Kind::fixture("row-order-trap"),
        Kind::fixture("anti-brute-force"),
        Kind::fixture("seventeen-clues"),
        Kind::of("anti-brute-force, shuffled", shuffles("anti-brute-force", 10)),
        Kind::of("seventeen-clues, shuffled", shuffles("seventeen-clues", 10)),
        Kind::of("inkala, shuffled", shuffles("inkala", 10)),
    ]
}
