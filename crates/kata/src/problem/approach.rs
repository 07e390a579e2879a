//! The built-in approaches. The words of each lesson come from its own file.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};

use super::number::Problem;

/// Each problem has an approach of each of these names.
const BASELINE: &str = "seen-tables";
const REFERENCE: &str = "simd";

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

    /// The approach with this id. Its problem may be left out where `problem` or the name settles it.
    pub fn find(id: &str, problem: Option<Problem>) -> Option<Approach> {
        if let Some((problem, name)) = id.split_once('/') {
            return Approach::named(problem.parse().ok()?, name);
        }
        let problems =
            Problem::ALL.into_iter().filter(|&other| problem.is_none_or(|own| own == other));
        let mut found = problems.filter_map(|problem| Approach::named(problem, id));
        found.next().filter(|_| found.next().is_none())
    }

    /// The approach that the manual says to learn first, and that times are measured against.
    pub fn baseline(problem: Problem) -> Approach {
        Approach::named(problem, BASELINE).expect("both problems have it")
    }

    /// The first line of its header.
    pub fn idea(&self) -> &'static str {
        self.source.lines().next().and_then(|line| line.strip_prefix("// ")).unwrap_or_default()
    }

    /// Whether it is there to be read and measured against, more than to be learnt by heart.
    pub fn is_reference(&self) -> bool {
        self.name == REFERENCE
    }

    /// Whether it comes after the baseline, on the way from the first idea to the fastest.
    pub fn is_advanced(&self) -> bool {
        Approach::all(self.problem)
            .iter()
            .skip_while(|other| other.name != BASELINE)
            .skip(1)
            .any(|other| other == self)
    }

    /// The paragraph of its header that starts with `Trap:`, if there is one.
    pub fn trap(&self) -> Option<String> {
        let (_, rest) = self.source.split_once("\n// Trap: ")?;
        let mut lines = rest.lines();
        let first = lines.next().into_iter();
        Some(
            Vec::from_iter(first.chain(lines.map_while(|line| line.strip_prefix("// ")))).join(" "),
        )
    }

    /// The numbered steps under `// Hints`, at the end of its file. There may be none.
    pub fn hints(&self) -> Vec<String> {
        let block = self.source.lines().skip_while(|line| line.trim_end() != "// Hints").skip(1);
        let mut hints = Vec::<String>::new();
        for line in block.map_while(|line| line.strip_prefix("//")).map(str::trim) {
            match (line.strip_prefix(&format!("{}. ", hints.len() + 1)), hints.last_mut()) {
                (Some(start), _) => hints.push(start.into()),
                (None, Some(hint)) if !line.is_empty() => *hint += &format!(" {line}"),
                (None, _) => {}
            }
        }
        hints
    }
}

impl FromStr for Approach {
    type Err = Error;

    fn from_str(id: &str) -> Result<Approach> {
        Approach::find(id, None).with_context(|| {
            let all = Problem::ALL
                .into_iter()
                .flat_map(Approach::all)
                .map(|approach| format!("\n  {approach}"));
            format!(
                "{id:?} does not name one approach; try 36, 37 or one of:{}",
                String::from_iter(all)
            )
        })
    }
}

impl fmt::Display for Approach {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.problem, self.name)
    }
}
