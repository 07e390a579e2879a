// It strikes out candidates in a grid of its own, never guesses, and copies back only a solution.
// verdict: Wrong Answer
// cause: stopped-early
// says: No cell is forced

pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    let mask = |cell: &char| cell.to_digit(10).map_or(0b11_1111_1110, |digit| 1 << digit);
    let mut masks: Vec<u16> = board.iter().flatten().map(mask).collect();
    loop {
        let before = masks.clone();
        for a in (0..81).filter(|&a| before[a].count_ones() == 1) {
            for b in (0..81).filter(|&b| b != a) {
                if a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3) {
                    masks[b] &= !before[a];
                }
            }
        }
        if masks == before {
            break;
        }
    }
    if masks.iter().all(|mask| mask.count_ones() == 1) {
        for (cell, mask) in board.iter_mut().flatten().zip(masks) {
            *cell = char::from_digit(mask.trailing_zeros(), 10).unwrap();
        }
    }
}
