//! A compiled solution, and the experiments that can be run on it.

use std::slice;

use sudoku_board::Board;

use super::Judge;
use crate::base::error::Error;
use crate::exec::diagnostics::CompileError;
use crate::exec::driver::protocol::{Figures, Limits, Mode};
use crate::exec::profile::Profile;
use crate::exec::program::{Program, Run};
use crate::problem::Case;
use crate::source::paste::Paste;
use crate::source::solution::Solution;

/// An experiment that may never end gets one part in this many of the time limit. A time-out then
/// gets its diagnosis within twice the limit.
pub(super) const BRIEF: u32 = 10;

pub(crate) struct Lab<'a> {
    pub judge: &'a Judge,
    pub solution: &'a Solution,
    pub paste: &'a Paste,
    /// LeetCode's build.
    pub plain: Program<'a>,
    pub probed: Option<Program<'a>>,
}

impl Judge {
    /// The probed build only explains, so one that cannot be made is merely missing.
    pub(crate) fn probed(&self, solution: &Solution, paste: &Paste) -> Option<Program<'_>> {
        self.compiler.build(solution, paste, Profile::Probed).ok()?.ok()
    }

    pub(crate) fn lab<'a>(
        &'a self,
        solution: &'a Solution,
        paste: &'a Paste,
    ) -> Result<Result<Lab<'a>, CompileError>, Error> {
        let (plain, probed) = rayon::join(
            || self.compiler.build(solution, paste, Profile::LeetCode),
            || self.probed(solution, paste),
        );
        Ok(plain?.map(|plain| Lab { judge: self, solution, paste, plain, probed }))
    }
}

impl Lab<'_> {
    pub(crate) fn limits(&self) -> Limits {
        self.judge.limits
    }

    pub(crate) fn brief(&self) -> Limits {
        let each_board = self.limits().each_board / BRIEF;
        Limits { each_board, all_boards: each_board * 5 }
    }

    /// A board that the judge made, and so knows to be fair.
    pub(crate) fn case(&self, board: Board) -> Case {
        self.paste.problem.case("", board).expect("the board is fair")
    }

    /// LeetCode's build, on one case.
    pub(crate) fn try_alone(&self, case: &Case, limits: Limits) -> Result<Run, Error> {
        self.plain.check(slice::from_ref(case), limits)
    }

    /// The probed build, on one case.
    pub(crate) fn watch(&self, case: &Case, limits: Limits) -> Result<Option<Run>, Error> {
        self.probed.as_ref().map(|probed| probed.check(slice::from_ref(case), limits)).transpose()
    }

    /// Which of the cases LeetCode's build fails. `None` unless it gets through them all.
    pub(crate) fn survey(&self, cases: &[Case]) -> Result<Option<Figures>, Error> {
        let run = self.plain.run(Mode::Survey, cases, self.brief())?;
        Ok(run.fault.is_none().then_some(run.figures))
    }
}
