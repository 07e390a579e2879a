// It fills naked and hidden singles, and then tries only the lowest and the highest candidate.
// verdict: Wrong Answer
// cause: stopped-early

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut grid = [0u8; 81];
        for i in 0..81 { grid[i] = board[i / 9][i % 9].to_digit(10).unwrap_or(0) as u8; }
        if let Some(done) = search(grid, 0) {
            for i in 0..81 { board[i / 9][i % 9] = (b'0' + done[i]) as char; }
        }
    }
}
fn unit(u: usize, k: usize) -> usize {
    match u / 9 { 0 => u * 9 + k, 1 => k * 9 + u % 9, _ => (u % 9 / 3 * 3 + k / 3) * 9 + u % 3 * 3 + k % 3 }
}
fn candidates(g: &[u8; 81], i: usize) -> u16 {
    let mut used = 0;
    for u in [i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3] { for k in 0..9 { used |= 1u16 << g[unit(u, k)]; } }
    !used & 0x3fe
}
fn search(mut g: [u8; 81], depth: usize) -> Option<[u8; 81]> {
    loop {
        let before = g;
        for i in 0..81 {
            if g[i] != 0 { continue; }
            let m = candidates(&g, i);
            if m == 0 { return None; }
            if m.count_ones() == 1 { g[i] = m.trailing_zeros() as u8; }
        }
        for u in 0..27 {
            let masks: [u16; 9] = std::array::from_fn(|k| if g[unit(u, k)] == 0 { candidates(&g, unit(u, k)) } else { 0 });
            for d in 1..=9u8 {
                let mut places = (0..9).filter(|&k| masks[k] >> d & 1 == 1);
                if let (Some(k), None) = (places.next(), places.next()) { g[unit(u, k)] = d; }
            }
        }
        if g == before { break; }
    }
    let Some(i) = (0..81).filter(|&i| g[i] == 0).min_by_key(|&i| candidates(&g, i).count_ones()) else { return Some(g) };
    let m = candidates(&g, i);
    // Try the lowest candidate, and if it fails the other one.
    [m.trailing_zeros(), 15 - m.leading_zeros()].into_iter().find_map(|d| { g[i] = d as u8; search(g, depth + 1) })
}
