//! The files in `attempts/`.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use chrono::Local;

use super::Practice;
use crate::base::error::{At, Error};
use crate::base::names::Problem;
use crate::source::blank;
use crate::source::solution::Solution;

const LIST: &str = "mod.rs";
const LIST_HEADER: &str =
    "// kata rewrites this list, which shows the attempts to an editor and to rustfmt.\n";
const LONGEST_NAME: usize = 64;

/// One of the learner's files.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// The file's name without `.rs`.
    pub name: String,
    /// The file.
    pub path: PathBuf,
    edited: SystemTime,
}

impl Attempt {
    /// Reads the file as it is now.
    pub fn read(&self) -> Result<Solution, Error> {
        let meant_for = self.name.split_once('-').and_then(|(number, _)| number.parse().ok());
        Ok(Solution { id: self.name.clone(), meant_for, ..Solution::from_file(&self.path)? })
    }
}

impl Practice {
    /// The attempts, the last edited first.
    pub fn attempts(&self) -> Result<Vec<Attempt>, Error> {
        let folder = self.attempts_folder();
        let entries = match folder.read_dir() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.at(&folder)?,
        };
        let mut attempts = Vec::new();
        for entry in entries {
            let entry = entry.at(&folder)?;
            let (file, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            // Editors keep hidden files beside the one that is open, and replace it when saving.
            if let Some(name) =
                file.strip_suffix(".rs").filter(|_| file != LIST && !file.starts_with('.'))
                && let Ok(metadata) = path.metadata()
                && metadata.is_file()
            {
                attempts.push(Attempt {
                    name: name.into(),
                    edited: metadata.modified().at(&path)?,
                    path,
                });
            }
        }
        attempts.sort_by_key(|attempt| Reverse((attempt.edited, attempt.name.clone())));
        Ok(attempts)
    }

    /// The attempt that was edited last.
    pub fn last_attempt(&self) -> Result<Attempt, Error> {
        self.attempts()?.into_iter().next().ok_or_else(|| Error::NoAttempt(self.attempts_folder()))
    }

    /// Makes a blank attempt, named after the problem and the day unless it is given a name.
    /// Never overwrites a file.
    pub fn start(&self, problem: Problem, name: Option<&str>) -> Result<PathBuf, Error> {
        let name = name.map(|name| name.strip_suffix(".rs").unwrap_or(name));
        if let Some(name) = name.filter(|name| !is_good_name(name)) {
            return Err(Error::BadName(name.into()));
        }
        let folder = self.attempts_folder();
        fs::create_dir_all(&folder).at(&folder)?;
        let today = Local::now().date_naive();
        let (logged, _) = self.events()?;

        for number in 1.. {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let chosen = name.map_or_else(|| format!("{problem}-{today}{suffix}"), str::to_owned);
            if name.is_none() && logged.iter().any(|event| event.attempt == chosen) {
                continue;
            }
            let path = folder.join(format!("{chosen}.rs"));
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists && name.is_none() => {
                    continue;
                }
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    return Err(Error::Exists(path));
                }
                file => file
                    .and_then(|mut file| file.write_all(blank::text(problem, today).as_bytes()))
                    .at(&path)?,
            }
            self.record_start(&chosen, problem)?;
            self.relist()?;
            return Ok(path);
        }
        unreachable!("there is always another number")
    }

    /// Makes `attempts/mod.rs` list the attempts that exist now, unless it is the learner's own.
    pub fn relist(&self) -> Result<(), Error> {
        let path = self.attempts_folder().join(LIST);
        let mut names: Vec<String> =
            self.attempts()?.into_iter().map(|attempt| attempt.name).collect();
        names.sort();
        let mut list = LIST_HEADER.to_owned();
        for (number, name) in (1..).zip(&names) {
            list += &format!("#[path = {:?}]\nmod attempt_{number};\n", format!("{name}.rs"));
        }
        let is_stale = match fs::read_to_string(&path) {
            Ok(old) => old != list && (old.is_empty() || old.starts_with(LIST_HEADER.trim_end())),
            Err(error) => error.kind() == ErrorKind::NotFound && !names.is_empty(),
        };
        if is_stale { fs::write(&path, list).at(&path) } else { Ok(()) }
    }

    pub(super) fn attempts_folder(&self) -> PathBuf {
        self.folder.join("attempts")
    }
}

/// Whether the name makes a file in the folder, and a word in a shell, on every system.
fn is_good_name(name: &str) -> bool {
    let lower = name.to_lowercase();
    let reserved = match lower.strip_suffix(|c: char| c.is_ascii_digit()) {
        Some(device) => matches!(device, "com" | "lpt"),
        None => matches!(&*lower, "mod" | "con" | "prn" | "aux" | "nul"),
    };
    (1..=LONGEST_NAME).contains(&name.chars().count())
        && name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'))
        && !name.starts_with('-')
        && !reserved
}
