//! The BOARDS argument: a file, or standard input.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use sudoku_board::{Entry, ReadError, Reader};

use crate::terminal::tell;

/// So many boards are read, then worked on in parallel, then printed.
const BATCH: usize = 8192;
/// The most boards for a command that holds them all.
const MOST_BOARDS: usize = 100_000;
const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

#[derive(clap::Args)]
pub struct Boards {
    /// A file of boards, in any usual form [default: standard input]
    #[arg(value_name = "BOARDS", default_value = "-", hide_default_value = true)]
    pub path: PathBuf,
}

/// What a command has to say about one board.
pub struct Outcome {
    pub text: String,
    /// For standard error.
    pub remark: Option<String>,
    pub success: bool,
}

impl Boards {
    /// Every board, or an error and none.
    pub fn read_all(&self) -> Result<Vec<Entry>> {
        let entries = self.open()?.take(MOST_BOARDS + 1).collect::<Result<Vec<_>, _>>();
        let entries = entries.with_context(|| self.to_string())?;
        if entries.len() > MOST_BOARDS {
            bail!("{self}: this command takes at most {MOST_BOARDS} boards");
        }
        Ok(entries)
    }

    /// Does the work on all cores, prints in input order, and returns whether all succeeded.
    pub fn stream(&self, work: impl Fn(&Entry) -> Outcome + Sync) -> Result<bool> {
        let mut reader = self.open()?;
        let style = ProgressStyle::with_template("{spinner} {human_pos} boards, {elapsed}")?;
        let progress = ProgressBar::new_spinner().with_style(style);
        let mut success = true;
        let mut batch = Batch::read(&mut reader);
        loop {
            let is_last = batch.entries.len() < BATCH;
            let (outcomes, next): (Vec<Outcome>, _) = rayon::join(
                || batch.entries.par_iter().map(&work).collect(),
                || Batch::read(&mut reader),
            );
            progress.suspend(|| print(&outcomes))?;
            success &= outcomes.iter().all(|outcome| outcome.success);
            if is_last {
                progress.finish_and_clear();
                return batch
                    .error
                    .map_or(Ok(success), |e| Err(e).with_context(|| self.to_string()));
            }
            progress.inc(BATCH as u64);
            batch = next;
        }
    }

    fn open(&self) -> Result<Reader<Box<dyn Read + Send>>> {
        if self.path.is_dir() && !self.is_standard_input() {
            bail!("{self}: this is a folder; name a file of boards");
        }
        if !self.is_standard_input() {
            return Ok(Reader::new(Box::new(
                File::open(&self.path).with_context(|| self.to_string())?,
            )));
        }
        if io::stdin().is_terminal() {
            tell("Paste boards: LeetCode's JSON, nine rows, or 81 cells on a line.");
            tell(format_args!("Then press Enter, and {END_OF_INPUT}."));
        }
        Ok(Reader::new(Box::new(io::stdin())))
    }

    fn is_standard_input(&self) -> bool {
        self.path.as_os_str() == "-"
    }
}

impl fmt::Display for Boards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_standard_input() {
            f.write_str("standard input")
        } else {
            self.path.display().fmt(f)
        }
    }
}

/// Boards, and the error that cut them short.
#[derive(Default)]
struct Batch {
    entries: Vec<Entry>,
    error: Option<ReadError>,
}

impl Batch {
    fn read(reader: &mut Reader<impl Read>) -> Batch {
        let mut batch = Batch::default();
        for entry in reader.take(BATCH) {
            match entry {
                Ok(entry) => batch.entries.push(entry),
                Err(error) => batch.error = Some(error),
            }
        }
        batch
    }
}

fn print(outcomes: &[Outcome]) -> io::Result<()> {
    let mut output = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
    for outcome in outcomes {
        writeln!(output, "{}", outcome.text)?;
        if let Some(remark) = &outcome.remark {
            output.flush()?;
            tell(remark);
        }
    }
    output.flush()
}
