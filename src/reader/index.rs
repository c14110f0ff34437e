//! The few facts by which katas are listed and found. The catalogue's are gathered at build time.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::files::{Files, Kind};
use crate::layout::{DEFINITION, KATAS, kata_folder};
use crate::model::{Diagnostic, Difficulty, Kata, KataId};
use crate::parse::definition;
use crate::parse::document::Document;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub id: KataId,
    pub title: String,
    pub leetcode: Option<u32>,
    pub difficulty: Option<Difficulty>,
    pub tags: Vec<String>,
    pub edition: u32,
    /// The function or class that a solution defines.
    pub entry_point: String,
}

/// A listing, which holds for any `kata.toml` with this fingerprint.
#[derive(Serialize, Deserialize)]
pub struct Indexed {
    pub listing: Listing,
    fingerprint: Option<u64>,
}

impl Indexed {
    pub fn describes(&self, files: &dyn Files) -> bool {
        fingerprint(files, &self.listing.id) == self.fingerprint
    }
}

fn fingerprint(files: &dyn Files, id: &KataId) -> Option<u64> {
    let bytes = files.read(&kata_folder(id).join(DEFINITION), 1, "").ok()?;
    Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes))
}

/// A folder that makes no kata.
pub struct Broken {
    pub id: KataId,
    /// Kept so that a run which names the number hears why.
    pub leetcode: Option<u32>,
    pub problems: Vec<Diagnostic>,
}

impl Listing {
    pub fn of(kata: Kata) -> Listing {
        let Kata { id, title, leetcode, difficulty, tags, edition, signature, .. } = kata;
        Listing { id, title, leetcode, difficulty, tags, edition, entry_point: signature.name().to_owned() }
    }
}

/// The names of the folders under `katas/` in any of these places, sorted.
pub fn ids_in(places: &[&dyn Files]) -> Vec<KataId> {
    let entries = places.iter().flat_map(|files| files.list(Path::new(KATAS), 1).unwrap_or_default());
    let folders = entries.filter(|entry| entry.kind != Kind::File);
    let mut ids: Vec<_> = folders.filter_map(|entry| Some(KataId(entry.path.file_name()?.to_str()?.into()))).collect();
    ids.sort();
    ids.dedup();
    ids
}

/// Reads `kata.toml` alone, and not its cases.
pub fn read_kata(files: &dyn Files, id: &KataId) -> Result<Kata, Broken> {
    let broken = |leetcode, problems| Broken { id: id.clone(), leetcode, problems };
    let file = files.read_toml(&kata_folder(id).join(DEFINITION)).map_err(|problem| broken(None, vec![problem]))?;
    let document = Document::parse(&file);
    let draft = definition::read(id, &document);
    draft.kata.ok_or_else(|| broken(draft.leetcode, document.into_problems()))
}

/// The text of the index of the valid katas among these files.
pub fn make(files: &dyn Files) -> serde_json::Result<String> {
    let katas = ids_in(&[files]).into_iter().flat_map(|id| read_kata(files, &id));
    let indexed = katas.map(|kata| Indexed { fingerprint: fingerprint(files, &kata.id), listing: Listing::of(kata) });
    serde_json::to_string(&indexed.collect::<Vec<_>>())
}

/// Sorted by id.
pub fn read(text: &str) -> Vec<Indexed> {
    serde_json::from_str(text).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::files::Folder;

    #[test]
    fn the_index_lists_the_valid_katas_by_id_and_notices_an_edit() {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder(root.path().to_owned());
        let valid = "title = 'T'\nleetcode = 7\ntags = ['x']\n[function]\nname = 'f'\nreturns = 'int'\n";
        for (id, text) in [("b-c", valid), ("broken", "title = 3"), ("b", valid)] {
            fs::create_dir_all(root.path().join(KATAS).join(id)).unwrap();
            fs::write(root.path().join(KATAS).join(id).join(DEFINITION), text).unwrap();
        }
        let index = read(&make(&folder).unwrap());
        let listing = |id: &str| Listing {
            id: KataId(id.to_owned()),
            title: "T".to_owned(),
            leetcode: Some(7),
            difficulty: None,
            tags: vec!["x".to_owned()],
            edition: 1,
            entry_point: "f".to_owned(),
        };
        assert_eq!(Vec::from_iter(index.iter().map(|kata| &kata.listing)), [&listing("b"), &listing("b-c")]);

        fs::write(root.path().join(KATAS).join("b").join(DEFINITION), valid.replace('7', "8")).unwrap();
        assert_eq!(Vec::from_iter(index.iter().map(|kata| kata.describes(&folder))), [false, true]);
    }
}
