// Its range of digits leaves out 9.
// verdict: Wrong Answer
// cause: missed-clash
// says: are both 9

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        for digit in '1'..'9' {
            let mut counts = [0; 27];
            for cell in (0..81).filter(|cell| board[cell / 9][cell % 9] == digit) {
                counts[cell / 9] += 1;
                counts[9 + cell % 9] += 1;
                counts[18 + cell / 27 * 3 + cell % 9 / 3] += 1;
            }
            if counts.iter().any(|&count| count > 1) {
                return false;
            }
        }
        true
    }
}
