// It takes bit 0 for a digit, and its undo clears the wrong bits.
// verdict: Wrong Answer
// cause: not-a-digit
// says: line 36 wrote '0' in r1c1

#[cfg(test)]
struct Solution;

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let (mut rows, mut cols, mut boxes) = ([0u16; 9], [0u16; 9], [0u16; 9]);
        for r in 0..9 {
            for c in 0..9 {
                if let Some(d) = board[r][c].to_digit(10) {
                    rows[r] |= 1 << d;
                    cols[c] |= 1 << d;
                    boxes[r / 3 * 3 + c / 3] |= 1 << d;
                }
            }
        }
        go(board, 0, &mut rows, &mut cols, &mut boxes);
    }
}

fn go(board: &mut Vec<Vec<char>>, i: usize, rows: &mut [u16; 9], cols: &mut [u16; 9], boxes: &mut [u16; 9]) -> bool {
    if i == 81 { return true; }
    let (r, c) = (i / 9, i % 9);
    if board[r][c] != '.' { return go(board, i + 1, rows, cols, boxes); }
    let b = r / 3 * 3 + c / 3;
    let mut free = !(rows[r] | cols[c] | boxes[b]) & 0x1FF;
    while free != 0 {
        let d = free.trailing_zeros();
        let bit = 1 << d;
        free &= free - 1;
        rows[r] |= bit; cols[c] |= bit; boxes[b] |= bit;
        board[r][c] = char::from_digit(d, 10).unwrap(); // <- here
        if go(board, i + 1, rows, cols, boxes) { return true; }
        rows[r] &= bit; cols[c] &= bit; boxes[b] &= bit;
    }
    board[r][c] = '.';
    false
}
