// A right solution to 37 that tries 9 first, and writes through a reference to the cell.
// verdict: Accepted
// cause: none

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board, 0);
}

fn set(cell: &mut char, value: char) {
    *cell = value;
}

fn search(board: &mut Vec<Vec<char>>, cell: usize) -> bool {
    if cell >= 81 {
        return true;
    }
    let (r, c) = (cell / 9, cell % 9);
    if board[r][c] != '.' {
        return search(board, cell + 1);
    }
    let free = candidates(board, r, c);
    for digit in (1..=9).rev() {
        if free & (1 << digit) != 0 {
            set(&mut board[r][c], (b'0' + digit) as char);
            if search(board, cell + 1) {
                return true;
            }
        }
    }
    set(&mut board[r][c], '.');
    false
}

fn candidates(board: &[Vec<char>], r: usize, c: usize) -> u16 {
    let mut used = 0;
    for i in 0..9 {
        for peer in [board[r][i], board[i][c], board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]] {
            used |= 1 << peer.to_digit(10).unwrap_or(0);
        }
    }
    !used & 0b11_1111_1110
}
