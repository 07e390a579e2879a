// It prints control characters, and panics with more of them.
// verdict: Runtime Error
// cause: none
// says: \u{1b}]0;title\u{7}

fn solve_sudoku(_: &mut Vec<Vec<char>>) {
    print!("\x1b[2J\x07\u{9b}");
    panic!("\x1b]0;title\x07") // <- here
}
