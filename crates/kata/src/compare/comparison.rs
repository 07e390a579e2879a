//! Solutions side by side.

use sudoku_board::Board;

use super::set::Set;
use crate::judge::Verdict;
use crate::paste::{Origin, Solution};
use crate::problem::{Approach, Problem};

pub struct Comparison {
    pub problem: Problem,
    /// From easy to adversarial.
    pub sets: Vec<Set>,
    /// The set that a row's other figures are from: the last of those that most rows finished.
    pub reference: usize,
    pub rows: Vec<Row>,
}

/// One solution's figures. Counts are means for a board of the reference set.
pub struct Row {
    pub solution: Solution,
    /// The approach that it is an attempt at.
    pub practises: Option<Approach>,
    /// Its verdict on the judge's cases, and on the sets.
    pub verdict: Verdict,
    /// A board that it fails, even alone.
    pub failing: Option<Board>,
    /// One for each set.
    pub timings: Vec<Timing>,
    /// Its time over that of the fastest row.
    pub ratio: Option<f64>,
    /// Known if its search can be seen, or if it marks its guesses.
    pub guesses: Option<f64>,
    /// Whether its guesses were counted at a `// kata: guess` line.
    pub is_marked: bool,
    /// The most bytes that it had allocated at once.
    pub peak_heap: Option<u64>,
    /// Its lines of code.
    pub lines: Option<usize>,
}

/// How a solution did on a set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timing {
    /// The mean for a board, in the median round.
    Nanoseconds(f64),
    /// It ran over the set's budget.
    TooSlow,
    /// It was not accepted, so it was not timed.
    Untimed,
}

impl Comparison {
    /// The row of this approach, if it has a time.
    pub fn timed(&self, approach: Approach) -> Option<&Row> {
        let is_its_row = |row: &&Row| row.solution.origin == Origin::Approach(approach);
        self.rows.iter().filter(|row| row.ratio.is_some()).find(is_its_row)
    }

    /// The row of the approach to learn first, or the fastest if that one has no time.
    pub fn baseline(&self) -> Option<&Row> {
        let fastest = || self.rows.iter().find(|row| row.ratio == Some(1.0));
        self.timed(Approach::baseline(self.problem)).or_else(fastest)
    }

    /// The approach to set a row against: the one that it practises, or else the one whose guesses
    /// are nearest to its own, and of equals the baseline.
    pub fn counterpart(&self, row: &Row) -> Option<&Row> {
        let distance = |other: &Row| match row.guesses_beside(other) {
            Some((own, others)) => ((own + 1.0) / (others + 1.0)).ln().abs(),
            None => f64::INFINITY,
        };
        let approaches = self.baseline().into_iter().chain(&self.rows);
        let timed = approaches.filter(|other| other.is_approach() && other.ratio.is_some());
        let practised = row.practises.and_then(|approach| self.timed(approach));
        practised.or_else(|| timed.min_by(|a, b| distance(a).total_cmp(&distance(b))))
    }
}

impl Row {
    pub fn name(&self) -> String {
        self.solution.short_name()
    }

    /// Its guesses and the other row's, if they were counted in the same way.
    pub fn guesses_beside(&self, other: &Row) -> Option<(f64, f64)> {
        self.guesses.zip(other.guesses).filter(|_| self.is_marked == other.is_marked)
    }

    pub fn is_approach(&self) -> bool {
        matches!(self.solution.origin, Origin::Approach(_))
    }
}

impl Timing {
    pub fn nanoseconds(self) -> Option<f64> {
        if let Timing::Nanoseconds(time) = self { Some(time) } else { None }
    }
}
