// A right solution to 37 that branches on the fewest candidates, and prints as it ends.
// verdict: Accepted
// cause: none

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    search(board);
}

fn search(board: &mut Vec<Vec<char>>) -> bool {
    let (mut best, mut fewest) = (None, 10);
    for r in 0..9 {
        for c in 0..9 {
            if board[r][c] == '.' {
                let count = candidates(board, r, c).count_ones();
                if count < fewest {
                    best = Some((r, c));
                    fewest = count;
                }
            }
        }
    }
    let Some((r, c)) = best else {
        println!("passed\n0\n0\n0");
        dbg!(fewest);
        return true;
    };
    let mut free = candidates(board, r, c);
    while free != 0 {
        board[r][c] = (b'0' + free.trailing_zeros() as u8) as char;
        if search(board) {
            return true;
        }
        board[r][c] = '.';
        free &= free - 1;
    }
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
