//! The boards that the judge adds to the checks for problem 37.

use std::cmp::Reverse;
use std::iter::repeat_with;

use sudoku_board::{Board, Cell, Digit, Unit};

use super::generate::{Generator, blank_out, renamed, shuffles, without};
use super::spec::Family;
use super::status::Status;

/// Row-order search must finish these in time, so a test bounds its placements.
pub fn cases() -> Vec<Family> {
    let mut random = Generator::new(37);
    let full = random.full();
    let no_digit = |digit| without(full, Cell::all().filter(|&cell| full[cell] == Some(digit)));
    let no_unit = Unit::all().map(|unit| without(full, unit.cells()));
    vec![
        Family::of("one digit missing", Digit::all().map(no_digit)),
        Family::of("one unit blank", no_unit.filter(|board| Status::of(board) == Status::Unique)),
        Family::of("two digits that nearly fit both ways", decoys(&mut Generator::new(37))),
        Family::of("a generated board", (28..58).rev().map(|givens| random.puzzle(givens))),
        Family::of("a generated board", repeat_with(|| random.puzzle(30)).take(20)),
        Family::of("a generated board", repeat_with(|| with_both_ends(&mut random)).take(16)),
        Family::of("blog, shuffled", shuffles("blog", 5)),
    ]
}

/// The trap comes first, so that row-order search fails by a wide margin, not a narrow one.
pub fn hard_cases() -> Vec<Family> {
    vec![
        Family::fixture("row-order-trap"),
        Family::fixture("anti-brute-force"),
        Family::fixture("seventeen-clues"),
        Family::of("anti-brute-force, shuffled", shuffles("anti-brute-force", 10)),
        Family::of("seventeen-clues, shuffled", shuffles("seventeen-clues", 10)),
        Family::of("inkala, shuffled", shuffles("inkala", 10)),
    ]
}

/// A board of 28 givens whose blanks r1c1 and r9c9 need 1 and 9. These are the first and the last
/// of the 729 placements, which a slip by one spoils.
fn with_both_ends(random: &mut Generator) -> Board {
    let mut ends = Board::EMPTY;
    let placements = Cell::all().step_by(80).zip(Digit::all().step_by(8));
    placements.for_each(|(cell, digit)| ends[cell] = Some(digit));
    let mut cells = random.cells();
    cells.sort_by_key(|&cell| ends[cell].is_none());
    blank_out(random.complete(ends), cells, 81 - 28)
}

/// Boards that expose a check which overlooks one place in a unit. Other boards seldom do, since
/// the other checks nearly always rule out the same digits.
fn decoys(random: &mut Generator) -> Vec<Board> {
    let mut boards = Vec::new();
    for [first, second] in (0..81).map(|index| [index / 9, index % 9]) {
        if first / 3 != second / 3 {
            let (band, rows) = (random.pick(&[0, 3, 6]), random.pick(&TWO_OF_THREE));
            let row = |row| Spot { unit: Unit::Row(band + row), blank: first, given: second };
            boards.push(decoy(&rows.map(row), random));
        }
        // Boxes can only go wrong four at a time. The place overlooked may depend on the row.
        for [top, bottom] in TWO_OF_THREE {
            let [left, right] = random.pick(&TWO_OF_THREE);
            let column = other_than(&[first % 3, second % 3], random);
            let mut band = |band: usize, stacks: [usize; 2], given: usize| {
                let blank = 3 * other_than(&[given / 3], random) + column;
                stacks.map(|stack| Spot { unit: Unit::Box(3 * band + stack), blank, given })
            };
            let spots = [band(top, [left, right], first), band(bottom, [right, left], second)];
            boards.push(decoy(spots.as_flattened(), random));
        }
    }
    // Whether a solver counts up or down, it tries the wrong way first on one of the two.
    let both = boards.into_iter().flat_map(|board| [board, renamed(&board, "987654321")]);
    both.flat_map(|board| [board, transposed(&board)]).collect()
}

const TWO_OF_THREE: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

/// One of 0, 1 and 2.
fn other_than(taken: &[usize], random: &mut Generator) -> usize {
    random.pick(&Vec::from_iter((0..3).filter(|place| !taken.contains(place))))
}

/// Two places in a unit, counted from 0 in reading order.
struct Spot {
    unit: Unit,
    blank: usize,
    given: usize,
}

/// A board with a blank in each spot. Two digits take turns in the blanks, and if they are put the
/// other way round, each clashes with its spot's given and with nothing else.
fn decoy(spots: &[Spot], random: &mut Generator) -> Board {
    let mut digits: Vec<Digit> = Digit::all().collect();
    random.reorder(&mut digits);
    let (mut board, mut blanks) = (Board::EMPTY, Vec::new());
    for (turn, &Spot { unit, blank, given }) in spots.iter().enumerate() {
        let cells: Vec<Cell> = unit.cells().collect();
        board[cells[blank]] = Some(digits[turn % 2]);
        board[cells[given]] = Some(digits[1 - turn % 2]);
        blanks.push(cells[blank]);
    }
    let mut others = random.cells();
    others.retain(|&cell| board[cell].is_none());
    let is_near = |cell: &Cell| spots.iter().any(|spot| cell.units().contains(&spot.unit));
    match random.pick(&[Others::None, Others::Near, Others::Anywhere, Others::Last]) {
        Others::None => others.clear(),
        Others::Near => others.retain(is_near),
        Others::Anywhere => {}
        Others::Last => others.sort_by_key(|&cell| Reverse(cell)),
    }
    blank_out(without(random.complete(board), blanks), others, 32)
}

/// Where a decoy's other blanks are. What a check overlooks may depend on them.
#[derive(Clone, Copy)]
enum Others {
    None,
    /// In the units of the spots.
    Near,
    Anywhere,
    /// At the end of the board, where a search in row order has yet to fill them.
    Last,
}

fn transposed(board: &Board) -> Board {
    let mut transposed = Board::EMPTY;
    for cell in Cell::all() {
        transposed[Cell { row: cell.column, column: cell.row }] = board[cell];
    }
    transposed
}
