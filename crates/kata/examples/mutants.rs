//! Looks for wrong solutions that the cases accept, among small edits of right ones.
//!
//! `cargo run -p kata --example mutants -- SEED EDITS FILE...`
//!
//! It draws so many of the repair's edits for each file. A mutant that passes the cases is run on
//! many random boards. If it fails one, and the judge accepts it, a kind of case is missing. Those
//! boards are easy, so a mistake that shows only in a long search goes unseen.

use std::env;
use std::path::Path;

use anyhow::{Context, Result, bail};
use kata::explain::repair::batch::Batch;
use kata::explain::repair::boards::sample;
use kata::explain::repair::brackets;
use kata::explain::repair::catalogue::Catalogue;
use kata::judge::{Judge, Judgement, Verdict};
use kata::paste::{Built, Solution};
use kata::problem::generate::{Generator, blank_out};
use kata::problem::{Case, Problem};
use kata::run::profile::Profile;
use sudoku_board::Cell;

/// Switches slow a solver down, so it gets only the boards that need at most so many placements.
const MOST_PLACEMENTS: u64 = 1_000;

#[derive(Debug, Default)]
struct Totals {
    mutants: usize,
    ran_out_of_steps_on_a_case: usize,
    passed_the_cases: usize,
    wrong_and_accepted: usize,
}

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [seed, most, files @ ..] = &arguments[..] else { bail!("give SEED EDITS FILE...") };
    let (judge, seed, mut totals) = (Judge::new()?, seed.parse()?, Totals::default());
    let easy = |cases: Vec<Case>| sample(&cases, usize::MAX, MOST_PLACEMENTS);
    let cases = Problem::ALL.map(|problem| easy(problem.cases()));
    let random = Problem::ALL.map(|problem| easy(random_cases(problem, seed)));
    for file in files {
        let right = Solution::from_file(Path::new(file))?;
        let Built { paste, .. } = right.compile(&judge.compiler)?.ok().context(file.clone())?;
        let (cases, random) = (&cases[paste.problem as usize], &random[paste.problem as usize]);
        let Catalogue { mut edits, counters } = Catalogue::of(&judge.compiler, &paste)?;
        Generator::new(seed).reorder(&mut edits);
        edits.truncate(most.parse()?);
        for batch in Batch::all(&edits, &paste.text) {
            let built = batch.build(&judge.compiler, &paste, &counters, Profile::LeetCode)?;
            let mut mutants = built.with_context(|| format!("{file} does not take switches"))?;
            totals.mutants += mutants.edits.len();
            mutants.screen(
                cases,
                |outcome| outcome.passed,
                |outcome| {
                    totals.ran_out_of_steps_on_a_case += usize::from(outcome.ran_out);
                    true
                },
            )?;
            totals.passed_the_cases += mutants.edits.len();
            mutants.screen(random, |outcome| !outcome.passed, |_| true)?;
            // The real judge has the last word on a mutant that seems to fail only a random board.
            for trial in mutants.edits {
                let mutant = right.with_source(brackets::all_kept(&trial.edit.apply(&paste.text)));
                if judge.judge(&mutant, &[])?.verdict() == Verdict::Accepted
                    && let Judgement::Failed(failure) =
                        judge.judge_on(&mutant, |_| Ok(random.clone()))?
                {
                    let diff = similar::TextDiff::from_lines(&paste.text, &mutant.source);
                    println!("{file} is accepted so, and fails on {}", failure.board);
                    println!("{}", diff.unified_diff());
                    totals.wrong_and_accepted += 1;
                }
            }
        }
    }
    println!("{totals:#?}");
    Ok(())
}

/// These are made in other ways than the cases are, so that they have other gaps.
fn random_cases(problem: Problem, seed: u64) -> Vec<Case> {
    let (mut random, mut boards) = (Generator::new(seed), Vec::new());
    for round in 0..4_000 {
        let full = random.full();
        match problem {
            // A walk writes one digit at a time, and goes on from a board with few enough clashes.
            Problem::ValidSudoku => {
                let (mut board, clashes) =
                    (random.thin(&full, round % 82), random.pick(&[0, 0, 1, 2]));
                for _ in 0..25 {
                    let next = random.scribble(board);
                    boards.push(next);
                    board = if next.clashes().len() <= clashes { next } else { board };
                }
            }
            // As many blanks as can be, in the rows, columns, boxes or digits of a few cells.
            Problem::SudokuSolver => {
                let mut cells = random.cells();
                let few = cells[..3 + round % 3].to_vec();
                let are_alike = |a: Cell, b: Cell| match round % 4 {
                    3 => full[a] == full[b],
                    kind => a.units()[kind] == b.units()[kind],
                };
                cells.retain(|&cell| few.iter().any(|&other| are_alike(cell, other)));
                boards.push(blank_out(full, cells, 81));
            }
        }
    }
    boards.into_iter().map(|board| problem.fair_case(board)).collect()
}
