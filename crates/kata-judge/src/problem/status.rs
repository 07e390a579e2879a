//! What kind of board this is.

use sudoku_board::Board;

use crate::base::names::Status;

impl Status {
    /// Decides the board.
    pub fn of(board: &Board) -> Status {
        match sudoku_solver::count_solutions(&board.to_rows(), 2) {
            0 => {
                board.clashes().first().map_or(Status::Unsolvable, |&clash| Status::Invalid(clash))
            }
            1 => Status::Unique,
            _ => Status::Multiple,
        }
    }
}
