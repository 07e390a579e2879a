//! Starting an attempt.

use std::collections::HashSet;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use chrono::Local;

use super::log::Kind;
use super::{Practice, files};
use crate::paste::blank;
use crate::problem::Problem;
use crate::text::shown;
use anyhow::{Context, Result};

const LONGEST_NAME: usize = 64;

/// A new attempt.
pub struct Started {
    /// Its file.
    pub path: PathBuf,
    /// What went wrong once the file was there, such as a log that could not be written.
    pub warnings: Vec<anyhow::Error>,
}

impl Started {
    /// Makes a blank attempt, named after the problem and the day unless it is given a name.
    /// Never overwrites a file. If the log cannot be written, the attempt has no time.
    pub fn new(practice: &Practice, problem: Problem, name: Option<&str>) -> Result<Started> {
        let name = name.map(|name| name.strip_suffix(".rs").unwrap_or(name));
        if let Some(name) = name.filter(|name| !is_good_name(name)) {
            anyhow::bail!(
                "{name:?} cannot name an attempt; use up to 64 letters, digits, - and _, and no reserved name such as mod"
            );
        }
        let folder = practice.attempts_folder();
        fs::create_dir_all(&folder).with_context(|| shown(&folder))?;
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
                    return Err(error).with_context(|| shown(&path));
                }
                Err(_) if name.is_some() => anyhow::bail!(
                    "{} exists already, and was left as it is; choose another name",
                    shown(&path)
                ),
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
