//! The blank attempt.

use chrono::NaiveDate;

use super::code::Code;
use crate::problem::Problem;

pub fn text(problem: Problem, date: NaiveDate) -> String {
    let (title, task) = (problem.spec().title, problem.spec().task);
    let comment = |line: &str| format!("// {line}").trim_end().to_owned() + "\n";
    let task: String = task.lines().map(comment).collect();
    format!(
        "// LeetCode {problem}, {title}. Started {date}.\n//\n{task}//\n// Note:\n\n{}",
        code(problem)
    )
}

/// LeetCode's template. `struct Solution` is there for the editor, and vanishes in a paste.
fn code(problem: Problem) -> String {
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
