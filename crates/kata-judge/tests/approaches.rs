//! The pastes of the built-in approaches. CI runs this on LeetCode's version of Rust too.

use std::time::Duration;

use kata_judge::{Judge, Problem, Solution, Verdict};
use pretty_assertions::assert_eq;
use rstest::rstest;

fn judge() -> Judge {
    Judge::new().unwrap().time_limit(Duration::from_secs(60))
}

fn approach(id: &str) -> Solution {
    Solution::approaches(Problem::SudokuSolver).into_iter().find(|a| a.id() == id).unwrap()
}

#[rstest]
fn every_paste_is_accepted(
    #[values(Problem::ValidSudoku, Problem::SudokuSolver)] problem: Problem,
) {
    for approach in Solution::approaches(problem) {
        let paste = approach.export().unwrap();
        assert!(paste.len() < 32_000, "{} has {} bytes", approach.id(), paste.len());
        let report = judge().judge(&approach).unwrap();
        assert_eq!(report.verdict(), Verdict::Accepted, "{report}");
    }
}

#[test]
fn the_hard_tier_defeats_row_order() {
    let report = Judge::new().unwrap().hard(true).judge(&approach("37/seen-tables")).unwrap();
    assert_eq!(report.verdict(), Verdict::TimeLimitExceeded);
    let trap = sudoku_fixtures::board("row-order-trap");
    assert_eq!(report.original_board().map(|board| board.to_rows()), Some(trap));
}

#[test]
fn the_hard_tier_accepts_fewest_candidates() {
    let report = judge().hard(true).judge(&approach("37/fewest-candidates")).unwrap();
    assert_eq!(report.verdict(), Verdict::Accepted, "{report}");
}

#[test]
#[ignore = "fetches crates"]
fn leetcodes_crates_work() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.rs");
    let uses = "use itertools::Itertools;
        pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
            assert!(regex::Regex::new(\"^[1-9.]{9}$\").unwrap().is_match(&board[0].iter().join(\"\")));
            assert!(rand::Rng::gen_range(&mut rand::thread_rng(), 0..9) < 9);
            solve(board)
        }";
    let solver = approach("37/propagation").source().replace("solve_sudoku", "solve");
    std::fs::write(&path, solver + uses).unwrap();
    let report = judge().judge(&Solution::from_file(&path).unwrap()).unwrap();
    assert_eq!(report.verdict(), Verdict::Accepted, "{report}");
}
