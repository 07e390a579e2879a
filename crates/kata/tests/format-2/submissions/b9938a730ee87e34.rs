// Note: three boxes to a row
pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut seen = std::collections::HashSet::new();
    (0..81).all(|cell| {
        let (r, c, digit) = (cell / 9, cell % 9, board[cell / 9][cell % 9]);
        let units = [r, 9 + c, 18 + r / 3 * 3 + c / 3];
        digit == '.' || units.iter().all(|&unit| seen.insert((unit, digit)))
    })
}
