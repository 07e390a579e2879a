//! The second rule: says what the words beside a board make of it.

use super::token::{count_cells, words};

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

pub(super) const HEADINGS: &str = "input output expected case 输入 输出 预期结果";
const ANSWERS: &str = "solution solved answer expected output stdout state 输出 预期结果 答案";
const PUZZLES: &str = "puzzle quiz question input case testcase board grid 输入";
/// With one of these, a word of `ANSWERS` may describe a puzzle, or be part of a program.
const QUALIFIERS: &str = "no one two many multiple unique has initial start starting wrong true \
    false valid invalid solve solved class impl";
/// A name ends at one of these: `State when it went wrong`.
const LINKS: &str = "of on to for at after when with";

impl Label {
    /// `None` if the text speaks of neither a puzzle nor an answer.
    pub fn of(text: &str) -> Option<Label> {
        // Only the last key counts in `</solution><puzzle>` and `"solution": null, "puzzle":`.
        let closed = text.rsplit_once("</").and_then(|(_, tag)| tag.split_once('>'));
        let text = closed.map_or(text, |(_, rest)| rest);
        let clause = text.rsplit(',').find(|it| it.contains([':', '='])).unwrap_or(text);
        let (key, value) = clause.split_once([':', '=']).unwrap_or((clause, ""));
        // What could not be decoded may have been an answer's label.
        if !has(ANSWERS, key) && !key.contains(char::REPLACEMENT_CHARACTER) {
            return has(PUZZLES, key).then_some(Label::Puzzle);
        }
        // A name has one other word at most, as in `Your output`. `My solution fails` is prose.
        let name: Vec<&str> = words(key).take_while(|word| !is_in(LINKS, word)).collect();
        let is_prose = name.iter().filter(|word| !has(ANSWERS, word)).count() > 1;
        let is_qualified = name.iter().chain([&value]).any(|word| has(QUALIFIERS, word));
        // In `Output: 3` the label has had its value, and in `expected = vec![` it has not.
        let is_open = value.trim_end().ends_with(['[', '{', '(', '=', '"']) && !has(PUZZLES, value);
        let is_spent = value.contains(char::is_alphanumeric) && !is_open || value.ends_with("\"\"");
        let firm = name.iter().find(|word| has(ANSWERS, word));
        Some(match firm.filter(|_| !is_prose && !is_qualified && !is_spent) {
            Some(word) if word.ends_with(['s', 'S']) => Label::Answers,
            Some(_) => Label::Answer,
            None => Label::Mention,
        })
    }

    /// The label that a line of its own gives. The judge quotes panics and prints under phrases.
    pub fn of_title(text: &str) -> Label {
        let label = Label::of(text).unwrap_or_default();
        let is_stdout =
            label == Label::Answer && has("stdout", text) && !text.contains(['"', '\'']);
        let is_quote =
            ["It panicked at", "it printed:", "标准输出"].iter().any(|it| text.contains(it));
        if is_stdout || is_quote { Label::Prints } else { label }
    }

    /// People write anything in a comment, so only a bare heading such as `# Solution` is firm.
    pub fn of_comment(text: &str) -> Label {
        let label = Label::of(text).unwrap_or_default();
        if words(text).all(|word| has(ANSWERS, word)) { label } else { label.min(Label::Mention) }
    }
}

/// A title that labels columns: `id,solution,puzzle`, or the captions of two drawings.
pub(super) struct Header {
    separator: &'static str,
    is_answer: Vec<bool>,
}

impl Header {
    pub fn of(title: &str) -> Option<Header> {
        let is_prose = title.contains([':', '=']) || title.contains(", ");
        [",", ";", "\t", "|", "   "].into_iter().find_map(|separator| {
            let is_answer = |name: &str| Label::of(name) >= Some(Label::Answers);
            let has_other =
                columns(title, separator).any(|it| !is_answer(it) && words(it).count() > 0);
            let is_answer = Vec::from_iter(columns(title, separator).map(is_answer));
            let is_header = !is_prose && has_other && is_answer.contains(&true);
            is_header.then_some(Header { separator, is_answer })
        })
    }

    /// The line without the rows and boards that stand under answers, if it fits the header.
    pub fn without_answers(&self, line: &str) -> Option<String> {
        let fields = columns(line, self.separator).zip(&self.is_answer);
        let kept = fields.filter(|&(field, is_answer)| !is_answer || count_cells(field) < 8);
        let kept = Vec::from_iter(kept.map(|(field, _)| field)).join(self.separator);
        (columns(line, self.separator).count() == self.is_answer.len()).then_some(kept)
    }
}

fn columns<'a>(line: &'a str, separator: &'static str) -> impl Iterator<Item = &'a str> {
    line.split(separator).filter(move |field| separator != "   " || !field.trim().is_empty())
}

/// Whether the text has a word of the list, be it in prose, `snake_case` or `camelCase`.
pub(super) fn has(list: &str, text: &str) -> bool {
    let is_one_hump = |a: &u8, b: &u8| a.is_ascii_uppercase() || !b.is_ascii_uppercase();
    let parts = words(text).flat_map(|word| word.split('_'));
    let humps = parts.flat_map(|part| part.as_bytes().chunk_by(is_one_hump));
    humps.flat_map(str::from_utf8).any(|word| is_in(list, word))
}

fn is_in(list: &str, word: &str) -> bool {
    let forms = [word, word.trim_end_matches(['s', 'S'])];
    list.split(' ').any(|known| forms.iter().any(|form| known.eq_ignore_ascii_case(form)))
}
