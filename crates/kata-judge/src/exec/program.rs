//! Runs a compiled solution on cases. This is the judge's end of the driver's protocol.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

use super::driver::protocol::{
    FOLDER, Fault, Figures, Limits, Mode, OUTPUT, OUTPUT_LIMIT, PROGRESS, REPLY, REQUEST, Record,
    Reply, Request, Returned, Task,
};
use super::driver::wire::Wire;
use super::profile::Profile;
use crate::base::cache::Cache;
use crate::base::error::{At, Error};
use crate::base::process::Process;
use crate::problem::{Answer, Case};

pub(crate) struct Program<'a> {
    pub(super) cache: &'a Cache,
    pub path: PathBuf,
    pub(super) profile: Profile,
}

/// How a run went.
pub(crate) struct Run {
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
    pub boards_begun: usize,
    pub printed: String,
}

impl Program<'_> {
    /// Runs the cases until one fails.
    pub(crate) fn check(&self, cases: &[Case], limits: Limits) -> Result<Run, Error> {
        self.run(Mode::Check, cases, limits)
    }

    pub(crate) fn run(&self, mode: Mode, cases: &[Case], limits: Limits) -> Result<Run, Error> {
        let task = |case: &Case| Task {
            board: case.board.to_string(),
            expected: case.expected.to_string(),
        };
        let request = Request { mode, limits, tasks: cases.iter().map(task).collect() };
        let Remains { status, reply, boards_begun, mut printed } = self.start(&request, &[])?;

        let Reply { fault, figures, record } = match reply {
            Some(reply) => reply,
            None if boards_begun == 0 => {
                return Err(io::Error::other(format!("the program did not start. {printed}")))
                    .at(&self.path);
            }
            None => Reply { fault: Some(crash(status, &mut printed)), ..Reply::default() },
        };
        Ok(Run { fault, index: boards_begun.saturating_sub(1), printed, figures, record })
    }

    /// Runs the program in a folder of its own, until it ends.
    pub(super) fn start(&self, request: &Request, arguments: &[&str]) -> Result<Remains, Error> {
        let scratch = self.cache.scratch()?;
        let folder = scratch.path();
        fs::write(folder.join(REQUEST), request.to_bytes()).at(folder)?;
        let mut command = Command::new(&self.path);
        command.args(arguments).current_dir(folder).env(FOLDER, folder).env("RUST_BACKTRACE", "0");
        let has_lines = matches!(self.profile, Profile::Debugger(_));
        command.env("RUST_LIB_BACKTRACE", if has_lines { "1" } else { "0" });
        let output = folder.join(OUTPUT);
        let status = Process::start(command, &output).and_then(Process::wait).at(&self.path)?;

        let mut printed = Vec::new();
        File::open(&output)
            .and_then(|file| file.take(OUTPUT_LIMIT).read_to_end(&mut printed))
            .at(&output)?;
        let reply = match fs::read(folder.join(REPLY)) {
            Ok(bytes) => Some(
                Reply::take(&mut &bytes[..])
                    .ok_or(io::Error::other("the reply is cut short; is the disk full?"))
                    .at(folder)?,
            ),
            Err(_) => None,
        };
        let boards_begun = folder.join(PROGRESS).metadata().map_or(0, |file| file.len() as usize);
        Ok(Remains {
            status,
            reply,
            boards_begun,
            printed: String::from_utf8_lossy(&printed).into(),
        })
    }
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

impl Fault {
    /// Whether a longer time limit might have helped.
    pub(crate) fn is_slowness(&self) -> bool {
        matches!(
            self,
            Fault::Time { .. } | Fault::TotalTime { .. } | Fault::Idle { .. } | Fault::Flood
        )
    }

    /// Whether a limit stopped a solution that would have gone on.
    pub(crate) fn ran_on(&self) -> bool {
        !matches!(self, Fault::Wrong { .. } | Fault::Panic { .. } | Fault::Exit { .. })
    }

    /// The answer, if a wrong one is the fault.
    pub(crate) fn answer(&self) -> Option<Answer> {
        match self {
            Fault::Wrong { answer: Returned::Valid { valid } } => Some(Answer::Valid(*valid)),
            Fault::Wrong { answer: Returned::Rows { rows } } => Some(Answer::Rows(rows.clone())),
            _ => None,
        }
    }
}
