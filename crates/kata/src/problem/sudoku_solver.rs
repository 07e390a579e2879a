//! Problem 37.

use sudoku_board::{Board, Flaw, Malformed};

use super::case::Answer;
use super::cases_37::{cases, hard_cases};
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
    for_driver: "Solver(|board| { Solution::solve_sudoku(board); })",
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
    cases,
    hard_cases,
    simplest: solved,
    explain,
};

fn explain(board: &Board, answer: &Answer) -> Mistake {
    let Answer::Rows(rows) = answer else { unreachable!("a solver answers with a board") };
    let flaw = board.check_solution(rows).expect_err("only the one solution obeys the rules");
    let (sort, cells) = match &flaw {
        &Flaw::Malformed(Malformed::Symbol { cell, .. }) => (Sort::Malformed, vec![cell]),
        &Flaw::ChangedGiven { cell, .. } => (Sort::ChangedGiven, vec![cell]),
        Flaw::Clash(clash) => (Sort::Clash, clash.cells.to_vec()),
        Flaw::Blanks(cells) => (Sort::Blanks, cells.clone()),
        _ => (Sort::Malformed, vec![]),
    };
    let solution = solved(board);
    let belongs = match flaw {
        Flaw::Blanks(_) | Flaw::Malformed(_) => cells
            .first()
            .and_then(|&cell| Some(format!(" The digit for {cell} is {}.", solution[cell]?))),
        _ => None,
    };
    let unchanged = if *rows == board.to_rows() { " The board came back unchanged." } else { "" };
    Mistake {
        sort,
        reason: format!("In your output, {flaw}.{unchanged}{}", belongs.unwrap_or_default()),
        cells,
    }
}
