//! The BOARDS argument: a file, a fixture's name, a typed board, or standard input.

use std::fmt;
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context as _, Result, anyhow, bail};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use sudoku_board::{Board, FoundBoard, LeftOut, ReadError, Reader};

use crate::commands::terminal::{self, say, tell, wrapped};
use crate::text::list;

/// So many boards are read, then worked on in parallel, then printed.
const BATCH: usize = 8192;
/// The most boards for a command that holds them all.
const MOST_BOARDS: usize = 100_000;
/// An argument with this many digits and blanks is meant as a board, and not as the name of a file.
const FEWEST_TYPED: usize = 60;
/// More boards than this, left out on adjacent lines for one reason, are named as a range.
const MOST_NAMED_SINGLY: usize = 20;
const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

#[derive(clap::Args)]
pub struct Boards {
    /// A file, a fixture's name or a typed board [default: standard input]
    #[arg(value_name = "BOARDS", default_value = "-", hide_default_value = true)]
    pub path: PathBuf,
}

/// What a command has to say about one board.
pub struct Printout {
    pub text: String,
    /// For standard error.
    pub remark: Option<String>,
    pub success: bool,
}

impl Boards {
    /// Every board, or an error and none.
    pub fn read_all(&self) -> Result<Vec<FoundBoard>> {
        let Chunk { entries, left_out, error } = Chunk::read(&mut self.open()?, MOST_BOARDS + 1);
        self.name_left_out(&left_out);
        error.map_or(Ok(()), Err).with_context(|| self.to_string())?;
        if entries.len() > MOST_BOARDS {
            bail!("{self}: this command takes at most {MOST_BOARDS} boards");
        }
        Ok(entries)
    }

    /// The one board of a BOARD argument.
    pub fn read_one(path: PathBuf) -> Result<Board> {
        let input = Boards { path };
        match &input.read_all()?[..] {
            [entry] => Ok(entry.board),
            entries => {
                bail!("{input}: this command takes one board, and there are {}", entries.len())
            }
        }
    }

    /// Does the work on all cores, prints in input order, and returns whether all succeeded.
    pub fn stream(&self, work: impl Fn(&FoundBoard) -> Printout + Sync) -> Result<bool> {
        let mut reader = self.open()?;
        let style = ProgressStyle::with_template("{spinner} {human_pos} boards, {elapsed}")?;
        let progress = ProgressBar::new_spinner().with_style(style);
        let mut success = true;
        let mut batch = Chunk::read(&mut reader, BATCH);
        loop {
            let is_last = batch.entries.len() < BATCH;
            let (printouts, next): (Vec<Printout>, _) = rayon::join(
                || batch.entries.par_iter().map(&work).collect(),
                || Chunk::read(&mut reader, BATCH),
            );
            progress.suspend(|| print(&printouts).map(|()| self.name_left_out(&batch.left_out)))?;
            success &= printouts.iter().all(|printout| printout.success);
            if is_last {
                progress.finish_and_clear();
                return batch
                    .error
                    .map_or(Ok(success), |e| Err(e).with_context(|| self.to_string()));
            }
            // With nobody reading, a file is still finished for its status. A pipe may never end.
            if terminal::is_closed() && !(success && self.path.is_file()) {
                return Ok(success);
            }
            progress.inc(BATCH as u64);
            batch = next;
        }
    }

    fn name_left_out(&self, boards: &[LeftOut]) {
        for run in boards.chunk_by(|a, b| a.reason == b.reason && a.line + 1 == b.line) {
            match run {
                [LeftOut { line, reason }, .., last] if run.len() > MOST_NAMED_SINGLY => {
                    let lines = format!("lines {line} to {}", last.line);
                    tell(format_args!(
                        "{self}: {lines}: left out a board on each, because {reason}"
                    ));
                }
                _ => run.iter().for_each(|board| tell(format_args!("{self}: {board}"))),
            }
        }
    }

    fn open(&self) -> Result<Reader<Box<dyn Read + Send>>> {
        if self.path.is_dir() && !self.is_standard_input() {
            bail!("{self}: this is a folder; name a file of boards");
        }
        if let Some(text) = self.typed() {
            return Ok(Reader::new(Box::new(Cursor::new(text))));
        }
        if !self.is_standard_input() {
            let file = File::open(&self.path).map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => {
                    let names = list(sudoku_fixtures::all().map(|fixture| fixture.name), "and");
                    anyhow!(
                        "{self}: no file or fixture has this name.\n{}",
                        wrapped(&format!("The fixtures are {names}."), 0)
                    )
                }
                _ => anyhow!("{self}: {error}"),
            })?;
            return Ok(Reader::new(Box::new(file)));
        }
        if io::stdin().is_terminal() {
            tell("Paste boards: LeetCode's JSON, nine rows, or 81 cells on a line.");
            tell(format_args!("Then press Enter, and {END_OF_INPUT}."));
        }
        Ok(Reader::new(Box::new(io::stdin())))
    }

    /// The board that the argument names or spells, where no such file exists.
    fn typed(&self) -> Option<String> {
        let text = self.path.to_str().filter(|_| !self.path.exists())?;
        match sudoku_fixtures::all().find(|fixture| fixture.name.eq_ignore_ascii_case(text)) {
            Some(fixture) => Some(String::from_iter(fixture.board.concat())),
            None => self.is_spelt_out().then(|| text.into()),
        }
    }

    fn is_spelt_out(&self) -> bool {
        let text = self.path.to_string_lossy();
        text.chars().filter(|c| !c.is_alphabetic() || *c == 'x').count() >= FEWEST_TYPED
            && !self.path.exists()
    }

    fn is_standard_input(&self) -> bool {
        self.path.as_os_str() == "-"
    }
}

impl fmt::Display for Boards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_standard_input() {
            f.write_str("standard input")
        } else if self.is_spelt_out() {
            f.write_str("the typed board")
        } else {
            self.path.display().fmt(f)
        }
    }
}

/// Boards, those left out among them, and the error that cut them short.
#[derive(Default)]
struct Chunk {
    entries: Vec<FoundBoard>,
    left_out: Vec<LeftOut>,
    error: Option<ReadError>,
}

impl Chunk {
    fn read(reader: &mut Reader<impl Read>, most: usize) -> Chunk {
        let mut batch = Chunk::default();
        for entry in reader.take(most) {
            match entry {
                Ok(entry) => batch.entries.push(entry),
                Err(error) => batch.error = Some(error),
            }
        }
        Chunk { left_out: reader.take_left_out(), ..batch }
    }
}

fn print(printouts: &[Printout]) -> io::Result<()> {
    for run in printouts.split_inclusive(|printout| printout.remark.is_some()) {
        say(run.iter().map(|printout| &*printout.text).collect::<Vec<_>>().join("\n"))?;
        run.iter().filter_map(|printout| printout.remark.as_ref()).for_each(tell);
    }
    Ok(())
}
