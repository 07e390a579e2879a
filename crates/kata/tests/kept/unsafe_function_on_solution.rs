// Expected: Accepted
mod fast {
    impl super::Solution {
        unsafe fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
            board.get_unchecked(0).len() == 9 && CHECK
        }
    }
}
