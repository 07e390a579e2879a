//! The files in `attempts/`.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};

use super::write;
use crate::paste::{Origin, Solution};
use crate::problem::Problem;
use crate::text::shown;

const LIST_FILE: &str = "mod.rs";
/// How the list starts, in every release.
const LIST_HEADER: &str = "// kata rewrites this list, which shows the attempts to";
const LONGEST_NAME: usize = 64;
/// A file server's clock may be this far ahead of ours.
const CLOCK_DRIFT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub struct AttemptFile {
    /// The file's name without `.rs`.
    pub name: String,
    pub path: PathBuf,
    pub edited: SystemTime,
    /// The problem that it was started for, or else the one that its name begins with.
    pub meant_for: Option<Problem>,
}

impl AttemptFile {
    /// Those in the folder, by name.
    pub fn all(folder: &Path) -> Result<Vec<AttemptFile>> {
        let entries = match fs_err::read_dir(folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut files = Vec::new();
        for entry in entries {
            files.extend(AttemptFile::at(entry?.path()));
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(files)
    }

    /// Editors keep hidden files beside the one that is open, and replace it when saving.
    fn at(path: PathBuf) -> Option<AttemptFile> {
        let file = path.file_name()?.to_string_lossy().into_owned();
        let name =
            file.strip_suffix(".rs").filter(|_| file != LIST_FILE && !file.starts_with('.'))?;
        let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
        // A date in the future says nothing about when the file was edited.
        let mut times = [metadata.modified(), metadata.created()].into_iter().flatten();
        let edited = times.find(|&time| time <= SystemTime::now() + CLOCK_DRIFT);
        Some(AttemptFile {
            name: name.into(),
            edited: edited.unwrap_or(SystemTime::UNIX_EPOCH),
            meant_for: name.split_once('-').and_then(|(number, _)| number.parse().ok()),
            path,
        })
    }

    /// Reads the file as it is now.
    pub fn read(&self) -> Result<Solution> {
        Ok(self.holding(Solution::from_file(&self.path)?.source))
    }

    pub fn holding(&self, source: String) -> Solution {
        let origin = Origin::Attempt { name: self.name.clone(), path: self.path.clone() };
        Solution { origin, source, meant_for: self.meant_for }
    }
}

/// Makes `mod.rs` list the attempts that exist now, unless it is the learner's own.
pub fn relist(folder: &Path) -> Result<()> {
    let path = folder.join(LIST_FILE);
    // Another kata may write an older list meanwhile, so each looks again after it has written.
    loop {
        let files = AttemptFile::all(folder)?;
        let mut list = format!("{LIST_HEADER} an editor.\n");
        for (number, AttemptFile { name, .. }) in (1..).zip(&files) {
            list += &format!("#[path = {:?}]\nmod attempt_{number};\n", format!("{name}.rs"));
        }
        let is_stale = match fs::read_to_string(&path) {
            Ok(old) => old != list && (old.is_empty() || old.starts_with(LIST_HEADER)),
            Err(error) => error.kind() == ErrorKind::NotFound && !files.is_empty(),
        };
        if !is_stale {
            return Ok(());
        }
        write::replace(&path, &list).with_context(|| shown(&path))?;
    }
}

/// A name must make a file in the folder, and a word in a shell, on every system.
pub fn check_name(name: &str) -> Result<()> {
    let lower = name.to_lowercase();
    let is_reserved = match lower.strip_suffix(|c: char| c.is_ascii_digit()) {
        Some(device) => matches!(device, "com" | "lpt"),
        None => matches!(&*lower, "mod" | "con" | "prn" | "aux" | "nul"),
    };
    let is_word = (1..=LONGEST_NAME).contains(&name.chars().count())
        && name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'))
        && !name.starts_with('-');
    ensure!(
        is_word && !is_reserved,
        "{name:?} cannot name an attempt; use up to {LONGEST_NAME} letters, digits, - and _, \
         and no reserved name such as mod"
    );
    Ok(())
}
