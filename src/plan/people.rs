//! Tells from its path whose solution a file is.

use std::path::{Path, PathBuf};

use super::Plan;
use crate::workspace;

/// In `solutions/<id>/`, it is the stem of the file, or the name of the folder that holds it.
pub fn filed(solutions: &Path, path: &Path) -> Option<String> {
    let inside: PathBuf = path.strip_prefix(solutions).ok()?.iter().skip(1).collect();
    let name = if inside.iter().count() == 1 { inside.file_stem() } else { inside.iter().next() };
    let is_nobodys =
        workspace::is_mistake(solutions, path) || workspace::is_reference(&inside) && inside.iter().count() == 1;
    name.filter(|_| !is_nobodys).map(|name| name.to_string_lossy().into_owned())
}

impl Plan {
    /// Outside `solutions/`, each first folder below a target is a person's.
    pub fn name_people_below(&mut self, targets: &[String], solutions: &Path) {
        let folders: Vec<PathBuf> = targets.iter().flat_map(|target| Path::new(target).canonicalize()).collect();
        for entry in self.entries.iter_mut().filter(|entry| !entry.path.starts_with(solutions)) {
            let first = |folder: &PathBuf| entry.path.parent()?.strip_prefix(folder).ok()?.iter().next();
            entry.person = folders.iter().find_map(first).map(|name| name.to_string_lossy().into_owned());
        }
    }
}
