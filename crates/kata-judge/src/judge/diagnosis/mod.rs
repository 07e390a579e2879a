//! Why a solution fails. Every sentence here is evidence from a run. Where the evidence is not
//! enough there is no diagnosis, since saying nothing is better than saying something false.

pub(crate) mod cause;
mod endless;
mod outside;
pub(super) mod overflow;
mod pattern;
mod record;
mod replay;
mod slow;
mod solver;
mod story;
mod validator;

use cause::Cause;
use serde::{Deserialize, Serialize};

use super::lab::Lab;
use super::picture::Picture;
use super::shrink::Example;
use crate::base::error::Error;
use crate::base::names::Problem;

/// The cause of a failure, and the evidence for it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Diagnosis {
    /// The first thing that went wrong.
    pub cause: Cause,
    /// The line that is at fault, for the causes that have one.
    pub line: Option<usize>,
    /// What was seen, one sentence to a line.
    pub text: String,
    /// How many steps the solver had made when it went wrong.
    pub step: Option<usize>,
    /// The line to quote, which may be one that only shows the fault.
    pub(crate) quoted: Option<usize>,
    /// The board when it went wrong.
    pub(crate) moment: Option<Picture>,
    /// Whether the learner needs an idea, rather than to find a slip.
    pub(crate) lacks_an_idea: bool,
}

impl Diagnosis {
    fn new(cause: Cause, text: impl Into<String>) -> Diagnosis {
        let text = text.into();
        Diagnosis {
            cause,
            line: None,
            text,
            step: None,
            quoted: None,
            moment: None,
            lacks_an_idea: false,
        }
    }

    fn at(self, line: Option<usize>) -> Diagnosis {
        Diagnosis { line, quoted: line, ..self }
    }

    /// Adds a sentence, if there is one.
    fn and(mut self, sentence: impl Into<Option<String>>) -> Diagnosis {
        if let Some(sentence) = sentence.into() {
            self.text += &format!("\n{sentence}");
        }
        self
    }

    pub(super) fn leaked_state() -> Diagnosis {
        Diagnosis::new(
            Cause::LeakedState,
            "This board passes alone and fails after others.\n\
             So state has leaked between calls, as through a static or a thread_local.",
        )
    }
}

impl Lab<'_> {
    /// A solver is watched on the original board, where its search is a real one. A validator is
    /// watched on the shrunk board, where little but the fault is left.
    pub(super) fn diagnose(
        &self,
        original: &Example,
        shrunk: &Example,
    ) -> Result<Option<Diagnosis>, Error> {
        let example = match self.paste.problem {
            Problem::ValidSudoku => shrunk,
            Problem::SudokuSolver => original,
        };
        let limits = if example.fault.is_slowness() { self.brief() } else { self.limits() };
        // The probed build explains this failure only if it fails alike, or at an overflow.
        let watched = self.watch(&example.case, limits)?.filter(|run| {
            run.fault.as_ref().is_some_and(|fault| {
                let ends_alike = fault.verdict() == example.fault.verdict();
                ends_alike
                    || fault.ran_on() && example.fault.ran_on()
                    || overflow::of(fault).is_some()
            })
        });
        let mut diagnosis = match self.paste.problem {
            Problem::ValidSudoku => self.diagnose_validator(example, watched.as_ref())?,
            Problem::SudokuSolver => self.diagnose_solver(example, watched.as_ref())?,
        };
        if let Some(moment) = diagnosis.as_mut().and_then(|diagnosis| diagnosis.moment.as_mut())
            && original.case.board != shrunk.case.board
        {
            moment.caption += " (before shrinking)";
        }
        Ok(diagnosis)
    }
}
