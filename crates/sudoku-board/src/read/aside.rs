//! Passes over what a solution printed, and over what the judge says about a failing board.

use super::label::{is_in, words};
use super::token::count_cells;

/// In the judge's report, the failing board is the line under this one.
pub(super) const TEST_CASE: &str = "For LeetCode's test-case box:";
const COMMENTARY: [&str; 4] = [TEST_CASE, "It panicked at", "Its stdout on", "   Your output"];
/// The first words of the lines that end an aside.
const HEADINGS: &str = "input output expected case testcase puzzle next 输入 输出 预期结果";

#[derive(Clone, Copy)]
pub(super) enum Aside {
    /// Under `Stdout`, in LeetCode's panel.
    Stdout,
    Commentary,
}

impl Aside {
    /// The aside that holds for the lines after this one.
    pub fn after(line: &str, before: Option<Aside>, has_puzzle: bool) -> Option<Aside> {
        let is_heading =
            || !line.starts_with(' ') && words(line).take(1).any(|it| is_in(HEADINGS, it));
        match line.trim() {
            _ if COMMENTARY.iter().any(|it| line.starts_with(it)) => Some(Aside::Commentary),
            text if has_puzzle && is_in("stdout 标准输出", text.trim_end_matches(':')) => {
                Some(Aside::Stdout)
            }
            _ => before.filter(|_| !is_heading()),
        }
    }

    /// The judge indents what it quotes. Its own lines are sentences and rows of drawings.
    pub fn hides(self, line: &str) -> bool {
        let is_sentence = line.starts_with(char::is_alphabetic) && count_cells(line) < 81 / 2;
        matches!(self, Aside::Stdout) || line.starts_with("  ") || is_sentence
    }
}
