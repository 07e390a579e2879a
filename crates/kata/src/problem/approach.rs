//! The built-in approaches. All that is known of one comes from its own file.

use std::fmt;

use super::number::Problem;

/// It displays as its id, such as `37/dancing-links`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Approach {
    pub problem: Problem,
    pub name: &'static str,
    pub source: &'static str,
}

impl Approach {
    /// The problem's approaches, from the first idea to the fastest.
    pub fn all(problem: Problem) -> Vec<Approach> {
        let approach = |name, source| Approach { problem, name, source };
        match problem {
            Problem::ValidSudoku => {
                valid_sudoku::approaches::ALL.iter().map(|a| approach(a.name, a.source)).collect()
            }
            Problem::SudokuSolver => {
                sudoku_solver::approaches::ALL.iter().map(|a| approach(a.name, a.source)).collect()
            }
        }
    }

    pub fn named(problem: Problem, name: &str) -> Option<Approach> {
        let name = name.to_lowercase().replace('_', "-");
        Approach::all(problem).into_iter().find(|approach| approach.name == name)
    }

    /// The approach that the manual says to learn first, and that times are measured against.
    pub fn baseline(problem: Problem) -> Approach {
        Approach::named(problem, "seen-tables").expect("both problems have it")
    }

    /// The first line of its header.
    pub fn idea(&self) -> &'static str {
        self.source.lines().next().and_then(|line| line.strip_prefix("// ")).unwrap_or_default()
    }
}

impl fmt::Display for Approach {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.problem, self.name)
    }
}
