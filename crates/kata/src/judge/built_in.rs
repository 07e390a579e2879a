//! The default cases. Making them takes as long as a build, so the cache keeps them as text.

use std::sync::OnceLock;

use anyhow::{Context, Result};

use crate::problem::{Answer, Case, Check, Problem};
use crate::run::compiler::Compiler;

pub fn cases(compiler: &Compiler, problem: Problem) -> Result<&'static [Case]> {
    static READ: [OnceLock<Vec<Case>>; 2] = [OnceLock::new(), OnceLock::new()];
    if let Some(cases) = READ[problem as usize].get() {
        return Ok(cases);
    }
    let make = || problem.cases().iter().map(line).collect();
    let file = compiler.cache.file((compiler.edition(), problem), "cases.txt", make)?;
    let cases = fs_err::read_to_string(&file)?.leak().lines().map(case).collect::<Option<_>>();
    let cases = cases.with_context(|| format!("{} is damaged; delete it", file.display()))?;
    Ok(READ[problem as usize].get_or_init(|| cases))
}

/// The board, the answer, the check and the name, with a space between each two.
fn line(Case { name, check, board, expected }: &Case) -> String {
    let check = check.expect("a built-in case has a check").shared().name;
    format!("{board} {expected} {check} {name}\n")
}

fn case(line: &'static str) -> Option<Case> {
    let (board, rest) = line.split_once(' ')?;
    let (expected, rest) = rest.split_once(' ')?;
    let (check, name) = rest.split_once(' ')?;
    let expected = match expected.parse() {
        Ok(valid) => Answer::Valid(valid),
        Err(_) => Answer::Rows(expected.parse::<sudoku_board::Board>().ok()?.to_rows()),
    };
    Some(Case { name, check: Some(Check::named(check)?), board: board.parse().ok()?, expected })
}
