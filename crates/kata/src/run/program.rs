//! Runs a compiled solution on cases. This is the judge's end of the driver's protocol.

use std::fs::File;
use std::io::{Read, Seek};
use std::iter;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::Diagnostic;
use fs_err as fs;

use super::cache::Cache;
use super::driver::protocol::{
    Choice, FOLDER, Fault, Figures, Limits, Miss, Mode, OUTCOMES, OUTPUT, OUTPUT_LIMIT, REPLY,
    REQUEST, Record, Reply, Request, Task, TrialResult,
};
use super::driver::wire::Wire;
use super::process::Process;
use super::profile::Profile;
use crate::problem::Case;

/// A solution may leak on each board, as a ring of `Rc` does, if the heap lasts for this many.
const FEWEST_LEAKING_BOARDS: usize = 100;
const TRIAL_TIME_LIMIT: Duration = Duration::from_secs(2);
/// A trial that runs out of time counts as this many steps, which take about as long.
const STEPS_IN_A_TIME_OUT: u64 = 20_000_000;
const CUT_SHORT: &str = "the program's reply is cut short; is the disk full?";

#[derive(Clone)]
pub struct Program {
    pub path: PathBuf,
    /// What rustc said while it built this.
    pub warnings: Vec<Diagnostic>,
    pub(super) cache: Cache,
    pub(super) profile: Profile,
}

/// How a run went.
pub struct Run {
    /// What cut it short.
    pub fault: Option<Fault>,
    /// The index of the last case that it began.
    pub index: usize,
    /// What it printed on that case.
    pub printed: String,
    pub figures: Figures,
    pub record: Record,
    /// How the process ended, if the driver did not end it.
    pub exit: Option<ExitStatus>,
    boards_begun: u64,
    outcomes: Vec<u8>,
}

impl Run {
    /// The cases that a survey found it to fail, in order.
    pub fn misses(&self) -> Vec<Miss> {
        take_all(&self.outcomes)
    }
}

impl Program {
    /// Runs the cases until one fails.
    pub fn check(&self, cases: &[Case], limits: Limits) -> Result<Run> {
        let run = self.run(Mode::Check, cases, limits)?;
        if run.fault != Some(Fault::Memory) || run.index < FEWEST_LEAKING_BOARDS {
            return Ok(run);
        }
        // Small leaks have filled the heap, so the other boards get a new process.
        let (done, rest) = cases.split_at(run.index);
        let (first, mut second) = (self.check(done, limits)?, self.check(rest, limits)?);
        if first.fault.is_some() {
            return Ok(first);
        }
        second.index += done.len();
        second.figures.slowest += done.len();
        if first.figures.slowest_time > second.figures.slowest_time {
            second.figures = first.figures;
        }
        Ok(second)
    }

    pub fn run(&self, mode: Mode, cases: &[Case], limits: Limits) -> Result<Run> {
        let run = self.start(mode, cases, limits, &[])?;
        let has_started = run.exit.is_none() || run.boards_begun > 0;
        ensure!(has_started, "the compiled program did not start. {}", run.printed);
        Ok(run)
    }

    /// The outcomes of the first few edits, and of one at least. A crash fails its edit, and one
    /// that hangs where no step is counted has taken more steps than any.
    pub fn try_edits(
        &self,
        edits: &[Vec<Choice>],
        spare_steps: u64,
        cases: &[Case],
    ) -> Result<Vec<TrialResult>> {
        let mode = Mode::Try { edits: edits.to_vec(), spare_steps };
        let Run { fault, outcomes, .. } =
            self.start(mode, cases, Limits::each(TRIAL_TIME_LIMIT), &[])?;
        let mut outcomes: Vec<TrialResult> = take_all(&outcomes);
        // A thread of the solution may crash it after its last edit.
        if let Some(fault) = fault.filter(|_| outcomes.len() < edits.len()) {
            let ran_out = fault.is_slowness();
            outcomes.push(TrialResult {
                passed: false,
                ran_out,
                steps: u64::from(ran_out) * STEPS_IN_A_TIME_OUT,
            });
        }
        Ok(outcomes)
    }

    /// Runs the program in a folder of its own, until it ends.
    pub fn start(&self, mode: Mode, cases: &[Case], limits: Limits, flags: &[&str]) -> Result<Run> {
        let task = |case: &Case| Task {
            board: case.board.to_string(),
            expected: case.expected.to_string(),
            is_large: limits.large_board > limits.each_board && case.needs_large_search(),
        };
        let request = Request { mode, limits, tasks: cases.iter().map(task).collect() };
        let scratch = self.cache.scratch()?;
        let (folder, output) = (scratch.path(), scratch.path().join(OUTPUT));
        fs::write(folder.join(REQUEST), request.to_bytes())?;

        let mut command = Command::new(&self.path);
        command.args(flags).current_dir(folder).env(FOLDER, folder).env("RUST_BACKTRACE", "0");
        let has_lines = matches!(self.profile, Profile::Debugger(_));
        command.env("RUST_LIB_BACKTRACE", if has_lines { "1" } else { "0" });
        let mut progress = File::create_new(folder.join("progress"))?;
        let status = Process::start(command, progress.try_clone()?.into(), &output)
            .and_then(Process::wait)
            .with_context(|| format!("cannot run {}", self.path.display()))?;

        let mut printed = Vec::new();
        File::open(&output)?.take(OUTPUT_LIMIT).read_to_end(&mut printed)?;
        let (mut printed, boards_begun) =
            (String::from_utf8_lossy(&printed).into(), progress.stream_position()?);
        let (Reply { fault, figures, record }, exit) = match fs::read(folder.join(REPLY)) {
            Ok(bytes) => (Reply::take(&mut &bytes[..]).context(CUT_SHORT)?, None),
            Err(_) => (
                Reply { fault: Some(crash(status, &mut printed)), ..Reply::default() },
                Some(status),
            ),
        };
        let outcomes = fs::read(folder.join(OUTCOMES)).unwrap_or_default();
        let index = boards_begun.saturating_sub(1) as usize;
        Ok(Run { fault, index, printed, figures, record, exit, boards_begun, outcomes })
    }
}

fn take_all<T: Wire>(mut bytes: &[u8]) -> Vec<T> {
    iter::from_fn(|| T::take(&mut bytes)).collect()
}

/// The fault of a process that left no reply. Rust's own last words are taken out of `printed`.
fn crash(status: ExitStatus, printed: &mut String) -> Fault {
    match printed.rfind("\nthread '") {
        Some(start) if printed[start..].contains("overflowed its stack") => {
            printed.truncate(start);
            Fault::StackOverflow
        }
        _ => Fault::Exit { status: status.to_string() },
    }
}
