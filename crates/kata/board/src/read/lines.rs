//! Turns bytes into lines of plain text.

use std::io::{self, BufRead, BufReader, Chain, Empty, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use unicode_normalization::UnicodeNormalization;

use super::found::ReadError;

/// Room for 40,000 boards in one line of JSON. Input without line ends is refused here.
const LONGEST_LINE: u64 = 16 << 20;

pub(super) struct Lines<R> {
    input: BufReader<DecodeReaderBytes<Chain<R, Empty>, Vec<u8>>>,
    /// Text up to a line feed, and how much of it is taken. A carriage return ends a line too.
    text: String,
    taken: usize,
    /// That of the last line taken, from 1.
    pub number: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).strip_bom(true);
        // The decoder reads again after the end, where a terminal would wait. A chain does not.
        let input = BufReader::new(decoder.build(input.chain(io::empty())));
        Lines { input, text: String::new(), taken: 0, number: 0 }
    }

    /// Takes the next line, if there is one and it passes the test.
    pub fn next_if(&mut self, test: impl Fn(&str) -> bool) -> Result<Option<String>, ReadError> {
        if self.taken >= self.text.len() {
            (self.text, self.taken) = (self.read()?, 0);
        }
        let line = self.text[self.taken..].split_terminator(['\r', '\n']).next();
        let Some(line) = line.filter(|line| test(line)) else { return Ok(None) };
        self.taken += line.len() + 1;
        self.taken += usize::from(self.text.get(self.taken..) == Some("\n"));
        self.number += 1;
        Ok(Some(line.into()))
    }

    fn read(&mut self) -> Result<String, ReadError> {
        let (mut text, mut input) = (String::new(), self.input.by_ref().take(LONGEST_LINE + 1));
        let result = input.read_line(&mut text);
        let refuse = |cause| Err(ReadError::new(self.number + 1, cause));
        if text.contains('\0') {
            return refuse("this is binary data, not text; save the boards as text, in UTF-8");
        } else if input.limit() == 0 && !text.ends_with('\n') {
            return refuse("this line is over the limit of 16 MiB");
        }
        result.map_err(|error| ReadError::new(None, error))?;
        Ok(if text.is_ascii() { text } else { text.nfkc().map(plain).collect() })
    }
}

/// Gives typographic characters their ASCII form.
fn plain(symbol: char) -> char {
    match symbol {
        '│' | '┃' | '║' | '┆' | '┊' | '¦' => '|',
        '─'..='╿' => '+',
        '\u{200b}'..='\u{200f}' | '\u{feff}' | '\u{2028}' => ' ',
        '‘'..='‟' | '«' | '»' => '"',
        '、' => ',',
        _ => symbol,
    }
}
