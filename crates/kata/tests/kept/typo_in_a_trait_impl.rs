// Expected: Compile Error: mine.rs:6:
struct Units(usize, usize);
impl Iterator for Units {
    type Item = usize;
    fn next(&mut self) -> Option<usize> {
        prinln!("{}", self.1);
        let i = self.0;
        self.1 += 1;
        [i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3].get(self.1 - 1).copied()
    }
}
pub fn is_valid_sudoku(b: &Vec<Vec<char>>) -> bool {
    let mut s = std::collections::HashSet::new();
    (0..81).all(|i| {
        let d = b[i / 9][i % 9];
        d == '.' || Units(i, 0).all(|u| s.insert((u, d)))
    })
}
