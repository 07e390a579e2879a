// It searches in row order, which the hard boards are built to defeat.
// verdict: Time Limit Exceeded
// cause: slow-search
// hard: yes
// says: row-order-trap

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
    let Some((&(r, c), rest)) = blanks.split_first() else { return true };
    let units = [r, 9 + c, 18 + r / 3 * 3 + c / 3];
    for digit in 1..=9 {
        if units.iter().any(|&unit| used[unit] & 1 << digit != 0) {
            continue;
        }
        board[r][c] = (b'0' + digit) as char;
        units.iter().for_each(|&unit| used[unit] ^= 1 << digit);
        if search(board, rest, used) {
            return true;
        }
        units.iter().for_each(|&unit| used[unit] ^= 1 << digit);
        board[r][c] = '.';
    }
    false
}
