// It aborts the process.
// verdict: Runtime Error
// cause: none

fn solve_sudoku(_: &mut Vec<Vec<char>>) {
    std::process::abort()
}
