//! Problem 37, from outside: for a solver whose search cannot be seen.

use sudoku_board::{Board, Cell, Flaw, Malformed};

use super::Diagnosis;
use super::cause::Cause;
use super::pattern::{Pattern, Sample};
use super::story::stopped_early;
use crate::base::error::Error;
use crate::base::text::list;
use crate::exec::driver::protocol::Record;
use crate::judge::lab::Lab;
use crate::judge::shrink::Example;
use crate::problem::generate::{fixture, solved, without};
use crate::problem::{Answer, Case};

/// How a solver does on a board with one blank, for every cell and every digit.
pub(super) struct OneBlank {
    /// Which of them it fails, if it fails some and not all.
    pub sentence: Option<String>,
    /// The first that it fails, if it fails some and not all.
    failure: Option<Case>,
    changed_any: bool,
}

impl Lab<'_> {
    pub(super) fn one_blank_boards(&self) -> Result<Option<OneBlank>, Error> {
        let (mut cases, mut samples) = (Vec::new(), Vec::new());
        let mut rows = solved(&fixture("blog")).to_rows();
        for _ in 0..9 {
            let next = |digit: char| if digit == '9' { '1' } else { char::from(digit as u8 + 1) };
            rows.iter_mut().flatten().for_each(|digit| *digit = next(*digit));
            let full = Board::from_rows(&rows).expect("only digits changed");
            for cell in Cell::all() {
                cases.push(Case {
                    name: "",
                    board: without(full, [cell]),
                    expected: Answer::Rows(rows.clone()),
                });
                samples.push(Sample { cells: [cell; 2], digit: full[cell].expect("it is full") });
            }
        }
        let Some(survey) = self.survey(&cases)? else { return Ok(None) };
        let failed = if survey.failed.len() < cases.len() { &survey.failed[..] } else { &[] };
        let describe = |pattern: Pattern| {
            let digits = pattern.digits.map(|digits| format!("needs {}", list(digits, "or")));
            let place = pattern.place.map(|place| format!("is in {place}"));
            let when = list([digits, place].into_iter().flatten(), "and");
            format!("With a single blank, it fails exactly when the blank {when}.")
        };
        Ok(Some(OneBlank {
            sentence: Pattern::of(&samples, failed).filter(|p| p.is_exact).map(describe),
            failure: failed.first().map(|&index| cases[index].clone()),
            changed_any: survey.changed,
        }))
    }

    /// The evidence, if the solver leaves the one blank of this board without a digit.
    fn leaves_blank(&self, case: &Case) -> Result<Option<String>, Error> {
        let answer = self.try_alone(case, self.brief())?.fault.and_then(|fault| fault.answer());
        let blank = case.board.blanks().next().expect("it has one blank");
        let digit = solved(&case.board)[blank].expect("a solution is full");
        let is_left =
            matches!(answer, Some(Answer::Rows(rows)) if fills_nothing(&case.board, &rows));
        Ok(is_left.then(|| {
            format!(
                "It passes over a right digit: on a board whose only blank is {blank}, \
                 it does not write the {digit}."
            )
        }))
    }

    /// `record` is that of the failing run, if the probe could follow it.
    pub(super) fn diagnose_from_outside(
        &self,
        example: &Example,
        record: Option<&Record>,
    ) -> Result<Option<Diagnosis>, Error> {
        let Some(Answer::Rows(rows)) = example.fault.answer() else { return Ok(None) };
        let Some(survey) = self.one_blank_boards()? else { return Ok(None) };
        let board = &example.case.board;

        // One that hardly ran has passed nothing over, unless its failures show a pattern.
        let has_tried = record.is_none_or(Record::worked_unseen) || survey.sentence.is_some();
        if let Some(case) =
            survey.failure.as_ref().filter(|_| has_tried && fills_nothing(board, &rows))
            && let Some(text) = self.leaves_blank(case)?
        {
            return Ok(Some(Diagnosis::new(Cause::SkippedDigit, text).and(survey.sentence)));
        }
        let diagnosis = if rows != board.to_rows() {
            of_output(&example.case, &rows, record)
        } else if !survey.changed_any {
            record.filter(|record| record.writes.is_empty()).map(untouched)
        } else {
            // An unchanged board could follow any slip in a grid of its own, unless it hardly ran.
            record.filter(|record| !record.worked_unseen()).map(|_| stopped_early(board, board).1)
        };
        Ok(diagnosis.map(|diagnosis| diagnosis.and(survey.sentence)))
    }
}

fn untouched(record: &Record) -> Diagnosis {
    let text = "It never writes a digit to the board that it was given.\n\
                Even each board with a single blank comes back unchanged.";
    let elsewhere = "It does write characters somewhere else, such as in a copy.";
    Diagnosis::new(Cause::BoardUntouched, text)
        .and((record.last_elsewhere > 0).then(|| elsewhere.to_owned()))
}

/// What an output shows by itself.
fn of_output(case: &Case, rows: &[Vec<char>], record: Option<&Record>) -> Option<Diagnosis> {
    let Case { board, name, .. } = case;
    match board.check_solution(rows).err()? {
        Flaw::Blanks(_) => {
            let (output, solution) = (Board::from_rows(rows).ok()?, solved(board));
            let is_right = output.givens().all(|cell| output[cell] == solution[cell]);
            is_right.then(|| stopped_early(board, &output).1)
        }
        Flaw::Clash(clash) => {
            let text = format!("It kept a digit that clashes: in its output for {name}, {clash}.");
            Some(Diagnosis::new(Cause::KeptClash, text))
        }
        Flaw::ChangedGiven { cell, given } => {
            let value = rows[cell.row()][cell.column()];
            let text = format!(
                "It wrote over a given: {cell} was given as {given}, and came back as {value:?}."
            );
            Some(Diagnosis::new(Cause::ChangedGiven, text).at(line_that_wrote(record, cell)))
        }
        Flaw::Malformed(Malformed::Symbol { cell, symbol }) if !fills_nothing(board, rows) => {
            let text = format!("It wrote {symbol:?} in {cell}. A digit is '1' to '9'.");
            Some(Diagnosis::new(Cause::NotADigit, text).at(line_that_wrote(record, cell)))
        }
        _ => None,
    }
}

/// Whether the rows are the board, with its blanks spelt as `.` or as a grid of numbers would.
fn fills_nothing(board: &Board, rows: &[Vec<char>]) -> bool {
    let as_dot = |row: &Vec<char>| row.iter().map(|&c| if c == '0' { '.' } else { c }).collect();
    rows.iter().map(as_dot).collect::<Vec<Vec<char>>>() == board.to_rows()
}

fn line_that_wrote(record: Option<&Record>, cell: Cell) -> Option<usize> {
    let writes = &record.filter(|record| !record.missed_some)?.writes;
    writes.iter().rfind(|write| super::record::cell(write.cell) == cell).map(|write| write.line)
}
