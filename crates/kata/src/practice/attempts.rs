//! The files in `attempts/`.

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::SystemTime;

use super::course::Course;
use super::{Practice, files};
use crate::paste::{Origin, Solution};
use crate::text::shown;
use anyhow::{Context, Result};

const LIST: &str = "mod.rs";
/// How the list starts, in every release.
const LIST_HEADER: &str = "// kata rewrites this list, which shows the attempts to";

/// One of the learner's files.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// The file's name without `.rs`.
    pub name: String,
    /// The file.
    pub path: PathBuf,
    pub edited: SystemTime,
}

impl Attempt {
    /// Reads the file as it is now.
    pub fn read(&self) -> Result<Solution> {
        let meant_for = self.name.split_once('-').and_then(|(number, _)| number.parse().ok());
        Ok(Solution {
            origin: Origin::Attempt { name: self.name.clone(), path: self.path.clone() },
            meant_for,
            ..Solution::from_file(&self.path)?
        })
    }
}

impl Practice {
    /// The attempts, the last edited first. Only a change to the code counts as an edit.
    pub fn attempts(&self) -> Result<Vec<Attempt>> {
        let courses = self.courses();
        let courses: HashMap<&str, &Course> = courses
            .iter()
            .filter(|course| !course.is_replaced)
            .map(|course| (&*course.name, course))
            .collect();
        let mut attempts = self.files()?;
        for attempt in &mut attempts {
            let Some(course) = courses.get(&*attempt.name) else { continue };
            let logged = SystemTime::from(course.current_since);
            let is_as_logged = |now: Solution| match course.current() {
                _ if now.is_empty() => true,
                Some(_) => self.submission_of(course, &now.source) == Some(course.current),
                None => now.is_blank(),
            };
            if attempt.edited > logged && attempt.read().is_ok_and(is_as_logged) {
                attempt.edited = logged;
            }
        }
        attempts.sort_by(|a, b| (b.edited, &b.name).cmp(&(a.edited, &a.name)));
        Ok(attempts)
    }

    /// The attempts in no order, each with the time of its file.
    pub(super) fn files(&self) -> Result<Vec<Attempt>> {
        let folder = self.attempts_folder();
        let entries = match folder.read_dir() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.with_context(|| shown(&folder))?,
        };
        let mut attempts = Vec::new();
        for entry in entries {
            let entry = entry.with_context(|| shown(&folder))?;
            let (file, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            // Editors keep hidden files beside the one that is open, and replace it when saving.
            if let Some(name) =
                file.strip_suffix(".rs").filter(|_| file != LIST && !file.starts_with('.'))
                && let Ok(metadata) = path.metadata()
                && metadata.is_file()
            {
                attempts.push(Attempt {
                    name: name.into(),
                    edited: metadata.modified().with_context(|| shown(&path))?,
                    path,
                });
            }
        }
        Ok(attempts)
    }

    /// The attempt that was edited last.
    pub fn last_attempt(&self) -> Result<Attempt> {
        self.attempts()?.into_iter().next().with_context(|| {
            format!(
                "there is no attempt in {}; make one with `{}`",
                shown(&self.attempts_folder()),
                crate::text::command("start 37")
            )
        })
    }

    /// Makes `attempts/mod.rs` list the attempts that exist now, unless it is the learner's own.
    pub fn relist(&self) -> Result<()> {
        let path = self.attempts_folder().join(LIST);
        // Another kata may write an older list meanwhile, so each looks again after it has written.
        loop {
            let mut names: Vec<String> = self.files()?.into_iter().map(|file| file.name).collect();
            names.sort();
            let mut list = format!("{LIST_HEADER} an editor.\n");
            for (number, name) in (1..).zip(&names) {
                list += &format!("#[path = {:?}]\nmod attempt_{number};\n", format!("{name}.rs"));
            }
            let is_stale = match fs::read_to_string(&path) {
                Ok(old) => old != list && (old.is_empty() || old.starts_with(LIST_HEADER)),
                Err(error) => error.kind() == ErrorKind::NotFound && !names.is_empty(),
            };
            if !is_stale {
                return Ok(());
            }
            files::replace(&path, &list).with_context(|| shown(&path))?;
        }
    }

    pub(super) fn attempt_path(&self, name: &str) -> PathBuf {
        self.attempts_folder().join(format!("{name}.rs"))
    }

    pub(super) fn attempts_folder(&self) -> PathBuf {
        self.folder.join("attempts")
    }
}
