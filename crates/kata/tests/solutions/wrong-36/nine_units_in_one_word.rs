// It packs the 81 bits of nine units into a u64.
// verdict: Wrong Answer
// cause: overflow

#[derive(Default)]
struct Seen(u64);

impl Seen {
    fn insert(&mut self, unit: usize, digit: char) -> bool {
        let place = unit * 9 + (digit as usize - '1' as usize);
        let bit = 1 << place; // <- here
        let is_new = self.0 & bit == 0;
        self.0 |= bit;
        is_new
    }
}

pub fn is_valid_sudoku(board: &Vec<Vec<char>>) -> bool {
    let [mut rows, mut columns, mut boxes]: [Seen; 3] = Default::default();
    (0..81).map(|cell| (cell / 9, cell % 9)).filter(|&(r, c)| board[r][c] != '.').all(|(r, c)| {
        let digit = board[r][c];
        rows.insert(r, digit) && columns.insert(c, digit) && boxes.insert(r / 3 * 3 + c / 3, digit)
    })
}
