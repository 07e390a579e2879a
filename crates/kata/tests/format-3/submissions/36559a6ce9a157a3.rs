pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut met = std::collections::HashSet::new();
    (0..81).all(|cell| {
        let (r, c, digit) = (cell / 9, cell % 9, board[cell / 9][cell % 9]);
        let units = [r, 9 + c, 18 + r / 3 * 3 + c / 3];
        digit == '.' || units.iter().all(|&unit| met.insert((unit, digit)))
    })
}
