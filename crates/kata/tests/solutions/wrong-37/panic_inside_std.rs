// It asks for more room than a vector can have, so the panic is raised inside the standard library.
// verdict: Runtime Error
// cause: none
// says: capacity overflow

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    board[0].reserve(std::hint::black_box(usize::MAX)); // <- here
}
