//! Every back end of the `simd` approach that this CPU has, against the oracle and the rules.

use fastrand::Rng;
use rstest::rstest;
use sudoku_board::{Board, Cell, Digit, Reader};
use sudoku_solver::back_ends::{self, BackEnd};
use sudoku_solver::try_solve_sudoku;

use super::oracle;

/// No board may take more guesses than this to solve, or to count to two.
const MOST_GUESSES: usize = 20_000;

fn fastest() -> BackEnd {
    back_ends::available()[0]
}

fn fixture(name: &str) -> Board {
    Board::from_rows(&sudoku_fixtures::board(name)).unwrap()
}

fn shuffled(name: &str, rng: &mut Rng) -> Board {
    sudoku_board::shuffled(&fixture(name), rng.u64(..))
}

fn any_cell(rng: &mut Rng) -> Cell {
    Cell::all().nth(rng.usize(..81)).unwrap()
}

fn any_digit(rng: &mut Rng) -> Option<Digit> {
    Digit::from_char(rng.char('1'..='9'))
}

/// A valid board with this many givens, which may have no solution.
fn valid_board(givens: usize, rng: &mut Rng) -> Board {
    let mut board = Board::EMPTY;
    let mut filled: Vec<Cell> = Vec::new();
    while filled.len() < givens {
        let (cell, digit) = (any_cell(rng), any_digit(rng));
        let clashes = |&other: &Cell| board[other] == digit && cell.shared_unit(other).is_some();
        if board[cell].is_none() && !filled.iter().any(clashes) {
            board[cell] = digit;
            filled.push(cell);
        }
    }
    board
}

fn unique(rng: &mut Rng) -> Board {
    let mut rows = valid_board(5, rng).to_rows();
    try_solve_sudoku(&mut rows).unwrap();
    for _ in 0..rng.usize(..120) {
        let cell = any_cell(rng);
        let given = std::mem::replace(&mut rows[cell.row][cell.column], '.');
        if sudoku_solver::count_solutions(&rows, 2) > 1 {
            rows[cell.row][cell.column] = given;
        }
    }
    Board::from_rows(&rows).unwrap()
}

fn hard(rng: &mut Rng) -> Board {
    shuffled(["inkala", "seventeen-clues", "anti-brute-force"][rng.usize(..3)], rng)
}

/// A hard board less a given, which leaves it from a few solutions to thousands.
fn multiple(rng: &mut Rng) -> Board {
    let mut board = hard(rng);
    let givens: Vec<Cell> = board.givens().collect();
    board[rng.choice(givens).unwrap()] = None;
    board
}

/// A hard board with a wrong given that clashes with nothing, so only a search can refute it.
fn unsolvable(rng: &mut Rng) -> Board {
    let mut board = hard(rng);
    let mut solution = board.to_rows();
    try_solve_sudoku(&mut solution).unwrap();
    loop {
        let cell = any_cell(rng);
        let is_wrong = |digit: &Digit| digit.to_char() != solution[cell.row][cell.column];
        let wrong = board.candidates(cell).find(is_wrong);
        if board[cell].is_none() && wrong.is_some() {
            board[cell] = wrong;
            return board;
        }
    }
}

fn clashing(rng: &mut Rng) -> Board {
    let mut board = valid_board(rng.usize(..20), rng);
    while board.clashes().is_empty() {
        board[any_cell(rng)] = any_digit(rng);
    }
    board
}

fn sparse(rng: &mut Rng) -> Board {
    valid_board(rng.usize(5..=25), rng)
}

#[rstest]
#[case::unique(unique, 1..=1)]
#[case::hard(hard, 1..=1)]
#[case::multiple(multiple, 2..=40)]
#[case::unsolvable(unsolvable, 0..=0)]
#[case::clashing(clashing, 0..=0)]
#[case::sparse(sparse, 0..=40)]
fn every_back_end_agrees_with_the_oracle(
    #[case] generate: fn(&mut Rng) -> Board,
    #[case] counts: std::ops::RangeInclusive<usize>,
) {
    let rng = &mut Rng::with_seed(37);
    for _ in 0..100 {
        let board = generate(rng);
        let rows = board.to_rows();
        let count = oracle::count_solutions(&rows, 40);
        assert!(counts.contains(&count), "the generator made {board}, with {count} solutions");

        let guesses = fastest().search(&rows, 40).guesses;
        for back_end in back_ends::available() {
            let context = format!("{} on {board}", back_end.name);
            let search = back_end.search(&rows, 40);
            assert_eq!((search.solutions, search.guesses), (count, guesses), "{context}");

            let mut answer = rows.clone();
            assert_eq!(back_end.solve(&mut answer), count > 0, "{context}");
            match count {
                0 => assert_eq!(answer, rows, "{context}"),
                _ => assert_eq!(board.check_solution(&answer).err(), None, "{context}"),
            }
        }
    }
}

/// Long enough for blame to build up, and to be forgotten, several times.
#[test]
fn every_back_end_keeps_count_through_a_long_search() {
    let mut rows = fixture("inkala").to_rows();
    rows[0][0] = '.';
    rows[1][2] = '.';
    let count = oracle::count_solutions(&rows, usize::MAX);
    for back_end in back_ends::available() {
        let search = back_end.search(&rows, usize::MAX);
        assert_eq!(search.solutions, count, "{}", back_end.name);
        assert!(search.guesses > 4_000, "only {} guesses", search.guesses);
    }
}

#[test]
fn every_back_end_refuses_two_equal_givens_in_a_unit_without_a_guess() {
    for first in Cell::all() {
        for second in Cell::all().filter(|&cell| cell > first && cell.shared_unit(first).is_some())
        {
            let mut rows = Board::EMPTY.to_rows();
            rows[first.row][first.column] = '9';
            rows[second.row][second.column] = '9';
            for back_end in back_ends::available() {
                let search = back_end.search(&rows, 1);
                let name = back_end.name;
                assert_eq!((search.solutions, search.guesses), (0, 0), "{name}: {first} {second}");
            }
        }
    }
}

/// The last three are a digit or a blank in their low bits.
#[rstest]
fn every_back_end_leaves_an_unknown_symbol_alone(
    #[values('\0', '/', '0', ':', '?', char::MAX, 'q', '\u{131}', '\u{1002e}')] symbol: char,
) {
    for cell in Cell::all() {
        let mut rows = Board::EMPTY.to_rows();
        rows[cell.row][cell.column] = symbol;
        for back_end in back_ends::available() {
            let mut answer = rows.clone();
            assert!(!back_end.solve(&mut answer), "{} at {cell}", back_end.name);
            assert_eq!(answer, rows);
        }
    }
}

#[test]
fn every_back_end_that_the_cpu_has_is_available() {
    let has = |name| back_ends::available().iter().any(|back_end| back_end.name == name);
    assert!(has("portable"));
    #[cfg(target_arch = "x86_64")]
    {
        assert_eq!(has("AVX2"), is_x86_feature_detected!("avx2"));
        let avx512 = is_x86_feature_detected!("avx512vl") && is_x86_feature_detected!("avx512bw");
        assert_eq!(has("AVX-512"), avx512 && cfg!(feature = "avx512"));
    }
}

#[test]
fn no_back_end_allocates() {
    let back_ends = back_ends::available();
    for mut rows in sudoku_fixtures::all().map(|fixture| fixture.board) {
        let allocations = allocation_counter::measure(|| {
            for back_end in &back_ends {
                back_end.search(&rows, 2);
            }
            sudoku_solver::approaches::simd::solve_sudoku(&mut rows);
        });
        assert_eq!(allocations.count_total, 0);
    }
}

/// Counting to two starts with the very guesses that solving makes, so it bounds both.
fn assert_no_heavy_tail(sparse_boards: usize, shuffles: usize) {
    let check = |name: &str, count: usize, generate: &dyn Fn(&mut Rng) -> Board| {
        let rng = &mut Rng::with_seed(37);
        let cost = |board: Board| (fastest().search(&board.to_rows(), 2).guesses, board);
        let costs = (0..count).map(|_| cost(generate(rng)));
        let (guesses, board) = costs.max_by_key(|&(guesses, _)| guesses).unwrap();
        println!("{name}: at most {guesses} guesses over {count} boards, on {board}");
        assert!(guesses <= MOST_GUESSES);
    };
    check("sparse", sparse_boards, &sparse);
    for name in ["norvig-impossible", "norvig-hard", "sparse-trap"] {
        let board = fixture(name);
        check(name, shuffles, &|rng| sudoku_board::shuffled(&board, rng.u64(..)));
    }
}

#[test]
fn a_sample_of_sparse_boards_has_no_heavy_tail() {
    assert_no_heavy_tail(10_000, 500);
}

/// Some shuffles of the first need blame, and some of the second need it to be forgotten.
#[rstest]
#[case("..6.....8......4.6..............5..........2....9.365....7....4.9............18..")]
#[case("...9.................68................5.........7....7..235............235..7..9")]
fn blame_finds_a_hidden_contradiction(#[case] line: &str) {
    let board = Reader::new(line.as_bytes()).next().unwrap().unwrap().board;
    let shuffles = (0..300).map(|seed| sudoku_board::shuffled(&board, seed));
    for board in shuffles.chain([board]) {
        let guesses = fastest().search(&board.to_rows(), 2).guesses;
        assert!(guesses <= MOST_GUESSES, "{guesses} guesses on {board}");
    }
}

#[test]
#[ignore = "takes several seconds"]
fn a_million_sparse_boards_have_no_heavy_tail() {
    assert_no_heavy_tail(1_000_000, 20_000);
}
