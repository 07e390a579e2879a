//! A bounded cache of folders. A folder is filled aside and then renamed into place, so an
//! interrupted build leaves nothing that could be taken for a finished one.

use std::cmp::Reverse;
use std::fs::File;
use std::hash::Hash;
use std::path::{self, Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, io, thread};

use anyhow::Result;
use fs_err as fs;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;
use xxhash_rust::xxh3::Xxh3;

const MOST_ENTRIES: usize = 400;
/// What was used within this time is never deleted, since a judge may still need it.
const IN_USE_FOR: Duration = Duration::from_secs(3600);
/// The file in each entry that lists the others and their sizes. Its time is that of the last use.
const STAMP: &str = "used";
/// The file of an entry that holds a value.
const VALUE: &str = "value.json";
/// On Windows a virus scanner may hold a fresh program, and so its folder, for a while. See
/// rust-lang/rustup#1870.
const RENAME_TRIES: u32 = if cfg!(windows) { 100 } else { 1 };

#[derive(Clone)]
pub struct Cache {
    entries: PathBuf,
    scratch: PathBuf,
}

impl Cache {
    pub fn open() -> Result<Cache> {
        let default = || dirs::cache_dir().unwrap_or_else(env::temp_dir).join("sudoku-kata");
        let chosen = env::var_os("KATA_CACHE").filter(|path| !path.is_empty());
        Cache::at(&chosen.map_or_else(default, PathBuf::from))
    }

    fn at(root: &Path) -> Result<Cache> {
        // Old folders in these two get deleted, so their names must be ones that only we use.
        let root = path::absolute(root)?;
        Ok(Cache { entries: root.join("kata-builds"), scratch: root.join("kata-scratch") })
    }

    /// An empty folder, which is deleted when dropped.
    pub fn scratch(&self) -> Result<TempDir> {
        fs::create_dir_all(&self.scratch)?;
        Ok(TempDir::new_in(&self.scratch)?)
    }

    /// Does the work, and does it again if the cache was deleted meanwhile, since its result may
    /// then be the deletion's doing.
    pub fn undisturbed<T>(&self, work: impl Fn() -> Result<T>) -> Result<T> {
        loop {
            let witness = self.scratch()?;
            let result = work();
            if witness.path().exists() {
                return result;
            }
        }
    }

    /// The folder for this key, if there is one and it is whole.
    pub fn get(&self, key: impl Hash) -> Option<PathBuf> {
        let entry = self.path(key);
        let mut stamp = File::options().read(true).write(true).open(entry.join(STAMP)).ok()?;
        if io::read_to_string(&mut stamp).ok()? != contents(&entry).ok()? {
            return None;
        }
        // If this fails, the entry seems older than it is, and is only deleted sooner.
        let _ = stamp.set_modified(SystemTime::now());
        Some(entry)
    }

    /// Keeps a scratch folder under this key, unless another judge was first.
    pub fn put(&self, key: impl Hash, folder: TempDir) -> Result<PathBuf> {
        let (entry, new) = (self.path(&key), folder.path());
        contents(new).and_then(|list| fs::write(new.join(STAMP), list))?;
        fs::create_dir_all(&self.entries)?;
        let mut tries = 0;
        while let Err(error) = fs::rename(new, &entry) {
            if self.get(&key).is_some() {
                break;
            } else if tries == RENAME_TRIES {
                return Err(error.into());
            }
            self.discard(&entry);
            thread::sleep(Duration::from_millis(tries.into()));
            tries += 1;
        }
        self.trim();
        Ok(entry)
    }

    /// The file of this name that is kept under the key. If there is none, `make` gives its text.
    pub fn file(&self, key: impl Hash, name: &str, make: impl Fn() -> String) -> Result<PathBuf> {
        if let Some(entry) = self.get(&key) {
            return Ok(entry.join(name));
        }
        let folder = self.scratch()?;
        fs::write(folder.path().join(name), make())?;
        Ok(self.put(key, folder)?.join(name))
    }

    /// The value that was last kept under this key.
    pub fn recall<T: DeserializeOwned>(&self, key: impl Hash) -> Option<T> {
        serde_json::from_slice(&fs::read(self.get(key)?.join(VALUE)).ok()?).ok()
    }

    pub fn keep(&self, key: impl Hash, value: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(value)?;
        self.discard(&self.path(&key));
        self.file(key, VALUE, || json.clone()).map(drop)
    }

    /// Moves the entry out before it is deleted, so that no half of it is ever found.
    fn discard(&self, entry: &Path) {
        let _ = self.scratch().map(|bin| fs::rename(entry, bin.path().join("old")));
    }

    fn path(&self, key: impl Hash) -> PathBuf {
        let mut hasher = Xxh3::new();
        key.hash(&mut hasher);
        self.entries.join(format!("{:032x}", hasher.digest128()))
    }

    /// Failures are passed over: another judge may be trimming too.
    fn trim(&self) {
        let unused_since = Some(SystemTime::now() - IN_USE_FOR);
        let last_use = |entry: &Path| modified(&entry.join(STAMP));

        let mut entries = paths_in(&self.entries);
        if entries.len() > MOST_ENTRIES {
            entries.sort_by_cached_key(|entry| Reverse(last_use(entry)));
            for entry in &entries[MOST_ENTRIES..] {
                if last_use(entry) < unused_since {
                    self.discard(entry);
                }
            }
        }
        // An old scratch folder belongs to a judge that was killed.
        for folder in paths_in(&self.scratch) {
            if modified(&folder) < unused_since {
                let _ = fs::remove_dir_all(folder);
            }
        }
    }
}

/// There are none in a folder that cannot be read.
fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = folder.read_dir() else { return Vec::new() };
    entries.flatten().map(|entry| entry.path()).collect()
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|metadata| metadata.modified()).ok()
}

/// The folder's files and their sizes, other than its stamp.
fn contents(folder: &Path) -> io::Result<String> {
    let mut lines = vec!["files:".to_owned()];
    for file in folder.read_dir()? {
        let file = file?;
        if file.file_name() != STAMP {
            lines.push(format!("{} {}", file.file_name().display(), file.metadata()?.len()));
        }
    }
    lines[1..].sort();
    Ok(lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_recently_used_entry_goes() {
        let root = TempDir::new().unwrap();
        let cache = Cache::at(root.path()).unwrap();
        for key in 0..MOST_ENTRIES {
            let stamp = cache.put(key, cache.scratch().unwrap()).unwrap().join(STAMP);
            let long_ago = SystemTime::now() - 2 * IN_USE_FOR + Duration::from_secs(key as u64);
            File::options().write(true).open(stamp).unwrap().set_modified(long_ago).unwrap();
        }
        assert!(cache.get(0usize).is_some());
        cache.put(MOST_ENTRIES, cache.scratch().unwrap()).unwrap();

        assert_eq!(cache.entries.read_dir().unwrap().count(), MOST_ENTRIES);
        assert!(cache.get(0usize).is_some());
        assert!(cache.get(1usize).is_none());
    }

    #[test]
    fn an_entry_that_may_be_in_use_stays() {
        let root = TempDir::new().unwrap();
        let cache = Cache::at(root.path()).unwrap();
        (0..=MOST_ENTRIES).for_each(|key| drop(cache.put(key, cache.scratch().unwrap()).unwrap()));
        assert!((0..=MOST_ENTRIES).all(|key| cache.get(key).is_some()));
    }
}
