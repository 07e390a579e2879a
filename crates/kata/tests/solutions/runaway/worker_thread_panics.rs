// A worker thread panics, and then the `unwrap` of its result panics too.
// verdict: Runtime Error
// cause: none
// says: the len is 9 but the index is 9

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let worker = std::thread::spawn(move || {
            let last_row = &board[board.len()]; // <- here
            last_row.contains(&'.')
        });
        worker.join().unwrap()
    }
}
