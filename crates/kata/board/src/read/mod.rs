//! Reads boards as people paste and save them.
//!
//! `token` cuts a line into tokens, `line` classifies it with the help of `cells`, and `assemble`
//! keeps the puzzles that `rows` stacks. Two rules hold throughout: text shaped like a row or a
//! board is read or is an error (`shape`), and a label decides what a board is (`label`).

mod assemble;
mod cells;
mod error;
mod label;
mod line;
mod rows;
mod shape;
mod token;

use std::io::{self, BufRead, BufReader, Chain, Empty, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use unicode_normalization::UnicodeNormalization;

use crate::Board;
use assemble::Assembler;
use error::Cause;
pub use error::ReadError;

/// Room for 40,000 boards in one line of JSON. Input without line ends is refused here.
const LONGEST_LINE: u64 = 16 << 20;

/// A board, and where it was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    lines: Assembler,
    /// `Some` once the input has ended, with the error that is still to be returned.
    end: Option<Option<ReadError>>,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Reader<R> {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).strip_bom(true);
        // The decoder reads again after the end, where a terminal would wait. A chain does not.
        let input = BufReader::new(decoder.build(input.chain(io::empty())));
        Reader { input, lines: Assembler::default(), end: None }
    }

    fn read_line(&mut self) -> Result<(), ReadError> {
        let (mut bytes, mut input) = (Vec::new(), self.input.by_ref().take(LONGEST_LINE + 2));
        if input.read_until(b'\n', &mut bytes).map_err(|io| Cause::Io(io).at(None))? == 0 {
            self.end = Some(None);
            return self.lines.finish();
        }
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        if line.contains(&0) || line.len() as u64 > LONGEST_LINE {
            let cause = if line.contains(&0) { Cause::Binary } else { Cause::LongLine };
            return Err(cause.at(self.lines.line + 1));
        }
        let text = str::from_utf8(line).expect("the decoder gives UTF-8");
        text.split('\r').try_for_each(|line| match line.is_ascii() {
            true => self.lines.read(line),
            false => self.lines.read(&line.nfkc().map(token::plain).collect::<String>()),
        })
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.lines.puzzles.is_empty() && self.end.is_none() {
            self.read_line().unwrap_or_else(|error| self.end = Some(Some(error)));
        }
        self.lines.puzzles.pop_front().map(Ok).or_else(|| self.end.as_mut()?.take().map(Err))
    }
}
