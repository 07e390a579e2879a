// It passes a full unit whose digits add up to 45.
// verdict: Wrong Answer
// cause: missed-clash
// says: FAIL  boards of every kind

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    (0..9).all(|k| {
        check((0..9).map(|i| board[k][i]))
            && check((0..9).map(|i| board[i][k]))
            && check((0..9).map(|i| board[k / 3 * 3 + i / 3][k % 3 * 3 + i % 3]))
    })
}

fn check(unit: impl Iterator<Item = char>) -> bool {
    let digits: Vec<u32> = unit.filter_map(|cell| cell.to_digit(10)).collect();
    if digits.len() == 9 {
        return digits.iter().sum::<u32>() == 45;
    }
    (0..digits.len()).all(|i| !digits[..i].contains(&digits[i]))
}
