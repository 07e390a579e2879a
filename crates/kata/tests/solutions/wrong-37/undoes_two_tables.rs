// When it takes a digit back, it leaves that digit in the mask of the box.
// verdict: Wrong Answer
// cause: none
// says: ok    forced cells
// says: FAIL  taking a guess back

#[derive(Default)]
struct Used {
    rows: [u16; 9],
    columns: [u16; 9],
    boxes: [u16; 9],
}

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mut used = Used::default();
    for (r, c) in (0..81).map(|cell| (cell / 9, cell % 9)) {
        if let Some(digit) = board[r][c].to_digit(10) {
            used.rows[r] |= 1 << digit;
            used.columns[c] |= 1 << digit;
            used.boxes[r / 3 * 3 + c / 3] |= 1 << digit;
        }
    }
    search(board, &mut used);
}

fn search(board: &mut Vec<Vec<char>>, used: &mut Used) -> bool {
    let Some(cell) = board.iter().flatten().position(|&d| d == '.') else { return true };
    let (r, c, b) = (cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3);
    for digit in 1..=9 {
        let bit = 1 << digit;
        if (used.rows[r] | used.columns[c] | used.boxes[b]) & bit == 0 {
            used.rows[r] |= bit;
            used.columns[c] |= bit;
            used.boxes[b] |= bit;
            board[r][c] = (b'0' + digit) as char;
            if search(board, used) {
                return true;
            }
            board[r][c] = '.';
            used.rows[r] ^= bit;
            used.columns[c] ^= bit;
        }
    }
    false
}
