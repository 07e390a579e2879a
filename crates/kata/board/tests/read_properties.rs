//! What holds for the reader on any input. The seed is fixed.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use sudoku_board::{Board, Drawing, Reader};

fn any_board() -> impl Strategy<Value = Board> {
    let row = |blanks| vec(prop_oneof![blanks => Just('.'), 9 => prop::char::range('1', '9')], 9);
    let rows = select(&[0, 9, 300][..]).prop_flat_map(move |blanks| vec(row(blanks), 9));
    rows.prop_map(|rows| Board::from_rows(&rows).unwrap())
}

fn every_format(board: &Board) -> [String; 5] {
    let drawing = Drawing::new(board);
    let marked = drawing.clone().mark(board.givens(), |text| text);
    [
        board.to_string(),
        format!("{board:?}"),
        board.to_leetcode(),
        drawing.to_string(),
        marked.to_string(),
    ]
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
