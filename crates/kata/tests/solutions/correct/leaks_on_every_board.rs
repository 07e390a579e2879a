// It leaks on every board, as links made of `Rc` do. All the cases together would fill the heap.
// verdict: Accepted
// cause: none

use std::collections::HashSet;

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    std::hint::black_box(Vec::<u8>::with_capacity(40_000).leak());
    let mut seen = HashSet::new();
    let cells = (0..81).map(|cell| (cell / 9, cell % 9));
    cells.filter(|&(r, c)| board[r][c] != '.').all(|(r, c)| {
        let units = [r, 9 + c, 18 + r / 3 * 3 + c / 3];
        units.into_iter().all(|unit| seen.insert((unit, board[r][c])))
    })
}
