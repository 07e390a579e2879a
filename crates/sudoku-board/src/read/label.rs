//! Says what the words beside a board make of it.

use super::token::{DELIMITERS, count_cells};
use crate::Board;

/// What a label says of the boards under it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Label {
    /// `Input:`, or any title that does not speak of an answer.
    #[default]
    Puzzle,
    /// `This one has no solution`: a board is an answer only if it solves the puzzle before it.
    Mention,
    /// `Solutions`, `Here is the solution`: the full boards that follow are answers.
    Solutions,
    /// `Output:`, `expected_answer =`: the next board is an answer, whatever it holds.
    Answer,
}

const ANSWERS: &str = "solution solved answer expected output stdout state 输出 预期结果 答案";
const PUZZLES: &str = "puzzle quiz quizzes question input testcase board grid 输入";
/// Beside one of these, a word of `ANSWERS` describes a puzzle or is part of a program.
const QUALIFIERS: &str =
    "no one unique single with has initial start wrong true false valid solve class impl";

impl Label {
    pub fn of(text: &str) -> Option<Label> {
        // Only the last clause counts in `"solution": null, "puzzle":` and `</solution><puzzle>`.
        let text =
            text.rsplit_once("</").and_then(|it| it.1.split_once('>')).map_or(text, |it| it.1);
        let clause = text.rsplit([',', '}']).find(|clause| words(clause).next().is_some())?;
        let (name, value) = clause.split_once([':', '=']).unwrap_or((clause, ""));
        let nouns = || words(name).filter(|word| !is_in(PUZZLES, word));
        let Some((at, word)) = nouns().enumerate().find(|(_, word)| is_in(ANSWERS, word)) else {
            return words(name).any(|word| is_in(PUZZLES, word)).then_some(Label::Puzzle);
        };
        // In `Output: 3` the label has had its value, and in `expected = vec![` it has not.
        let is_open = value.trim_end().ends_with(['[', '{', '(', '=', '"']);
        let is_spent = value.contains(char::is_alphanumeric) && !is_open;
        let is_qualified =
            words(clause).any(|it| is_in(QUALIFIERS, it)) || name.contains("1 solution");
        // A name is `Output`, `Your output`, `State at step 9:` or a variable. The rest is prose.
        let is_last = at + 1 == nouns().count();
        let is_name = is_last && at < 2 || clause.contains('=') || name != clause && at == 0;
        Some(match (is_name, at == 0 || is_last) {
            _ if is_spent || is_qualified => Label::Mention,
            (true, _) if !word.ends_with(['s', 'S']) => Label::Answer,
            (false, false) => Label::Mention,
            _ => Label::Solutions,
        })
    }

    /// Whether it makes an answer of this board.
    pub fn claims(self, board: &Board, last_puzzle: Option<&Board>) -> bool {
        match self {
            Label::Puzzle => false,
            Label::Mention => last_puzzle.is_some_and(|puzzle| board.completes(puzzle)),
            Label::Solutions => board.is_full(),
            Label::Answer => true,
        }
    }
}

/// The line's one board, if a bare label follows it: `534678… (solution)`.
pub(super) fn before_answer_label(line: &str) -> Option<&str> {
    let rest = line.trim_end_matches([')', '*', ' ']).trim_end_matches(char::is_alphabetic);
    words(&line[rest.len()..]).find(|&word| is_in(ANSWERS, word) && word != "solved")?;
    let rest = rest.trim_end().trim_end_matches("<-");
    (words(rest).next().is_none() && count_cells(rest) == 81).then_some(rest)
}

/// In a header such as `id,solution,puzzle`, how many answers stand before the puzzle.
pub(super) fn puzzle_column(title: &str) -> Option<usize> {
    let names = title.split(DELIMITERS).flat_map(|field| field.split("   "));
    let names = names.filter(|it| !it.contains([':', '=']) && !words(it).any(|it| is_in("id", it)));
    let labels: Vec<Label> = names.filter_map(Label::of).collect();
    let has_answer = labels.contains(&Label::Answer) || labels.contains(&Label::Solutions);
    labels.iter().position(|&label| label == Label::Puzzle && has_answer)
}

/// The words of prose, `snake_case` and `camelCase` alike. A single letter is not one.
pub(super) fn words(mut text: &str) -> impl Iterator<Item = &str> {
    let next_word = move || {
        let word = &text[text.find(char::is_alphabetic)?..];
        text = word.trim_start_matches(char::is_uppercase);
        text = text.trim_start_matches(|c: char| c.is_alphabetic() && !c.is_uppercase());
        Some(&word[..word.len() - text.len()])
    };
    std::iter::from_fn(next_word).filter(|word| word.len() > 1)
}

/// Whether the list has the word, in any case and number.
pub(super) fn is_in(list: &str, word: &str) -> bool {
    let forms = [word, word.trim_end_matches(['s', 'S'])];
    list.split(' ').any(|known| forms.iter().any(|form| known.eq_ignore_ascii_case(form)))
}
