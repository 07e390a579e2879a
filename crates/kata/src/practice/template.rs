//! The text of a new attempt. Its first line has the attempt's id, which follows it to a new name.

use chrono::NaiveDate;

use super::event::Id;
use crate::paste::blank;
use crate::problem::{Approach, Problem};

const BEFORE_ID: &str = ", as attempt ";

pub fn text(problem: Problem, approach: Option<Approach>, date: NaiveDate, id: &Id) -> String {
    let (title, task) = (problem.spec().title, problem.spec().task);
    let idea =
        approach.map(|approach| format!("The approach is {approach}.\n{}\n\n", approach.idea()));
    let (id, idea) = (id.as_str(), idea.unwrap_or_default());
    let header = format!(
        "LeetCode {problem}, {title}. Started {date}{BEFORE_ID}{id}.\n\n{task}\n\n{idea}\
         The Rust that this needs is in docs/rust.md.\n\nNote:"
    );
    let comment = |line: &str| format!("// {line}").trim_end().to_owned() + "\n";
    format!("{}\n{}", String::from_iter(header.lines().map(comment)), blank::code(problem))
}

/// The id in a file that still has the template's first line.
pub fn id_in(source: &str) -> Option<&str> {
    let mut lines = source.lines().filter(|line| line.starts_with("// LeetCode "));
    lines.find_map(|line| line.split_once(BEFORE_ID)?.1.split('.').next())
}
