// It passes a full box whose digits add up to 45. Its rows and columns are right.
// verdict: Wrong Answer
// cause: missed-clash
// says: FAIL  boards of every kind
// says: in box

pub fn is_valid_sudoku(b: &Vec<Vec<char>>) -> bool {
    (0..3).all(|k| {
        (0..9).all(|i| {
            let u = unit(b, k, i);
            if k == 2 && u.len() == 9 { u.iter().sum::<usize>() == 45 } else { distinct(&u) }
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
fn distinct(u: &[usize]) -> bool {
    u.iter().collect::<std::collections::HashSet<_>>().len() == u.len()
}
