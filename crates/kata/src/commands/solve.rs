//! `kata solve`

use std::process::ExitCode;

use anyhow::Result;
use console::style;
use sudoku_board::FoundBoard;

use crate::commands::boards::{Boards, Printout};
use crate::commands::terminal::exit_code;
use crate::problem::Status;
use crate::problem::generate::solved;

/// Solve boards
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata solve boards.txt --format leetcode")]
pub struct Args {
    #[command(flatten)]
    boards: Boards,
    #[arg(long, default_value = "grid")]
    format: SolveFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SolveFormat {
    Grid,
    Line,
    Leetcode,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        Ok(exit_code(self.boards.stream(|entry| self.solve(entry))?))
    }

    fn solve(&self, FoundBoard { board, line, .. }: &FoundBoard) -> Printout {
        let status = Status::of(board);
        let remark = (status != Status::Unique).then(|| {
            let shown = if status == Status::Multiple { "; this is one of them" } else { "" };
            format!("{}: line {line}: the board {}{shown}", self.boards, status.reason())
        });
        if matches!(status, Status::Invalid(_) | Status::Unsolvable) {
            return Printout { text: status.to_string(), remark, success: false };
        }
        let solved = solved(board);
        let text = match self.format {
            SolveFormat::Grid => {
                let givens = Vec::from_iter(board.givens());
                solved.drawn(&givens, |text| style(text).bold().to_string()) + "\n"
            }
            SolveFormat::Line => solved.to_string(),
            SolveFormat::Leetcode => solved.to_leetcode(),
        };
        Printout { text, remark, success: true }
    }
}
