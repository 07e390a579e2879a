// It indexes a table of nine by the digit itself.
// verdict: Runtime Error
// cause: none
// says: the len is 9 but the index is 9

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut counts = [[0; 9]; 27];
    for r in 0..9 {
        for c in 0..9 {
            if let Some(digit) = board[r][c].to_digit(10) {
                for unit in [r, 9 + c, 18 + r / 3 * 3 + c / 3] {
                    counts[unit][digit as usize] += 1; // <- here
                }
            }
        }
    }
    counts.iter().flatten().all(|&count| count < 2)
}
