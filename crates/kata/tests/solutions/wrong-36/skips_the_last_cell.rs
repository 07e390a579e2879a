// Its loop stops one cell short, so it never reads r9c9.
// verdict: Wrong Answer
// cause: missed-clash
// says: and r9c9 are both

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let cells = board.concat();
    for a in 0..80 {
        for b in 0..a {
            let same_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
            let peers = a / 9 == b / 9 || a % 9 == b % 9 || same_box;
            if peers && cells[a] != '.' && cells[a] == cells[b] {
                return false;
            }
        }
    }
    true
}
