// It sleeps for ever.
// verdict: Time Limit Exceeded
// cause: none

fn solve_sudoku(_: &mut Vec<Vec<char>>) {
    std::thread::sleep(std::time::Duration::MAX)
}
