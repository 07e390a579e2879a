//! Arithmetic overflow, which LeetCode's flags hide and the probed build turns into a panic.

use std::time::Duration;

use super::Diagnosis;
use super::cause::Cause;
use crate::base::error::Error;
use crate::exec::driver::protocol::{Fault, Limits, Mode};
use crate::exec::program::{Program, Run};
use crate::judge::lab::Lab;
use crate::judge::report::Warning;
use crate::problem::Case;

/// The search for an overflow in a right solution takes this many cases of each kind, for at most
/// this long.
const OF_A_KIND: usize = 9;
const SEARCH: Duration = Duration::from_millis(40);

pub(super) struct Overflow<'a> {
    pub line: Option<usize>,
    message: &'a str,
}

pub(super) fn of(fault: &Fault) -> Option<Overflow<'_>> {
    let Fault::Panic { line, message } = fault else { return None };
    let is_it = message.starts_with("attempt to ") && message.ends_with(" with overflow");
    is_it.then_some(Overflow { line: *line, message })
}

pub(in crate::judge) fn warning(probed: &Program, cases: &[Case]) -> Option<Warning> {
    let kinds = cases.chunk_by(|a, b| a.name == b.name);
    let cases: Vec<Case> = kinds.flat_map(|kind| kind.iter().take(OF_A_KIND)).cloned().collect();
    let limits = Limits { each_board: SEARCH, all_boards: SEARCH };
    let fault = probed.run(Mode::Glance, &cases, limits).ok()?.fault?;
    let overflow = of(&fault)?;
    Some(Warning { line: overflow.line, text: overflow.describe() })
}

impl Overflow<'_> {
    fn describe(&self) -> String {
        let place = self.line.map_or("Some arithmetic".into(), |line| format!("Line {line}"));
        format!(
            "{place} overflows: {}.\nLeetCode has overflow checks off, so there it goes on with a wrapped value.",
            self.message
        )
    }
}

impl Lab<'_> {
    pub(super) fn overflow(&self, case: &Case, watched: &Run) -> Result<Option<Diagnosis>, Error> {
        let Some(mut overflow) = watched.fault.as_ref().and_then(of) else { return Ok(None) };
        if overflow.line.is_none() {
            overflow.line = self.line_of_panic(case, overflow.message)?;
        }
        // The probed build stops here, so an overflow that does no harm hides what comes after it.
        let way_on = "If it is meant to wrap, use a method such as `wrapping_add`, \
                      and the judge will look further.";
        let diagnosis = Diagnosis::new(Cause::Overflow, overflow.describe()).and(way_on.to_owned());
        Ok(Some(diagnosis.at(overflow.line)))
    }
}
