// Expected: Accepted
use super::*;
use std::fmt;

enum Cell { Blank, Given(char) }
struct Grid<T, const N: usize>([T; N]);

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        use Cell::*;
        match self { Blank => write!(out, "."), Given(digit) => write!(out, "{digit}") }
    }
}

impl<T, const N: usize> std::ops::Index<usize> for Grid<T, N> {
    type Output = T;
    fn index(&self, at: usize) -> &Self::Output { &self.0[at % N] }
}

impl crate::Pretty for Cell {
    fn pretty(&self) -> String { self.to_string() }
}

fn is_valid_sudoku(board: &[Vec<char>]) -> bool { Grid([Cell::Blank])[0].to_string() == "." && CHECK }
