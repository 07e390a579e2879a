//! Runs a compiled solution on cases. This is the judge's end of the driver's protocol.

use std::fs::File;
use std::io::Read;
use std::iter;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::Diagnostic;
use fs_err as fs;

use super::cache::Cache;
use super::driver::protocol::{
    Ending, FOLDER, Fault, Figures, Limits, Mode, OUTPUT, OUTPUT_LIMIT, Outcome, PROGRESS, REPLY,
    REQUEST, Record, Reply, Request, Task, Trial,
};
use super::driver::wire::Wire;
use super::process::Process;
use super::profile::Profile;
use crate::problem::Case;

/// A solution may leak on each board, as a ring of `Rc` does, if the heap lasts for this many.
const FEWEST_LEAKING_BOARDS: usize = 100;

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
}

/// What a process left in its folder.
pub(super) struct Remains {
    pub status: ExitStatus,
    pub reply: Option<Reply>,
    pub progress: Vec<u8>,
    pub printed: String,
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
        let request = request(mode, cases, limits);
        let Remains { status, reply, progress, mut printed } = self.start(&request, &[])?;
        let boards_begun = progress.len();

        ensure!(
            reply.is_some() || boards_begun > 0,
            "the compiled program did not start. {printed}"
        );
        let Reply { fault, figures, record } = reply.unwrap_or_else(|| Reply {
            fault: Some(crash(status, &mut printed)),
            ..Reply::default()
        });
        Ok(Run { fault, index: boards_begun.saturating_sub(1), printed, figures, record })
    }

    /// The outcomes of the first few trials, and of one at least. A crash fails its trial.
    pub fn try_edits(
        &self,
        trials: &[Trial],
        cases: &[Case],
        limits: Limits,
    ) -> Result<Vec<Outcome>> {
        let request = Request { trials: trials.to_vec(), ..request(Mode::Glance, cases, limits) };
        let Remains { reply, progress, .. } = self.start(&request, &[])?;
        let mut progress = &progress[..];
        let mut outcomes = Vec::from_iter(iter::from_fn(|| Outcome::take(&mut progress)));
        match reply.map(|reply| reply.fault) {
            Some(None) => {}
            Some(Some(fault)) if fault.is_slowness() => {
                outcomes.push(Outcome { ending: Ending::TimedOut, steps: 0 })
            }
            _ => outcomes.push(Outcome { ending: Ending::Failed, steps: 0 }),
        }
        Ok(outcomes)
    }

    /// Runs the program in a folder of its own, until it ends.
    pub(super) fn start(&self, request: &Request, arguments: &[&str]) -> Result<Remains> {
        let scratch = self.cache.scratch()?;
        let folder = scratch.path();
        fs::write(folder.join(REQUEST), request.to_bytes())?;
        let mut command = Command::new(&self.path);
        command.args(arguments).current_dir(folder).env(FOLDER, folder).env("RUST_BACKTRACE", "0");
        let has_lines = matches!(self.profile, Profile::Debugger(_));
        command.env("RUST_LIB_BACKTRACE", if has_lines { "1" } else { "0" });
        let output = folder.join(OUTPUT);
        let status = Process::start(command, &output).and_then(Process::wait);
        let status = status.with_context(|| format!("cannot run {}", self.path.display()))?;

        let mut printed = Vec::new();
        File::open(&output)?.take(OUTPUT_LIMIT).read_to_end(&mut printed)?;
        let decode = |bytes: Vec<u8>| {
            Reply::take(&mut &bytes[..])
                .context("the program's reply is cut short; is the disk full?")
        };
        let reply = fs::read(folder.join(REPLY)).ok().map(decode).transpose()?;
        let progress = fs::read(folder.join(PROGRESS)).unwrap_or_default();
        Ok(Remains { status, reply, progress, printed: String::from_utf8_lossy(&printed).into() })
    }
}

fn request(mode: Mode, cases: &[Case], limits: Limits) -> Request {
    let task = |case: &Case| Task {
        board: case.board.to_string(),
        expected: case.expected.to_string(),
        is_large: limits.large_board > limits.each_board && case.needs_large_search(),
    };
    Request { mode, limits, tasks: cases.iter().map(task).collect(), trials: Vec::new() }
}

/// The fault of a process that left no reply. Rust's own last words are taken out of `printed`.
pub(super) fn crash(status: ExitStatus, printed: &mut String) -> Fault {
    match printed.rfind("\nthread '") {
        Some(start) if printed[start..].contains("overflowed its stack") => {
            printed.truncate(start);
            Fault::StackOverflow
        }
        _ => Fault::Exit { status: status.to_string() },
    }
}
