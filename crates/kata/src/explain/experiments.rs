//! The runs by which a paste is examined.

use std::slice;
use std::sync::OnceLock;

use anyhow::Result;

use super::probe::probed;
use crate::paste::Paste;
use crate::problem::{Case, Problem};
use crate::run::compiler::Compiler;
use crate::run::driver::protocol::{Fault, Limits, Mode};
use crate::run::profile::Profile;
use crate::run::program::{Program, Run};

/// A paste with the probe in it. A build that cannot be made is merely missing, as it only explains.
pub struct Probed<'a> {
    pub compiler: &'a Compiler,
    pub paste: &'a Paste,
    /// It stops at an overflow.
    checked: OnceLock<Option<Program>>,
    /// It goes on past one, as LeetCode does. It is only built once one has been seen.
    wrapping: OnceLock<Option<Program>>,
}

impl<'a> Probed<'a> {
    pub fn new(compiler: &'a Compiler, paste: &'a Paste) -> Probed<'a> {
        Probed { compiler, paste, checked: OnceLock::new(), wrapping: OnceLock::new() }
    }

    /// Runs the cases until one fails, and records the search.
    pub fn watch(&self, cases: &[Case], limits: Limits) -> Result<Option<Run>> {
        match self.run(true, Mode::Watch, cases, limits)? {
            Some(Run { fault: Some(fault), .. }) if is_overflow(&fault) => {
                self.run(false, Mode::Watch, cases, limits)
            }
            run => Ok(run),
        }
    }

    /// The panic that the first overflow on these cases would raise.
    pub fn overflow(&self, cases: &[Case], limits: Limits) -> Result<Option<Fault>> {
        let run = self.run(true, Mode::Check, cases, limits)?;
        Ok(run.and_then(|run| run.fault).filter(is_overflow))
    }

    fn run(
        &self,
        checks_overflow: bool,
        mode: Mode,
        cases: &[Case],
        limits: Limits,
    ) -> Result<Option<Run>> {
        self.build(checks_overflow).map(|program| program.run(mode, cases, limits)).transpose()
    }

    /// The program, which is built the first time that it is asked for.
    pub fn build(&self, checks_overflow: bool) -> Option<&Program> {
        let build = || {
            let searches = self.paste.problem == Problem::SudokuSolver;
            let profile = Profile::Experiment { searches, checks_overflow };
            self.paste.build(self.compiler, &probed(&self.paste.text)?, profile).ok()?.ok()
        };
        let program = if checks_overflow { &self.checked } else { &self.wrapping };
        program.get_or_init(build).as_ref()
    }
}

fn is_overflow(fault: &Fault) -> bool {
    matches!(fault, Fault::Panic { message, .. }
        if message.starts_with("attempt to ") && message.ends_with(" with overflow"))
}

/// Both builds of a solution that fails.
pub struct Experiments<'a> {
    /// LeetCode's build.
    pub program: &'a Program,
    pub probed: &'a Probed<'a>,
    /// The limits for a run that may never end.
    pub brief: Limits,
}

impl Experiments<'_> {
    /// How LeetCode's build fails this case, if it does.
    pub fn fault_on(&self, case: &Case) -> Result<Option<Fault>> {
        Ok(self.program.check(slice::from_ref(case), self.brief)?.fault)
    }

    pub fn watch(&self, case: &Case) -> Result<Option<Run>> {
        self.probed.watch(slice::from_ref(case), self.brief)
    }

    /// Runs LeetCode's build on all the cases, past wrong answers. `None` unless it gets through.
    pub fn survey(&self, cases: &[Case]) -> Result<Option<Run>> {
        let run = self.program.run(Mode::Survey, cases, self.brief)?;
        Ok(run.fault.is_none().then_some(run))
    }
}
