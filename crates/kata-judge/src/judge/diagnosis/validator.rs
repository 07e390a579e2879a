//! Problem 36: which clashes it misses, or which valid boards it rejects.

use sudoku_board::{Board, Cell, Digit, Unit};

use super::cause::Cause;
use super::endless::Runaway;
use super::pattern::{Pattern, Sample};
use super::{Diagnosis, overflow};
use crate::base::error::Error;
use crate::base::names::Status;
use crate::base::text::{count, grouped, list};
use crate::exec::program::Run;
use crate::judge::lab::Lab;
use crate::judge::shrink::Example;
use crate::problem::generate::{fixture, only, pairs};
use crate::problem::{Answer, Case};

/// How two cells lie, and the words for it.
struct Lie(fn([Cell; 2]) -> bool, &'static str);

const CLASHES: [Lie; 5] = [
    Lie(|cells| shares(cells) == [true, false, false], "in a row only"),
    Lie(|cells| shares(cells) == [false, true, false], "in a column only"),
    Lie(|cells| shares(cells) == [false, false, true], "in a box only"),
    Lie(|cells| shares(cells) == [true, false, true], "in both a row and a box"),
    Lie(|cells| shares(cells) == [false, true, true], "in both a column and a box"),
];
static APART: [Lie; 6] = [
    Lie(|cells| cells.iter().all(|cell| cell.row() == cell.column()), "on the main diagonal"),
    Lie(|cells| cells.iter().all(|cell| cell.row() + cell.column() == 8), "on the rising diagonal"),
    Lie(|cells| APART[0].0(cells) || APART[1].0(cells), "on a diagonal"),
    Lie(|[a, b]| a.row() / 3 == b.row() / 3, "in boxes that are side by side"),
    Lie(|[a, b]| a.column() / 3 == b.column() / 3, "in boxes that are one above the other"),
    Lie(
        |[a, b]| a.row() / 3 + a.column() / 3 == b.row() / 3 + b.column() / 3,
        "in boxes on one rising diagonal, such as boxes 2 and 4",
    ),
];

fn shares([a, b]: [Cell; 2]) -> [bool; 3] {
    let (a, b): ([Unit; 3], [Unit; 3]) = (a.units(), b.units());
    [a[0] == b[0], a[1] == b[1], a[2] == b[2]]
}

impl Lab<'_> {
    pub(super) fn diagnose_validator(
        &self,
        example: &Example,
        watched: Option<&Run>,
    ) -> Result<Option<Diagnosis>, Error> {
        let board = &example.case.board;
        if let Some(run) = watched
            && let Some(overflow) = self.overflow(&example.case, run)?
            && !self.overflows_harmlessly(overflow.line)?
        {
            return Ok(Some(overflow));
        }
        let record = watched.map(|run| &run.record);
        Ok(match example.fault.answer() {
            Some(Answer::Valid(true)) => {
                Some(Diagnosis::new(Cause::MissedClash, self.missed_clashes(board)?))
            }
            Some(_) => {
                let line = record.and_then(|record| record.returned_false);
                Some(Diagnosis::new(Cause::FalseClash, self.false_clashes(board)?).at(line))
            }
            None => {
                record.filter(|_| example.fault.ran_on()).and_then(Runaway::of).map(|runaway| {
                    let text = format!("It never answered: {}.", runaway.words);
                    Diagnosis::new(Cause::Stuck, text).at(Some(runaway.line))
                })
            }
        })
    }

    /// Whether the line overflows on the empty board too, which still gets the right answer.
    fn overflows_harmlessly(&self, line: Option<usize>) -> Result<bool, Error> {
        let empty = self.case(Board::EMPTY);
        let fault = self.watch(&empty, self.brief())?.and_then(|run| run.fault);
        let overflows =
            fault.as_ref().and_then(overflow::of).is_some_and(|other| other.line == line);
        Ok(overflows && self.try_alone(&empty, self.brief())?.fault.is_none())
    }

    fn missed_clashes(&self, board: &Board) -> Result<String, Error> {
        let Some(tried) = self.two_givens(false)? else { return Ok("It misses a clash.".into()) };
        if tried.failed.is_empty() {
            let givens = count(board.givens().count(), "given");
            return Ok(format!(
                "It finds every clash between two givens that are alone on the board.\n\
                 This one shows only among other givens: the board has {givens}."
            ));
        }
        let (missed, found): (Vec<&Lie>, Vec<&Lie>) =
            CLASHES.iter().partition(|lie| tried.failures().any(lie.0));
        let which = tried.describe(if found.is_empty() { &[] } else { &missed });
        Ok(match which {
            Which { words: None, is_exact: true } => {
                "It misses every clash between two givens.".into()
            }
            Which { words: None, .. } => format!(
                "It misses {} of {} between two givens.",
                grouped(tried.failed.len()),
                count(tried.samples.len(), "clash")
            ),
            Which { words: Some(words), is_exact: true } => {
                format!("Of the clashes between two givens, it misses exactly those {words}.")
            }
            Which { words: Some(words), .. } => {
                format!(
                    "Of the clashes between two givens, it misses some of those {words}, and no others."
                )
            }
        })
    }

    fn false_clashes(&self, board: &Board) -> Result<String, Error> {
        let accepts = |board: Board| {
            Ok::<_, Error>(self.try_alone(&self.case(board), self.brief())?.fault.is_none())
        };
        if Status::of(board) == Status::Unsolvable && accepts(fixture("blog"))? {
            return Ok("It seems to test whether the board can be solved, which 36 does not ask.\n\
                       It accepts the blog board, and the smallest board that it rejects has no solution.".into());
        }
        let givens: Vec<Cell> = board.givens().collect();
        let (tried, boards) = match givens[..] {
            [] => return Ok("It rejects even the empty board.".into()),
            [_] => (self.try_samples(Cell::all().map(|cell| [cell; 2]), true)?, "with one given"),
            [a, b] if board[a] == board[b] => (self.two_givens(true)?, "with two equal givens"),
            _ => {
                return Ok(format!(
                    "It rejects a valid board with {}.",
                    count(givens.len(), "given")
                ));
            }
        };
        let Some(tried) = tried.filter(|tried| !tried.failed.is_empty()) else {
            return Ok(format!("It rejects a valid board {boards}."));
        };
        // A way to lie is named only if all such boards fail, and those are all the failures.
        let all_fail = |lie: &&Lie| {
            let lying = tried.samples.iter().filter(|sample| lie.0(sample.cells)).count();
            givens.len() == 2 && tried.failures().filter(|&cells| lie.0(cells)).count() == lying
        };
        let is_all = |lie: &&Lie| tried.failures().all(lie.0);
        let lie = APART.iter().filter(all_fail).find(is_all);
        let lies = Vec::from_iter(lie.filter(|_| tried.failed.len() < tried.samples.len()));
        Ok(match tried.describe(&lies) {
            Which { words: None, is_exact: true } => {
                format!("It rejects every valid board {boards}.")
            }
            Which { words: None, .. } => format!(
                "It rejects {} of the {} {boards}.",
                grouped(tried.failed.len()),
                count(tried.samples.len(), "valid board")
            ),
            Which { words: Some(words), is_exact } => {
                let (how, rest) =
                    if is_exact { ("exactly", "") } else { ("some of", ", and no others") };
                format!("Of the valid boards {boards}, it rejects {how} those {words}{rest}.")
            }
        })
    }

    /// Every valid board with two equal givens, or every one where they clash.
    fn two_givens(&self, valid: bool) -> Result<Option<Tried>, Error> {
        self.try_samples(pairs().filter(|[a, b]| a.shared_unit(*b).is_none() == valid), valid)
    }

    fn try_samples(
        &self,
        places: impl Iterator<Item = [Cell; 2]>,
        valid: bool,
    ) -> Result<Option<Tried>, Error> {
        let samples: Vec<Sample> = places
            .flat_map(|cells| Digit::all().map(move |digit| Sample { cells, digit }))
            .collect();
        let case = |sample: &Sample| Case {
            name: "",
            board: only(sample.digit, &sample.cells),
            expected: Answer::Valid(valid),
        };
        let survey = self.survey(&samples.iter().map(case).collect::<Vec<_>>())?;
        Ok(survey.map(|survey| Tried { samples, failed: survey.failed }))
    }
}

struct Tried {
    samples: Vec<Sample>,
    failed: Vec<usize>,
}

/// What the failures have in common, and whether everything like that fails.
struct Which {
    words: Option<String>,
    is_exact: bool,
}

impl Tried {
    fn failures(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.failed.iter().map(|&index| self.samples[index].cells)
    }

    /// Every failure lies in one of these ways, if any is given. There is at least one failure.
    fn describe(&self, lies: &[&Lie]) -> Which {
        let (mut samples, mut failed) = (Vec::new(), Vec::new());
        for (index, sample) in self.samples.iter().enumerate() {
            if lies.is_empty() || lies.iter().any(|lie| lie.0(sample.cells)) {
                failed.extend(self.failed.binary_search(&index).map(|_| samples.len()));
                samples.push(*sample);
            }
        }
        let pattern = Pattern::of(&samples, &failed).expect("there is a failure");
        let features = [
            (!lies.is_empty()).then(|| format!("are {}", list(lies.iter().map(|lie| lie.1), "or"))),
            pattern.digits.map(|digits| format!("have the digit {}", list(digits, "or"))),
            pattern.place.map(|place| format!("touch {place}")),
        ];
        let words = Vec::from_iter(features.into_iter().flatten()).join(", and that ");
        Which {
            words: (!words.is_empty()).then(|| format!("that {words}")),
            is_exact: pattern.is_exact,
        }
    }
}
