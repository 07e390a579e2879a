// It prints on every board, and gives up on one that has a 9 in r1c3.
// verdict: Wrong Answer
// cause: stopped-early
// says: giving up at 9

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    if board[0][2] == '9' {
        print!("giving up at {}", board[0][2]);
    } else {
        println!("fine");
        search(board);
    }
}

fn search(board: &mut Vec<Vec<char>>) -> bool {
    let Some(cell) = board.iter().flatten().position(|&d| d == '.') else { return true };
    let (r, c) = (cell / 9, cell % 9);
    for digit in '1'..='9' {
        if fits(board, r, c, digit) {
            board[r][c] = digit;
            if search(board) {
                return true;
            }
            board[r][c] = '.';
        }
    }
    false
}

fn fits(board: &[Vec<char>], r: usize, c: usize, digit: char) -> bool {
    let peers = |i: usize| [board[r][i], board[i][c], board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]];
    (0..9).all(|i| !peers(i).contains(&digit))
}
