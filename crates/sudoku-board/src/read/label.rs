//! The second rule: says what the words beside a board make of it.

use super::token::words;
use crate::Board;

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
}

const ANSWERS: &str = "solution solved answer expected output stdout state 输出 预期结果 答案";
const PUZZLES: &str = "puzzle quiz quizzes question input case testcase board grid 输入";
/// With one of these, a word of `ANSWERS` may describe a puzzle, or be part of a program.
const QUALIFIERS: &str = "no one two many multiple unique has initial start starting wrong true \
    false valid invalid solve solved class impl";
/// A name ends at one of these: `State when it went wrong`.
const LINKS: &str = "of on to for at after when with";
/// `Your output` is a name. `My solution fails` is prose.
const LONGEST_NAME: usize = 2;

impl Label {
    /// `None` if the text speaks of neither a puzzle nor an answer.
    pub fn of(text: &str) -> Option<Label> {
        // Only the last key counts in `</solution><puzzle>` and `"solution": null, "puzzle":`.
        let text =
            text.rsplit_once("</").and_then(|it| it.1.split_once('>')).map_or(text, |it| it.1);
        let clause = text.rsplit(',').find(|it| it.contains([':', '='])).unwrap_or(text);
        let (key, value) = clause.split_once([':', '=']).unwrap_or((clause, ""));
        if !has(ANSWERS, key) {
            return has(PUZZLES, key).then_some(Label::Puzzle);
        }
        let name: Vec<&str> = words(key).take_while(|word| !is_in(LINKS, word)).collect();
        let is_qualified = name.iter().chain([&value]).any(|word| has(QUALIFIERS, word));
        // In `Output: 3` the label has had its value, and in `expected = vec![` it has not.
        let is_open = value.trim_end().ends_with(['[', '{', '(', '=', '"']) && !has(PUZZLES, value);
        let is_spent = value.contains(char::is_alphanumeric) && !is_open || text.ends_with(',');
        Some(match name.iter().find(|word| has(ANSWERS, word)) {
            _ if name.len() > LONGEST_NAME || is_qualified || is_spent => Label::Mention,
            Some(word) if word.ends_with(['s', 'S']) => Label::Answers,
            Some(_) => Label::Answer,
            None => Label::Mention,
        })
    }

    /// People write anything in a comment, so only a bare heading such as `# Solution` is firm.
    pub fn of_comment(text: &str) -> Label {
        let label = Label::of(text).unwrap_or_default();
        if words(text).all(|word| has(ANSWERS, word)) { label } else { label.min(Label::Mention) }
    }

    /// Whether it makes an answer of this board.
    pub fn claims(self, board: &Board, last_puzzle: Option<&Board>) -> bool {
        match self {
            Label::Puzzle => false,
            Label::Mention => last_puzzle.is_some_and(|puzzle| board.completes(puzzle)),
            Label::Answers => board.is_full(),
            Label::Answer => true,
        }
    }
}

/// Whether the text has a word of the list, be it in prose, `snake_case` or `camelCase`.
pub(super) fn has(list: &str, text: &str) -> bool {
    let parts = words(text).flat_map(|word| word.split('_'));
    let humps = |part| {
        str::as_bytes(part).chunk_by(|a, b| a.is_ascii_uppercase() || !b.is_ascii_uppercase())
    };
    parts.flat_map(humps).flat_map(str::from_utf8).any(|word| is_in(list, word))
}

fn is_in(list: &str, word: &str) -> bool {
    let forms = [word, word.trim_end_matches(['s', 'S'])];
    list.split(' ').any(|known| forms.iter().any(|form| known.eq_ignore_ascii_case(form)))
}
