// Its masks outlive the call, so after one board no digit fits anywhere.
// verdict: Wrong Answer
// cause: leaked-state

thread_local!(static USED: std::cell::RefCell<[u16; 27]> = Default::default());

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        USED.with_borrow_mut(|used| {
            for (cell, digit) in board.iter().flatten().enumerate() {
                for unit in units(cell) {
                    used[unit] |= 1 << digit.to_digit(10).unwrap_or(0);
                }
            }
            search(board, used);
        });
    }
}

fn units(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

fn search(board: &mut Vec<Vec<char>>, used: &mut [u16; 27]) -> bool {
    let Some(cell) = board.iter().flatten().position(|&d| d == '.') else { return true };
    let taken = units(cell).iter().fold(0, |taken, &unit| taken | used[unit]);
    for digit in (1..=9).filter(|digit| taken & 1 << digit == 0) {
        board[cell / 9][cell % 9] = (b'0' + digit) as char;
        units(cell).iter().for_each(|&unit| used[unit] ^= 1 << digit);
        if search(board, used) {
            return true;
        }
        units(cell).iter().for_each(|&unit| used[unit] ^= 1 << digit);
        board[cell / 9][cell % 9] = '.';
    }
    false
}
