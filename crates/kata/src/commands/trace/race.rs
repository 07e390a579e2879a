//! Several searches on one board, and where each stands after some steps.

use sudoku_board::{Board, Cell};

use crate::commands::picture::visible;
use crate::explain::steps::Step;
use crate::explain::trace::Trace;
use crate::judge::Verdict;
use crate::problem::generate::board_argument;
use crate::text::count;

pub struct Race {
    pub board: Board,
    pub traces: Vec<Trace>,
}

/// One search after some of its steps.
pub struct Position {
    rows: Vec<Vec<char>>,
    pub steps: usize,
    pub guesses: usize,
    pub last: Option<Step>,
}

impl Race {
    /// The steps of the longest search.
    pub fn length(&self) -> usize {
        self.traces.iter().map(|trace| trace.steps.len()).max().unwrap_or(0)
    }

    /// The fixture's name, or else what can be said of the board.
    pub fn board_name(&self) -> String {
        let name = board_argument(&self.board);
        let blanks = count(self.board.blanks().count(), "blank");
        if name == self.board.to_string() {
            format!("a board with {blanks}")
        } else {
            format!("the board {name}")
        }
    }

    pub fn start(&self) -> Position {
        Position { rows: self.board.to_rows(), steps: 0, guesses: 0, last: None }
    }
}

impl Position {
    /// Goes on until this many steps are made, or all that there are.
    pub fn advance(&mut self, trace: &Trace, to: usize) {
        for &step in &trace.steps[self.steps..to.min(trace.steps.len())] {
            self.rows[step.cell.row][step.cell.column] = step.value;
            self.steps += 1;
            self.guesses += step.ended_guesses;
            self.last = Some(step);
        }
    }

    /// What the cell holds, or `!` for what would not show.
    pub fn symbol(&self, cell: Cell) -> char {
        visible(self.rows[cell.row][cell.column])
    }

    /// How the search ended, in a few words, once it is at its end.
    pub fn ending(&self, trace: &Trace) -> Option<String> {
        (self.steps == trace.steps.len()).then(|| match trace.verdict {
            _ if trace.total_steps > self.steps as u64 => "cut short here".into(),
            Verdict::Accepted => "solved".into(),
            verdict => verdict.to_string(),
        })
    }
}

/// How often each cell was written again after its first digit, in reading order.
pub fn rewrites(trace: &Trace) -> [usize; 81] {
    let mut digits = [0usize; 81];
    for step in trace.steps.iter().filter(|step| step.value != '.') {
        digits[step.cell.row * 9 + step.cell.column] += 1;
    }
    digits.map(|digits| digits.saturating_sub(1))
}

/// The step in words.
pub fn describe(step: &Step) -> String {
    match step.value {
        '.' => format!("line {} erases {}", step.line, step.cell),
        value => format!("line {} writes {} in {}", step.line, value.escape_debug(), step.cell),
    }
}
