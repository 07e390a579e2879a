//! A file or folder for each command, and then what they share. Only this layer prints.

mod case;
mod check;
mod compare;
mod completions;
mod diff;
mod export;
mod harness;
mod hint;
mod judge;
mod list;
mod log;
mod review;
mod run;
mod solve;
mod start;
mod trace;

mod accepted;
mod boards;
pub mod context;
pub mod ending;
mod picture;
mod quote;
mod reason;
pub mod report;
mod svg_file;
pub mod terminal;
mod time_limit;

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use context::Context;

const EXAMPLES: &str = "\
Examples:
  kata start 37                      make a blank attempt
  kata start 37/dancing-links        make one for that approach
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

pub fn main() -> ExitCode {
    // Only `cargo test` calls this, so it is kept out of the help and the completions.
    if env::args_os().nth(1).is_some_and(|word| word == harness::COMMAND) {
        return harness::main(env::args_os().skip(1));
    }
    let Kata { dir, command } = Kata::parse();
    run(command, &Context::new(dir)).unwrap_or_else(|error| {
        terminal::error(error);
        terminal::WRONG_CALL.into()
    })
}

fn run(command: Command, context: &Context) -> anyhow::Result<ExitCode> {
    // In a checkout the fixtures are the learner's to edit, so a line may be damaged.
    sudoku_fixtures::try_all()?;
    match command {
        Command::Start(args) => args.run(context),
        Command::Judge(args) => args.run(context),
        Command::Run(args) => args.run(context),
        Command::Trace(args) => args.run(context),
        Command::Diff(args) => args.run(context),
        Command::Hint(args) => args.run(context),
        Command::Review(args) => args.run(context),
        Command::Compare(args) => args.run(context),
        Command::Export(args) => args.run(context),
        Command::List(args) => args.run(context),
        Command::Log(args) => args.run(context),
        Command::Check(args) => args.run(),
        Command::Solve(args) => args.run(),
        Command::Case(args) => args.run(context),
        Command::Completions(args) => args.run(Kata::command()),
    }
}
