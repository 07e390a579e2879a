// It prints for ever, as fast as it can.
// verdict: Output Limit Exceeded
// cause: stuck
// says: 8 MiB

#[rustfmt::skip]
fn solve_sudoku(_: &mut Vec<Vec<char>>) {
    loop { println!("{}", "flood".repeat(999)) } // <- here
}
