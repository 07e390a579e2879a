//! The code of a blank attempt.

use super::code::Code;
use crate::problem::Problem;

/// LeetCode's template. `struct Solution` is there for the editor, and vanishes in a paste.
pub fn code(problem: Problem) -> String {
    let signature = problem.spec().signature;
    format!(
        "#[cfg(test)]\nstruct Solution;\n\nimpl Solution {{\n    {signature} {{\n        todo!()\n    }}\n}}\n"
    )
}

/// Only the code is compared, so the comments of any release's template make no difference.
pub fn is_blank(source: &str) -> bool {
    source.contains("todo")
        && Problem::ALL.map(|problem| Code::of(&code(problem))).contains(&Code::of(source))
}
