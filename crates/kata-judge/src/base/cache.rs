//! A bounded cache of folders. A folder is filled aside and then renamed into place, so an
//! interrupted build leaves nothing that could be taken for a finished one.

use std::cmp::Reverse;
use std::hash::Hash;
use std::path::{self, Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs};

use tempfile::TempDir;
use xxhash_rust::xxh3::Xxh3;

use crate::base::error::{At, Error};

const MOST_ENTRIES: usize = 400;
/// A scratch folder this old belongs to a judge that was killed.
const ABANDONED: Duration = Duration::from_secs(3600);
/// The file in each entry whose time says when it was last used.
const STAMP: &str = "used";

pub(crate) struct Cache {
    entries: PathBuf,
    scratch: PathBuf,
}

impl Cache {
    pub(crate) fn open() -> Result<Cache, Error> {
        let default = || dirs::cache_dir().unwrap_or_else(env::temp_dir).join("sudoku-kata");
        let chosen = env::var_os("KATA_CACHE").filter(|path| !path.is_empty());
        Cache::at(&chosen.map_or_else(default, PathBuf::from))
    }

    fn at(root: &Path) -> Result<Cache, Error> {
        // Old folders in these two get deleted, so their names must be ones that only we use.
        let root = path::absolute(root).at(root)?;
        let cache = Cache { entries: root.join("kata-builds"), scratch: root.join("kata-scratch") };
        fs::create_dir_all(&cache.entries).at(&cache.entries)?;
        fs::create_dir_all(&cache.scratch).at(&cache.scratch)?;
        Ok(cache)
    }

    /// An empty folder, which is deleted when dropped.
    pub(crate) fn scratch(&self) -> Result<TempDir, Error> {
        TempDir::new_in(&self.scratch).at(&self.scratch)
    }

    /// The folder for this key, if there is one.
    pub(crate) fn get(&self, key: impl Hash) -> Option<PathBuf> {
        let entry = self.path(key);
        fs::write(entry.join(STAMP), STAMP).ok().map(|()| entry)
    }

    /// Keeps a scratch folder under this key.
    pub(crate) fn put(&self, key: impl Hash, folder: TempDir) -> Result<PathBuf, Error> {
        let entry = self.path(key);
        fs::write(folder.path().join(STAMP), STAMP).at(folder.path())?;
        // Another judge may have been first, and then its folder is as good as ours.
        if let Err(error) = fs::rename(folder.path(), &entry)
            && !entry.is_dir()
        {
            return Err(error).at(&entry);
        }
        self.trim();
        Ok(entry)
    }

    fn path(&self, key: impl Hash) -> PathBuf {
        let mut hasher = Xxh3::new();
        key.hash(&mut hasher);
        self.entries.join(format!("{:032x}", hasher.digest128()))
    }

    /// Failures are passed over: another judge may be trimming too.
    fn trim(&self) {
        let list =
            |folder: &Path| folder.read_dir().into_iter().flatten().flatten().map(|e| e.path());
        let time = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();

        let mut entries: Vec<PathBuf> = list(&self.entries).collect();
        if entries.len() > MOST_ENTRIES {
            entries.sort_by_cached_key(|entry| Reverse(time(&entry.join(STAMP))));
            for entry in &entries[MOST_ENTRIES..] {
                // Moved out first, so that no half-deleted entry is ever found.
                let _ = self.scratch().map(|bin| fs::rename(entry, bin.path().join("old")));
            }
        }
        for folder in list(&self.scratch) {
            if time(&folder).is_some_and(|time| time + ABANDONED < SystemTime::now()) {
                let _ = fs::remove_dir_all(folder);
            }
        }
    }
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
            let long_ago = SystemTime::now() - ABANDONED + Duration::from_secs(key as u64);
            fs::File::options().write(true).open(stamp).unwrap().set_modified(long_ago).unwrap();
        }
        assert!(cache.get(0usize).is_some());
        cache.put(MOST_ENTRIES, cache.scratch().unwrap()).unwrap();

        assert_eq!(cache.entries.read_dir().unwrap().count(), MOST_ENTRIES);
        assert!(cache.get(0usize).is_some());
        assert!(cache.get(1usize).is_none());
    }
}
