//! Puts a report into words and pictures.

use std::fmt;

use console::{Alignment, pad_str, style};
use sudoku_board::{Cell, Drawing};

use crate::base::names::Problem;
use crate::base::text::{escape, excerpt};
use crate::exec::run::{Fault, HEAP_LIMIT, OUTPUT_LIMIT};
use crate::judge::report::{Failure, Outcome, Repeats, Report, Verdict};
use crate::problem::{Answer, Mistake};

const MOST_PRINTED_LINES: usize = 20;
const DRAWING_WIDTH: usize = 38;

impl Report {
    /// Why it got its verdict, in words.
    pub fn reason(&self) -> String {
        escape(&match &self.outcome {
            Outcome::Accepted { cases } => format!("It passed all {cases} cases."),
            Outcome::CompileError(text) => text.clone(),
            Outcome::Failed(_) if self.solution.is_blank() => {
                format!("It is not started. Write your solution in {}.", self.solution.place())
            }
            Outcome::Failed(failure) => self.fault(failure) + repeats(failure.repeats),
        })
    }

    fn fault(&self, failure: &Failure) -> String {
        match &failure.fault {
            Fault::Wrong(_) => {
                self.mistake(failure).map(|mistake| mistake.reason).unwrap_or_default()
            }
            Fault::Panic { line: None, message } => {
                format!("It panicked in {}:\n{}", self.solution.place(), excerpt(message, 8))
            }
            Fault::Panic { line: Some(line), message } => {
                let code =
                    self.solution.source.lines().nth(line.saturating_sub(1)).unwrap_or_default();
                let (place, code) = (self.solution.place(), excerpt(code.trim(), 1));
                format!("It panicked at {place}:{line}:\n    {code}\n{}", excerpt(message, 8))
            }
            Fault::StackOverflow => {
                "It overflowed the stack. Does every recursive call move on towards the end?".into()
            }
            Fault::Exit(status) => format!("It ended the process ({status}) instead of returning."),
            Fault::Time(limit) => format!(
                "It was still running after {} s: an endless loop or recursion, or a huge search.",
                limit.as_secs_f64()
            ),
            Fault::TotalTime(limit) => format!(
                "No board was too slow alone, but together they took over {} s.",
                limit.as_secs_f64()
            ),
            Fault::Memory => format!("It asked for over {} MiB of heap.", HEAP_LIMIT >> 20),
            Fault::Output => format!("It printed over {} MiB on one board.", OUTPUT_LIMIT >> 20),
            Fault::Flood => "It was still printing when its time ran out.".into(),
        }
    }

    fn mistake(&self, failure: &Failure) -> Option<Mistake> {
        let Fault::Wrong(answer) = &failure.fault else { return None };
        Some((self.problem?.spec().explain)(&failure.case.board, answer))
    }

    /// The board, and for problem 37 the answer beside it.
    fn picture(&self, failure: &Failure) -> String {
        let cells: Vec<Cell> =
            self.mistake(failure).map(|mistake| mistake.cells).unwrap_or_default();
        let mark = |drawing: Drawing| {
            drawing.mark(cells.clone(), |text| style(text).red().bold().to_string()).to_string()
        };
        let board = mark(Drawing::new(&failure.case.board));
        let Fault::Wrong(Answer::Rows(rows)) = &failure.fault else { return board };
        let Some(answer) = Drawing::of_rows(rows).map(mark) else { return board };
        let left = ["   The board"].into_iter().chain(board.lines());
        let right = ["   The answer"].into_iter().chain(answer.lines());
        let join = |(left, right)| {
            format!("{}{right}", pad_str(left, DRAWING_WIDTH, Alignment::Left, None))
        };
        left.zip(right).map(join).collect::<Vec<_>>().join("\n")
    }

    fn origin(&self, failure: &Failure) -> String {
        let Failure { number, total, original, case, .. } = failure;
        let (noun, before, after) = match self.problem {
            Some(Problem::ValidSudoku) => {
                ("givens", original.givens().count(), case.board.givens().count())
            }
            _ => ("blanks", original.blanks().count(), case.board.blanks().count()),
        };
        let shrunk = if before == after {
            String::new()
        } else {
            format!(", shrunk from {before} {noun} to {after}")
        };
        format!("Case {number} of {total}: {}{shrunk}.", case.name)
    }
}

fn repeats(repeats: Repeats) -> &'static str {
    match repeats {
        Repeats::Always => "",
        Repeats::OnlyAfterOthers => {
            "\nThis board passes alone and fails after others, so state has leaked between\n\
             calls. Look for a static or a thread_local."
        }
        Repeats::NotAlways => {
            "\nThis board passed when it was tried again. Look for randomness, the order of\n\
             a hash set, or a busy machine."
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verdict = style(self.verdict()).bold();
        let verdict =
            if self.verdict() == Verdict::Accepted { verdict.green() } else { verdict.red() };
        write!(f, "{verdict}: {}\n{}", escape(&self.solution.id), self.reason())?;

        let Outcome::Failed(failure) = &self.outcome else { return Ok(()) };
        if self.solution.is_blank() {
            return Ok(());
        }
        write!(f, "\n\n{}\n\n{}", self.picture(failure), self.origin(failure))?;
        write!(f, "\nFor LeetCode's test-case box:\n{}", failure.case.board.to_leetcode())?;
        if !failure.printed.trim().is_empty() {
            let printed = escape(&excerpt(&failure.printed, MOST_PRINTED_LINES));
            write!(f, "\n\nOn this board it printed:\n  {}", printed.replace('\n', "\n  "))?;
        }
        Ok(())
    }
}
