// It does not put a blank back in its list. It never reads the board, so it need not erase.
// verdict: Wrong Answer
// cause: stopped-early
// says: FAIL  taking a guess back

#[cfg(test)]
struct Solution;

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut rows = [[false; 9]; 9];
        let mut cols = [[false; 9]; 9];
        let mut boxes = [[false; 9]; 9];
        let mut empties = vec![];
        for r in 0..9 {
            for c in 0..9 {
                if board[r][c] == '.' {
                    empties.push((r, c));
                } else {
                    let d = board[r][c] as usize - '1' as usize;
                    rows[r][d] = true;
                    cols[c][d] = true;
                    boxes[r / 3 * 3 + c / 3][d] = true;
                }
            }
        }
        Self::go(board, &mut rows, &mut cols, &mut boxes, &mut empties);
    }

    fn go(board: &mut Vec<Vec<char>>, rows: &mut [[bool; 9]; 9], cols: &mut [[bool; 9]; 9], boxes: &mut [[bool; 9]; 9], empties: &mut Vec<(usize, usize)>) -> bool {
        if empties.is_empty() {
            return true;
        }
        let mut best = 0;
        let mut best_n = 10;
        for (i, &(r, c)) in empties.iter().enumerate() {
            let n = (0..9).filter(|&d| !rows[r][d] && !cols[c][d] && !boxes[r / 3 * 3 + c / 3][d]).count();
            if n < best_n {
                best = i;
            }
        }
        let (r, c) = empties.swap_remove(best);
        let b = r / 3 * 3 + c / 3;
        for d in 0..9 {
            if rows[r][d] || cols[c][d] || boxes[b][d] { continue; }
            rows[r][d] = true; cols[c][d] = true; boxes[b][d] = true;
            board[r][c] = (b'1' + d as u8) as char;
            if Self::go(board, rows, cols, boxes, empties) {
                return true;
            }
            rows[r][d] = false; cols[c][d] = false; boxes[b][d] = false;
        }
        false
    }
}
