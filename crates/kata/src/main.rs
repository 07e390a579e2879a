//! The `kata` command. Each subcommand has a file of its own.

mod case;
mod check;
mod compare;
mod completions;
mod diff;
mod export;
mod hint;
mod judge;
mod list;
mod log;
mod review;
mod run;
mod solve;
mod start;
mod trace;

mod boards;
mod svg_file;
mod terminal;

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use kata_judge::internal::CHOSEN_DIR;
use kata_judge::{Error, Practice, Solution};

const EXAMPLES: &str = "\
Examples:
  kata start 37                      make a blank attempt
  kata judge --watch                 judge it on every save
  kata hint                          show the next hint
  kata run --board blog              run it on one board, and show its prints
  kata trace monday 37/seen-tables   watch two searches race
  kata diff monday@1 monday          show what changed since submission 1
  kata compare 37                    see it beside the built-in approaches
  kata export 37/dancing-links       print a paste for LeetCode
  kata list                          show the approaches and the attempts
  kata log                           show how the practice is going
  kata review                        say what to practise next
  kata check boards.txt              say what kind of board each one is
  kata solve boards.txt              solve them
  kata case add 37 boards.txt        keep them as test cases
  kata completions bash              print completions for a shell

In a checkout, write `cargo kata` for `kata`.";

/// Practise LeetCode 36, Valid Sudoku, and 37, Sudoku Solver
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Kata {
    /// The practice folder [default: KATA_DIR, else the current one]
    #[arg(long, global = true, display_order = 100)]
    dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Start(start::Args),
    Judge(judge::Args),
    Run(run::Args),
    Trace(trace::Args),
    Diff(diff::Args),
    Hint(hint::Args),
    Compare(compare::Args),
    Export(export::Args),
    List(list::Args),
    Log(log::Args),
    Review(review::Args),
    Check(check::Args),
    Solve(solve::Args),
    Case(case::Args),
    Completions(completions::Args),
}

/// The exit status for a verdict other than Accepted, or a board that fails.
const FAILED: u8 = 1;
/// The exit status for a wrong call, or input that cannot be read.
const WRONG_CALL: u8 = 2;

fn main() -> ExitCode {
    let Kata { dir, command } = Kata::parse();
    dir.iter().for_each(|dir| drop(CHOSEN_DIR.set(dir.clone())));
    let practice =
        Practice::new(dir.or(env::var_os("KATA_DIR").map(PathBuf::from)).unwrap_or_default());
    let result = match command {
        Command::Start(args) => args.run(&practice),
        Command::Judge(args) => args.run(&practice),
        Command::Run(args) => args.run(&practice),
        Command::Trace(args) => args.run(&practice),
        Command::Diff(args) => args.run(&practice),
        Command::Hint(args) => args.run(&practice),
        Command::Review(args) => args.run(&practice),
        Command::Compare(args) => args.run(&practice),
        Command::Export(args) => args.run(&practice),
        Command::List(args) => args.run(&practice),
        Command::Log(args) => args.run(&practice),
        Command::Check(args) => args.run(),
        Command::Solve(args) => args.run(),
        Command::Case(args) => args.run(&practice),
        Command::Completions(args) => args.run(),
    };
    result.unwrap_or_else(|error| {
        terminal::error(format_args!("{error:#}"));
        WRONG_CALL.into()
    })
}

fn exit_code(success: bool) -> ExitCode {
    if success { ExitCode::SUCCESS } else { FAILED.into() }
}

/// The solution with this name, or else the attempt last edited.
fn find(practice: &Practice, name: Option<&str>) -> Result<Solution, Error> {
    match name {
        Some(name) => practice.find(name, None),
        None => practice.last_attempt()?.read(),
    }
}
