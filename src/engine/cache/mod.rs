//! The cache on disk: folders that were built, and notes that were worked out, each under a hash of its inputs.
//!
//! An entry appears by a rename, so a killed run leaves none half-written. Every run holds a shared
//! lock on the store, and entries are removed only under the exclusive one.

mod seal;

use std::env;
use std::fs::{self, File};
use std::hash::{Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use serde::Serialize;
use serde::de::DeserializeOwned;
use walkdir::WalkDir;

use crate::model::Diagnostic;

const DEFAULT_CAP_MB: u64 = 2048;
/// The mark of a cache, by the Cache Directory Tagging Specification.
const CACHE_TAG: &str = "Signature: 8a477f597d28d172789f06886806bc55\n";

pub struct Cache {
    /// A folder of our own inside the cache folder, which may be one that holds the user's files too.
    store: PathBuf,
    in_use: File,
    cap_bytes: u64,
    has_grown: AtomicBool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key(String);

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl Cache {
    pub fn open() -> Result<Cache, Diagnostic> {
        let unusable = |why: String| Diagnostic::new(why, "set KATA_CACHE_DIR to a folder that you can write to");
        let folder = match env::var_os("KATA_CACHE_DIR").filter(|folder| !folder.is_empty()) {
            Some(folder) => below_home(PathBuf::from(folder)),
            None => {
                etcetera::choose_base_strategy().map_err(|error| unusable(error.to_string()))?.cache_dir().join("kata")
            }
        };
        let cap_mb = env::var("KATA_CACHE_MB").map_or(Ok(DEFAULT_CAP_MB), |text| text.parse());
        let cap_mb =
            cap_mb.map_err(|_| Diagnostic::new("KATA_CACHE_MB is not a number", "set it like KATA_CACHE_MB=500"))?;
        Cache::at(&folder, cap_mb)
            .map_err(|error| unusable(format!("the cache in {} is unusable: {error}", folder.display())))
    }

    pub fn at(folder: &Path, cap_mb: u64) -> io::Result<Cache> {
        let store = std::path::absolute(folder.join("kata-store"))?;
        for part in ["entries", "unfinished", "locks"] {
            fs::create_dir_all(store.join(part))?;
        }
        // The cache may lie in a workspace, where neither a search for solutions nor git should enter it.
        for (name, text) in [("CACHEDIR.TAG", CACHE_TAG), (".gitignore", "*\n")] {
            if fs::read(store.join(name)).ok().is_none_or(|found| found != text.as_bytes()) {
                fs::write(store.join(name), text)?;
            }
        }
        let in_use = File::create(store.join("in-use"))?;
        in_use.lock_shared()?;
        Ok(Cache { store, in_use, cap_bytes: cap_mb.saturating_mul(1 << 20), has_grown: AtomicBool::new(false) })
    }

    pub fn path(&self) -> &Path {
        &self.store
    }

    /// For files that are no entry. They are removed when no run uses the cache.
    pub fn scratch(&self) -> PathBuf {
        self.store.join("unfinished")
    }

    pub fn has(&self, key: &Key) -> bool {
        self.entry(key).exists()
    }

    /// The folder under `key`, which `fill` makes unless some run already has, and it is still as that run left it.
    pub fn folder<E: From<io::Error>>(
        &self,
        key: &Key,
        fill: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<PathBuf, E> {
        let entry = self.entry(key);
        if mark_used(&entry).is_ok() && seal::is_intact(&entry) {
            return Ok(entry);
        }
        let making = File::create(self.store.join("locks").join(&key.0[..3]))?;
        making.lock()?;
        if !seal::is_intact(&entry) {
            if entry.exists() {
                self.set_aside(&entry)?;
            }
            let unfinished = tempfile::tempdir_in(self.scratch())?;
            fill(unfinished.path())?;
            seal::seal(unfinished.path())?;
            fs::rename(unfinished.path(), &entry)?;
            self.account(&entry)?;
        }
        Ok(entry)
    }

    /// The note under `key`, if there is one that can be read.
    pub fn recall<T: DeserializeOwned>(&self, key: &Key) -> Option<T> {
        let entry = self.entry(key);
        mark_used(&entry).ok()?;
        seal::read_note(&entry)
    }

    /// Keeps a note. One that cannot be written is merely worked out again.
    pub fn remember(&self, key: &Key, note: &impl Serialize) {
        let write = || {
            let mut unfinished = tempfile::NamedTempFile::new_in(self.scratch())?;
            unfinished.write_all(&seal::sealed_note(&serde_json::to_vec(note)?))?;
            unfinished.persist(self.entry(key))?;
            self.account(&self.entry(key))
        };
        _ = write();
    }

    /// Removes every entry and says how many bytes that freed, or nothing if another run uses the cache.
    pub fn clean(&self) -> io::Result<Option<u64>> {
        if self.in_use.try_lock().is_err() {
            return Ok(None);
        }
        let size = size_of(&self.store.join("entries"));
        self.shrink_to(0)?;
        Ok(Some(size))
    }

    fn entry(&self, key: &Key) -> PathBuf {
        self.store.join("entries").join(&key.0)
    }

    /// The ledger spares each run a walk over the whole store to learn its size.
    fn account(&self, entry: &Path) -> io::Result<()> {
        self.has_grown.store(true, Ordering::Relaxed);
        let mut ledger = File::options().create(true).append(true).open(self.store.join("ledger"))?;
        ledger.write_all(format!("{}\n", size_of(entry)).as_bytes())
    }

    fn tidy(&self) -> io::Result<()> {
        let ledger = fs::read_to_string(self.store.join("ledger"))?;
        let size: u64 = ledger.lines().filter_map(|line| line.parse::<u64>().ok()).sum();
        if size > self.cap_bytes { self.shrink_to(self.cap_bytes / 4 * 3) } else { self.drop_unfinished() }
    }

    /// Keeps the entries that were used last.
    fn shrink_to(&self, bytes: u64) -> io::Result<()> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(self.store.join("entries"))? {
            let entry = entry?;
            entries.push((entry.metadata()?.modified()?, entry));
        }
        entries.sort_by_key(|(used, _)| std::cmp::Reverse(*used));
        let mut kept = 0;
        for (_, entry) in entries {
            match kept + size_of(&entry.path()).max(1) {
                size if size <= bytes => kept = size,
                _ => self.set_aside(&entry.path())?,
            }
        }
        fs::write(self.store.join("ledger"), format!("{kept}\n"))?;
        self.drop_unfinished()
    }

    /// Being killed now leaves no entry half-removed.
    fn set_aside(&self, entry: &Path) -> io::Result<()> {
        fs::rename(entry, tempfile::tempdir_in(self.scratch())?.path().join("removed"))
    }

    fn drop_unfinished(&self) -> io::Result<()> {
        fs::remove_dir_all(self.scratch())?;
        fs::create_dir(self.scratch())
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        if *self.has_grown.get_mut() && self.in_use.try_lock().is_ok() {
            _ = self.tidy();
        }
    }
}

/// A workflow file or a quoted assignment leaves `~` as it is.
fn below_home(folder: PathBuf) -> PathBuf {
    match (folder.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder,
    }
}

fn mark_used(entry: &Path) -> io::Result<()> {
    File::open(entry)?.set_modified(SystemTime::now())
}

fn size_of(entry: &Path) -> u64 {
    let files = WalkDir::new(entry).into_iter().flatten().filter_map(|file| file.metadata().ok());
    files.filter(fs::Metadata::is_file).map(|file| file.len()).sum()
}

impl Key {
    pub fn of(inputs: &impl Hash) -> Key {
        let mut hasher = Blake3(blake3::Hasher::new());
        inputs.hash(&mut hasher);
        Key(hasher.0.finalize().to_hex()[..40].to_owned())
    }

    /// A key for what this very build of `kata` worked out, and another might work out differently.
    pub fn of_this_build(inputs: &impl Hash) -> Key {
        static BUILD: LazyLock<Option<(u64, SystemTime)>> = LazyLock::new(|| stamp(&env::current_exe().ok()?));
        Key::of(&(*BUILD, inputs))
    }
}

/// Changes when the file is replaced.
pub fn stamp(file: &Path) -> Option<(u64, SystemTime)> {
    let metadata = fs::metadata(file).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

struct Blake3(blake3::Hasher);

impl Hasher for Blake3 {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.finalize().as_bytes().first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(cache: &Cache, name: &str, bytes: usize) -> PathBuf {
        cache.folder(&Key::of(&name), |folder| fs::write(folder.join("file"), vec![0; bytes])).unwrap()
    }

    #[test]
    fn a_failed_build_leaves_no_entry() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::at(folder.path(), 1).unwrap();
        let failed = cache.folder(&Key::of(&"a"), |_| Err(io::Error::other("failed")));
        assert!(failed.is_err());
        assert_eq!(size_of(&fill(&cache, "a", 7).join("file")), 7);
        assert_eq!(size_of(&fill(&cache, "a", 9).join("file")), 7);
    }

    #[test]
    fn a_folder_that_was_damaged_is_made_again() {
        let damages: [fn(PathBuf) -> io::Result<()>; 3] = [
            fs::remove_file,
            |file| fs::write(file, [0; 3]),
            |file| fs::write(&file, vec![1; size_of(&file) as usize]),
        ];
        for (damage, bytes) in damages.into_iter().flat_map(|damage| [(damage, 7), (damage, 2 << 20)]) {
            let folder = tempfile::tempdir().unwrap();
            let cache = Cache::at(folder.path(), 100).unwrap();
            let file = fill(&cache, "a", bytes).join("file");
            damage(file.clone()).unwrap();
            _ = File::open(file).and_then(|file| file.set_modified(SystemTime::UNIX_EPOCH));
            assert_eq!(size_of(&fill(&cache, "a", 9).join("file")), 9);
        }
    }

    #[test]
    fn a_note_that_was_changed_is_not_recalled() {
        let folder = tempfile::tempdir().unwrap();
        let (cache, key) = (Cache::at(folder.path(), 1).unwrap(), Key::of(&"a"));
        cache.remember(&key, &41);
        assert_eq!(cache.recall(&key), Some(41));
        let mut bytes = fs::read(cache.entry(&key)).unwrap();
        *bytes.last_mut().unwrap() = b'2';
        fs::write(cache.entry(&key), bytes).unwrap();
        assert_eq!(cache.recall::<i32>(&key), None);
    }

    #[test]
    fn past_its_cap_the_cache_drops_what_was_used_longest_ago() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::at(folder.path(), 1).unwrap();
        let entries = ["old", "new"].map(|name| fill(&cache, name, 600_000));
        File::open(&entries[0]).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        drop(cache);
        assert_eq!(entries.map(|entry| entry.exists()), [false, true]);
    }

    #[test]
    fn nothing_is_removed_while_another_run_uses_the_cache() {
        let folder = tempfile::tempdir().unwrap();
        let (cache, other) = (Cache::at(folder.path(), 1).unwrap(), Cache::at(folder.path(), 1).unwrap());
        let entry = fill(&other, "a", 7);
        assert_eq!(cache.clean().unwrap(), None);
        assert!(entry.exists());
    }
}
