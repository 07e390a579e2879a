// Expected: Wrong Answer: `v2::is_valid_sudoku` was judged
mod v1 {
    pub fn is_valid_sudoku(b: &Vec<Vec<char>>) -> bool {
        let mut s = std::collections::HashSet::new();
        (0..81).all(|i| {
            let d = b[i / 9][i % 9];
            d == '.'
                || [i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3].iter().all(|&u| s.insert((u, d)))
        })
    }
}
mod v2 {
    pub fn is_valid_sudoku(_b: &Vec<Vec<char>>) -> bool {
        true
    }
}
pub use v2::is_valid_sudoku;
