//! Running a failure again: to see whether it repeats, to shrink it, and to find a panic's line.

use std::mem::discriminant;
use std::slice;
use std::time::Instant;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_board::{Board, Cell};

use super::failure::Failure;
use crate::paste::Built;
use crate::problem::Case;
use crate::run::compiler::Compiler;
use crate::run::driver::protocol::{Fault, Limits};
use crate::run::profile::Profile;
use crate::run::program::Program;

/// A trial that may never end gets one part in this many of the time limit.
pub const BRIEF: u32 = 10;
/// State is only said to leak if the board passes alone, and fails in its place, this many times.
const LEAK_TRIALS: usize = 4;

/// When a failure shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Repeats {
    #[default]
    Always,
    OnlyAfterOthers,
    NotAlways,
}

/// The limits for a trial that may never end.
pub fn brief(limits: Limits) -> Limits {
    let each_board = limits.each_board / BRIEF;
    Limits { all_boards: each_board * 5, ..Limits::each(each_board) }
}

/// Whether the case fails alone, or only after those before it in `cases`.
pub fn repeats(
    program: &Program,
    failure: &Failure,
    cases: &[Case],
    limits: Limits,
) -> Result<Repeats> {
    let last = failure.index;
    let (alone, trials) =
        if failure.fault.is_slowness() { (brief(limits), 1) } else { (limits, LEAK_TRIALS) };
    for trial in 0..trials {
        if program.check(&cases[last..=last], alone)?.fault.is_some() {
            return Ok(if trial == 0 { Repeats::Always } else { Repeats::NotAlways });
        }
        let again = program.check(&cases[..=last], limits)?;
        if last == 0 || again.fault.is_none() || again.index != last {
            return Ok(Repeats::NotAlways);
        }
    }
    Ok(Repeats::OnlyAfterOthers)
}

/// Makes the board as simple as it can be while it fails in the same way.
///
/// Cells become as they are in the simplest board: many at a time, then fewer, then one by one. A
/// time-out is left as it is, since each trial of it would cost the whole limit.
pub fn shrink(program: &Program, mut best: Failure, limits: Limits) -> Result<Failure> {
    if best.fault.is_slowness() {
        return Ok(best);
    }
    let start = Instant::now();
    let simplest = (best.problem.spec().simplest)(&best.board);
    let mut at_a_time = 32;
    loop {
        let before = best.board;
        let cells: Vec<Cell> = Cell::all().filter(|&cell| before[cell] != simplest[cell]).collect();
        for cells in cells.chunks(at_a_time) {
            if start.elapsed() > limits.each_board {
                return Ok(best);
            }
            let mut board = best.board;
            cells.iter().for_each(|&cell| board[cell] = simplest[cell]);
            if let Some(simpler) = fails_alike(program, &best, board, brief(limits))? {
                best = simpler;
            }
        }
        if at_a_time == 1 && best.board == before {
            return Ok(best);
        }
        at_a_time = at_a_time.div_ceil(2);
    }
}

/// The failure on another board, if that fails in the same way.
fn fails_alike(
    program: &Program,
    old: &Failure,
    board: Board,
    limits: Limits,
) -> Result<Option<Failure>> {
    let run = program.check(&[old.problem.fair_case(board)], limits)?;
    let Some(fault) = run.fault else { return Ok(None) };
    let new = Failure { board, fault, printed: run.printed, name: old.name.clone(), ..*old };
    let way = |failure: &Failure| {
        let sort = failure.mistake().map(|mistake| mistake.sort);
        (discriminant(&failure.fault), failure.fault.line(), sort)
    };
    Ok((way(old) == way(&new)).then_some(new))
}

/// Gives a panic the solution's line. One raised inside `std` needs a build with line tables.
pub fn locate_panic(
    compiler: &Compiler,
    Built { paste, .. }: &Built,
    failure: &mut Failure,
    limits: Limits,
) -> Result<()> {
    let case = failure.case();
    let Fault::Panic { line, message } = &mut failure.fault else { return Ok(()) };
    if line.is_none()
        && let Ok(program) = paste.build(compiler, &paste.text, Profile::Debugger(case.board))?
        && let Some(Fault::Panic { line: found, message: again }) =
            program.check(slice::from_ref(&case), limits)?.fault
        && again == *message
    {
        *line = found;
    }
    *line = line.filter(|&line| line <= paste.own_lines);
    Ok(())
}
