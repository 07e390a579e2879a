//! Times reading a file of boards against solving them, in one run on one thread.
//!
//! `cargo run --release --package benchmarks --example reading -- FILE`

use std::error::Error;
use std::time::Instant;
use std::{env, fs};

use sudoku_board::Reader;

const ROUNDS: usize = 9;

fn main() -> Result<(), Box<dyn Error>> {
    let text = fs::read(env::args_os().nth(1).ok_or("name a file of boards")?)?;
    let mut ratios = Vec::new();
    for _ in 0..ROUNDS {
        let clock = Instant::now();
        let entries: Vec<_> = Reader::new(&text[..]).collect::<Result<_, _>>()?;
        let reading = clock.elapsed();

        let mut boards: Vec<_> = entries.iter().map(|entry| entry.board.to_rows()).collect();
        let clock = Instant::now();
        boards.iter_mut().try_for_each(sudoku_solver::try_solve_sudoku)?;
        ratios.push(reading.div_duration_f64(clock.elapsed()));
    }
    ratios.sort_by(f64::total_cmp);
    println!("Reading takes {:.2} times as long as solving.", ratios[ROUNDS / 2]);
    Ok(())
}
