//! What a cache entry held when it was made, so that one that was damaged since is made again.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

const SEAL: &str = ".seal";
/// A larger file, such as a precompiled header, is read only if its date has changed.
const ALWAYS_READ: u64 = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Sealed {
    name: PathBuf,
    length: u64,
    modified: SystemTime,
    is_executable: bool,
    hash: [u8; blake3::OUT_LEN],
}

pub fn seal(folder: &Path) -> io::Result<()> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        let metadata = entry.metadata()?;
        if metadata.is_file() {
            files.push(Sealed {
                name: entry.path().strip_prefix(folder).map_err(io::Error::other)?.to_owned(),
                length: metadata.len(),
                modified: metadata.modified()?,
                is_executable: is_executable(&metadata),
                hash: hash(entry.path())?,
            });
        }
    }
    fs::write(folder.join(SEAL), sealed_note(&serde_json::to_vec(&files)?))
}

pub fn is_intact(folder: &Path) -> bool {
    let is_intact = |file: &Sealed| -> io::Result<bool> {
        let path = folder.join(&file.name);
        let metadata = fs::metadata(&path)?;
        let is_trusted = file.length > ALWAYS_READ && metadata.modified()? == file.modified;
        Ok(metadata.len() == file.length
            && is_executable(&metadata) >= file.is_executable
            && (is_trusted || hash(&path)? == file.hash))
    };
    let files: Option<Vec<Sealed>> = read_note(&folder.join(SEAL));
    files.is_some_and(|files| files.iter().all(|file| is_intact(file).unwrap_or(false)))
}

/// The JSON behind its own hash.
pub fn sealed_note(json: &[u8]) -> Vec<u8> {
    [blake3::hash(json).as_bytes(), json].concat()
}

/// None if the file is missing or damaged.
pub fn read_note<T: serde::de::DeserializeOwned>(file: &Path) -> Option<T> {
    let bytes = fs::read(file).ok()?;
    let (_, json) = bytes.split_first_chunk().filter(|(hash, json)| blake3::hash(json) == **hash)?;
    serde_json::from_slice(json).ok()
}

fn hash(file: &Path) -> io::Result<[u8; blake3::OUT_LEN]> {
    Ok(blake3::Hasher::new().update_reader(File::open(file)?)?.finalize().into())
}

fn is_executable(metadata: &fs::Metadata) -> bool {
    metadata.permissions().mode() & 0o100 != 0
}
