//! Seeded boards. They depend on the seed alone, not on which solution a solver finds first.

use std::array;

use fastrand::Rng;
use sudoku_board::{Board, Cell, Digit};
use sudoku_solver::{count_solutions, try_solve_sudoku};

pub fn fixture(name: &str) -> Board {
    Board::from_rows(&sudoku_fixtures::board(name)).expect("fixtures are boards")
}

/// The board as a command takes it: by its name if it is a fixture, and else as 81 cells.
pub fn board_argument(board: &Board) -> String {
    let known = sudoku_fixtures::all().find(|fixture| fixture.board == board.to_rows());
    known.map_or_else(|| board.to_string(), |fixture| fixture.name.into())
}

/// The solution of a board that has one.
pub fn solved(board: &Board) -> Board {
    let mut rows = board.to_rows();
    try_solve_sudoku(&mut rows).expect("the board has a solution");
    board.check_solution(&rows).expect("the solver obeys the rules")
}

/// The board with these cells blank.
pub fn without(mut board: Board, cells: impl IntoIterator<Item = Cell>) -> Board {
    cells.into_iter().for_each(|cell| board[cell] = None);
    board
}

/// Makes at most so many of the cells blank, in turn, but not those that keep the solution unique.
pub fn blank_out(mut board: Board, cells: Vec<Cell>, mut most: usize) -> Board {
    for cell in cells {
        let thinner = without(board, [cell]);
        if most > 0 && count_solutions(&thinner.to_rows(), 2) == 1 {
            (board, most) = (thinner, most - 1);
        }
    }
    board
}

/// The board that has this digit in these cells, and no other given.
pub fn only(digit: Digit, cells: &[Cell]) -> Board {
    let mut board = Board::EMPTY;
    cells.iter().for_each(|&cell| board[cell] = Some(digit));
    board
}

/// The board with these nine digits in place of 1 to 9.
pub fn renamed(board: &Board, digits: &str) -> Board {
    let mut renamed = *board;
    for cell in board.givens() {
        let index = board[cell].map_or(0, |digit| digit.to_char() as usize - '1' as usize);
        renamed[cell] = Digit::from_char(digits.as_bytes()[index].into());
    }
    renamed
}

/// Nine boards like this one, in which each given is each digit once.
pub fn renamings(board: &Board) -> [Board; 9] {
    array::from_fn(|shift| renamed(board, &"12345678912345678"[shift..][..9]))
}

/// The fixture under this many random symmetries.
pub fn shuffles(name: &str, count: usize) -> impl Iterator<Item = Board> + use<> {
    let (board, mut random) = (fixture(name), Generator::new(37));
    std::iter::repeat_with(move || random.shuffle(&board)).take(count)
}

pub struct Generator(Rng);

impl Generator {
    pub fn new(seed: u64) -> Generator {
        Generator(Rng::with_seed(seed))
    }

    /// One of the items, of which there must be some.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.u32(..items.len() as u32) as usize]
    }

    pub fn digit(&mut self) -> Digit {
        Digit::from_char(char::from(b'1' + self.0.u32(..9) as u8)).expect("it is 1 to 9")
    }

    pub fn reorder<T>(&mut self, items: &mut [T]) {
        self.0.shuffle(items);
    }

    pub fn shuffle(&mut self, board: &Board) -> Board {
        sudoku_board::shuffled(board, self.0.u64(..))
    }

    /// A full, valid board.
    pub fn full(&mut self) -> Board {
        self.complete(Board::EMPTY)
    }

    /// A solution of a board that has several: givens are added at random until one is left.
    pub fn complete(&mut self, mut board: Board) -> Board {
        let mut blanks: Vec<Cell> = board.blanks().collect();
        loop {
            let cell = self.pick(&blanks);
            board[cell] = Some(self.digit());
            match count_solutions(&board.to_rows(), 2) {
                0 => board[cell] = None,
                1 => return solved(&board),
                _ => _ = blanks.remove(blanks.partition_point(|&blank| blank < cell)),
            }
        }
    }

    /// The full board with all but this many cells blank.
    pub fn thin(&mut self, full: &Board, givens: usize) -> Board {
        without(*full, self.cells().into_iter().skip(givens))
    }

    /// A board with one solution and this many givens, or as few more as that takes.
    pub fn puzzle(&mut self, givens: usize) -> Board {
        blank_out(self.full(), self.cells(), 81 - givens)
    }

    /// A valid board that need not have a solution: so many random givens, but for those that clash.
    pub fn valid(&mut self, tries: usize) -> Board {
        let mut board = Board::EMPTY;
        for _ in 0..tries {
            let cell = Cell::at(self.0.u32(..81) as usize);
            let mut fuller = board;
            fuller[cell] = Some(self.digit());
            if fuller.clashes().is_empty() {
                board = fuller;
            }
        }
        board
    }

    /// The board with a random digit in a random cell.
    pub fn scribble(&mut self, mut board: Board) -> Board {
        board[self.cells()[0]] = Some(self.digit());
        board
    }

    /// Every cell, in a random order.
    pub fn cells(&mut self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = Cell::all().collect();
        self.reorder(&mut cells);
        cells
    }
}
