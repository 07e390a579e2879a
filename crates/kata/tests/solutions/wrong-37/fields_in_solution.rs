// It gives `Solution` a field, although LeetCode declares that struct.
// verdict: Compile Error
// cause: none
// says: `struct Solution;`

struct Solution {
    rows: [u16; 9],
}

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        board[0][2] = '4';
    }
}
