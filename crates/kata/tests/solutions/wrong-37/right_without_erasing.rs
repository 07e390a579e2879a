// It is right but slow on the hard boards. It overwrites cells, and never erases them.
// verdict: Time Limit Exceeded
// cause: slow-search
// hard: yes

pub fn solve_sudoku(b: &mut Vec<Vec<char>>) {
    let (mut seen, mut blanks) = ([[false; 10]; 27], vec![]);
    for i in 0..81 {
        match b[i / 9][i % 9].to_digit(10) {
            Some(d) => units(i).into_iter().for_each(|u| seen[u][d as usize] = true),
            None => blanks.push(i),
        }
    }
    go(b, &mut seen, &mut blanks);
}
fn units(i: usize) -> [usize; 3] {
    [i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3]
}
fn go(b: &mut Vec<Vec<char>>, seen: &mut [[bool; 10]; 27], blanks: &mut Vec<usize>) -> bool {
    let Some(i) = blanks.pop() else { return true };
    for d in 1..=9 {
        if units(i).iter().any(|&u| seen[u][d]) {
            continue;
        }
        for u in units(i) {
            seen[u][d] = true;
        }
        b[i / 9][i % 9] = (b'0' + d as u8) as char;
        if go(b, seen, blanks) {
            return true;
        }
        for u in units(i) {
            seen[u][d] = false;
        }
    }
    blanks.push(i);
    false
}
