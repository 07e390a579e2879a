//! The pastes of the built-in approaches. CI runs this on LeetCode's version of Rust too.

use std::time::Duration;

use kata::explain::experiments::Probed;
use kata::judge::{Judge, Judgement, Verdict};
use kata::paste::Solution;
use kata::problem::{Approach, Problem};
use kata::run::driver::protocol::Limits;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::patient;

fn solver(name: &str) -> Solution {
    Approach::named(Problem::SudokuSolver, name).unwrap().into()
}

#[rstest]
fn every_paste_is_accepted(
    #[values(Problem::ValidSudoku, Problem::SudokuSolver)] problem: Problem,
) {
    for approach in Approach::all(problem) {
        let (judge, solution) = (patient(), Solution::from(approach));
        assert_eq!(judge.judge(&solution, &[]).unwrap().verdict(), Verdict::Accepted, "{approach}");
        let paste = judge.built(&solution, problem).unwrap().paste.for_leetcode();
        assert!(paste.len() < 32_000, "{approach} has {} bytes", paste.len());
    }
}

#[test]
fn row_order_search_finishes_the_default_cases_in_few_placements() {
    let (judge, solution) = (patient(), solver("seen-tables"));
    let paste = solution.compile(&judge.compiler).unwrap().unwrap().paste;
    let limits = Limits::each(Duration::from_secs(60));
    let run = Probed::new(&judge.compiler, &paste).watch(&Problem::SudokuSolver.cases(), limits);
    let run = run.unwrap().unwrap();
    let others = run.record.placements - 1_640_761;
    assert!(run.fault.is_none() && (100_000..1_000_000).contains(&others), "{others}");
}

#[test]
#[ignore = "it waits for the time limit"]
fn the_hard_tier_defeats_row_order() {
    let judge = Judge { hard: true, ..Judge::new().unwrap() };
    let judgement = judge.judge(&solver("seen-tables"), &[]).unwrap();
    assert_eq!(judgement.verdict(), Verdict::TimeLimitExceeded);
    let Judgement::Failed(failure) = judgement else { unreachable!() };
    assert_eq!(failure.original.to_rows(), sudoku_fixtures::board("row-order-trap"));
}

#[test]
fn the_hard_tier_accepts_fewest_candidates() {
    let judgement = Judge { hard: true, ..patient() }.judge(&solver("fewest-candidates"), &[]);
    assert_eq!(judgement.unwrap().verdict(), Verdict::Accepted);
}

#[test]
#[ignore = "fetches crates"]
fn leetcodes_crates_work() {
    let uses = "use itertools::Itertools;
        pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
            assert!(regex::Regex::new(\"^[1-9.]{9}$\").unwrap().is_match(&board[0].iter().join(\"\")));
            assert!(rand::Rng::gen_range(&mut rand::thread_rng(), 0..9) < 9);
            solve(board)
        }";
    let solver = solver("propagation");
    let solution = solver.with_source(solver.source.replace("solve_sudoku", "solve") + uses);
    assert_eq!(patient().judge(&solution, &[]).unwrap().verdict(), Verdict::Accepted);
}
