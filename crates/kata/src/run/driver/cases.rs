//! Calls the solution on each board of a request.

use std::any::Any;
use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, Seek, SeekFrom, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};
use std::{mem, panic, thread};

use super::allocator::HEAP;
use super::end::{RUN, fail, reply};
use super::protocol::{
    Fault, Figures, Miss, Mode, OUTCOMES, OUTPUT, OUTPUT_LIMIT, REQUEST, Request, Task,
};
use super::system::{cpu_time, input};
use super::wire::Wire;
use super::{trial, watchdog, watched};

const STACK: usize = 8 << 20;
/// Switches, with no optimisation, make each call's frame far larger.
const STACK_FOR_TRIALS: usize = 128 << 20;
/// So many boards are built, then timed together. They fit in the CPU's cache.
const BATCH: usize = 100;
/// Asking for the CPU time is slow, so a board that is done sooner than this goes by the clock.
const INSTANT: Duration = Duration::from_micros(50);

type Rows = Vec<Vec<char>>;

static ASKED: LazyLock<Request> = LazyLock::new(|| {
    let bytes = fs::read(RUN.join(REQUEST)).expect("the judge wrote a request");
    Request::take(&mut &bytes[..]).expect("the request is whole")
});
/// The first panic on this board, on any thread.
static PANIC: Mutex<Option<Fault>> = Mutex::new(None);

/// The solution's function.
#[derive(Clone, Copy)]
pub enum Callee {
    Validator(fn(Rows) -> bool),
    Solver(fn(&mut Rows)),
}

/// What a validator returned, or the rows that a solver left.
enum Returned {
    Valid(bool),
    Rows(Rows),
}

impl Callee {
    /// The program's `main`. `file` is the solution's file as panics name it. A program that a
    /// person starts, as in a debugger, runs on `board` alone and has no limits.
    pub fn main(self, file: &'static str, board: &str) {
        if RUN.as_os_str().is_empty() {
            return match self.call(rows(board)) {
                Returned::Valid(valid) => println!("{valid}"),
                Returned::Rows(rows) => {
                    rows.iter().for_each(|row| println!("{}", String::from_iter(row)))
                }
            };
        }
        keep_panics(file);
        // Once the solution runs, what this thread allocates would count as the solution's.
        let output = output();
        let stack = if let Mode::Try { .. } = ASKED.mode { STACK_FOR_TRIALS } else { STACK };
        let run = move || reply(None, self.run().expect("the run's files can be written"));
        thread::Builder::new().stack_size(stack).spawn(run).expect("a thread can start");
        watchdog::watch(&ASKED, &output);
    }

    fn call(self, mut board: Rows) -> Returned {
        match self {
            Callee::Validator(is_valid) => Returned::Valid(is_valid(board)),
            Callee::Solver(solve) => {
                solve(&mut board);
                Returned::Rows(board)
            }
        }
    }

    fn run(self) -> io::Result<Figures> {
        let (mut progress, mut output) = (input()?, output());
        let (mut figures, mut printed, mut cpu) = (Figures::default(), 0, Duration::ZERO);
        let mut outcomes = File::create(RUN.join(OUTCOMES))?;
        HEAP.start(|| fail(Fault::Memory));
        if let Mode::Try { edits, spare_steps } = &ASKED.mode {
            let passes = |task: &Task| check(task, self.call(rows(&task.board))).is_ok();
            return trial::run(edits, &ASKED.tasks, *spare_steps, passes, outcomes)
                .map(|()| figures);
        }
        for (index, task) in ASKED.tasks.iter().enumerate() {
            if printed > 0 {
                output.set_len(0)?;
            }
            watchdog::BOARD.store(index, Relaxed);
            progress.seek(SeekFrom::Current(1))?;
            let board = rows(&task.board);
            if let Mode::Watch | Mode::WatchAndUndo = ASKED.mode {
                watched::begin(&board, ASKED.mode == Mode::WatchAndUndo);
            }
            if index % BATCH == 0 {
                cpu = cpu_time();
            }
            let clock = Instant::now();
            let answer = HEAP.measure(&mut figures, || catch(|| self.call(board)));
            let mut time = clock.elapsed();
            if time > INSTANT {
                let before = mem::replace(&mut cpu, cpu_time());
                time = time.min(cpu.saturating_sub(before));
            }
            if time > figures.slowest_time {
                (figures.slowest, figures.slowest_time) = (index, time);
            }
            io::stdout().flush()?;
            printed = output.seek(SeekFrom::End(0))?;
            if printed > OUTPUT_LIMIT {
                fail(Fault::Output);
            }
            if let Ok(Returned::Rows(rows)) = &answer {
                watched::end(rows);
            }
            match answer.and_then(|answer| check(task, answer)) {
                Ok(()) => {}
                // The next board may crash the process, so a miss is written at once.
                Err(fault) if ASKED.mode == Mode::Survey => {
                    let is_panic = matches!(fault, Fault::Panic { .. });
                    outcomes.write_all(&Miss { task: index, is_panic }.to_bytes())?;
                }
                Err(fault) => fail(fault),
            }
        }
        HEAP.stop();
        if let Mode::Time { shortest, .. } = ASKED.mode {
            watchdog::BOARD.store(ASKED.tasks.len(), Relaxed);
            figures.time =
                catch(|| self.time(shortest, &output)).unwrap_or_else(|fault| fail(fault))?;
        }
        Ok(figures)
    }

    /// The median time of a round over all the tasks. The checking before it was the warm-up.
    fn time(self, shortest: Duration, output: &File) -> io::Result<Duration> {
        let (start, mut rounds) = (Instant::now(), Vec::new());
        while rounds.is_empty() || start.elapsed() < shortest {
            let mut round = Duration::ZERO;
            for batch in ASKED.tasks.chunks(BATCH) {
                let mut boards: Vec<Rows> = batch.iter().map(|task| rows(&task.board)).collect();
                let mut answers = Vec::with_capacity(BATCH);
                let (cpu, clock) = (cpu_time(), Instant::now());
                answers.extend(boards.drain(..).map(|board| self.call(black_box(board))));
                let (elapsed, used) = (clock.elapsed(), cpu_time().saturating_sub(cpu));
                // CPU time leaves out other programs' turns, but on Windows it is too coarse.
                round += if cfg!(windows) { elapsed } else { elapsed.min(used) };
                for (task, answer) in batch.iter().zip(answers) {
                    check(task, answer).unwrap_or_else(|fault| fail(fault));
                }
                output.set_len(0)?;
            }
            rounds.push(round);
        }
        rounds.sort_unstable();
        Ok(rounds[(rounds.len() - 1) / 2])
    }
}

/// Puts one of the learner's own tests under the limits. Its test harness does the rest.
pub fn limit_test() {
    static WATCHDOG: LazyLock<()> = LazyLock::new(|| {
        thread::spawn(|| watchdog::watch(&ASKED, &output()));
        HEAP.start(|| fail(Fault::Memory));
    });
    LazyLock::force(&WATCHDOG);
}

fn output() -> File {
    File::options().read(true).write(true).open(RUN.join(OUTPUT)).expect("the judge made it")
}

fn rows(cells: &str) -> Rows {
    cells.as_bytes().chunks(9).map(|row| row.iter().map(|&b| char::from(b)).collect()).collect()
}

fn spells(rows: &Rows, cells: &str) -> bool {
    rows.iter().all(|row| row.len() == 9) && rows.iter().flatten().copied().eq(cells.chars())
}

fn check(task: &Task, answer: Returned) -> Result<(), Fault> {
    match answer {
        Returned::Valid(valid) if task.expected.parse() == Ok(valid) => Ok(()),
        Returned::Valid(_) => Err(Fault::Wrong { rows: Vec::new() }),
        Returned::Rows(rows) if spells(&rows, &task.expected) => Ok(()),
        Returned::Rows(rows) => Err(Fault::Wrong { rows }),
    }
}

/// A solution may replace the hook that fills `PANIC`, and then only the message is known.
fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    let result = panic::catch_unwind(panic::AssertUnwindSafe(work));
    let first = PANIC.lock().ok().and_then(|mut first| first.take());
    result.map_err(|payload| first.unwrap_or_else(|| as_fault(None, &*payload)))
}

fn keep_panics(file: &'static str) {
    panic::set_hook(Box::new(move |panic| {
        let line = match panic.location() {
            Some(location) if location.file() == file => Some(location.line() as usize),
            // It was raised inside `std`. Only a build for a debugger has a backtrace.
            _ => {
                let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
                let trace = Backtrace::capture().to_string();
                let mut frames = trace.lines().filter(|frame| !frame.contains("rustc"));
                let rest = frames.find_map(|frame| frame.split_once(&format!("{name}:")));
                rest.and_then(|(_, rest)| rest.split(':').next()?.parse().ok())
            }
        };
        if let Ok(mut first) = PANIC.lock() {
            first.get_or_insert_with(|| as_fault(line, panic.payload()));
        }
    }));
}

fn as_fault(line: Option<usize>, payload: &(dyn Any + Send)) -> Fault {
    let message = payload.downcast_ref::<String>().map(String::as_str);
    let message = message.or(payload.downcast_ref().copied()).unwrap_or("no message");
    Fault::Panic { line, message: message.into() }
}
