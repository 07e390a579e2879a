// It rejects a board on which some blank has no candidate.
// verdict: Wrong Answer
// cause: false-clash
// says: valid does not mean solvable

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let (mut rows, mut columns, mut boxes) = ([0u16; 9], [0u16; 9], [0u16; 9]);
    for r in 0..9 {
        for c in 0..9 {
            let Some(digit) = board[r][c].to_digit(10) else { continue };
            let (bit, b) = (1 << (digit - 1), r / 3 * 3 + c / 3);
            if (rows[r] | columns[c] | boxes[b]) & bit != 0 {
                return false;
            }
            rows[r] |= bit;
            columns[c] |= bit;
            boxes[b] |= bit;
        }
    }
    for r in 0..9 {
        for c in 0..9 {
            if board[r][c] == '.' && rows[r] | columns[c] | boxes[r / 3 * 3 + c / 3] == 511 {
                return false;
            }
        }
    }
    true
}
