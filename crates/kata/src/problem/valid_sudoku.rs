//! Problem 36.

use std::iter::repeat_with;

use sudoku_board::{Board, Cell, Digit};

use super::case::Answer;
use super::generate::{Generator, only, pairs, without};
use super::spec::{Kind, Mistake, Sort, Spec};
use super::status::Status;

pub(super) const SPEC: Spec = Spec {
    name: "valid-sudoku",
    title: "Valid Sudoku",
    function: "is_valid_sudoku",
    signature: "pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool",
    task: "\
Return true unless a row, a column or a 3 by 3 box holds the same digit twice. A cell is '1' to '9',
or '.' for a blank. The board need not have a solution. For example, a board whose first rows are

    .4.......
    ..4......

gets false, because both 4s are in the first box.",
    later_lessons: &["bitmasks", "one-set", "three-passes", "hash-sets"],
    for_driver: "Validator(|board| Solution::is_valid_sudoku(board))",
    hints: &[
        "Only the givens matter. Do not solve the board: it may have no solution.",
        "A cell lies in a row, a column and a box. What must you remember of each?",
        "Keep a set of digits seen for each of the 27. One pass can fill them all.",
        "Number the boxes 0 to 8: a cell's box is row / 3 * 3 + column / 3.",
        "Skip '.'. A digit in one of its three sets is a clash; else add it to all.",
    ],
    answer: |board| Ok(Answer::Valid(board.clashes().is_empty())),
    cases,
    hard_cases: Vec::new,
    simplest: |_| Board::EMPTY,
    explain,
};

fn cases() -> Vec<Kind> {
    let mut random = Generator::new(36);
    let full: Vec<Board> = repeat_with(|| random.full()).take(10).collect();
    let peers: Vec<[Cell; 2]> = pairs().filter(|[a, b]| a.shared_unit(*b).is_some()).collect();

    let mut kinds: Vec<Kind> = sudoku_fixtures::all().map(|f| Kind::fixture(f.name)).collect();
    kinds.extend([
        Kind::of("an empty board", [Board::EMPTY]),
        Kind::of("one given", Cell::all().flat_map(|cell| with_each_digit([cell]))),
        Kind::of("two equal givens", pairs().flat_map(with_each_digit)),
        Kind::of("three equal givens", peers.iter().flat_map(|&pair| triples(pair, &mut random))),
        Kind::of("a full board", full.clone()),
        Kind::of("one blank", Cell::all().map(|cell| without(full[0], [cell]))),
        Kind::of("a full board with two cells swapped", peers.iter().map(|&p| swap(full[1], p))),
        Kind::of("a full board with two rows swapped", full.iter().map(swap_rows_across_boxes)),
        Kind::of("a full board whose clashes keep the sums", full.iter().flat_map(keep_the_sums)),
    ]);
    let generated = (0..800).map(|index| {
        let board = random.thin(&full[index % 10], index / 10 + 1);
        if index % 2 == 0 { board } else { random.scribble(board) }
    });
    kinds.push(Kind::of("a generated board", generated));
    kinds
}

fn with_each_digit<const N: usize>(cells: [Cell; N]) -> impl Iterator<Item = Board> {
    Digit::all().map(move |digit| only(digit, &cells))
}

/// A clash, with a harmless given of the same digit before, between or after its two cells.
fn triples([a, b]: [Cell; 2], random: &mut Generator) -> Vec<Board> {
    let harmless = Cell::all().filter(|&c| c.shared_unit(a).or(c.shared_unit(b)).is_none());
    let harmless: Vec<Cell> = harmless.collect();
    let digits: Vec<Digit> = Digit::all().collect();
    let triple = |places: &[Cell]| only(random.pick(&digits), &[a, b, random.pick(places)]);
    harmless.chunk_by(|&c, &d| (c < a, c < b) == (d < a, d < b)).map(triple).collect()
}

fn swap(mut board: Board, [a, b]: [Cell; 2]) -> Board {
    (board[a], board[b]) = (board[b], board[a]);
    board
}

/// Rows and columns stay valid, so only a check of the boxes can tell.
fn swap_rows_across_boxes(board: &Board) -> Board {
    let mut rows = board.to_rows();
    rows.swap(2, 3);
    Board::from_rows(&rows).expect("only rows moved")
}

/// Each string replaces 1 to 9. In turn they keep a unit's sum, XOR, both, and sum and product.
fn keep_the_sums(board: &Board) -> [Board; 4] {
    [b"223456788", b"473456789", b"133446789", b"124445799"].map(|digits| {
        let mut rows = board.to_rows();
        for symbol in rows.iter_mut().flatten() {
            *symbol = char::from(digits[*symbol as usize - '1' as usize]);
        }
        Board::from_rows(&rows).expect("only digits changed")
    })
}

fn explain(board: &Board, _: &Answer) -> Mistake {
    if let Some(clash) = board.clashes().first() {
        let reason = format!("It returned true, but {clash}.");
        return Mistake { sort: Sort::MissedClash, reason, cells: clash.cells.to_vec() };
    }
    let givens: Vec<Cell> = board.givens().collect();
    let stuck = board.blanks().find(|&cell| board.candidates(cell).next().is_none());
    const UNSOLVABLE: &str = "but valid does not mean solvable.";
    let (detail, cells) = match (&givens[..], stuck) {
        ([], _) => ("Blanks never clash.".into(), vec![]),
        (&[cell], _) => {
            (format!("{cell} is the only given, and cannot clash with itself."), givens)
        }
        (&[a, b], _) if board[a] == board[b] => {
            (format!("{a} and {b} are equal, but share no row, column or box."), givens)
        }
        (&[a, b], _) => (format!("{a} and {b} hold different digits."), givens),
        (_, Some(cell)) => (format!("{cell} has no candidate, {UNSOLVABLE}"), vec![cell]),
        _ if Status::of(board) == Status::Unsolvable => {
            (format!("The board has no solution, {UNSOLVABLE}"), vec![])
        }
        _ => ("The board is valid.".into(), vec![]),
    };
    let reason =
        format!("It returned false, but no row, column or box holds a digit twice.\n{detail}");
    Mistake { sort: Sort::FalseAlarm, reason, cells }
}
