//! Looks into a failure: does the board fail alone, and how simple can it get and still fail?

use std::mem::discriminant;
use std::slice;
use std::time::Instant;

use sudoku_board::Cell;

use crate::base::error::Error;
use crate::exec::run::{Failed, Fault, Limits};
use crate::judge::Program;
use crate::judge::report::{Failure, Repeats};
use crate::problem::Case;

pub(crate) fn investigate(
    program: &Program,
    cases: &[Case],
    failed: Failed,
    limits: Limits,
) -> Result<Failure, Error> {
    let original = Failure::new(cases, failed);
    if matches!(original.fault, Fault::TotalTime(_)) {
        return Ok(original);
    }
    let timed_out = original.fault.is_slowness();
    // After a time-out every failing trial runs to its limit, so the trials must be brief.
    let limit = limits.each_board;
    let (each_trial, all_trials) =
        if timed_out { (limit / 50, limit / 4) } else { (limit / 4, limit) };
    let trial = Limits { each_board: each_trial, ..limits };

    if program.run(slice::from_ref(&original.case), trial)?.is_ok() {
        let again = program.run(&cases[..original.number], limits)?.err();
        let leaks =
            original.number > 1 && again.is_some_and(|again| again.index + 1 == original.number);
        let repeats = if leaks { Repeats::OnlyAfterOthers } else { Repeats::NotAlways };
        return Ok(Failure { repeats, ..original });
    }

    let shrunk = shrink(program, original.clone(), trial, Instant::now() + all_trials)?;
    if !timed_out || shrunk.case.board == original.case.board {
        return Ok(shrunk);
    }
    // The trials were brief, and a board that is merely slow must not be shown as a time-out.
    let confirmed = retry(program, &original, shrunk.case, limits)?;
    Ok(confirmed
        .filter(|again| again.fault.verdict() == original.fault.verdict())
        .unwrap_or(original))
}

/// Makes cells as they are in the simplest board: many at a time, then fewer, then one by one.
fn shrink(
    program: &Program,
    mut best: Failure,
    limits: Limits,
    deadline: Instant,
) -> Result<Failure, Error> {
    let simplest = (program.problem.spec().simplest)(&best.case.board);
    let mut at_a_time = 32;
    loop {
        let before = best.case.board;
        let cells: Vec<Cell> = Cell::all().filter(|&cell| before[cell] != simplest[cell]).collect();
        for cells in cells.chunks(at_a_time) {
            if Instant::now() > deadline {
                return Ok(best);
            }
            let mut board = best.case.board;
            cells.iter().for_each(|&cell| board[cell] = simplest[cell]);
            let case = program.problem.case(best.case.name, board).expect("a simpler case is fair");
            best = retry(program, &best, case, limits)?.unwrap_or(best);
        }
        if at_a_time == 1 && best.case.board == before {
            return Ok(best);
        }
        at_a_time = at_a_time.div_ceil(2);
    }
}

/// The failure on another case, if that fails in the same way.
fn retry(
    program: &Program,
    old: &Failure,
    case: Case,
    limits: Limits,
) -> Result<Option<Failure>, Error> {
    let Err(Failed { fault, printed, .. }) = program.run(slice::from_ref(&case), limits)? else {
        return Ok(None);
    };
    let explain = program.problem.spec().explain;
    let same = match (&old.fault, &fault) {
        (Fault::Wrong(a), Fault::Wrong(b)) => {
            explain(&old.case.board, a).sort == explain(&case.board, b).sort
        }
        (Fault::Panic { line: a, .. }, Fault::Panic { line: b, .. }) => a == b,
        // In a brief trial a flood may not have grown large yet.
        (a, b) if a.is_slowness() => b.is_slowness(),
        (a, b) => discriminant(a) == discriminant(b),
    };
    Ok(same.then(|| Failure { case, fault, printed, ..old.clone() }))
}
