//! A solver that deduces well seldom guesses, which hides a mistake in its guessing. The checks must
//! still make it guess widely and deeply.

use std::collections::HashSet;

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

struct Guess {
    candidates: Vec<Digit>,
    right: Digit,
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
            let (candidates, right) = (candidates[cell.index()].clone(), solution[cell].unwrap());
            guesses.push(Guess { candidates, right });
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
fn a_solver_must_guess_widely_and_deeply(
    #[case] singles: Singles,
    #[case] depth: usize,
    #[values(Tie::First, Tie::Last)] tie: Tie,
) {
    let boards = right_guesses(singles, tie);
    assert!(boards.iter().any(|guesses| guesses.len() >= depth), "it never nests so deep");

    let (mut places_among_three, mut choices) = (HashSet::new(), HashSet::new());
    for Guess { candidates, right } in boards.into_iter().flatten() {
        if candidates.len() == 3 {
            places_among_three.insert(candidates.iter().position(|&digit| digit == right));
        }
        let wrong = candidates.into_iter().filter(|&digit| digit != right);
        choices.extend(wrong.map(|wrong| (wrong, right)));
    }
    assert_eq!(places_among_three.len(), 3, "the right digit is never in some place");
    assert_eq!(choices.len(), 9 * 8, "some digit is never right beside some wrong one");
}
