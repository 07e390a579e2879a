// Expected: Accepted
mod p36 {
    use crate::problems::Solution;

    impl Solution {
        fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool { Solution::check(&board) }
        fn check(board: &[Vec<char>]) -> bool { CHECK }
    }
}
