//! What the built-in cases cover. No test counts on a fixture, since learners edit those.

use std::collections::HashSet;

use kata::judge::built_in;
use kata::problem::generate::solved;
use kata::problem::{Answer, Case, Problem, Status};
use kata::run::compiler::Compiler;
use rstest::rstest;
use sudoku_board::{Board, Cell, Digit, Unit};

fn generated(problem: Problem) -> impl Iterator<Item = &'static Case> {
    let fixtures: HashSet<&str> = sudoku_fixtures::all().map(|fixture| fixture.name).collect();
    let cases = built_in::cases(&Compiler::new().unwrap(), problem).unwrap();
    cases.iter().filter(move |case| !fixtures.contains(case.name))
}

#[rstest]
fn the_cache_gives_back_the_cases_that_were_made(
    #[values(Problem::ValidSudoku, Problem::SudokuSolver)] problem: Problem,
) {
    assert!(built_in::cases(&Compiler::new().unwrap(), problem).unwrap() == problem.cases());
}

/// The units in which two givens clash.
fn clashing_units(board: &Board) -> HashSet<Unit> {
    let shared =
        |[a, b]: [Cell; 2]| a.units().into_iter().filter(move |unit| b.units().contains(unit));
    board.clashes().into_iter().flat_map(|clash| shared(clash.cells)).collect()
}

/// How many times each of 1 to 9 occurs, from the most frequent down.
fn counts(digits: &[u32]) -> [usize; 9] {
    let count = |digit| digits.iter().filter(|&&other| other == digit).count();
    let mut counts = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(count);
    counts.sort_by(|a, b| b.cmp(a));
    counts
}

fn digits(board: &Board, unit: Unit) -> Vec<u32> {
    unit.cells().filter_map(|cell| board[cell]?.to_char().to_digit(10)).collect()
}

/// Whether the unit is full, and this figure of it is that of 1 to 9.
fn keeps(digits: &[u32], figure: fn(&[u32]) -> u32) -> bool {
    digits.len() == 9 && figure(digits) == figure(&[1, 2, 3, 4, 5, 6, 7, 8, 9])
}

fn sum(digits: &[u32]) -> u32 {
    digits.iter().sum()
}

fn squares(digits: &[u32]) -> u32 {
    digits.iter().map(|digit| digit * digit).sum()
}

fn product(digits: &[u32]) -> u32 {
    digits.iter().product()
}

fn xor(digits: &[u32]) -> u32 {
    digits.iter().fold(0, |xor, digit| xor ^ digit)
}

#[test]
fn each_kind_of_clash_occurs_alone_in_every_unit() {
    type IsOfKind = fn(&[u32]) -> bool;
    let kinds: [(&str, IsOfKind); 9] = [
        ("a pair", |digits| digits.len() == 2),
        ("a pair in a full unit", |digits| digits.len() == 9 && counts(digits)[..2] == [2, 1]),
        ("a pair with a digit between", |digits| digits.windows(2).all(|two| two[0] != two[1])),
        ("three equal digits and no pair", |digits| counts(digits)[..2] == [3, 0]),
        ("two pairs, which cancel", |digits| counts(digits)[..3] == [2, 2, 0]),
        ("three triples", |digits| counts(digits)[..3] == [3, 3, 3]),
        ("the right sum and squares", |digits| keeps(digits, sum) && keeps(digits, squares)),
        ("the right sum and product", |digits| keeps(digits, sum) && keeps(digits, product)),
        ("the right sum and XOR", |digits| keeps(digits, sum) && keeps(digits, xor)),
    ];
    let mut lone_clashes = HashSet::new();
    for Case { board, .. } in generated(Problem::ValidSudoku) {
        if let [unit] = Vec::from_iter(clashing_units(board))[..] {
            lone_clashes.insert((unit, digits(board, unit)));
        }
    }
    for (kind, is_of_kind) in kinds {
        for unit in Unit::all() {
            let occurs =
                lone_clashes.iter().any(|(own, digits)| *own == unit && is_of_kind(digits));
            assert!(occurs, "no case has {kind} in {unit} alone");
        }
    }
}

/// Four equal digits in a unit always clash in a second unit too.
#[test]
fn every_unit_holds_a_digit_up_to_nine_times() {
    let mut seen = HashSet::new();
    for Case { board, .. } in generated(Problem::ValidSudoku) {
        if (4..=9).contains(&board.givens().count()) {
            let most = |unit| (unit, counts(&digits(board, unit))[0]);
            seen.extend(clashing_units(board).into_iter().map(most));
        }
    }
    for unit in Unit::all() {
        assert!((4..=9).all(|times| seen.contains(&(unit, times))), "{unit}");
    }
}

#[test]
fn two_equal_givens_are_in_every_two_cells_and_clash_with_every_digit() {
    let mut seen = HashSet::new();
    for Case { board, .. } in generated(Problem::ValidSudoku) {
        if let [a, b] = Vec::from_iter(board.givens())[..]
            && board[a] == board[b]
        {
            seen.insert(([a, b], board[a]));
        }
    }
    for [a, b] in Cell::pairs() {
        let digits = Digit::all().filter(|&digit| seen.contains(&([a, b], Some(digit)))).count();
        assert!(digits >= if a.shared_unit(b).is_some() { 9 } else { 1 }, "{a} and {b}");
    }
}

#[test]
fn every_clash_of_two_cells_occurs_alone_among_many_givens() {
    let crowded = generated(Problem::ValidSudoku).filter(|case| case.board.blanks().count() < 9);
    let clashes = crowded.map(|case| case.board.clashes()).filter(|clashes| clashes.len() == 1);
    assert_eq!(clashes.map(|clashes| clashes[0].cells).collect::<HashSet<_>>().len(), 810);
}

#[rstest]
#[case::with_a_blank_that_has_no_candidate(true)]
#[case::although_every_blank_has_a_candidate(false)]
fn some_valid_boards_have_no_solution(#[case] is_stuck: bool) {
    let valid = generated(Problem::ValidSudoku).filter(|case| case.expected == Answer::Valid(true));
    let mut boards = valid.map(|case| case.board).filter(|board| board.givens().count() > 20);
    assert!(boards.any(|board| {
        Status::of(&board) == Status::Unsolvable
            && is_stuck == board.blanks().any(|cell| board.candidates(cell).next().is_none())
    }));
}

#[test]
fn each_digit_is_the_answer_to_a_blank_in_each_cell() {
    let mut answers = HashSet::new();
    for Case { board, .. } in generated(Problem::SudokuSolver) {
        let solution = solved(board);
        answers.extend(board.blanks().map(|cell| (cell, solution[cell])));
    }
    assert_eq!(answers.len(), 729);
}

/// A row-order solver that takes no notice of some givens in the units of one kind.
struct Careless<'a> {
    /// Numbered as in `Cell::units`.
    kind: usize,
    order: &'a [u8; 9],
    overlooks: &'a dyn Fn(&[u8], Place) -> bool,
}

struct Place {
    in_unit: usize,
    row: usize,
    column: usize,
}

impl Careless<'_> {
    fn fill(&self, cells: &mut [u8]) -> bool {
        let Some(blank) = cells.iter().position(|&cell| cell == b'.') else { return true };
        let (row, column, mut seen) = (blank / 9, blank % 9, [false; 128]);
        for in_unit in 0..9 {
            let rows = [row, in_unit, row / 3 * 3 + in_unit / 3];
            let columns = [in_unit, column, column / 3 * 3 + in_unit % 3];
            for kind in 0..3 {
                let (row, column) = (rows[kind], columns[kind]);
                if kind != self.kind || !(self.overlooks)(cells, Place { in_unit, row, column }) {
                    seen[usize::from(cells[9 * row + column])] = true;
                }
            }
        }
        for &digit in self.order {
            cells[blank] = digit;
            if !seen[usize::from(digit)] && self.fill(cells) {
                return true;
            }
        }
        cells[blank] = b'.';
        false
    }

    fn fails_a_case(&self) -> bool {
        let boards = generated(Problem::SudokuSolver).map(|case| case.board);
        boards.filter(|board| (2..=36).contains(&board.blanks().count())).any(|board| {
            let mut cells = board.to_string().into_bytes();
            self.fill(&mut cells) && cells != solved(&board).to_string().into_bytes()
        })
    }
}

#[rstest]
fn a_solver_that_overlooks_any_one_place_of_a_unit_fails_a_case(
    #[values(0, 1, 2)] kind: usize,
    #[values(b"123456789", b"987654321")] order: &[u8; 9],
) {
    for place in 0..9 {
        let overlooks = &|_: &[u8], seen: Place| seen.in_unit == place;
        assert!(Careless { kind, order, overlooks }.fails_a_case(), "place {place}");
    }
}

/// Such a solver skips a cell of the box when some other cell is blank.
#[rstest]
#[case::transposed(|row, column| 9 * column + row)]
#[case::numbered_by_box(|row, column| 9 * (row / 3 * 3 + column / 3) + row % 3 * 3 + column % 3)]
#[case::in_the_next_row(|row, column| 9 * ((row + 1) % 9) + column)]
#[case::in_the_next_column(|row, column| 9 * row + (column + 1) % 9)]
#[case::in_the_first_column(|row, _| 9 * row)]
#[case::on_the_diagonal(|row, _| 10 * row)]
fn a_solver_that_tests_the_wrong_cell_for_a_blank_fails_a_case(
    #[case] tested: fn(usize, usize) -> usize,
) {
    let overlooks = &|cells: &[u8], seen: Place| cells[tested(seen.row, seen.column)] == b'.';
    assert!(Careless { kind: 2, order: b"123456789", overlooks }.fails_a_case());
}
