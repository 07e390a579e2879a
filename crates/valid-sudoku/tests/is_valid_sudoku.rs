//! The tests of `is_valid_sudoku` in `src/lib.rs`, from the easiest up. Mend the first that fails.
//! Their boards are made in `fixtures/src/checks/valid_sudoku.rs`.

use pretty_assertions::StrComparison;
use rstest::rstest;
use sudoku_fixtures::checks::Check;
use sudoku_fixtures::checks::valid_sudoku::{BOX, COLUMN, FEW_GIVENS, FULL, MIXED, ROW};
use sudoku_fixtures::testing::{Function, Report, Tester};

static TESTER: Tester = Tester::new(
    "crates/valid-sudoku/src/lib.rs",
    Function::IsValidSudoku(valid_sudoku::is_valid_sudoku),
    |answer, right| StrComparison::new(answer, right).to_string(),
);

#[rstest]
#[case::accepts_a_board_with_few_givens(FEW_GIVENS)]
#[case::accepts_a_full_board(FULL)]
#[case::finds_a_clash_in_a_row(ROW)]
#[case::finds_a_clash_in_a_column(COLUMN)]
#[case::finds_a_clash_in_a_box(BOX)]
#[case::answers_boards_of_every_kind(MIXED)]
fn is_valid_sudoku(#[case] check: Check) -> Result<(), Report> {
    TESTER.run(check)
}
