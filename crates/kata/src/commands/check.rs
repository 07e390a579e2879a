//! `kata check`

use std::process::ExitCode;

use anyhow::Result;
use console::style;
use sudoku_board::FoundBoard;

use crate::commands::boards::{Boards, Printout};
use crate::commands::picture::paint;
use crate::commands::terminal::exit_code;
use crate::problem::Status;

const MOST_CLASHES: usize = 5;

/// Say whether boards are invalid, unsolvable, unique or multiple
#[derive(clap::Args)]
#[command(after_help = "Example:\n  kata check boards.txt --format line")]
pub struct Args {
    #[command(flatten)]
    boards: Boards,
    #[arg(long, default_value = "text")]
    format: CheckFormat,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum CheckFormat {
    Text,
    Line,
    /// The board alone, for LeetCode's test-case box
    Leetcode,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let all_valid = self.boards.stream(|entry| {
            let status = Status::of(&entry.board);
            let text = match self.format {
                CheckFormat::Text => describe(entry, status),
                CheckFormat::Line => format!("{} {status}", entry.board),
                CheckFormat::Leetcode => entry.board.to_leetcode(),
            };
            Printout { text, remark: None, success: !matches!(status, Status::Invalid(_)) }
        })?;
        Ok(exit_code(all_valid))
    }
}

fn describe(FoundBoard { board, line, .. }: &FoundBoard, status: Status) -> String {
    let mut marked = Vec::new();
    let why = match status {
        Status::Invalid(_) => {
            let clashes = board.clashes();
            marked.extend(clashes.iter().flat_map(|clash| clash.cells));
            let mut lines: Vec<String> =
                clashes.iter().take(MOST_CLASHES).map(|c| format!("{c}.")).collect();
            if clashes.len() > MOST_CLASHES {
                lines.push(format!("There are {} clashes in all.", clashes.len()));
            }
            format!("{}\nThe answer to 36 is false.", lines.join("\n"))
        }
        Status::Unsolvable => {
            marked.extend(board.blanks().find(|&cell| board.candidates(cell).next().is_none()));
            let stuck = marked
                .first()
                .map_or("it has no solution".into(), |cell| format!("{cell} has no candidate"));
            format!(
                "No givens clash, but {stuck}, so it is not a fair case for 37.\nThe answer to 36 is true: valid does not mean solvable."
            )
        }
        Status::Unique => {
            "It has exactly one solution, so it is a fair case for 37.\nThe answer to 36 is true."
                .into()
        }
        Status::Multiple => {
            "It has several solutions, so it is not a fair case for 37.\nThe answer to 36 is true."
                .into()
        }
    };
    let drawing = board.drawn(&marked, paint);
    format!("Line {line}: {}\n{drawing}\n{why}\n", style(status).bold())
}
