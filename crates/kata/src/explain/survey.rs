//! A brief run of one check, which goes on past the boards that fail.

use std::time::Duration;

use anyhow::Result;

use crate::problem::{Case, Check};
use crate::run::driver::protocol::{Fault, Limits, Mode};
use crate::run::program::{Program, Run};

/// These are small, since the learner is waiting and any board may hang.
const BOARD_TIME_LIMIT: Duration = Duration::from_millis(100);
const CHECK_TIME_LIMIT: Duration = Duration::from_millis(250);

pub struct Survey<'a> {
    pub cases: &'a [Case],
    pub run: Run,
}

/// The cases of each check that is quick enough to survey.
pub fn quick_checks(cases: &[Case]) -> Vec<&[Case]> {
    let checks = cases.chunk_by(|a, b| a.check == b.check);
    checks.filter(|cases| cases[0].check.is_some_and(|check| check != Check::Large)).collect()
}

impl<'a> Survey<'a> {
    pub fn of(program: &Program, cases: &'a [Case]) -> Result<Survey<'a>> {
        let limits = Limits { all_boards: CHECK_TIME_LIMIT, ..Limits::each(BOARD_TIME_LIMIT) };
        Ok(Survey { cases, run: program.run(Mode::Survey, cases, limits)? })
    }

    pub fn is_complete(&self) -> bool {
        self.run.fault.is_none()
    }

    /// The cases that it got through, rightly or not.
    pub fn answered(&self) -> &'a [Case] {
        if self.is_complete() { self.cases } else { &self.cases[..self.run.index] }
    }

    /// Whether it ended on a board that gets no answer, and not merely for lack of time.
    pub fn is_stuck(&self) -> bool {
        match &self.run.fault {
            None | Some(Fault::Time { limit: CHECK_TIME_LIMIT }) => false,
            Some(fault) if fault.is_slowness() => self.cases[self.run.index].is_instant(),
            Some(_) => true,
        }
    }
}
