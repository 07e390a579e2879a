//! The program around a paste. It uses only `std`, and compiles on LeetCode's Rust.
//!
//! It talks to the judge through files in its folder, so a solution may print what it likes:
//! - `cases` has a line for each board: 81 cells, a space, and the right answer;
//! - `progress` grows by a byte as each board starts, and by one more after the last;
//! - `output` receives the prints, and is emptied between boards;
//! - `report` says how the run ended. It stops at the first answer that is not the right one.
//!
//! The arguments are the limits on the heap and on output, in bytes, and `check` or `time`.

mod allocator;

use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{env, panic, process, thread};

use allocator::HEAP;

const STACK: usize = 8 << 20;
const FEWEST_ROUNDS: usize = 2;
const SHORTEST_TIMING: Duration = Duration::from_millis(60);
/// So many boards are built, then timed together. They fit in the CPU's cache.
const BATCH: usize = 100;

type Rows = Vec<Vec<char>>;

static GUESSES: AtomicU64 = AtomicU64::new(0);
static REPORT: OnceLock<PathBuf> = OnceLock::new();
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

pub fn guess() {
    GUESSES.fetch_add(1, Relaxed);
}

pub fn validator(is_valid: fn(Rows) -> bool) {
    start(Solution::Validator(is_valid));
}

pub fn solver(solve: fn(&mut Rows)) {
    start(Solution::Solver(solve));
}

#[derive(Clone, Copy)]
enum Solution {
    Validator(fn(Rows) -> bool),
    Solver(fn(&mut Rows)),
}

impl Solution {
    fn call(self, mut board: Rows) -> Answer {
        match self {
            Solution::Validator(is_valid) => Answer::Valid(is_valid(board)),
            Solution::Solver(solve) => {
                solve(&mut board);
                Answer::Rows(board)
            }
        }
    }
}

enum Answer {
    Valid(bool),
    Rows(Rows),
}

struct Case<'a> {
    board: &'a str,
    expected: &'a str,
}

fn rows(cells: &str) -> Rows {
    cells.as_bytes().chunks(9).map(|row| row.iter().map(|&b| char::from(b)).collect()).collect()
}

impl Case<'_> {
    fn check(&self, answer: &Answer) {
        match answer {
            Answer::Valid(valid) if self.expected.parse() == Ok(*valid) => {}
            Answer::Rows(answer) if *answer == rows(self.expected) => {}
            Answer::Valid(valid) => finish(|| format!("valid\n{valid}")),
            Answer::Rows(answer) => finish(|| {
                let row = |row: &Vec<char>| row.iter().map(|&c| format!("{} ", c as u32)).collect();
                answer
                    .iter()
                    .map(row)
                    .fold("rows\n".into(), |all: String, row: String| all + &row + "\n")
            }),
        }
    }
}

fn start(solution: Solution) {
    REPORT.get_or_init(|| env::current_dir().expect("the judge made the folder").join("report"));
    panic::set_hook(Box::new(|panic| {
        let location = panic.location().map(ToString::to_string).unwrap_or_default();
        let trace = if location.starts_with("solution.rs:") {
            location
        } else {
            Backtrace::capture().to_string()
        };
        let place =
            trace.split("solution.rs:").nth(1).and_then(|rest| rest.split([':', '\n']).next());
        let message = panic.payload().downcast_ref::<String>().map(String::as_str);
        let message = message.or(panic.payload().downcast_ref().copied()).unwrap_or("no message");
        if let Ok(mut last) = LAST_PANIC.lock() {
            *last = format!("panic\n{}\n{message}", place.unwrap_or_default());
        }
    }));
    let thread = thread::Builder::new().stack_size(STACK).spawn(move || run(solution));
    match thread.expect("a thread can start").join() {
        Ok(Ok(report)) => finish(|| report),
        Ok(Err(error)) => finish(|| format!("driver\n{error}")),
        Err(_) => finish(|| LAST_PANIC.lock().map(|last| last.clone()).unwrap_or_default()),
    }
}

fn run(solution: Solution) -> io::Result<String> {
    let argument = |index| env::args().nth(index).unwrap_or_default();
    let heap_limit = argument(1).parse().map_err(io::Error::other)?;
    let output_limit: u64 = argument(2).parse().map_err(io::Error::other)?;
    let text = fs::read_to_string("cases")?;
    let cases = text.lines().map(|line| Case { board: &line[..81], expected: &line[82..] });
    let cases: Vec<Case> = cases.collect();
    let mut progress = File::create("progress")?;
    let mut output = File::options().write(true).open("output")?;

    let mut peak = 0;
    HEAP.start(heap_limit);
    for case in &cases {
        progress.write_all(b".")?;
        let board = rows(case.board);
        let (answer, heap) = HEAP.peak_of(|| solution.call(board));
        peak = peak.max(heap);
        io::stdout().flush()?;
        let printed = output.seek(SeekFrom::End(0))?;
        if printed > output_limit {
            return Ok("output".into());
        }
        case.check(&answer);
        if printed > 0 {
            output.set_len(0)?;
        }
    }
    HEAP.stop();
    progress.write_all(b".")?;

    let guesses = GUESSES.load(Relaxed);
    let time =
        if argument(3) == "time" { time(&cases, solution, &output)? } else { Duration::ZERO };
    Ok(format!("passed\n{peak}\n{guesses}\n{}", time.as_nanos()))
}

/// The median time of a round over all the cases. The checking before it was the warm-up.
fn time(cases: &[Case], solution: Solution, output: &File) -> io::Result<Duration> {
    let (start, mut rounds) = (Instant::now(), Vec::new());
    while rounds.len() < FEWEST_ROUNDS || start.elapsed() < SHORTEST_TIMING {
        let mut round = Duration::ZERO;
        for batch in cases.chunks(BATCH) {
            let mut boards: Vec<Rows> = batch.iter().map(|case| rows(case.board)).collect();
            let mut answers = Vec::with_capacity(BATCH);
            let clock = Instant::now();
            answers.extend(boards.drain(..).map(|board| solution.call(black_box(board))));
            round += clock.elapsed();
            batch.iter().zip(&answers).for_each(|(case, answer)| case.check(answer));
            output.set_len(0)?;
        }
        rounds.push(round);
    }
    rounds.sort_unstable();
    Ok(rounds[(rounds.len() - 1) / 2])
}

fn finish(report: impl FnOnce() -> String) -> ! {
    HEAP.stop();
    let written = REPORT.get().is_some_and(|path| fs::write(path, report()).is_ok());
    process::exit(if written { 0 } else { 1 })
}
