// A right solution to 37 that overwrites its list of blanks, and never erases one.
// verdict: Accepted
// cause: none

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let (mut blanks, mut used) = (Vec::new(), [0; 27]);
    for cell in 0..81 {
        let (r, c) = (cell / 9, cell % 9);
        if let Some(digit) = board[r][c].to_digit(10) {
            for unit in [r, 9 + c, 18 + r / 3 * 3 + c / 3] {
                used[unit] |= 1 << digit;
            }
        } else {
            blanks.push((r, c));
        }
    }
    search(board, &blanks, &mut used);
}

fn search(board: &mut Vec<Vec<char>>, blanks: &[(usize, usize)], used: &mut [u16; 27]) -> bool {
    if blanks.is_empty() {
        return true;
    }
    let (r, c) = blanks[0];
    let b = r / 3 * 3 + c / 3;
    for digit in 1..=9 {
        let bit = 1 << digit;
        if (used[r] | used[9 + c] | used[18 + b]) & bit == 0 {
            board[r][c] = (b'0' + digit) as char;
            used[r] |= bit;
            used[9 + c] |= bit;
            used[18 + b] |= bit;
            if search(board, &blanks[1..], used) {
                return true;
            }
            used[r] &= !bit;
            used[9 + c] &= !bit;
            used[18 + b] &= !bit;
        }
    }
    false
}
