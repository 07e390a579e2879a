// Its box index is wrong, and it never erases, as it need not.
// verdict: Wrong Answer
// cause: none
// says: one blank: it passes only boxes 1 and 9

fn units(i: usize) -> [usize; 3] {
    [i / 9, 9 + i % 9, 18 + i / 27 + i % 9 / 3]
}

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let (mut used, mut blanks) = ([[false; 10]; 27], vec![]);
    for i in 0..81 {
        match board[i / 9][i % 9].to_digit(10) {
            Some(d) => units(i).iter().for_each(|&u| used[u][d as usize] = true),
            None => blanks.push(i),
        }
    }
    go(board, &blanks, &mut used);
}

fn go(board: &mut Vec<Vec<char>>, blanks: &[usize], used: &mut [[bool; 10]; 27]) -> bool {
    let Some((&i, rest)) = blanks.split_first() else { return true };
    for d in 1..=9 {
        if units(i).iter().all(|&u| !used[u][d]) {
            units(i).iter().for_each(|&u| used[u][d] = true);
            board[i / 9][i % 9] = (b'0' + d as u8) as char;
            if go(board, rest, used) {
                return true;
            }
            units(i).iter().for_each(|&u| used[u][d] = false);
        }
    }
    false
}
