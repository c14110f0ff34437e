//! The few facts by which katas are listed and found. The catalogue's are gathered at build time.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::files::{Files, Kind};
use crate::layout::{DEFINITION, INDEX, KATAS, kata_folder};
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
    /// The function or class that a solution defines.
    pub entry_point: String,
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
        let Kata { id, title, leetcode, difficulty, tags, signature, .. } = kata;
        Listing { id, title, leetcode, difficulty, tags, entry_point: signature.name().to_owned() }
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
    serde_json::to_string(&katas.map(Listing::of).collect::<Vec<_>>())
}

/// Sorted by id. It is empty where no index was made.
pub fn read(files: &dyn Files) -> Vec<Listing> {
    let text = files.open(Path::new(INDEX)).and_then(io::read_to_string).unwrap_or_default();
    serde_json::from_str(&text).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::files::Folder;

    #[test]
    fn the_index_lists_the_valid_katas_by_id_without_their_files() {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder(root.path().to_owned());
        let valid = "title = 'T'\nleetcode = 7\ntags = ['x']\n[function]\nname = 'f'\nreturns = 'int'\n";
        for (id, text) in [("b-c", valid), ("broken", "title = 3"), ("b", valid)] {
            fs::create_dir_all(root.path().join(KATAS).join(id)).unwrap();
            fs::write(root.path().join(KATAS).join(id).join(DEFINITION), text).unwrap();
        }
        assert_eq!(read(&folder), []);
        fs::write(root.path().join(INDEX), make(&folder).unwrap()).unwrap();
        fs::remove_dir_all(root.path().join(KATAS)).unwrap();
        let listing = |id: &str| Listing {
            id: KataId(id.to_owned()),
            title: "T".to_owned(),
            leetcode: Some(7),
            difficulty: None,
            tags: vec!["x".to_owned()],
            entry_point: "f".to_owned(),
        };
        assert_eq!(read(&folder), [listing("b"), listing("b-c")]);
    }
}
