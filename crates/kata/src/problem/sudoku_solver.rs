//! Problem 37.

use sudoku_board::{Board, Cell, Flaw, Malformed};
use sudoku_fixtures::checks::sudoku_solver::check_for;

use super::case::Answer;
use super::cases_37::{cases, hard_cases};
use super::check::Check;
use super::generate::solved;
use super::spec::{Mistake, Sort, Spec};
use super::status::Status;

pub(super) const SPEC: Spec = Spec {
    name: "sudoku-solver",
    title: "Sudoku Solver",
    function: "solve_sudoku",
    signature: "pub fn solve_sudoku(board: &mut Vec<Vec<char>>)",
    task: "\
Fill the blanks, in place, so that every row, column and 3 by 3 box holds each of '1' to '9' once.
A blank is '.', and the board has exactly one solution. For example:

    53..7....      534678912
    6..195...      672195348
    .98....6.      198342567
    8...6...3      859761423
    4..8.3..1  ->  426853791
    7...2...6      713924856
    .6....28.      961537284
    ...419..5      287419635
    ....8..79      345286179",
    hints: &[
        "Forced cells are not enough. You must guess, and be able to undo a guess.",
        "Write a recursive helper that returns whether it could fill the board.",
        "In the next blank, try each digit that its row, column and box lack; recurse.",
        "Return true as soon as a call does. Else undo the digit, wherever it is kept.",
        "For speed, use bitmasks, and branch on the blank with the fewest candidates.",
    ],
    answer: |board| match Status::of(board) {
        Status::Unique => Ok(Answer::Rows(solved(board).to_rows())),
        status => Err(status),
    },
    checks: Check::OF_SUDOKU_SOLVER,
    cases,
    check_for: |board| Check::named(check_for(&board.to_rows()).name).expect("it is one of six"),
    hard_cases,
    simplest: solved,
    explain,
};

fn explain(board: &Board, answer: &Answer) -> Mistake {
    let Answer::Rows(rows) = answer else { unreachable!("a solver answers with a board") };
    let flaw = board.check_solution(rows).expect_err("only the one solution obeys the rules");
    let (sort, mut cells) = match &flaw {
        &Flaw::Malformed(Malformed::Symbol { cell, .. }) => (Sort::Malformed, vec![cell]),
        &Flaw::ChangedGiven { cell, .. } => (Sort::ChangedGiven, vec![cell]),
        Flaw::Clash(clash) => (Sort::Clash, clash.cells.to_vec()),
        Flaw::Blanks(cells) => (Sort::Blanks, cells.clone()),
        _ => (Sort::Malformed, vec![]),
    };
    let mut reason = format!("In your output, {flaw}.");
    let solution = solved(board).to_rows();
    let at = |rows: &[Vec<char>], cell: Cell| rows[cell.row][cell.column];
    if let (Sort::Blanks | Sort::Malformed, Some(&first)) = (sort, cells.first()) {
        // A wrong digit can leave another cell with none that fits.
        let is_wrong = |&cell: &Cell| ![at(&solution, cell), '.'].contains(&at(rows, cell));
        let cell = Cell::all().find(is_wrong).unwrap_or(first);
        reason += &format!(" The digit for {cell} is {}", at(&solution, cell));
        if cell != first {
            reason += &format!(", not {}", at(rows, cell));
            cells.push(cell);
        }
        reason += ".";
    }
    Mistake { sort, reason, cells }
}
