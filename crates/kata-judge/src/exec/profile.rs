//! The ways to build a paste.

use sudoku_board::Board;

use super::driver::protocol::MOST_SITES;
use crate::source::paste::Paste;
use crate::source::probe;

/// A build's flags and its rewriting. Only `LeetCode` decides a verdict or a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Profile {
    /// The paste as it stands, with LeetCode's settings.
    LeetCode,
    /// With the probe's calls, and with overflow checks.
    Probed,
    /// Unoptimised, with debug information. Started by hand, it runs on this board.
    Debugger(Board),
}

impl Profile {
    pub(super) fn flags(self) -> &'static [&'static str] {
        match self {
            Profile::LeetCode => &["-Copt-level=2", "-Cstrip=symbols"],
            Profile::Probed => &[
                "-Copt-level=1",
                "-Ccodegen-units=1",
                "-Cstrip=symbols",
                "-Coverflow-checks",
                "--cap-lints=allow",
            ],
            Profile::Debugger(_) => &["-Cdebuginfo=2"],
        }
    }

    /// The whole program: the paste, and what LeetCode puts around it.
    pub(super) fn source(self, paste: &Paste) -> String {
        let probed = (self == Profile::Probed).then(|| probe::probed(&paste.text, MOST_SITES));
        let text = probed.flatten().unwrap_or_else(|| paste.text.clone());
        let board = if let Profile::Debugger(board) = self { board } else { Board::EMPTY };
        let solution = paste.problem.spec().for_driver;
        format!(
            "{text}\n\nstruct Solution;\n\nfn main() {{\n    \
             ::kata_driver::cases::Solution::{solution}.main(::std::file!(), \"{board}\")\n}}\n"
        )
    }
}
