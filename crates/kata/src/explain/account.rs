//! What a solution did on the board that it fails, when that is short enough to list.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sudoku_board::Board;

use super::experiments::Experiments;
use crate::judge::Failure;
use crate::problem::Problem;
use crate::run::driver::protocol::{Fault, Return, Write};

/// This leaves room for a solver that writes and erases each digit in turn.
const MOST_DEEDS: usize = 20;
/// A longer list would only bury the line of the panic.
const MOST_DEEDS_BEFORE_A_PANIC: usize = 6;
/// One line may write and erase each digit in one cell, and that still counts as one deed.
const MOST_VALUES: usize = 18;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Account {
    /// Every write that changed the board, and the returns that tell where it went.
    pub deeds: Vec<Deed>,
    /// Whether it assigned to the board at all, even what a cell already held.
    pub has_assigned: bool,
    /// Whether its returns were few enough to be recorded.
    pub knows_returns: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    /// The cell is an index, and the values were written one after another.
    Wrote {
        line: usize,
        cell: usize,
        values: Vec<char>,
    },
    Returned {
        line: usize,
        value: Option<bool>,
    },
}

impl Account {
    /// `None` unless the probed build fails alike, and all of its few writes were seen.
    pub fn of(experiments: &Experiments, failure: &Failure) -> Result<Option<Account>> {
        if !matches!(failure.fault, Fault::Wrong { .. } | Fault::Panic { .. }) {
            return Ok(None);
        }
        let Some(run) = experiments.watch(&failure.case())? else { return Ok(None) };
        let record = &run.record;
        if run.fault.as_ref() != Some(&failure.fault) || record.missed_some || record.truncated {
            return Ok(None);
        }
        let returns =
            telling_returns(record.returns.as_deref().unwrap_or_default(), failure.problem);
        let last = returns.last().filter(|last| last.after_writes == record.writes.len());
        let mut deeds = in_order(&failure.board, &record.writes, &returns);
        if deeds.len() > MOST_DEEDS {
            deeds = in_order(&failure.board, &record.writes, last.copied().as_slice());
        }
        let (has_assigned, knows_returns) = (record.assignments > 0, record.returns.is_some());
        let is_worth_listing = match failure.answer() {
            Some(_) => deeds.len() <= MOST_DEEDS,
            None => deeds.len() <= MOST_DEEDS_BEFORE_A_PANIC && deeds.iter().any(Deed::is_write),
        };
        Ok(is_worth_listing.then_some(Account { deeds, has_assigned, knows_returns }))
    }

    pub fn changes_the_board(&self) -> bool {
        self.deeds.iter().any(Deed::is_write)
    }

    /// The last `bool` that it returned.
    pub fn last_answer(&self) -> Option<bool> {
        self.deeds.iter().rev().find_map(|deed| match deed {
            Deed::Returned { value, .. } => *value,
            Deed::Wrote { .. } => None,
        })
    }
}

impl Deed {
    pub fn is_write(&self) -> bool {
        matches!(self, Deed::Wrote { .. })
    }
}

fn telling_returns(returns: &[Return], problem: Problem) -> Vec<Return> {
    let mut telling = returns.to_vec();
    // What a function only hands up to itself is listed where it began.
    telling.dedup_by_key(|event| (event.function, event.value, event.after_writes));
    // A validator's helpers return true as a matter of course.
    if problem == Problem::ValidSudoku {
        let last = telling.pop();
        telling.retain(|event| event.value == Some(false));
        telling.extend(last);
    }
    telling
}

fn in_order(board: &Board, writes: &[Write], returns: &[Return]) -> Vec<Deed> {
    let (mut deeds, mut cells) = (Vec::new(), board.to_rows().concat());
    let mut returns = returns.iter().peekable();
    for done in 0..=writes.len() {
        while let Some(&Return { line, value, .. }) =
            returns.next_if(|next| next.after_writes == done)
        {
            deeds.push(Deed::Returned { line, value });
        }
        if let Some(write) = writes.get(done).filter(|write| cells[write.cell] != write.value) {
            cells[write.cell] = write.value;
            add_write(&mut deeds, write);
        }
    }
    deeds
}

fn add_write(deeds: &mut Vec<Deed>, write: &Write) {
    match deeds.last_mut() {
        Some(Deed::Wrote { line, cell, values })
            if (*line, *cell) == (write.line, write.cell) && values.len() < MOST_VALUES =>
        {
            values.push(write.value);
        }
        _ => deeds.push(Deed::Wrote {
            line: write.line,
            cell: write.cell,
            values: vec![write.value],
        }),
    }
}
