// It prints 9 MiB to standard error, and returns.
// verdict: Output Limit Exceeded
// cause: none
// says: eeee

fn solve_sudoku(_: &mut Vec<Vec<char>>) {
    eprint!("{}", "e".repeat(9 << 20))
}
