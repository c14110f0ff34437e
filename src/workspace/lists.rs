//! Finds study lists: the workspace's own, laid over the built-in ones.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::files::{Files, Kind, is_toml};
use super::layout::LISTS;
use super::{BuiltIn, Named, StudyList, Workspace, spelling};
use crate::model::{Diagnostic, KataId};

impl Workspace {
    /// Sorted.
    pub fn list_names(&self) -> Vec<String> {
        self.list_files().into_keys().collect()
    }

    pub fn list(&self, name: &str) -> Result<StudyList, Vec<Diagnostic>> {
        let files = self.list_files();
        let Some((home, path)) = files.get(name) else {
            let known = spelling::choices(&Vec::from_iter(files.keys()));
            let help = format!("use {known}; or write your own as {LISTS}/<name>.toml");
            return Err(vec![Diagnostic::new(format!("there is no list `{name}`"), help)]);
        };
        StudyList::read(&home.read_toml(path).map_err(|problem| vec![problem])?, |entry| self.listed_kata(entry))
    }

    fn list_files(&self) -> BTreeMap<String, (&dyn Files, PathBuf)> {
        let mut found = BTreeMap::new();
        for home in [&BuiltIn, self.own()] {
            let entries = home.list(Path::new(LISTS), 1).unwrap_or_default().into_iter();
            for entry in entries.filter(|entry| entry.kind != Kind::Folder && is_toml(&entry.path)) {
                let name = entry.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                found.insert(name, (home, entry.path));
            }
        }
        found
    }

    /// A list names problems, so the user's own kata for one takes its place.
    fn listed_kata(&self, entry: &str) -> Result<KataId, Diagnostic> {
        let id = KataId(entry.to_owned());
        if self.listing(&id).is_some() {
            return Ok(self.preferring_own(id));
        }
        match self.resolve_loosely(entry)? {
            Named::Surely(id) => Ok(id),
            Named::Perhaps(_, refusal) => Err(refusal),
        }
    }
}
