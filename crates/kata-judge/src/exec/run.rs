//! Runs a program on cases, and holds it to the limits. `driver` describes the files they share.

use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use crate::base::process::Process;
use crate::problem::{Answer, Case};

pub(crate) const HEAP_LIMIT: u64 = 256 << 20;
pub(crate) const OUTPUT_LIMIT: u64 = 8 << 20;
/// Printing is slow, so a flood may run out of time first. Past this much, it is still a flood.
const FLOOD: u64 = 64 << 10;
/// Starting is not the solution's doing, and may be slow on a busy machine.
const START_LIMIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub each_board: Duration,
    pub all_boards: Duration,
    /// How long the program may go on to time itself. `None` if it should not.
    pub timing: Option<Duration>,
}

/// Every answer was right.
pub(crate) struct Passed {
    pub peak_heap: u64,
    pub guesses: u64,
    /// For all the boards, if they were timed.
    pub time: Duration,
}

pub(crate) struct Failed {
    /// Which case.
    pub index: usize,
    pub fault: Fault,
    /// The start of what the solution printed on it.
    pub printed: String,
}

#[derive(Clone, Debug)]
pub(crate) enum Fault {
    Wrong(Answer),
    Panic {
        line: Option<usize>,
        message: String,
    },
    StackOverflow,
    Exit(ExitStatus),
    Time(Duration),
    TotalTime(Duration),
    Memory,
    Output,
    /// Out of time, while printing.
    Flood,
}

impl Fault {
    /// Whether a longer time limit might have helped.
    pub(crate) fn is_slowness(&self) -> bool {
        matches!(self, Fault::Time(_) | Fault::TotalTime(_) | Fault::Flood)
    }
}

/// Runs the program in an empty folder.
pub(crate) fn run(
    mut command: Command,
    folder: &Path,
    cases: &[Case],
    limits: Limits,
) -> io::Result<Result<Passed, Failed>> {
    fs::write(folder.join("cases"), encode(cases))?;
    let (progress, output) = (folder.join("progress"), folder.join("output"));
    let size = |path: &Path| path.metadata().map_or(0, |metadata| metadata.len());

    command.args([HEAP_LIMIT, OUTPUT_LIMIT].map(|limit| limit.to_string()));
    command.arg(if limits.timing.is_some() { "time" } else { "check" });
    command.env("RUST_BACKTRACE", "0").current_dir(folder);
    let mut watch = Watch::new(limits, cases.len());
    let end = Process::start(command, &output)?
        .wait(|| watch.check(size(&progress) as usize, size(&output)))?;

    let started = if end.is_ok() { size(&progress) as usize } else { watch.started };
    let mut printed = Vec::new();
    File::open(&output)?.take(FLOOD).read_to_end(&mut printed)?;
    let mut printed = String::from_utf8_lossy(&printed).into_owned();
    if started == 0 {
        return Err(io::Error::other(format!("the program did not start. {printed}")));
    }
    let fault = match (end, fs::read_to_string(folder.join("report"))) {
        (Err(fault), _) => fault,
        (Ok(_), Ok(report)) => match decode(&report).ok_or_else(|| io::Error::other(report))? {
            Ok(passed) => return Ok(Ok(passed)),
            Err(fault) => fault,
        },
        (Ok(_), Err(_)) if overflowed_its_stack(&fs::read(&output)?) => {
            printed.truncate(printed.rfind("\nthread '").unwrap_or(printed.len()));
            Fault::StackOverflow
        }
        (Ok(status), Err(_)) => Fault::Exit(status),
    };
    Ok(Err(Failed { index: started.min(cases.len()) - 1, fault, printed }))
}

/// Follows a run's progress, and says when it has broken a limit.
struct Watch {
    limits: Limits,
    cases: usize,
    started: usize,
    first_board: Instant,
    this_board: Instant,
}

impl Watch {
    fn new(limits: Limits, cases: usize) -> Watch {
        Watch { limits, cases, started: 0, first_board: Instant::now(), this_board: Instant::now() }
    }

    fn check(&mut self, started: usize, printed: u64) -> Option<Fault> {
        if started != self.started {
            self.this_board = Instant::now();
            if self.started == 0 {
                self.first_board = self.this_board;
            }
            self.started = started;
        }
        let is_on_a_board = (1..=self.cases).contains(&started);
        let limit = match self.limits.timing {
            _ if is_on_a_board => self.limits.each_board,
            Some(limit) if started > 0 => limit,
            _ => START_LIMIT,
        };
        if printed > OUTPUT_LIMIT {
            Some(Fault::Output)
        } else if self.this_board.elapsed() > limit {
            Some(if printed > FLOOD { Fault::Flood } else { Fault::Time(limit) })
        } else if is_on_a_board && self.first_board.elapsed() > self.limits.all_boards {
            Some(Fault::TotalTime(self.limits.all_boards))
        } else {
            None
        }
    }
}

fn overflowed_its_stack(output: &[u8]) -> bool {
    String::from_utf8_lossy(&output[output.len().saturating_sub(300)..])
        .contains("overflowed its stack")
}

fn encode(cases: &[Case]) -> String {
    let mut text = String::new();
    for Case { board, expected, .. } in cases {
        let written = match expected {
            Answer::Valid(valid) => writeln!(text, "{board} {valid}"),
            Answer::Rows(rows) => writeln!(text, "{board} {}", String::from_iter(rows.concat())),
        };
        written.expect("a string takes any text");
    }
    text
}

fn decode(report: &str) -> Option<Result<Passed, Fault>> {
    let mut lines = report.lines();
    Some(Err(match lines.next()? {
        "passed" => {
            let mut number = || lines.next()?.parse().ok();
            let (peak_heap, guesses, nanoseconds) = (number()?, number()?, number()?);
            return Some(Ok(Passed {
                peak_heap,
                guesses,
                time: Duration::from_nanos(nanoseconds),
            }));
        }
        "valid" => Fault::Wrong(Answer::Valid(lines.next()?.parse().ok()?)),
        "rows" => {
            let symbol = |code: &str| char::from_u32(code.parse().ok()?);
            let row = |line: &str| line.split_whitespace().map(symbol).collect();
            Fault::Wrong(Answer::Rows(lines.map(row).collect::<Option<_>>()?))
        }
        "panic" => Fault::Panic {
            line: lines.next()?.parse().ok(),
            message: lines.collect::<Vec<_>>().join("\n"),
        },
        "memory" => Fault::Memory,
        "output" => Fault::Output,
        _ => return None,
    }))
}
