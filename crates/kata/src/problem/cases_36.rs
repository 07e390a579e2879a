//! The boards that the judge adds to the checks for problem 36.
//!
//! A clash in two units at once hides a mistake in either check. So each kind of clash is put in
//! each unit alone: first on an empty board, and then among other givens.

use std::iter::repeat_with;

use sudoku_board::{Board, Cell, Clash, Digit, Unit};

use super::generate::{Generator, only, renamed, renamings, without};
use super::spec::Family;

/// What a unit may hold, apart from one pair: a digit three times, and clashes that could cancel.
const REPEATS: [&str; 4] = ["111......", "1122.....", "11223344.", "111222333"];

/// Full units that arithmetic takes for 1 to 9. Whichever of these figures a unit with a clash can
/// keep together, one of the five keeps: the sum, the sum of squares, the product, the XOR, and the
/// XOR of the digits counted from 0.
const LOOKALIKES: [&str; 5] = ["112467789", "133446699", "114466779", "124445799", "222456679"];

pub fn cases() -> Vec<Family> {
    let random = &mut Generator::new(36);
    let full: Vec<Board> = repeat_with(|| random.full()).take(10).collect();
    let triples = Cell::pairs().filter(are_peers).flat_map(|pair| triples(pair, random));
    let mut families = vec![Family::of("three equal givens", triples)];
    families.extend(clashes_in_one_unit(&full, random));
    families.extend(full_boards(&full, random));
    families.extend(generated(&full, random));
    families
}

fn clashes_in_one_unit(full: &[Board], random: &mut Generator) -> [Family; 3] {
    let mut in_each_unit = |contents: &[&str]| {
        let mut boards = Vec::new();
        for unit in Unit::all() {
            for symbols in contents {
                let board = alone(unit, symbols, random);
                boards.extend([board, among(&board, random.pick(full))]);
            }
        }
        boards
    };
    let (repeats, lookalikes) = (in_each_unit(&REPEATS), in_each_unit(&LOOKALIKES));
    [
        Family::of("a full unit with the right sum or product", lookalikes),
        Family::of("several clashes in one unit", repeats.iter().flat_map(renamings)),
        Family::of(
            "many equal givens in one unit",
            Unit::all().flat_map(|unit| many(unit, random)),
        ),
    ]
}

fn full_boards(full: &[Board], random: &mut Generator) -> [Family; 4] {
    let shuffled = full.iter().cycle().take(300).map(|board| random.shuffle(board));
    let swapped = Cell::pairs().filter(are_peers).map(|pair| swap(full[1], pair));
    let contents = LOOKALIKES.iter().chain(&["111111111"]);
    let everywhere = contents.zip(full).map(|(digits, board)| renamed(board, digits));
    [
        Family::of("a full board", shuffled),
        Family::of("a full board with two cells swapped", swapped),
        Family::of("a full board with two rows swapped", full.iter().map(swap_rows_across_boxes)),
        Family::of("a full board with clashes in every unit", everywhere),
    ]
}

fn generated(full: &[Board], random: &mut Generator) -> [Family; 2] {
    let thinned = (0..800).map(|index| {
        let board = random.thin(&full[index % 10], index / 10 + 1);
        if index % 2 == 0 { board } else { random.scribble(board) }
    });
    let thinned = Family::of("a generated board", thinned);
    [thinned, Family::of("a valid board, filled at random", (1..100).map(|n| random.valid(2 * n)))]
}

fn are_peers([a, b]: &[Cell; 2]) -> bool {
    a.shared_unit(*b).is_some()
}

/// A clash, with a harmless given of the same digit before, between or after its two cells.
fn triples([a, b]: [Cell; 2], random: &mut Generator) -> Vec<Board> {
    let harmless = Cell::all().filter(|&c| c.shared_unit(a).or(c.shared_unit(b)).is_none());
    let harmless: Vec<Cell> = harmless.collect();
    let triple = |places: &[Cell]| only(random.digit(), &[a, b, random.pick(places)]);
    harmless.chunk_by(|&c, &d| (c < a, c < b) == (d < a, d < b)).map(triple).collect()
}

/// These symbols in this unit, in an order that clashes in no other. None may occur four times.
fn alone(unit: Unit, symbols: &str, random: &mut Generator) -> Board {
    let digits: Vec<Option<Digit>> = symbols.chars().map(Digit::from_char).collect();
    let mut cells: Vec<Cell> = unit.cells().collect();
    let is_alone = |Clash { cells: [a, b], .. }: &Clash| {
        a.units().into_iter().filter(|unit| b.units().contains(unit)).count() == 1
    };
    loop {
        random.reorder(&mut cells);
        let mut board = Board::EMPTY;
        cells.iter().zip(&digits).for_each(|(&cell, &digit)| board[cell] = digit);
        if board.clashes().iter().all(is_alone) {
            return board;
        }
    }
}

/// The board's givens, among all those of the full board that add no clash.
fn among(board: &Board, mut full: Board) -> Board {
    board.givens().for_each(|cell| full[cell] = board[cell]);
    let clashing = full.clashes().into_iter().flat_map(|clash| clash.cells);
    without(full, clashing.filter(|&cell| board[cell].is_none()))
}

/// Four to nine equal givens. They cannot clash in one unit alone, since three others cover it.
fn many(unit: Unit, random: &mut Generator) -> Vec<Board> {
    let mut cells: Vec<Cell> = unit.cells().collect();
    random.reorder(&mut cells);
    (4..=9).map(|count| only(random.digit(), &cells[..count])).collect()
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
