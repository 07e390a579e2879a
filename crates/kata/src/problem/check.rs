//! The checks. The fixture crate has their boards, and this has the hint for each.

use serde::{Deserialize, Serialize};
use sudoku_fixtures::checks::{self, sudoku_solver, valid_sudoku};

/// A set of boards that asks for one skill. A problem's checks are in order, from the easiest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Check {
    FewGivens,
    Full,
    Row,
    Column,
    Box,
    Mixed,
    Solved,
    OneBlank,
    Forced,
    TakeBack,
    Guess,
    Large,
}

impl Check {
    pub const OF_VALID_SUDOKU: [Check; 6] =
        [Check::FewGivens, Check::Full, Check::Row, Check::Column, Check::Box, Check::Mixed];
    pub const OF_SUDOKU_SOLVER: [Check; 6] = [
        Check::Solved,
        Check::OneBlank,
        Check::Forced,
        Check::TakeBack,
        Check::Guess,
        Check::Large,
    ];

    pub fn named(name: &str) -> Option<Check> {
        let mut all = Check::OF_VALID_SUDOKU.into_iter().chain(Check::OF_SUDOKU_SOLVER);
        all.find(|check| check.shared().name == name)
    }

    /// Its name, its skill, and the boards that the problem crates' tests run too.
    pub fn shared(self) -> checks::Check {
        match self {
            Check::FewGivens => valid_sudoku::FEW_GIVENS,
            Check::Full => valid_sudoku::FULL,
            Check::Row => valid_sudoku::ROW,
            Check::Column => valid_sudoku::COLUMN,
            Check::Box => valid_sudoku::BOX,
            Check::Mixed => valid_sudoku::MIXED,
            Check::Solved => sudoku_solver::SOLVED,
            Check::OneBlank => sudoku_solver::ONE_BLANK,
            Check::Forced => sudoku_solver::FORCED,
            Check::TakeBack => sudoku_solver::TAKE_BACK,
            Check::Guess => sudoku_solver::GUESS,
            Check::Large => sudoku_solver::LARGE,
        }
    }

    /// What the skill needs, and then the usual slips.
    pub fn hint(self) -> &'static str {
        match self {
            Check::FewGivens => {
                "Only equal digits in one row, column or box clash. So skip '.' in all three, never \
                 compare a cell with itself, and remember each unit's digits apart from the others'.\n\
                 Usual slips: counting blanks as digits; a box index without its `* 3`; storing a \
                 position where a digit is meant; an index that reaches 9."
            }
            Check::Full => {
                "A unit may hold all nine digits and no blank, and 9 needs room like any other digit.\n\
                 Usual slips: counting on a '.' in every unit; a mask of eight bits; a table that is \
                 not emptied between units."
            }
            Check::Row => {
                "In each of the nine rows, look each digit up among those seen so far, and then add it.\n\
                 Usual slips: a set that is read but never filled; `..` where `..=` is meant; a loop \
                 that visits only some rows; returning true before the last row."
            }
            Check::Column => {
                "In each of the nine columns, look each digit up among those seen so far, and then add \
                 it. The row is the index that moves.\n\
                 Usual slips: reading `board[r][c]` again where `board[c][r]` is meant; a set that is \
                 never filled; returning true before the last column."
            }
            Check::Box => {
                "A cell's box is row / 3 * 3 + column / 3. Each of the nine boxes needs a set that \
                 lasts for all three of its rows.\n\
                 Usual slips: emptying the set, or returning, after one row of a box; visiting only \
                 some boxes; marking the wrong table."
            }
            Check::Mixed => {
                "Any repeat in a unit is a clash, however many other givens there are, and a valid \
                 board need not have a solution.\n\
                 Usual slips: looking for exactly two; trusting a sum or a product; remembering only \
                 the latest cell; trying to solve the board."
            }
            Check::Solved => {
                "A board with no blank must come back as it is. So read every given, from 1 to 9, \
                 pass over it, and stop after r9c9.\n\
                 Usual slips: a table of nine indexed by the digit 9; reading a tenth row; unwrapping \
                 a first blank; writing to or erasing a given."
            }
            Check::OneBlank => {
                "Find the blank, write the one digit that its row, column and box lack, and stop with \
                 that digit still on the board. Success must be passed back up through every call.\n\
                 Usual slips: ignoring what the recursive call returns, so that the answer is erased; \
                 stopping before r9c9; `..` for `..=`; mixing 0 to 8 with 1 to 9; never copying back."
            }
            Check::Forced => {
                "Each blank here has one candidate, so it is enough to go on from each to the next, \
                 and to keep what was written.\n\
                 Usual slips: a wrong step at the end of a row; leaving the row, the column or the \
                 box out of the test; tables that miss the givens; stopping after the first blank."
            }
            Check::TakeBack => {
                "A digit that fits now may lead to a dead end. Then the call must return false, and \
                 its caller must undo that digit, on the board and in every table, and try the next.\n\
                 Usual slips: never going back; undoing another digit, or in only some places; not \
                 putting the blank back where it was in its list; a test that overlooks part of a unit."
            }
            Check::Guess => {
                "Forced cells are not enough. You must guess, try every candidate in turn, and undo \
                 all that a wrong guess led to.\n\
                 Usual slips: waiting for a forced cell that never comes; leaving behind cells that a \
                 guess forced; giving two cells of a unit one digit, from candidates that are out of date."
            }
            Check::Large => {
                "A long search must never give up, and each step must be cheap. Keep tables of the \
                 digits in each unit, or branch on the blank with the fewest candidates.\n\
                 Usual slips: a cap on depth or steps; building a set, or copying the board, at each \
                 step; going on to the next blank after a dead end."
            }
        }
    }
}
