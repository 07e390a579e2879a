//! The rules, written for plainness. Every approach and attempt is checked against them.

use std::fmt;

use crate::{Board, Cell, Digit, Malformed, Unit};

/// Two cells of one unit that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// The digit in both.
    pub digit: Digit,
    /// A unit that they share.
    pub unit: Unit,
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Clash { cells: [first, second], digit, unit } = self;
        write!(f, "{first} and {second} are both {digit}, in {unit}")
    }
}

/// Why an answer is not a solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// It is not a board at all.
    #[error(transparent)]
    Malformed(#[from] Malformed),
    /// It does not keep a given.
    #[error("{cell} was given as {given}, and was changed")]
    ChangedGiven {
        /// The first such cell.
        cell: Cell,
        /// The digit that belongs there.
        given: Digit,
    },
    /// It breaks the rules.
    #[error("{0}")]
    Clash(Clash),
    /// It leaves these cells blank.
    #[error("{} {} left", .0.len(), if .0.len() == 1 { "blank is" } else { "blanks are" })]
    Blanks(Vec<Cell>),
}

impl Board {
    /// Every pair of givens that clash. A board is valid when there is none.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut clashes = Vec::new();
        let givens: Vec<Cell> = self.givens().collect();
        for (index, &second) in givens.iter().enumerate() {
            for &first in givens[..index].iter().filter(|&&first| self[first] == self[second]) {
                if let (Some(digit), Some(unit)) = (self[first], first.shared_unit(second)) {
                    clashes.push(Clash { cells: [first, second], digit, unit });
                }
            }
        }
        clashes
    }

    /// The digits that no other cell in this cell's row, column or box holds.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = Digit> {
        let is_peer = move |other: &Cell| *other != cell && other.shared_unit(cell).is_some();
        let taken: Vec<Digit> = self.givens().filter(is_peer).filter_map(|c| self[c]).collect();
        Digit::all().filter(move |digit| !taken.contains(digit))
    }

    /// Checks that `answer` is a full board that keeps these givens and has no clash.
    pub fn check_solution(&self, answer: &[Vec<char>]) -> Result<Board, Flaw> {
        let answer = Board::from_rows(answer)?;
        for cell in Cell::all() {
            if let Some(given) = self[cell].filter(|&given| answer[cell] != Some(given)) {
                return Err(Flaw::ChangedGiven { cell, given });
            }
        }
        if let Some(&clash) = answer.clashes().first() {
            return Err(Flaw::Clash(clash));
        }
        let blanks: Vec<Cell> = answer.blanks().collect();
        if blanks.is_empty() { Ok(answer) } else { Err(Flaw::Blanks(blanks)) }
    }
}
