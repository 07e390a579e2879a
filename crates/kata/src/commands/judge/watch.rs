//! Waits for the learner to save a solution.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{io, thread};

use crate::commands::context::Context;
use crate::commands::terminal;
use crate::paste::Solution;

const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// Files are read for this long after their times last changed. Some file systems keep a time only
/// to the nearest two seconds, so a second save may not change it.
const SETTLING_TIME: Duration = Duration::from_millis(2200);

pub struct SaveWatcher<'a> {
    context: &'a Context,
    /// The solution that the learner named. Without one, the watch follows the last edit.
    name: Option<&'a str>,
    /// The watch turns to another attempt only if that was edited after this.
    last_edit: Option<SystemTime>,
}

/// What shows that a file has changed, without reading it.
#[derive(PartialEq)]
struct FileStamp {
    path: PathBuf,
    length: u64,
    modified: Option<SystemTime>,
}

impl<'a> SaveWatcher<'a> {
    pub fn new(context: &'a Context, name: Option<&'a str>) -> SaveWatcher<'a> {
        SaveWatcher { context, name, last_edit: last_edit(context) }
    }

    /// Reads the file by its name each time, so it does not matter how an editor saves. A save
    /// counts once two reads agree, since the file may be missing or half written in between.
    pub fn next_save(&mut self, judged: &Solution) -> Solution {
        let (id, mut complaint) = (judged.id(), String::new());
        let mut previous = Ok(judged.clone());
        let (mut stamps, mut changed_at) = (self.stamps(judged), Instant::now());
        loop {
            thread::sleep(POLL_INTERVAL);
            let new_stamps = self.stamps(judged);
            if new_stamps != stamps {
                (stamps, changed_at) = (new_stamps, Instant::now());
            }
            let is_save = |read: &Solution| read != judged && !read.is_empty();
            if changed_at.elapsed() > SETTLING_TIME && !previous.as_ref().is_ok_and(is_save) {
                continue;
            }
            let newest = last_edit(self.context);
            let name = self.name.or((newest <= self.last_edit).then_some(&id));
            let current = self.context.find(name);
            match (previous, &current) {
                (Ok(first), Ok(second)) if first == *second && is_save(&first) => {
                    self.last_edit = newest.max(self.last_edit);
                    return first;
                }
                (Err(_), Err(error))
                    if !error.is::<io::Error>() && complaint != error.to_string() =>
                {
                    complaint = error.to_string();
                    terminal::error(error);
                }
                _ => {}
            }
            previous = current;
        }
    }

    /// Those of the attempts, and of the file that was judged.
    fn stamps(&self, judged: &Solution) -> Vec<FileStamp> {
        let entries = self.context.practice.attempts_folder().read_dir().into_iter().flatten();
        let attempts = entries.flatten().map(|entry| entry.path());
        attempts.chain(judged.path().map(Path::to_owned)).filter_map(FileStamp::of).collect()
    }
}

impl FileStamp {
    fn of(path: PathBuf) -> Option<FileStamp> {
        let metadata = path.metadata().ok()?;
        Some(FileStamp { path, length: metadata.len(), modified: metadata.modified().ok() })
    }
}

fn last_edit(context: &Context) -> Option<SystemTime> {
    context.practice.last_attempt().ok()?.map(|attempt| attempt.edited)
}
