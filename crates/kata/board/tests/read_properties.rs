//! What holds for the reader on any input. The seed is fixed.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sudoku_board::{Board, Reader};

/// A board with no blanks, with about half, or with hardly anything else.
fn any_board() -> impl Strategy<Value = Board> {
    let cells = select(&[0, 9, 300][..]).prop_flat_map(|blanks| vec(0..9u32 + blanks, 81));
    cells.prop_map(|cells| {
        let symbol = |cell: &u32| char::from_digit(cell + 1, 10).unwrap_or('.');
        let rows = cells.chunks(9).map(|row| row.iter().map(symbol).collect());
        Board::from_rows(&Vec::from_iter(rows)).unwrap()
    })
}

fn every_format(board: &Board) -> [String; 5] {
    let drawn = |marked: &[_]| board.drawn(marked, |text| text);
    let givens = Vec::from_iter(board.givens());
    [board.to_string(), format!("{board:?}"), board.to_leetcode(), drawn(&[]), drawn(&givens)]
}

/// What stands before a row, between its cells, and after it.
const LAYOUTS: [[&str; 3]; 8] = [
    ["", "", ""],
    ["", "", "\n"],
    ["", " ", " "],
    ["", " ", "\n"],
    ["", ",", "\n"],
    ["| ", " | ", " |\n"],
    ["[", ", ", "],"],
    ["vec!['", "', '", "'],\n"],
];

/// What may take the place of a cell, and is not one.
const SLIPS: [&str; 10] = ["", "o", "l", "·", "n/a", "10", "237", "-1", "#REF!", "\x1b"];

/// A board in which one cell has become a slip, or every blank has.
fn damaged_board() -> impl Strategy<Value = String> {
    let parts = (any_board(), select(&LAYOUTS[..]), select(&SLIPS[..]), 0..81usize, any::<bool>());
    parts
        .prop_map(|(board, [before, between, after], slip, at, is_every_blank)| {
            // Without separators, a long slip in every blank leaves nothing of a board's shape.
            let is_every_blank = is_every_blank && (slip.chars().count() == 1 || between.len() > 1);
            let cell =
                |(index, cell): (usize, char)| match index == at || is_every_blank && cell == '.' {
                    true => slip.to_owned(),
                    false => cell.to_string(),
                };
            let cells: Vec<String> = board.to_string().chars().enumerate().map(cell).collect();
            cells
                .chunks(9)
                .map(|row| format!("{before}{}{after}", row.join(between)))
                .collect::<String>()
        })
        .prop_filter("hardly a cell is left", |text| text.matches(['.', '1', '5', '9']).count() > 2)
}

/// Lines that people write around boards. None of them is a label.
const TITLES: [&str; 20] = [
    "",
    "12:30",
    "9 3 3",
    "2026-12-25",
    "25.12.2026",
    "Grid 01",
    "#7",
    "```",
    "==========",
    "Sudoku (9 x 9), no. 4711",
    "Puzzle one ......... page 3",
    "Chapter 2 ........................................ 14",
    "--- Puzzle 1 ------------------------------------------------------------",
    "Case 1 of 178: shrunk from 51 blanks to 10.",
    "Solution: none",
    "Output: true",
    "The solution to the puzzle is unique.",
    "And here is the solution:",
    "# my answer fails on this",
    "fn solves(#[case] board: &str) {}",
];
const LABELS: [&str; 8] = [
    "Output:",
    "# expected",
    "Solutions",
    "Stdout",
    "Input",
    "id,puzzle,solution",
    "Puzzle      Solution",
    "let expected = vec![",
];
const PROSE: [&str; 14] = [
    "the", "solution", "Output", "expected", "state", "puzzle", "is", "no", "of", "3", "2026",
    "answer:", "board,", "(hard)",
];

/// A board in any layout, perhaps with a mark in front of each line.
fn written_board(marks: &'static [&str]) -> impl Strategy<Value = (Board, String)> {
    let parts = (any_board(), 0..13usize, select(marks));
    parts.prop_map(|(board, form, mark)| {
        let text = every_format(&board).get(form).cloned().unwrap_or_else(|| {
            let [before, between, after] = LAYOUTS[form - 5];
            let cells = |row: &Vec<char>| Vec::from_iter(row.iter().map(char::to_string));
            let row = |row| format!("{before}{}{after}", cells(row).join(between));
            board.to_rows().iter().map(row).collect()
        });
        (board, text.lines().map(|line| format!("{mark}{line}\n")).collect())
    })
}

/// The boards up to the first error, and whether there was none.
fn read(bytes: &[u8]) -> (Vec<Board>, bool) {
    let entries: Vec<_> = Reader::new(bytes).collect();
    (entries.iter().flatten().map(|entry| entry.board).collect(), entries.iter().all(Result::is_ok))
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_printed_reads_back(first in any_board(), second in any_board()) {
        for (a, b) in every_format(&first).iter().zip(every_format(&second)) {
            prop_assert_eq!(read(format!("{a}\n{b}\n").as_bytes()), (vec![first, second], true));
        }
    }

    #[test]
    fn a_lost_character_is_never_misread(board in any_board(), at: Index) {
        for text in every_format(&board) {
            let mut damaged = text.clone();
            damaged.remove(at.index(text.len()));
            // In a board without other blanks, a digit that is lost from its quotes leaves a blank.
            if damaged.contains("\"\"") && !damaged.contains('.') {
                continue;
            }
            let (boards, sound) = read(format!("{text}\n\n{damaged}").as_bytes());
            prop_assert!(boards.iter().all(|read| *read == board), "{}", damaged);
            prop_assert!(!sound || boards.len() == 2, "{}", damaged);
        }
    }

    #[test]
    fn a_damaged_board_after_a_good_one_never_vanishes(
        good in any_board(),
        damaged in damaged_board(),
        between in select(&["\n", "\n\n", "\nPuzzle 2\n", "\n# next\n", "\nOutput: true\n"][..]),
    ) {
        for text in every_format(&good) {
            let (boards, sound) = read(format!("{text}{between}{damaged}").as_bytes());
            prop_assert!(!sound || boards.len() == 2, "{}", damaged);
        }
    }

    #[test]
    fn titles_and_sentences_remove_no_board(
        parts in vec((vec(select(&TITLES[..]), 0..3), written_board(&[""])), 1..5),
    ) {
        let text: String = parts.iter().map(|(titles, (_, written))| titles.join("\n") + "\n" + written).collect();
        let boards = parts.iter().map(|(_, (board, _))| *board).collect();
        prop_assert_eq!(read(text.as_bytes()), (boards, true), "{}", text);
    }

    #[test]
    fn each_board_is_read_or_named_as_left_out_or_refused(
        parts in vec((
            vec(prop_oneof![
                select(&TITLES[..]).prop_map(String::from),
                select(&LABELS[..]).prop_map(String::from),
                vec(select(&PROSE[..]), 1..8).prop_map(|words| words.join(" ")),
            ], 0..3),
            written_board(&["", "", "", "  ", "# ", "// "]),
        ), 1..6),
    ) {
        let (mut text, mut places) = (String::new(), Vec::new());
        for (titles, (board, written)) in parts {
            text.extend(titles.iter().map(|title| format!("{title}\n")));
            let first = text.lines().count() + 1;
            text += &written;
            places.push((board, first..=text.lines().count()));
        }
        let mut reader = Reader::new(text.as_bytes());
        if let Ok(entries) = reader.by_ref().collect::<Result<Vec<_>, _>>() {
            let left_out = reader.take_left_out();
            prop_assert_eq!(entries.len() + left_out.len(), places.len(), "{}", text);
            for (board, lines) in places {
                let is_read = entries.iter().any(|found| found.board == board && lines.contains(&found.line));
                let is_named = left_out.iter().any(|named| lines.contains(&named.line));
                prop_assert!(is_read || is_named, "lines {:?} of\n{}", lines, text);
            }
        }
    }

    #[test]
    fn any_input_gives_a_board_or_an_error(
        bytes in vec(any::<u8>(), 0..200),
        parts in vec(select(&["[", "]", "{", "#", "/* ", "*/", "//", "\n", "\r", ",", "\t", "|", "-", ":",
            "5", ".", "é", "输出", "53..7....", "[4]", ",,,,,,,,\n", "123456789\n"][..]), 0..200),
    ) {
        for input in [bytes, parts.concat().into_bytes()] {
            let (boards, sound) = read(&input);
            prop_assert!(!boards.is_empty() || !sound);
        }
    }
}
