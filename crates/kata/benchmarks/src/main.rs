//! Times the vector approaches on files of puzzles. `docs/performance.md` has the method.

mod contestants;
mod race;

use std::fs::File;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use contestants::Field;
use race::Figure;
use sudoku_board::{Board, ReadError, Reader};

/// Times every back end on the puzzles in each file, and checks every answer
#[derive(Parser)]
struct Args {
    /// Each figure is the median of this many rounds
    #[arg(long, value_name = "N", default_value = "9")]
    rounds: NonZeroUsize,
    /// Files of puzzles, in any form that `kata solve` reads
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("{}: {}", .0.display(), .1)]
    Open(PathBuf, io::Error),
    #[error("{}: {}", .0.display(), .1)]
    Read(PathBuf, ReadError),
    #[error("cannot print: {0}")]
    Print(#[from] io::Error),
    #[error(transparent)]
    WrongAnswer(#[from] race::WrongAnswer),
}

/// The puzzles of one file. There is at least one, or the reader would have failed.
struct Corpus {
    name: String,
    puzzles: Vec<Board>,
}

fn main() -> ExitCode {
    let Err(error) = run(Args::parse()) else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::from(if matches!(error, Error::WrongAnswer(_)) { 1 } else { 2 })
}

fn run(Args { rounds, files }: Args) -> Result<(), Error> {
    let corpora: Vec<Corpus> = files.iter().map(|file| read(file)).collect::<Result<_, _>>()?;

    if cfg!(debug_assertions) {
        eprintln!("warning: this is a debug build; add --release");
    }
    if cfg!(target_feature = "avx") {
        eprintln!("warning: target flags help every back end in this build, and a paste has none");
    }
    print_table(&contestants::solvers(), &corpora, rounds.get())?;
    print_table(&contestants::validators(), &corpora, rounds.get())
}

fn read(file: &Path) -> Result<Corpus, Error> {
    let input = File::open(file).map_err(|error| Error::Open(file.into(), error))?;
    let puzzles = Reader::new(input).map(|entry| Ok(entry?.board)).collect::<Result<_, _>>();
    Ok(Corpus {
        name: file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        puzzles: puzzles.map_err(|error| Error::Read(file.into(), error))?,
    })
}

/// Prints Markdown, a row as each corpus finishes.
fn print_table(field: &Field, corpora: &[Corpus], rounds: usize) -> Result<(), Error> {
    let names: Vec<&str> = field.contestants.iter().map(|contestant| contestant.name).collect();
    let mut out = io::stdout();
    writeln!(out, "{}, and times as fast as {}:\n", field.caption, names[0])?;
    writeln!(out, "| Corpus | {} |", names.join(" | "))?;
    writeln!(out, "|---|{}", "--:|".repeat(names.len()))?;
    for corpus in corpora {
        let figures = race::run(&field.contestants, &corpus.puzzles, rounds)?;
        let cell = |&Figure { seconds, speed_up }: &Figure| {
            format!("{:.2} ({speed_up:.1}x)", seconds / field.unit.as_secs_f64())
        };
        let cells: Vec<String> = figures.iter().map(cell).collect();
        writeln!(out, "| {} | {} |", corpus.name, cells.join(" | "))?;
    }
    Ok(writeln!(out)?)
}
