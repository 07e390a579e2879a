//! Reads boards as people paste and save them.
//!
//! There is one grammar: a board is nine rows of nine cells, or one run of 81. `cells` finds the
//! cells in a piece of text, `damage` tells a title from a damaged board, `line` cuts a line into
//! pieces, and `stack` stacks rows into boards.

mod cells;
mod damage;
mod error;
mod line;
mod stack;

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Chain, Empty, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use unicode_normalization::UnicodeNormalization;

use crate::Board;
use error::Cause;
pub use error::ReadError;
use line::Lines;

const LONGEST_LINE: usize = 16 << 20;

/// A board, and where it was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board.
    pub board: Board,
    /// The line of its first row, from 1.
    pub line: usize,
}

/// Streams the boards in UTF-8 text, or in UTF-16 with a byte-order mark. It ends after its first
/// error. Text without any board is an error too.
///
/// ```
/// let text = format!("My puzzle\n{}", "5 3 x | x 7 x | x x x\n".repeat(9));
/// let entry = sudoku_board::Reader::new(text.as_bytes()).next().unwrap()?;
/// assert_eq!(entry.board.to_string(), "53..7....".repeat(9));
/// # Ok::<(), sudoku_board::ReadError>(())
/// ```
pub struct Reader<R> {
    input: BufReader<DecodeReaderBytes<Chain<R, Empty>, Vec<u8>>>,
    buffer: Vec<u8>,
    lines: Lines,
    ended: bool,
    error: Option<ReadError>,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Reader<R> {
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .strip_bom(true)
            // The decoder reads again after the end, where a terminal would wait. A chain does not.
            .build(input.chain(io::empty()));
        let lines = Lines::default();
        Reader { input: BufReader::new(text), buffer: Vec::new(), lines, ended: false, error: None }
    }

    fn read_line(&mut self) -> Result<(), ReadError> {
        self.buffer.clear();
        let mut input = self.input.by_ref().take(LONGEST_LINE as u64 + 2);
        if input.read_until(b'\n', &mut self.buffer).map_err(Cause::Io)? == 0 {
            self.ended = true;
            return self.lines.finish();
        }
        let bytes = self.buffer.strip_suffix(b"\n").unwrap_or(&self.buffer);
        let bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
        if bytes.contains(&0) {
            return Err(Cause::Binary.at(self.lines.next_number()));
        }
        if bytes.len() > LONGEST_LINE {
            return Err(Cause::LongLine.at(self.lines.next_number()));
        }
        let mut text = Cow::from(str::from_utf8(bytes).expect("the decoder gives UTF-8"));
        // NFKC leaves ASCII as it is, and would cost more than solving the board.
        if !text.is_ascii() {
            text = text.nfkc().collect();
        }
        text.split('\r').try_for_each(|line| self.lines.read(line))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(entry) = self.lines.stack.ready.pop_front() {
                return Some(Ok(entry));
            }
            if self.ended {
                return self.error.take().map(Err);
            }
            self.error = self.read_line().err();
            self.ended |= self.error.is_some();
        }
    }
}
