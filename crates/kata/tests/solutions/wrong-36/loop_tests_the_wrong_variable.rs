// The inner loop tests the row, which it never changes.
// verdict: Time Limit Exceeded
// cause: stuck

#[rustfmt::skip]
pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut seen = [[false; 10]; 27];
    for row in 0..9 {
        let mut column = 0;
        while row < 9 { // <- here
            if let Some(digit) = board[row].get(column).and_then(|cell| cell.to_digit(10)) {
                for unit in [row, 9 + column, 18 + row / 3 * 3 + column / 3] {
                    if seen[unit][digit as usize] {
                        return false;
                    }
                    seen[unit][digit as usize] = true;
                }
            }
            column += 1;
        }
    }
    true
}
