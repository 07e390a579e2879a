//! Reads boards as people paste and save them. Each is read, named as left out, or refused.
//!
//! `line` finds the rows and boards in a line, with `token`, `cells` and `shape`. `assemble` has
//! `rows` stack the rows, and `sorter` keeps the boards that no `label` names as answers.

mod assemble;
mod cells;
mod found;
mod label;
mod line;
mod rows;
mod shape;
mod sorter;
mod token;

use std::io::{self, BufRead, BufReader, Chain, Empty, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use assemble::Assembler;
pub use found::{Entry, LeftOut, ReadError, Reason};

/// Room for 40,000 boards in one line of JSON. Input without line ends is refused here.
const LONGEST_LINE: u64 = 16 << 20;

/// Streams the boards in UTF-8 text, or in UTF-16 with a byte-order mark. It ends after its first
/// error. Text without any board is an error too.
pub struct Reader<R> {
    input: BufReader<DecodeReaderBytes<Chain<R, Empty>, Vec<u8>>>,
    lines: Assembler,
    has_ended: bool,
    error: Option<ReadError>,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`, which needs no buffer of its own.
    pub fn new(input: R) -> Reader<R> {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).strip_bom(true);
        // The decoder reads again after the end, where a terminal would wait. A chain does not.
        let input = BufReader::new(decoder.build(input.chain(io::empty())));
        Reader { input, lines: Assembler::default(), has_ended: false, error: None }
    }

    /// The boards left out since the last call, which a command must name to its user.
    pub fn take_left_out(&mut self) -> Vec<LeftOut> {
        self.lines.boards.left_out.sort_by_key(|board| board.line);
        std::mem::take(&mut self.lines.boards.left_out)
    }

    fn read_line(&mut self) -> Result<(), ReadError> {
        let (mut bytes, mut input) = (Vec::new(), self.input.by_ref().take(LONGEST_LINE + 1));
        input.read_until(b'\n', &mut bytes).map_err(|error| ReadError::new(None, error))?;
        let refuse = |cause| Err(ReadError::new(self.lines.line + 1, cause));
        if bytes.is_empty() {
            self.has_ended = true;
            return self.lines.finish();
        } else if bytes.contains(&0) {
            return refuse("this is binary data, not text; save the boards as text, in UTF-8");
        } else if input.limit() == 0 && !bytes.ends_with(b"\n") {
            return refuse("this line is over the limit of 16 MiB");
        }
        let text = str::from_utf8(&bytes).expect("the decoder gives UTF-8");
        let mut lines = text.trim_end_matches(['\r', '\n']).split('\r');
        lines.try_for_each(|line| self.lines.read(&token::plain(line)))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.lines.boards.puzzles.is_empty() && !self.has_ended {
            self.error = self.read_line().err();
            self.has_ended |= self.error.is_some();
        }
        self.lines.boards.puzzles.pop_front().map(Ok).or_else(|| self.error.take().map(Err))
    }
}
