//! Looks for wrong solutions that the cases accept, among small edits of right ones.
//!
//! `cargo run -p kata --example mutants -- SEED EDITS FILE...`
//!
//! It draws so many of the repair's edits for each file. A mutant that passes the cases is run on
//! many random boards. If it fails one, and the judge accepts it, a kind of case is missing.

use std::collections::BTreeMap;
use std::env;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use kata::explain::repair::counters::Counters;
use kata::explain::repair::switches::{Arm, Switched};
use kata::explain::repair::{Edit, catalogue};
use kata::judge::{Judge, Judgement, Verdict};
use kata::paste::{Built, Paste, Solution};
use kata::problem::generate::{Generator, blank_out};
use kata::problem::{Case, Problem};
use kata::run::compiler::Refusal;
use kata::run::driver::protocol::{Ending, Limits, Trial};
use kata::run::profile::Profile;
use kata::run::program::Program;
use sudoku_board::{Cell, placements_in_row_order};

/// Switches slow a solver down, so it gets only the boards that need at most so many placements.
const MOST_PLACEMENTS: u64 = 1_000;

struct Mutant {
    edit: Edit,
    trial: Trial,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    FailsACase,
    RunsOutOfStepsOnACase,
    PassesEveryBoard,
    IsWrongAndAccepted,
}

fn main() -> Result<()> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let [seed, most, files @ ..] = &arguments[..] else { bail!("give SEED EDITS FILE...") };
    let (judge, seed) = (Judge::new()?, seed.parse()?);
    let boards = Problem::ALL.map(|problem| easy(&random_cases(problem, seed)));
    let mut totals = BTreeMap::<Fate, usize>::new();
    for file in files {
        let solution = Solution::from_file(Path::new(file))?;
        let Ok(Built { paste, .. }) = solution.compile(&judge.compiler)? else {
            bail!("{file} does not compile");
        };
        let mut edits = catalogue::edits(&judge.compiler, &paste)?;
        Generator::new(seed).reorder(&mut edits);
        edits.truncate(most.parse()?);
        let fates = fates(&judge, &solution, &paste, &edits, &boards[paste.problem as usize])?;
        println!("{file}: {} mutants", fates.len());
        fates.into_iter().for_each(|fate| *totals.entry(fate).or_default() += 1);
    }
    println!("{totals:#?}");
    Ok(())
}

fn fates(
    judge: &Judge,
    right: &Solution,
    paste: &Paste,
    edits: &[Edit],
    boards: &[Case],
) -> Result<Vec<Fate>> {
    let (program, mutants) = build(judge, paste, edits)?;
    let (mut fates, mut passed) = (Vec::new(), Vec::new());
    for (mutant, ending) in run(&program, mutants, &easy(paste.problem.cases()))? {
        match ending {
            Ending::Passed => passed.push(mutant),
            Ending::Failed => fates.push(Fate::FailsACase),
            Ending::Stopped | Ending::TimedOut => fates.push(Fate::RunsOutOfStepsOnACase),
        }
    }
    for (Mutant { edit, .. }, ending) in run(&program, passed, boards)? {
        let mutant = right.with_source(edit.apply(&paste.text));
        // The real judge has the last word on a mutant that seems to fail only a random board.
        fates.push(if ending == Ending::Passed {
            Fate::PassesEveryBoard
        } else if judge.judge(&mutant, &[])?.verdict() != Verdict::Accepted {
            Fate::FailsACase
        } else if let Judgement::Failed(_, failure) =
            judge.judge_on(&mutant, |_| Ok(boards.to_vec()))?
        {
            let diff = similar::TextDiff::from_lines(&paste.text, &mutant.source);
            println!("This is accepted, and fails on {}\n{}", failure.board, diff.unified_diff());
            Fate::IsWrongAndAccepted
        } else {
            Fate::PassesEveryBoard
        });
    }
    Ok(fates)
}

/// One optimised program with a switch for each edit that compiles.
fn build(judge: &Judge, paste: &Paste, edits: &[Edit]) -> Result<(Program, Vec<Mutant>)> {
    let with_arms = |edit| Some((edit, Arm::all(edit, &paste.text)?));
    let mut edits = Vec::from_iter(edits.iter().filter_map(with_arms));
    loop {
        let arms = edits.iter().flat_map(|(_, arms)| arms);
        let switched = Switched::new(&paste.text, &Counters::of(&paste.text), arms);
        let blamed: Vec<Arm> =
            match paste.build(&judge.compiler, &switched.text, Profile::LeetCode)? {
                Ok(program) => {
                    let mutants = edits.iter().map(|(edit, arms)| Mutant {
                        edit: Edit::clone(edit),
                        trial: switched.trial(arms),
                    });
                    return Ok((program, mutants.collect()));
                }
                Err(Refusal::Errors(errors)) if !edits.is_empty() => {
                    switched.blamed(&errors).into_iter().cloned().collect()
                }
                Err(_) => bail!("{} does not compile with switches", paste.name),
            };
        edits.retain(|(_, arms)| !arms.iter().any(|arm| blamed.contains(arm)));
        if blamed.is_empty() {
            edits.truncate(edits.len() / 2);
        }
    }
}

fn run(program: &Program, mutants: Vec<Mutant>, cases: &[Case]) -> Result<Vec<(Mutant, Ending)>> {
    let trials = Vec::from_iter(mutants.iter().map(|mutant| mutant.trial.clone()));
    let (mut outcomes, limits) = (Vec::new(), Limits::each(Duration::from_secs(10)));
    while outcomes.len() < trials.len() {
        outcomes.extend(program.try_edits(&trials[outcomes.len()..], cases, limits)?);
    }
    Ok(mutants.into_iter().zip(outcomes.iter().map(|outcome| outcome.ending)).collect())
}

/// The cases that need few placements, with the easiest first.
fn easy(cases: &[Case]) -> Vec<Case> {
    let placements = |case: &Case| match Problem::of(case) {
        Problem::ValidSudoku => Some(0),
        Problem::SudokuSolver => placements_in_row_order(&case.board, MOST_PLACEMENTS),
    };
    let mut cases = Vec::from_iter(cases.iter().filter(|case| placements(case).is_some()).cloned());
    cases.sort_by_cached_key(placements);
    cases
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
