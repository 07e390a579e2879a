//! Problem 36.

use sudoku_board::{Board, Cell};

use super::case::Answer;
use super::cases_36::cases;
use super::check::Check;
use super::spec::{Mistake, Sort, Spec};
use super::status::Status;

pub(super) const SPEC: Spec = Spec {
    name: "valid-sudoku",
    title: "Valid Sudoku",
    function: "is_valid_sudoku",
    signature: "pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool",
    task: "\
Return true unless a row, a column or a 3 by 3 box holds the same digit twice. A cell is '1' to '9',
or '.' for a blank. The board need not have a solution. For example, a board whose first rows are

    .4.......
    ..4......

gets false, because both 4s are in the first box.",
    hints: &[
        "Only the givens matter. Do not solve the board: it may have no solution.",
        "A cell lies in a row, a column and a box. What must you remember of each?",
        "Keep a set of digits seen for each of the 27. One pass can fill them all.",
        "Number the boxes 0 to 8: a cell's box is row / 3 * 3 + column / 3.",
        "Skip '.'. A digit in one of its three sets is a clash; else add it to all.",
    ],
    answer: |board| Ok(Answer::Valid(board.clashes().is_empty())),
    checks: Check::OF_VALID_SUDOKU,
    cases,
    check_for: |board| match board.check_solution(&board.to_rows()) {
        Ok(_) => Check::Full,
        Err(_) => Check::Mixed,
    },
    hard_cases: Vec::new,
    simplest: |_| Board::EMPTY,
    explain,
};

fn explain(board: &Board, _: &Answer) -> Mistake {
    if let Some(clash) = board.clashes().first() {
        let reason = format!("It returned true, but {clash}.");
        return Mistake { sort: Sort::MissedClash, reason, cells: clash.cells.to_vec() };
    }
    let givens: Vec<Cell> = board.givens().collect();
    let stuck = board.blanks().find(|&cell| board.candidates(cell).next().is_none());
    const UNSOLVABLE: &str = "but valid does not mean solvable.";
    let (detail, cells) = match (&givens[..], stuck) {
        ([], _) => ("Blanks never clash.".into(), vec![]),
        (&[cell], _) => {
            (format!("{cell} is the only given, and cannot clash with itself."), givens)
        }
        (&[a, b], _) if board[a] == board[b] => {
            (format!("{a} and {b} are equal, but share no row, column or box."), givens)
        }
        (&[a, b], _) => (format!("{a} and {b} hold different digits."), givens),
        (_, Some(cell)) => (format!("{cell} has no candidate, {UNSOLVABLE}"), vec![cell]),
        _ if Status::of(board) == Status::Unsolvable => {
            (format!("The board has no solution, {UNSOLVABLE}"), vec![])
        }
        _ => ("The board is valid.".into(), vec![]),
    };
    let reason =
        format!("It returned false, but no row, column or box holds a digit twice.\n{detail}");
    Mistake { sort: Sort::FalseAlarm, reason, cells }
}
