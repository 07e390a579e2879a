// It undoes a wrong guess, but not the cells that the guess forced.
// verdict: Wrong Answer
// cause: missed-undo

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board);
}

fn search(board: &mut Vec<Vec<char>>) -> bool {
    loop {
        let cells = (0..81).map(|cell| (cell / 9, cell % 9));
        let blanks = cells.filter(|&(r, c)| board[r][c] == '.');
        let fewest = blanks.min_by_key(|&(r, c)| candidates(board, r, c).count_ones());
        let Some((r, c)) = fewest else { return true };
        let free = candidates(board, r, c);
        if free.count_ones() == 1 {
            board[r][c] = char::from_digit(free.trailing_zeros(), 10).unwrap();
            continue;
        }
        for digit in (1..=9).filter(|digit| free & 1 << digit != 0) {
            board[r][c] = char::from_digit(digit, 10).unwrap();
            if search(board) {
                return true;
            }
            board[r][c] = '.';
        }
        return false;
    }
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
