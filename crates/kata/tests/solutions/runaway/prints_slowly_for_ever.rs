// It prints for ever, at about 1 MB a second, so its time ends long before it has printed 8 MiB.
// verdict: Output Limit Exceeded
// cause: none
// hasty: yes

use std::time::{Duration, Instant};

#[rustfmt::skip]
fn solve_sudoku(_: &mut Vec<Vec<char>>) {
    loop {
        println!("{}", "drip ".repeat(200));
        let start = Instant::now();
        while start.elapsed() < Duration::from_millis(1) {}
    }
}
