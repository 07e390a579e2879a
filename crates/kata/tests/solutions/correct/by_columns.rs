// A right solution to 37 that fills one column after another, with a mask for each unit.
// verdict: Accepted
// cause: none

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mut used = [0; 27];
    for r in 0..9 {
        for c in 0..9 {
            if board[r][c] != '.' {
                flip(&mut used, r, c, board[r][c] as u8 - b'1');
            }
        }
    }
    search(board, &mut used, 0);
}

fn flip(used: &mut [u16; 27], r: usize, c: usize, digit: u8) {
    used[r] ^= 1 << digit;
    used[9 + c] ^= 1 << digit;
    used[18 + r / 3 * 3 + c / 3] ^= 1 << digit;
}

fn search(board: &mut Vec<Vec<char>>, used: &mut [u16; 27], cell: usize) -> bool {
    if cell == 81 {
        return true;
    }
    let (r, c) = (cell % 9, cell / 9);
    if board[r][c] != '.' {
        return search(board, used, cell + 1);
    }
    let taken = used[r] | used[9 + c] | used[18 + r / 3 * 3 + c / 3];
    for digit in 0..9 {
        if taken & (1 << digit) == 0 {
            board[r][c] = (b'1' + digit) as char;
            flip(used, r, c, digit);
            if search(board, used, cell + 1) {
                return true;
            }
            flip(used, r, c, digit);
            board[r][c] = '.';
        }
    }
    false
}
