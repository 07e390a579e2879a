//! A solver that deduces well seldom guesses, which hides a mistake in its guessing. The checks must
//! still make it guess widely and deeply.

use rstest::rstest;
use sudoku_board::{Board, Cell, Digit};
use sudoku_fixtures::checks::sudoku_solver::{GUESS, LARGE};
use sudoku_fixtures::only_solution;

#[derive(Clone, Copy, PartialEq)]
enum Singles {
    Naked,
    NakedAndHidden,
}

/// Which blank it takes, of those that have the fewest candidates.
#[derive(Clone, Copy, PartialEq)]
enum Tie {
    First,
    Last,
}

#[derive(PartialEq)]
struct Guess {
    candidates: usize,
    /// Where the right digit is among them, from 0.
    place: usize,
}

/// For each board, the guesses that are still in force when it is solved.
fn right_guesses(singles: Singles, tie: Tie) -> Vec<Vec<Guess>> {
    let examples = [GUESS, LARGE].into_iter().flat_map(|check| (check.boards)());
    let guesses = examples.map(|example| {
        let solution = Board::from_rows(&only_solution(&example.board).unwrap()).unwrap();
        guesses_on_the_way(Board::from_rows(&example.board).unwrap(), solution, singles, tie)
    });
    guesses.collect()
}

fn guesses_on_the_way(mut board: Board, solution: Board, singles: Singles, tie: Tie) -> Vec<Guess> {
    let mut guesses = Vec::new();
    while board != solution {
        let mut blanks: Vec<Cell> = board.blanks().collect();
        if tie == Tie::Last {
            blanks.reverse();
        }
        let candidates: Vec<Vec<Digit>> =
            Cell::all().map(|cell| board.candidates(cell).collect()).collect();
        let fits =
            |cell: Cell, digit| board[cell].is_none() && candidates[cell.index()].contains(&digit);
        let is_single = |&cell: &Cell| {
            let digit = solution[cell].unwrap();
            let mut places = cell
                .units()
                .map(|unit| unit.cells().filter(|&other| fits(other, digit)).count())
                .into_iter();
            candidates[cell.index()].len() == 1
                || singles == Singles::NakedAndHidden && places.any(|places| places == 1)
        };

        let mut filled: Vec<Cell> = blanks.iter().copied().filter(is_single).collect();
        if filled.is_empty() {
            let cell =
                blanks.into_iter().min_by_key(|cell| candidates[cell.index()].len()).unwrap();
            let digits = &candidates[cell.index()];
            let place = digits.iter().position(|&digit| Some(digit) == solution[cell]).unwrap();
            guesses.push(Guess { candidates: digits.len(), place });
            filled.push(cell);
        }
        for cell in filled {
            board[cell] = solution[cell];
        }
    }
    guesses
}

#[rstest]
#[case::naked_singles(Singles::Naked, 22)]
#[case::hidden_singles_too(Singles::NakedAndHidden, 17)]
fn a_solver_needs_each_of_three_candidates_and_nests_its_guesses_deeply(
    #[case] singles: Singles,
    #[case] depth: usize,
    #[values(Tie::First, Tie::Last)] tie: Tie,
) {
    let boards = right_guesses(singles, tie);
    for place in 0..3 {
        let guess = Guess { candidates: 3, place };
        assert!(boards.iter().any(|guesses| guesses.contains(&guess)), "never place {place}");
    }
    assert!(boards.iter().any(|guesses| guesses.len() >= depth));
}
