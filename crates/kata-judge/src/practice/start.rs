//! Starting an attempt.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use chrono::Local;

use super::log::Kind;
use super::{Practice, files};
use crate::base::error::{At, Error};
use crate::base::names::Problem;
use crate::source::blank;

const LONGEST_NAME: usize = 64;

/// A new attempt.
pub struct Started {
    /// Its file.
    pub path: PathBuf,
    /// What went wrong once the file was there, such as a log that could not be written.
    pub warnings: Vec<Error>,
}

impl Practice {
    /// Makes a blank attempt, named after the problem and the day unless it is given a name.
    /// Never overwrites a file. If the log cannot be written, the attempt has no time.
    pub fn start(&self, problem: Problem, name: Option<&str>) -> Result<PathBuf, Error> {
        Started::new(self, problem, name).map(|started| started.path)
    }
}

impl Started {
    /// [`Practice::start`], with its warnings.
    pub fn new(
        practice: &Practice,
        problem: Problem,
        name: Option<&str>,
    ) -> Result<Started, Error> {
        let name = name.map(|name| name.strip_suffix(".rs").unwrap_or(name));
        if let Some(name) = name.filter(|name| !is_good_name(name)) {
            return Err(Error::BadName(name.into()));
        }
        let folder = practice.attempts_folder();
        fs::create_dir_all(&folder).at(&folder)?;
        let today = Local::now().date_naive();
        let logged: HashSet<String> =
            practice.courses().into_iter().map(|course| course.name).collect();

        for number in 1.. {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let chosen = name.map_or_else(|| format!("{problem}-{today}{suffix}"), str::to_owned);
            if name.is_none() && logged.contains(&chosen) {
                continue;
            }
            let path = practice.attempt_path(&chosen);
            match files::create(&path, &blank::text(problem, today)) {
                Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                    return Err(error).at(&path);
                }
                Err(_) if name.is_some() => return Err(Error::Exists(path)),
                Err(_) => continue,
                Ok(()) => {}
            }
            let logging = practice.log(&chosen, Some(problem), |_| Ok(Some(Kind::Started)));
            let warnings =
                [logging, practice.relist()].into_iter().filter_map(Result::err).collect();
            return Ok(Started { path, warnings });
        }
        unreachable!("there is always another number")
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
