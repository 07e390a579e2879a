//! The runs by which a paste is examined.

use std::slice;
use std::sync::OnceLock;

use anyhow::Result;

use super::probe::{Condition, ProbedText};
use crate::paste::Paste;
use crate::paste::reach::line_that_reaches_out;
use crate::problem::Case;
use crate::run::compiler::Compiler;
use crate::run::driver::protocol::{Fault, Limits, Mode};
use crate::run::profile::Profile;
use crate::run::program::{Program, Run};

/// A paste with the probe in it. A build that cannot be made is merely missing, as it only explains.
pub struct Probed<'a> {
    pub compiler: &'a Compiler,
    pub paste: &'a Paste,
    text: Option<ProbedText>,
    /// It stops at an overflow.
    checked: OnceLock<Option<Program>>,
    /// It goes on past one, as LeetCode does. It is only built once one has been seen.
    wrapping: OnceLock<Option<Program>>,
}

impl<'a> Probed<'a> {
    pub fn new(compiler: &'a Compiler, paste: &'a Paste) -> Probed<'a> {
        let text = ProbedText::of(&paste.text);
        Probed { compiler, paste, text, checked: OnceLock::new(), wrapping: OnceLock::new() }
    }

    /// Whether it is known that no run of it can reach files, processes or the like.
    pub fn is_confined(&self) -> bool {
        matches!(line_that_reaches_out(self.paste, self.compiler), Ok(None))
    }

    /// The conditions that a run counts, by their numbers.
    pub fn conditions(&self) -> &[Condition] {
        self.text.as_ref().map_or(&[], |probed| &probed.conditions)
    }

    /// Runs the cases until one fails, and records the search.
    pub fn watch(&self, cases: &[Case], limits: Limits) -> Result<Option<Run>> {
        self.run_past_overflow(Mode::Watch, cases, limits)
    }

    fn run_past_overflow(&self, mode: Mode, cases: &[Case], limits: Limits) -> Result<Option<Run>> {
        match self.run(true, mode.clone(), cases, limits)? {
            Some(Run { fault: Some(fault), .. }) if is_overflow(&fault) => {
                self.run(false, mode, cases, limits)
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
            let profile = Profile::Experiment { searches: true, checks_overflow };
            self.paste.build(self.compiler, &self.text.as_ref()?.text, profile).ok()?.ok()
        };
        let program = if checks_overflow { &self.checked } else { &self.wrapping };
        program.get_or_init(build).as_ref()
    }
}

fn is_overflow(fault: &Fault) -> bool {
    matches!(fault, Fault::Panic { message, .. }
        if message.starts_with("attempt to ") && message.ends_with(" with overflow"))
}

/// Runs of a solution that fails, on one board.
pub struct Experiments<'a> {
    pub probed: &'a Probed<'a>,
    /// The limits for a run that may never end.
    pub brief: Limits,
}

impl Experiments<'_> {
    pub fn watch(&self, case: &Case) -> Result<Option<Run>> {
        self.probed.watch(slice::from_ref(case), self.brief)
    }

    /// Watches a run in which the solution never sees its own writes. That can send its conditions
    /// another way, as an edit can, so it must be confined.
    pub fn watch_and_undo(&self, case: &Case) -> Result<Option<Run>> {
        if !self.probed.is_confined() {
            return Ok(None);
        }
        self.probed.run_past_overflow(Mode::WatchAndUndo, slice::from_ref(case), self.brief)
    }
}
