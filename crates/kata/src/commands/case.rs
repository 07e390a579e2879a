//! `kata case`

use std::process::ExitCode;

use anyhow::Result;

use crate::commands::boards::Boards;
use crate::commands::context::Context;
use crate::commands::terminal::WRONG_CALL;
use crate::commands::terminal::{error, one_line, say};
use crate::practice::Added;
use crate::problem::Problem;
use crate::text::shown;

const EXAMPLE: &str = "Example:\n  kata case add 37 rejected.txt";

/// Keep boards as your own test cases
#[derive(clap::Args)]
#[command(after_help = EXAMPLE)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Add boards; their answers are computed
    #[command(after_help = EXAMPLE)]
    Add {
        /// 36 or 37
        problem: Problem,
        #[command(flatten)]
        boards: Boards,
    },
}

impl Args {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let practice = &context.practice;
        let Action::Add { problem, boards: input } = self.action;
        let entries = input.read_all()?;
        let boards: Vec<_> = entries.iter().map(|entry| entry.board).collect();
        let added = practice.add_cases(problem, &boards)?;
        // This names any board in the file that the judge leaves out.
        context.cases(problem)?;

        let path = one_line(&shown(&practice.cases(problem).path));
        let mut code = ExitCode::SUCCESS;
        for (entry, added) in entries.iter().zip(added) {
            let line = entry.line;
            match added {
                Added::New => say(format_args!("Line {line}: added to {path}."))?,
                Added::Known => say(format_args!("Line {line}: already in {path}."))?,
                Added::Refused(status) => {
                    error(format_args!(
                        "{input}: line {line}: the board {}\nIt was not added: a case for 37 has exactly one solution.",
                        status.reason()
                    ));
                    code = WRONG_CALL.into();
                }
            }
        }
        Ok(code)
    }
}
