// It never tries 9; that it never erases is harmless, since it reads only its masks.
// verdict: Wrong Answer
// cause: skipped-digit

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
    search(board, &blanks, used);
}

fn search(board: &mut Vec<Vec<char>>, blanks: &[(usize, usize)], used: [u16; 27]) -> bool {
    let Some((&(r, c), rest)) = blanks.split_first() else { return true };
    let units = [r, 9 + c, 18 + r / 3 * 3 + c / 3];
    (1..9).filter(|digit| units.iter().all(|&unit| used[unit] & 1 << digit == 0)).any(|digit| {
        let mut next = used;
        units.iter().for_each(|&unit| next[unit] |= 1 << digit);
        board[r][c] = (b'0' + digit) as char;
        search(board, rest, next)
    })
}
