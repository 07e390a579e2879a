// It sends a blank with several candidates to the back of a queue, and never guesses.
// verdict: Time Limit Exceeded
// cause: stuck
// says: No cell is forced

use std::collections::{HashSet, VecDeque};

impl Solution {
    #[rustfmt::skip]
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let cells = (0..81).map(|cell| (cell / 9, cell % 9));
        let mut queue: VecDeque<_> = cells.filter(|&(r, c)| board[r][c] == '.').collect();
        while let Some((r, c)) = queue.pop_front() { // <- here
            let mut candidates: HashSet<char> = ('1'..='9').collect();
            for i in 0..9 {
                candidates.remove(&board[r][i]);
                candidates.remove(&board[i][c]);
                candidates.remove(&board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]);
            }
            if candidates.len() == 1 {
                board[r][c] = candidates.into_iter().next().unwrap();
            } else {
                queue.push_back((r, c));
            }
        }
    }
}
