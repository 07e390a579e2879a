//! The second rule: says what the words beside a board make of it.

use super::token::{DELIMITERS, is_cell, words};

/// What a label says of the boards under it, from the weakest claim to the strongest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Label {
    /// `Input:`, or any title that does not speak of an answer.
    #[default]
    Puzzle,
    /// `This one has no solution`: a board is an answer only if it solves the puzzle before it.
    Mention,
    /// `Solutions`: the full boards that follow are answers.
    Answers,
    /// `Output:`, `expected_answer =`: the next board is an answer, whatever it holds.
    Answer,
    /// `Stdout`: nothing is a puzzle or an error, up to a drawing or one of the `HEADINGS`.
    Prints,
}

pub(super) const HEADINGS: &str = "input output expected case puzzle 输入 输出 预期结果";
const ANSWERS: &str =
    "solution soln solved answer expected output stdout state 输出 标准输出 预期结果 答案";
const PUZZLES: &str = "puzzle quiz quizzes question input case testcase board grid 输入";
/// With one of these, a word of `ANSWERS` may describe a puzzle, or be part of a program.
const QUALIFIERS: &str = "no one two many multiple unique has initial start starting wrong true \
    false valid invalid solve solved class impl fn";
/// A name ends at one of these: `State at the fault`.
const LINKS: &str = "of on to for at after when with";

impl Label {
    /// `None` if the text speaks of neither a puzzle nor an answer.
    pub fn of(text: &str) -> Option<Label> {
        // Only the last key counts in `</solution><puzzle>` and `"solution": null, "puzzle":`.
        let closed = text.rsplit_once("</").and_then(|(_, tag)| tag.split_once('>'));
        let text = closed.map_or(text, |(_, rest)| rest);
        let clause = text.rsplit(',').find(|it| it.contains([':', '='])).unwrap_or(text);
        let (key, value) = clause.trim_end().split_once([':', '=']).unwrap_or((clause, ""));
        // What could not be decoded may have been an answer's label.
        if !has(ANSWERS, key) && !key.contains(char::REPLACEMENT_CHARACTER) {
            return has(PUZZLES, key).then_some(Label::Puzzle);
        }
        // A name has one other word at most, as in `Your output`. `Expected to fail` is prose.
        let name: Vec<&str> = words(key).take_while(|word| !has(LINKS, word)).collect();
        let others = name.iter().filter(|word| !has(ANSWERS, word)).count();
        let is_prose = others > 1 || has("expected", key) && has("to", key);
        let is_qualified = name.iter().chain([&value]).any(|word| has(QUALIFIERS, word));
        // In `Output: 3` the label has had its value, and in `expected = vec![` it has not.
        let is_open = value.trim_end().ends_with(['[', '{', '(', '=', '"']) && !has(PUZZLES, value);
        let is_spent = value.contains(char::is_alphanumeric) && !is_open || text.ends_with(',');
        // `State Championship` may head a puzzle, and `Answer key` heads a full board.
        let is_open_ended = name.last().is_some_and(|it| !has(ANSWERS, it) && !has(PUZZLES, it));
        let firm = name.iter().find(|word| has(ANSWERS, word));
        Some(match firm.filter(|_| !is_prose && !is_qualified && !is_spent) {
            Some(word) if word.ends_with(['s', 'S']) || is_open_ended => Label::Answers,
            Some(word) if has("stdout 标准输出", word) && value.is_empty() => Label::Prints,
            Some(_) => Label::Answer,
            None => Label::Mention,
        })
    }

    /// People write anything in a comment, so only a bare heading such as `# Solution` is firm.
    pub fn of_comment(text: &str) -> Label {
        let label = Label::of(text).unwrap_or_default();
        if words(text).all(|word| has(ANSWERS, word)) { label } else { label.min(Label::Mention) }
    }
}

/// Which columns hold answers, under a title such as `id,solution,puzzle` or two captions.
pub(super) struct Header(Vec<bool>);

impl Header {
    pub fn of(title: &str) -> Option<Header> {
        let is_answer = |name: &&str| Label::of(name) >= Some(Label::Answers);
        let names = Some(columns(title)).filter(|names| names.len() > 1)?;
        let has_other = names.iter().any(|name| !is_answer(name) && words(name).count() > 0);
        let is_prose = title.contains([':', '=']) || title.contains(", ");
        let answers = names.iter().map(|name| is_answer(name) && has(PUZZLES, title)).collect();
        (has_other && !is_prose && names.iter().any(is_answer)).then_some(Header(answers))
    }

    /// The line without its answers, if it is part of the table.
    pub fn without_answers(&self, line: &str) -> Option<String> {
        let (mut fields, mut is_answer) = (columns(line), self.0.iter());
        let fits = fields.len() == self.0.len() && line.matches(is_cell).nth(9).is_some();
        fields.retain(|_| is_answer.next() == Some(&false));
        fits.then(|| fields.join(","))
    }
}

/// Drawings stand three spaces apart or more, and no drawing has so many inside it.
fn columns(line: &str) -> Vec<&str> {
    let apart: Vec<&str> = line.split("   ").filter(|it| !it.trim().is_empty()).collect();
    if apart.len() > 1 { apart } else { line.split(DELIMITERS).collect() }
}

/// What the judge quotes: `   12 | board[r][c] = digit;`, or indented prints under its old phrase.
pub(super) fn is_quote(line: &str, follows_quote: bool) -> bool {
    let (margin, code) = line.split_once(" | ").unwrap_or_default();
    let is_code = margin.trim().parse::<u32>().is_ok() && words(code).next().is_some();
    line.ends_with("it printed:") || line.starts_with("  ") && (follows_quote || is_code)
}

/// Whether the text has a word of the list, be it in prose, `snake_case` or `camelCase`.
pub(super) fn has(list: &str, text: &str) -> bool {
    let is_hump = |a: &u8, b: &u8| a.is_ascii_uppercase() || !b.is_ascii_uppercase();
    let parts = words(text).flat_map(|word| word.split('_'));
    parts.flat_map(|part| part.as_bytes().chunk_by(is_hump)).any(|word| {
        let fits = |known: &[u8]| matches!(word.get(known.len()..), Some(b"" | b"s" | b"S"));
        let mut known = list.as_bytes().split(|&byte| byte == b' ').filter(|it| fits(it));
        known.any(|known| known.eq_ignore_ascii_case(&word[..known.len()]))
    })
}
