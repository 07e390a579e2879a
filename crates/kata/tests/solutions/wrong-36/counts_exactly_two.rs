// It looks for a digit that a unit holds exactly twice, and so passes three.
// verdict: Wrong Answer
// cause: missed-clash
// says: FAIL  boards of every kind

pub fn is_valid_sudoku(b: &Vec<Vec<char>>) -> bool {
    (0..3).all(|k| {
        (0..9).all(|i| {
            let u = unit(b, k, i);
            !(1..=9).any(|d| u.iter().filter(|&&x| x == d).count() == 2)
        })
    })
}

fn unit(b: &Vec<Vec<char>>, kind: usize, i: usize) -> Vec<usize> {
    (0..9)
        .map(|j| match kind {
            0 => b[i][j],
            1 => b[j][i],
            _ => b[i / 3 * 3 + j / 3][i % 3 * 3 + j % 3],
        })
        .filter(|&c| c != '.')
        .map(|c| c as usize - '0' as usize)
        .collect()
}
