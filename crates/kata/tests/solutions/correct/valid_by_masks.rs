// A right solution to 36 that checks a row, a column and a box at a time, each with a mask.
// verdict: Accepted
// cause: none

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    for k in 0..9 {
        let (mut row, mut column, mut square) = (0, 0, 0);
        for i in 0..9 {
            if !add(&mut row, board[k][i]) || !add(&mut column, board[i][k]) {
                return false;
            }
            if !add(&mut square, board[k / 3 * 3 + i / 3][k % 3 * 3 + i % 3]) {
                return false;
            }
        }
    }
    true
}

fn add(mask: &mut u16, cell: char) -> bool {
    if cell == '.' {
        return true;
    }
    let bit = 1 << (cell as u8 - b'1');
    let is_new = *mask & bit == 0;
    *mask |= bit;
    is_new
}
