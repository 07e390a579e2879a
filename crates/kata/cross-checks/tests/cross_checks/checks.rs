//! Each check of the fixture crate holds the boards that its name promises.

use std::collections::HashSet;

use pretty_assertions::assert_eq;
use rstest::rstest;
use sudoku_board::{Board, Unit};
use sudoku_fixtures::checks::sudoku_solver::{FORCED, ONE_BLANK, check_for};
use sudoku_fixtures::checks::valid_sudoku::{BOX, COLUMN, FEW_GIVENS, FULL, ROW};
use sudoku_fixtures::checks::{Check, SUDOKU_SOLVER, VALID_SUDOKU};
use sudoku_fixtures::only_solution;
use sudoku_solver::count_solutions;

fn boards(check: Check) -> HashSet<Board> {
    let examples = (check.boards)();
    assert!(!examples.is_empty(), "{} has no boards", check.name);
    examples.iter().map(|example| Board::from_rows(&example.board).unwrap()).collect()
}

#[rstest]
#[case::problem_36(VALID_SUDOKU, |_: &_| true)]
#[case::problem_37(SUDOKU_SOLVER, |board: &_| count_solutions(board, 2) == 1)]
fn each_fixture_that_suits_the_problem_is_in_one_check(
    #[case] checks: [Check; 6],
    #[case] suits: fn(&Vec<Vec<char>>) -> bool,
) {
    let examples = checks.iter().flat_map(|check| (check.boards)());
    let mut found: Vec<&str> = examples.filter_map(|example| example.name).collect();
    let suitable =
        sudoku_fixtures::all().filter(|fixture| !fixture.is_slow && suits(&fixture.board));
    let mut expected: Vec<&str> = suitable.map(|fixture| fixture.name).collect();
    found.sort();
    expected.sort();
    assert_eq!(found, expected);
}

#[rstest]
#[case::few_givens(FEW_GIVENS, 0..=2)]
#[case::full(FULL, 81..=81)]
fn valid_boards_have_no_clash(
    #[case] check: Check,
    #[case] givens: std::ops::RangeInclusive<usize>,
) {
    for board in boards(check) {
        assert!(board.clashes().is_empty() && givens.contains(&board.givens().count()), "{board}");
    }
}

/// Of the 36 pairs in a unit, 9 of a row or a column share a box, and 18 of a box share a line.
#[rstest]
#[case::row(ROW, Unit::Row, 27)]
#[case::column(COLUMN, Unit::Column, 27)]
#[case::in_a_box(BOX, Unit::Box, 18)]
fn every_pair_that_shares_only_one_unit_clashes_with_every_digit(
    #[case] check: Check,
    #[case] kind: fn(usize) -> Unit,
    #[case] pairs_in_a_unit: usize,
) {
    let boards = boards(check);
    assert_eq!(boards.len(), 9 * pairs_in_a_unit * 9);
    for board in boards {
        let [first, second] = Vec::from_iter(board.givens())[..] else { panic!("{board}") };
        let mut shared = first.units().to_vec();
        shared.retain(|unit| second.units().contains(unit));
        assert_eq!(board[first], board[second]);
        assert!((0..9).any(|index| shared == [kind(index)]), "{board}");
    }
}

#[test]
fn every_board_for_a_solver_has_one_solution_and_is_in_its_own_check() {
    for check in SUDOKU_SOLVER {
        for board in boards(check) {
            let mut rows = board.to_rows();
            assert_eq!((count_solutions(&rows, 2), check_for(&rows).name), (1, check.name));
            let solution = only_solution(&rows);
            sudoku_solver::try_solve_sudoku(&mut rows).unwrap();
            assert_eq!(solution, Some(rows));
        }
    }
}

#[test]
fn each_digit_is_the_answer_to_one_blank_in_each_cell() {
    let answer = |board: &Board| {
        let blank = board.blanks().next().unwrap();
        (blank, board.candidates(blank).next().unwrap())
    };
    assert_eq!(boards(ONE_BLANK).iter().map(answer).collect::<HashSet<_>>().len(), 729);
}

#[test]
fn every_cell_is_one_of_several_forced_blanks() {
    let mut blanks = HashSet::new();
    for board in boards(FORCED) {
        assert!(board.blanks().all(|blank| board.candidates(blank).count() == 1), "{board}");
        blanks.extend(board.blanks());
    }
    assert_eq!(blanks.len(), 81);
}
