// It never tries 9 in r5c5.
// verdict: Wrong Answer
// cause: none
// says: r5c5 is 9

pub fn solve_sudoku(b: &mut Vec<Vec<char>>) {
    go(b);
}
fn go(b: &mut Vec<Vec<char>>) -> bool {
    let blanks = (0..81).map(|i| (i / 9, i % 9)).filter(|&(r, c)| b[r][c] == '.');
    let Some((r, c, ds)) = blanks.map(|(r, c)| (r, c, cands(b, r, c))).min_by_key(|x| x.2.len())
    else {
        return true;
    };

    for d in ds.into_iter().filter(|&d| (r, c, d) != (4, 4, '9')) {
        b[r][c] = d;
        if go(b) {
            return true;
        }
    }
    b[r][c] = '.';
    false
}

fn cands(b: &Vec<Vec<char>>, r: usize, c: usize) -> Vec<char> {
    ('1'..='9')
        .filter(|&d| {
            (0..9).all(|i| {
                b[r][i] != d && b[i][c] != d && b[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] != d
            })
        })
        .collect()
}
