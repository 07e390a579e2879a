// It takes the main diagonal for a unit.
// verdict: Wrong Answer
// cause: false-clash
// says: share no row, column or box

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let mut units: Vec<Vec<char>> = board.clone();
    for k in 0..9 {
        units.push((0..9).map(|i| board[i][k]).collect());
        units.push((0..9).map(|i| board[k / 3 * 3 + i / 3][k % 3 * 3 + i % 3]).collect());
    }
    units.push((0..9).map(|i| board[i][i]).collect());
    units.iter().all(|unit| (0..9).all(|i| unit[i] == '.' || !unit[..i].contains(&unit[i])))
}
