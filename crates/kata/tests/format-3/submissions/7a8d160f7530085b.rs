pub fn solve_sudoku(_: &mut Vec<Vec<char>>) {}
