//! Writing to the learner's folder, so that a write that fails leaves it as it was.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{process, thread};

/// How long to wait for another writer, which may have been suspended.
const LOCK_WAIT: Duration = Duration::from_secs(5);

/// A file that is only ever added to. Other writers wait until this is dropped.
pub struct Ledger {
    file: File,
    /// All that it holds.
    pub bytes: Vec<u8>,
}

impl Ledger {
    pub fn open(path: &Path) -> io::Result<Ledger> {
        Ledger::open_within(path, LOCK_WAIT)
    }

    fn open_within(path: &Path, wait: Duration) -> io::Result<Ledger> {
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        let start = Instant::now();
        while let Err(error) = file.try_lock() {
            match error {
                TryLockError::Error(error) => return Err(error),
                _ if start.elapsed() > wait => {
                    return Err(io::Error::other("another program has it locked"));
                }
                _ => thread::sleep(Duration::from_millis(5)),
            }
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        Ok(Ledger { file, bytes })
    }

    /// Adds all of the lines or none, on a line of their own even if the last was left unfinished.
    pub fn append(mut self, lines: &str) -> io::Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        let gap = if self.bytes.last().is_none_or(|&last| last == b'\n') { "" } else { "\n" };
        let end = self.file.seek(SeekFrom::End(0))?;
        self.file
            .write_all(format!("{gap}{lines}").as_bytes())
            .or_else(|error| self.file.set_len(end).and(Err(error)))
    }
}

/// A file that has not been made yet is empty.
pub fn read_if_there(path: &Path) -> io::Result<Vec<u8>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        bytes => bytes,
    }
}

/// Makes a file that must not exist yet.
pub fn create(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.or_else(|error| fs::remove_file(path).and(Err(error)))
}

/// Makes or replaces a file of kata's own, so that a reader sees all of it or none.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let aside = path.with_file_name(format!(".kata-{}-{:x}", process::id(), fastrand::u64(..)));
    create(&aside, text)?;
    fs::rename(&aside, path).or_else(|error| fs::remove_file(&aside).and(Err(error)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ledger_has_one_writer_at_a_time() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let first = Ledger::open(file.path()).unwrap();
        let refusal = Ledger::open_within(file.path(), Duration::ZERO).err().unwrap();
        assert_eq!(refusal.to_string(), "another program has it locked");
        first.append("line\n").unwrap();
        assert_eq!(Ledger::open(file.path()).unwrap().bytes, b"line\n");
    }
}
