//! Finds the text that stands beside a puzzle: a table's answers, and what a program printed.

use super::label::{Label, has};
use super::token::words;

/// A title that names columns: `id,solution,puzzle`, or the captions of two drawings.
pub(super) struct Header {
    separator: &'static str,
    columns: Vec<Option<Label>>,
}

impl Header {
    pub fn of(title: &str) -> Option<Header> {
        [",", ";", "\t", "|", "   "].into_iter().find_map(|separator| {
            let columns = Vec::from_iter(split(title, separator).map(Label::of));
            let is_names = !title.contains([':', '=']) && !title.contains(", ");
            let is_table = split(title, separator).filter(|it| words(it).count() > 0).count() > 1;
            let has_answers = columns.iter().any(|&it| it >= Some(Label::Answers));
            (is_names && is_table && has_answers).then_some(Header { separator, columns })
        })
    }

    /// The label of what is left of each line.
    pub fn label(&self) -> Label {
        let is_all_answers = self.columns.iter().all(|&it| it == Some(Label::Answer));
        if is_all_answers { Label::Answer } else { Label::Mention }
    }

    /// The line without its answers, if it fits a header that names a puzzle too.
    pub fn without_answers(&self, line: &str) -> Option<String> {
        let fits = split(line, self.separator).count() == self.columns.len();
        let fields = split(line, self.separator).zip(&self.columns);
        let kept =
            fields.filter(|&(it, &label)| label < Some(Label::Answers) || words(it).count() > 0);
        let kept = Vec::from_iter(kept.map(|(field, _)| field)).join(self.separator);
        (fits && self.columns.contains(&Some(Label::Puzzle))).then_some(kept)
    }
}

fn split<'a>(line: &'a str, separator: &'static str) -> impl Iterator<Item = &'a str> {
    line.split(separator).filter(move |field| separator != "   " || !field.trim().is_empty())
}

/// Whether the line announces what a program printed, which may hold anything.
pub(super) fn starts_prints(line: &str) -> bool {
    let is_bare = line.split_once(':').is_none_or(|(_, value)| value.trim().is_empty());
    let is_stdout = has("stdout", line) && is_bare && Label::of(line) == Some(Label::Answer);
    is_stdout
        || line.trim() == "标准输出"
        || line.starts_with("It panicked at")
        || line.ends_with("it printed:")
}

/// Prints end at a heading of LeetCode's panel, or at any label that follows an empty line.
pub(super) fn ends_prints(line: &str, follows_empty_line: bool) -> bool {
    let first = line.split([' ', ':']).next().unwrap_or(line);
    has("input output expected 输入 输出 预期结果", first)
        || follows_empty_line && Label::of(line).is_some()
}

/// A line of a program as the judge quotes it: `   12 | let digits = "123456789";`.
pub(super) fn is_quoted_code(line: &str) -> bool {
    let Some((number, code)) = line.split_once(" | ") else { return false };
    number.starts_with(' ') && number.trim().parse::<u32>().is_ok() && words(code).count() > 1
}
