//! A label is a line or a field that holds the name of an answer, and nothing else.

use super::token::{DELIMITERS, is_cell, tokens, words};

/// What some words say of the boards after them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Label {
    /// Any title or sentence.
    #[default]
    None,
    /// `Output:`, `expected_answer =`: the next board is an answer.
    Answer,
    /// `Solutions`: the full boards that follow are answers.
    Answers,
    /// `Stdout`: what follows is whatever a program printed.
    Prints,
}

/// Words of code around a board, which say nothing about it.
const CODE: &str = "let mut const var new vec vector char int byte str np array row json text";
/// Words that may stand in front of a label's name, and what may stand behind it.
const BEFORE: &str = "the your my its sample correct expected puzzle sudoku";
const AFTER: [&str; 5] = ["", "board", "grid", "key", "to puzzle"];

impl Label {
    /// Gives nothing for text without words of its own, such as a rule or `vec![`.
    pub fn of(text: &str) -> Option<Label> {
        let text = text.trim().trim_matches('*');
        let (key, value) = text.split_once([':', '=']).unwrap_or((text, ""));
        if key.starts_with(char::REPLACEMENT_CHARACTER) && text.ends_with([':', '[', '"']) {
            return Some(Label::Answer); // What could not be decoded may have been a label.
        }
        let is_hump = |a: &u8, b: &u8| !a.is_ascii_lowercase() || !b.is_ascii_uppercase();
        let name = words(key).flat_map(|word| word.as_bytes().chunk_by(is_hump));
        let name = name.map(|word| String::from_utf8_lossy(word).to_lowercase());
        let name: Vec<String> = name.filter(|word| !has(CODE, word)).take(9).collect();
        let at = name.iter().position(|word| !has(BEFORE, word)).or(name.len().checked_sub(1))?;
        // In `Output: 3` the label has had its value, and in `expected = vec![` it has not.
        let is_open = text.trim_end_matches(['"', '\'']).ends_with(['[', '{', '(', '='])
            && words(value).all(|word| has(CODE, &word.to_lowercase()));
        let is_alone = (is_open || tokens(value).next().is_none())
            && AFTER.contains(&&*name[at + 1..].join(" "))
            && !key.starts_with(char::is_numeric)
            && !key.contains("</");
        Some(match &*name[at] {
            _ if !is_alone => Label::None,
            "solution" | "soln" | "answer" | "expected" | "output" | "state" => Label::Answer,
            "输出" | "预期结果" | "答案" => Label::Answer,
            "solutions" | "answers" => Label::Answers,
            "stdout" | "标准输出" => Label::Prints,
            _ => Label::None,
        })
    }

    /// The label in the last field of the text, as in `{"id": 7, "solution": "`.
    pub fn of_field(text: &str) -> Option<Label> {
        text.rsplit(DELIMITERS).find_map(Label::of)
    }
}

/// Which columns hold answers, under a title such as `id,solution,puzzle` or two captions.
pub(super) struct Header(Vec<bool>);

impl Header {
    pub fn of(title: &str) -> Option<Header> {
        let labels: Vec<Option<Label>> = columns(title).into_iter().map(Label::of).collect();
        let answers =
            Vec::from_iter(labels.iter().map(|label| label.unwrap_or_default() != Label::None));
        let is_prose = title.contains([':', '=']) || title.contains(", ");
        let is_header = labels.iter().flatten().count() > 1 && answers.contains(&true);
        (is_header && !is_prose).then_some(Header(answers))
    }

    /// The line without its answers, and those, if it is part of the table.
    pub fn split(&self, line: &str) -> Option<(String, String)> {
        let fields = columns(line);
        let join = |answers| {
            let fields = fields.iter().zip(&self.0).filter(|(_, is_answer)| **is_answer == answers);
            Vec::from_iter(fields.map(|(field, _)| *field)).join(",")
        };
        let fits = fields.len() == self.0.len() && line.matches(is_cell).nth(9).is_some();
        fits.then(|| (join(false), join(true)))
    }
}

/// Drawings stand three spaces apart or more, and no drawing has so many inside it.
fn columns(line: &str) -> Vec<&str> {
    let apart: Vec<&str> = line.split("   ").filter(|column| !column.trim().is_empty()).collect();
    if apart.len() > 1 { apart } else { line.split(DELIMITERS).collect() }
}

/// Whether the line starts a part of LeetCode's result panel, another puzzle or a comment.
pub(super) fn is_heading(line: &str) -> bool {
    let first = line.split([' ', ':']).next().unwrap_or_default().to_lowercase();
    has("input output expected case puzzle 输入 输出 预期结果 #", &first)
}

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}
