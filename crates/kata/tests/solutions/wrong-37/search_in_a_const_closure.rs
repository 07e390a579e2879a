// It searches on past the solution, in code that the probe cannot enter.
// verdict: Wrong Answer
// cause: none

fn units(i: usize) -> [usize; 3] {
    [i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3]
}

const GO: fn(&mut Vec<Vec<char>>, &[usize], &mut [[bool; 10]; 27]) = |board, blanks, used| {
    let Some((&i, rest)) = blanks.split_first() else { return };
    for d in 1..=9 {
        if units(i).iter().all(|&u| !used[u][d]) {
            units(i).iter().for_each(|&u| used[u][d] = true);
            board[i / 9][i % 9] = (b'0' + d as u8) as char;
            GO(board, rest, used);
            units(i).iter().for_each(|&u| used[u][d] = false);
        }
    }
};

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let (mut used, mut blanks) = ([[false; 10]; 27], vec![]);
    for i in 0..81 {
        match board[i / 9][i % 9].to_digit(10) {
            Some(d) => units(i).iter().for_each(|&u| used[u][d as usize] = true),
            None => blanks.push(i),
        }
    }
    GO(board, &blanks, &mut used);
}
