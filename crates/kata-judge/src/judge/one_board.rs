//! One solution on one board, as LeetCode's Run button does it.

use std::fmt;
use std::path::PathBuf;

use sudoku_board::{Board, Cell};

use super::Judge;
use super::picture::{self, Picture};
use super::render::{WIDTH, headline, on, paint_errors, quote};
use super::shrink::Example;
use super::verdict::Verdict;
use crate::base::error::Error;
use crate::base::names::Problem;
use crate::base::text::{escape, quoted, shown, wrap};
use crate::exec::profile::Profile;
use crate::problem::generate::{board_argument, fixture};
use crate::problem::{Answer, Case};
use crate::source::paste::Paste;
use crate::source::solution::Solution;

/// How the run went. It displays as the message for the learner.
pub struct OneBoard {
    solution: Solution,
    case: Case,
    answer: Option<Answer>,
    /// The verdict on this board alone.
    pub verdict: Verdict,
    /// All that it printed.
    pub output: String,
    reason: String,
    line: Option<usize>,
    /// The build for a debugger, if one was asked for.
    pub debuggable: Option<Debuggable>,
}

/// A program that runs the solution on the board.
pub struct Debuggable {
    /// The program.
    pub program: PathBuf,
    /// The solution's file, as the debugger knows it.
    pub file: PathBuf,
    /// The line of the problem's function.
    pub line: usize,
}

impl OneBoard {
    /// Without a board, it takes the one that the solution last failed on, or LeetCode's example.
    pub fn run(
        judge: &Judge,
        solution: &Solution,
        board: Option<Board>,
        debug: bool,
    ) -> Result<OneBoard, Error> {
        let failure = judge.last_failure(solution, &solution.problems());
        let board = board.or(failure.as_ref().map(|failure| failure.board));
        let problem = failure.map(|failure| failure.problem).or(solution.problem());
        let case = problem
            .unwrap_or(Problem::SudokuSolver)
            .case("", board.unwrap_or_else(|| fixture("leetcode-example")));
        let mut result = OneBoard {
            solution: solution.clone(),
            case: case.map_err(Error::UnfairBoard)?,
            answer: None,
            verdict: Verdict::CompileError,
            output: String::new(),
            reason: String::new(),
            line: None,
            debuggable: None,
        };
        match Paste::of(&solution.source, problem) {
            Ok(paste) => result.fill_in(judge, solution, &paste, debug)?,
            Err(why) => result.reason = judge.compiler.explain(solution, &why)?.text,
        }
        Ok(result)
    }

    fn fill_in(
        &mut self,
        judge: &Judge,
        solution: &Solution,
        paste: &Paste,
        debug: bool,
    ) -> Result<(), Error> {
        let lab = match judge.lab(solution, paste)? {
            Ok(lab) => lab,
            Err(error) => {
                self.reason = error.text;
                return Ok(());
            }
        };
        let run = lab.try_alone(&self.case, lab.limits())?;
        self.output = run.printed;
        if let Some(fault) = run.fault {
            (self.verdict, self.answer) = (fault.verdict(), fault.answer());
            let mut example = Example { case: self.case.clone(), fault, printed: String::new() };
            self.line = lab.locate_panic(&mut example)?;
            self.reason = lab.outward(&example).0;
        } else {
            (self.verdict, self.answer) = (Verdict::Accepted, Some(self.case.expected.clone()));
            self.reason = "Its answer is the expected one, on this one board.".into();
        }
        if debug
            && let Ok(build) =
                judge.compiler.build(solution, paste, Profile::Debugger(self.case.board))?
        {
            let file = judge.compiler.file_to_debug(solution)?;
            self.debuggable =
                Some(Debuggable { program: build.path, file, line: paste.function_line });
        }
        Ok(())
    }

    /// The fields of `kata run --format json`, but for the verdict.
    pub fn to_json(&self) -> serde_json::Value {
        let value = |answer: &Answer| match answer {
            Answer::Valid(valid) => serde_json::Value::from(*valid),
            Answer::Rows(_) => answer.to_string().into(),
        };
        serde_json::json!({
            "board": self.case.board.to_string(),
            "answer": self.answer.as_ref().map(value),
            "expected": value(&self.case.expected),
            "reason": self.reason,
            "output": self.output,
        })
    }

    /// The board, and then the output beside the expected one where they differ.
    fn answers(&self) -> String {
        let board = Picture::new("The board", &self.case.board.to_rows(), &[]);
        let Answer::Rows(expected) = &self.case.expected else {
            let answer = self.answer.as_ref().map_or("none".into(), Answer::to_string);
            let board = picture::draw(&Vec::from_iter(&board));
            return format!("{board}\nYour output: {answer}\nExpected: {}", self.case.expected);
        };
        let mut pictures = Vec::from_iter(board);
        let mut wrong = Vec::new();
        if let Some(Answer::Rows(rows)) = &self.answer {
            let at =
                |rows: &[Vec<char>], cell: Cell| rows.get(cell.row())?.get(cell.column()).copied();
            wrong.extend(Cell::all().filter(|&cell| at(rows, cell) != at(expected, cell)));
            pictures.extend(Picture::new("Your output", rows, &wrong));
        }
        pictures.extend(Picture::new("Expected", expected, &wrong));
        pictures.dedup_by(|later, earlier| later.repeats(earlier));
        let pictures = Vec::from_iter(&pictures);
        let (first, pair) = pictures.split_at(pictures.len().saturating_sub(2));
        format!("{}\n\n{}", picture::draw(first), picture::draw(pair))
            .trim_start_matches('\n')
            .into()
    }

    fn next_step(&self) -> String {
        let board = board_argument(&self.case.board);
        match &self.debuggable {
            Some(Debuggable { program, file, line }) => {
                let name = file.file_name().unwrap_or_default().display();
                let program = quoted(&shown(program));
                let (gdb, lldb) =
                    (quoted(&format!("break {name}:{line}")), quoted(&format!("b {name}:{line}")));
                format!(
                    "one of these stops at line {line}.\n  gdb -ex {gdb} -ex run {program}\n  lldb -o {lldb} -o run {program}"
                )
            }
            None if matches!(self.verdict, Verdict::Accepted | Verdict::CompileError) => {
                on(&self.solution, "judge")
            }
            None => format!(
                "add a print and run this again, or step through it:\n  {} --debug --board {board}",
                on(&self.solution, "run")
            ),
        }
    }
}

impl fmt::Display for OneBoard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let headline = headline(self.verdict, &self.solution);
        if self.verdict == Verdict::CompileError {
            return write!(
                f,
                "{}\n\n{headline}\nNext: mend that, and run this again",
                paint_errors(&self.reason)
            );
        }
        if !self.output.is_empty() {
            let printed = escape(self.output.trim_end_matches('\n'));
            writeln!(f, "Its stdout:\n  {}\n", printed.replace('\n', "\n  "))?;
        }
        writeln!(f, "{}\n\n{headline}\n{}", self.answers(), wrap(&escape(&self.reason), WIDTH, 0))?;
        quote(&self.solution, self.line).iter().try_for_each(|line| writeln!(f, "{line}"))?;
        write!(f, "Next: {}", self.next_step())
    }
}
