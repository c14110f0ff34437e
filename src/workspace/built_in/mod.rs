//! The built-in catalogue: inside the binary or, for a debug build, in the checkout that it was built from.

mod embedded;

use std::io::{self, Read};
use std::path::Path;
use std::sync::{LazyLock, OnceLock};

use include_dir::Dir;

use super::files::{Entry, Files, Folder};
use super::index::{self, Indexed};
use super::layout::{BUILT_IN, SOLUTIONS};
use super::solutions::WRONG;
use super::{Mistakes, Workspace, kata_files};
use crate::model::{Diagnostic, KataId, Source};

/// Where the built-in `katas/` and `solutions/` are.
pub enum Catalogue {
    Embedded(&'static Dir<'static>),
    Checkout(&'static str),
}

static FILES: OnceLock<Box<dyn Files + Send + Sync>> = OnceLock::new();
/// The text of the index, and whether the files may have changed since it was made.
static INDEX: OnceLock<(&str, bool)> = OnceLock::new();

/// Until this is called, no kata is built in.
pub fn use_catalogue(catalogue: Catalogue, index: &'static str) {
    INDEX.get_or_init(|| (index, matches!(catalogue, Catalogue::Checkout(_))));
    FILES.get_or_init(|| match catalogue {
        Catalogue::Embedded(files) => Box::new(embedded::Embedded(files)),
        Catalogue::Checkout(folder) => Box::new(Folder(folder.into())),
    });
}

/// Whether the catalogue has this very mistake, of which a checkout or a copied kata has its own file.
pub fn is_built_in_mistake(kata: &KataId, wrong: &Source) -> bool {
    let name = Path::new(&wrong.path).file_name().unwrap_or_default();
    let file = BuiltIn.open(&Path::new(SOLUTIONS).join(&kata.0).join(WRONG).join(name));
    file.and_then(io::read_to_string).is_ok_and(|text| text.lines().eq(wrong.text.lines()))
}

pub struct BuiltIn;

impl BuiltIn {
    /// Sorted by id. A broken kata is not in it.
    pub fn index() -> &'static [Indexed] {
        static READ: LazyLock<Vec<Indexed>> = LazyLock::new(|| index::read(INDEX.get().map_or("[]", |index| index.0)));
        &READ
    }

    /// A checkout may have been edited since the index was made.
    pub fn still_has(kata: &Indexed) -> bool {
        INDEX.get().is_some_and(|&(_, may_be_outdated)| !may_be_outdated || kata.describes(&BuiltIn))
    }
}

impl Workspace {
    /// Whether the workspace has the files that judge a built-in kata, and its references, exactly as they are built in.
    pub fn has_unchanged_copy(&self, id: &KataId) -> bool {
        let contents = |files: &dyn Files| -> Option<Vec<_>> {
            let read = |Entry { path, .. }| Some((files.read_toml(&path).ok()?.text, path));
            kata_files(files, id, Mistakes::LeftOut).ok()?.into_iter().map(read).collect()
        };
        contents(self.own()).is_some_and(|own| Some(own) == contents(&BuiltIn))
    }
}

impl Files for BuiltIn {
    fn holds(&self, path: &Path) -> bool {
        catalogue().holds(path)
    }

    fn list(&self, folder: &Path, depth: usize) -> Result<Vec<Entry>, Diagnostic> {
        catalogue().list(folder, depth)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        catalogue().open(path)
    }

    fn shown(&self, path: &Path) -> String {
        format!("{BUILT_IN}{}", path.display())
    }
}

fn catalogue() -> &'static dyn Files {
    static EMPTY: embedded::Embedded = embedded::Embedded(&Dir::new("", &[]));
    FILES.get().map_or(&EMPTY, |files| files.as_ref())
}

#[cfg(test)]
mod tests {
    use super::super::{Catalogue, Workspace, use_catalogue};

    #[test]
    fn every_built_in_kata_loads_without_a_problem() {
        use_catalogue(Catalogue::Checkout(concat!(env!("CARGO_MANIFEST_DIR"), "/..")), "[]");
        let empty = tempfile::tempdir().unwrap();
        let workspace = Workspace::find(Some(empty.path())).unwrap();
        assert!(!workspace.ids().is_empty());
        for id in workspace.ids() {
            let bundle = workspace.load(&id).unwrap_or_else(|problems| panic!("{problems:#?}"));
            assert_eq!(bundle.problems, []);
            assert!(bundle.is_built_in && !bundle.cases.is_empty() && !bundle.references.is_empty(), "{id}");
        }
    }
}
