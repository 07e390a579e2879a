//! Looks into a failure: whether it repeats, how small it gets, and what caused it.

use super::diagnosis::Diagnosis;
use super::lab::Lab;
use super::picture::Picture;
use super::report::{Failure, Repeats};
use super::shrink::Example;
use crate::base::error::Error;
use crate::base::names::Problem;
use crate::exec::driver::protocol::Fault;
use crate::exec::profile::Profile;
use crate::problem::{Answer, Case};

/// State is only said to leak if the board passes alone, and fails in its place, this many times.
const LEAK_TRIALS: usize = 4;

impl Lab<'_> {
    /// `cases[index]` had this fault, and printed this.
    pub(super) fn investigate(
        &self,
        cases: &[Case],
        index: usize,
        fault: Fault,
        printed: String,
    ) -> Result<Failure, Error> {
        let original = Example { case: cases[index].clone(), fault, printed };
        let is_the_boards = !matches!(original.fault, Fault::TotalTime { .. });
        let repeats = if is_the_boards {
            self.repeats(&cases[..=index], &original.fault)?
        } else {
            Repeats::Always
        };
        let (mut shrunk, diagnosis) = match repeats {
            Repeats::Always if is_the_boards => {
                let shrunk = self.shrink(original.clone())?;
                let diagnosis = self.diagnose(&original, &shrunk)?;
                (shrunk, diagnosis)
            }
            Repeats::OnlyAfterOthers => (original.clone(), Some(Diagnosis::leaked_state())),
            _ => (original.clone(), None),
        };
        let line = self.locate_panic(&mut shrunk)?;

        let (mut symptom, pictures) = self.outward(&shrunk);
        if repeats == Repeats::NotAlways {
            symptom += "\nThis board passed when it was tried again, so the solution does not always \
                        do the same. Randomness or the order of a hash set can do that.";
        }
        Ok(Failure {
            verdict: shrunk.fault.verdict(),
            problem: self.paste.problem,
            origin: format!(
                "Case {} of {}: {}.",
                index + 1,
                cases.len(),
                self.origin(&original.case, &shrunk.case)
            ),
            original: original.case.board,
            board: shrunk.case.board,
            symptom,
            line,
            pictures,
            printed: shrunk.printed.chars().take(4000).collect(),
            repeats,
            diagnosis,
        })
    }

    /// Whether the last of these cases fails alone, or only after the others.
    fn repeats(&self, cases: &[Case], fault: &Fault) -> Result<Repeats, Error> {
        let last = cases.len() - 1;
        let (alone, trials) =
            if fault.is_slowness() { (self.brief(), 1) } else { (self.limits(), LEAK_TRIALS) };
        for trial in 0..trials {
            if self.try_alone(&cases[last], alone)?.fault.is_some() {
                return Ok(if trial == 0 { Repeats::Always } else { Repeats::NotAlways });
            }
            let again = self.plain.check(cases, self.limits())?;
            if last == 0 || again.fault.is_none() || again.index != last {
                return Ok(Repeats::NotAlways);
            }
        }
        Ok(Repeats::OnlyAfterOthers)
    }

    /// The solution's line for a panic. One raised inside `std` needs a build with line tables.
    pub(super) fn locate_panic(&self, example: &mut Example) -> Result<Option<usize>, Error> {
        let Fault::Panic { line, message } = &mut example.fault else { return Ok(None) };
        if line.is_none() {
            *line = self.line_of_panic(&example.case, message)?;
        }
        *line = line.filter(|&line| line <= self.paste.own_lines);
        Ok(*line)
    }

    pub(super) fn line_of_panic(&self, case: &Case, words: &str) -> Result<Option<usize>, Error> {
        let build =
            self.judge.compiler.build(self.solution, self.paste, Profile::Debugger(case.board));
        let Ok(program) = build? else { return Ok(None) };
        Ok(match program.check(std::slice::from_ref(case), self.limits())?.fault {
            Some(Fault::Panic { line, message }) if message == words => line,
            _ => None,
        })
    }

    /// What can be seen from outside: in words, and as the board beside the learner's output.
    pub(super) fn outward(&self, Example { case, fault, .. }: &Example) -> (String, Vec<Picture>) {
        let answer = fault.answer();
        let mistake = answer.as_ref().map(|a| (self.paste.problem.spec().explain)(&case.board, a));
        let marked = mistake.as_ref().map_or(&[][..], |mistake| &mistake.cells);
        let mut pictures = Vec::from_iter(Picture::new("The board", &case.board.to_rows(), marked));
        if let Some(Answer::Rows(rows)) = &answer {
            pictures.extend(Picture::new("Your output", rows, marked));
            pictures.dedup_by(|output, board| output.repeats(board));
        }
        (mistake.map_or_else(|| fault.describe(&self.solution.place()), |m| m.reason), pictures)
    }

    fn origin(&self, original: &Case, shrunk: &Case) -> String {
        let size = |case: &Case| match self.paste.problem {
            Problem::ValidSudoku => (case.board.givens().count(), "givens"),
            Problem::SudokuSolver => (case.board.blanks().count(), "blanks"),
        };
        match (size(original), size(shrunk)) {
            ((before, noun), (after, _)) if before != after => {
                format!("{}, shrunk from {before} {noun} to {after}", original.name)
            }
            _ => original.name.into(),
        }
    }
}
