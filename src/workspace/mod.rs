//! Finds and reads katas, cases and solutions. Every problem comes back as a diagnostic.

mod built_in;
mod discover;
mod git;
mod last;
mod lists;
mod saving;
mod schema;
mod statement;
#[cfg(test)]
mod tests;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use kata_reader::{bundle, files, index, layout, parse, solutions, spelling};

pub use built_in::{Catalogue, is_built_in_mistake, use_catalogue};
pub use bundle::{Bundle, read_cases};
pub use discover::naming::{Named, problem_in_url, suggest};
pub use discover::strays::first_notices;
pub use files::{MAX_TOML_BYTES, absolute, is_hidden, is_toml, shown};
pub use index::Listing;
pub use last::{LastFailure, is_ci};
pub use layout::KATAS;
pub use parse::list::{Section, StudyList};
pub use saving::{create_file, replace_file};
pub use schema::Schema;
pub use solutions::{
    Place, is_header, is_mistake, is_reference, is_saved_as_text, locate, read_solution, skim_solution, sources_under,
};
pub use spelling::{choices, each_letter, letters};

use crate::model::{Diagnostic, Kata, KataId};
use built_in::BuiltIn;
use discover::naming;
use files::{Files, Folder};
use git::revision::Revision;
use index::Broken;
use layout::{DEFINITION, SOLUTIONS, kata_folder};

/// A folder of katas and solutions, laid over the built-in catalogue.
pub struct Workspace {
    folder: Folder,
    /// It stands in for the folder in all that judges.
    revision: Option<Revision>,
    /// A link in the relative path that named the root.
    link_to_root: Option<PathBuf>,
    /// The katas that it defines, sorted.
    defined: OnceLock<Vec<KataId>>,
    /// For each kata of the built-in index, whether its definition here is still the one that was indexed.
    fits_index: OnceLock<Vec<OnceLock<bool>>>,
    index: OnceLock<(Vec<Listing>, Vec<Broken>)>,
}

impl Workspace {
    /// The workspace at `root`, else the nearest folder, going up, that holds katas or solutions.
    pub fn find(root: Option<&Path>) -> Result<Workspace, Diagnostic> {
        let steps = root.filter(|root| root.is_relative()).into_iter().flat_map(Path::ancestors);
        let link_to_root = steps.map(|step| step.components().collect::<PathBuf>()).find(|step| step.is_symlink());
        let root = match root {
            Some(root) => root.canonicalize().ok().filter(|root| root.is_dir()).ok_or_else(|| {
                Diagnostic::new(
                    format!("`{}` is not a folder", root.display()),
                    "give --root the folder that holds katas/ or solutions/",
                )
            })?,
            None => {
                let here = env::current_dir().map_err(|error| {
                    Diagnostic::new(format!("cannot read the current folder: {error}"), "change to another folder")
                })?;
                let is_workspace = |folder: &&Path| [KATAS, SOLUTIONS].iter().any(|name| folder.join(name).is_dir());
                here.ancestors().find(is_workspace).unwrap_or(&here).to_owned()
            }
        };
        Ok(Workspace {
            folder: Folder(root),
            revision: None,
            link_to_root,
            defined: OnceLock::new(),
            fits_index: OnceLock::new(),
            index: OnceLock::new(),
        })
    }

    pub fn root(&self) -> &Path {
        &self.folder.0
    }

    /// Where the workspace keeps its solutions, whether or not it has any.
    pub fn solutions_folder(&self) -> PathBuf {
        self.root().join(SOLUTIONS)
    }

    /// Where the workspace keeps this kata, or the cases that it adds to it.
    pub fn folder_of(&self, id: &KataId) -> PathBuf {
        self.root().join(kata_folder(id))
    }

    /// The workspace's katas and the built-in ones, sorted. Nothing is parsed.
    pub fn ids(&self) -> Vec<KataId> {
        index::ids_in(&[self.own(), &BuiltIn])
    }

    /// The katas that have a folder in the workspace, sorted.
    pub fn own_ids(&self) -> Vec<KataId> {
        index::ids_in(&[self.own()])
    }

    /// The valid katas, sorted by id. Only those that are not in the index are parsed, and only once.
    pub fn listings(&self) -> &[Listing] {
        &self.index().0
    }

    /// None for a kata that is missing or broken.
    pub fn listing(&self, id: &KataId) -> Option<&Listing> {
        self.indexed(id).or_else(|| {
            let place = self.listings().binary_search_by_key(&id, |listing| &listing.id).ok()?;
            Some(&self.listings()[place])
        })
    }

    pub fn broken(&self) -> &[Broken] {
        &self.index().1
    }

    /// Every kata that has a LeetCode number, valid or not.
    pub fn numbers(&self) -> impl Iterator<Item = (&KataId, u32)> {
        let valid = self.listings().iter().filter_map(|kata| Some((&kata.id, kata.leetcode?)));
        valid.chain(self.broken().iter().filter_map(|kata| Some((&kata.id, kata.leetcode?))))
    }

    /// The listing of a kata, if it is known without parsing.
    pub fn indexed(&self, id: &KataId) -> Option<&'static Listing> {
        let place = BuiltIn::index().binary_search_by_key(&id, |kata| &kata.listing.id).ok()?;
        let kata = &BuiltIn::index()[place];
        let verdicts = self.fits_index.get_or_init(|| vec![OnceLock::new(); BuiltIn::index().len()]);
        let fits = || if self.defines(id) { kata.describes(self.own()) } else { BuiltIn::still_has(kata) };
        verdicts[place].get_or_init(fits).then_some(&kata.listing)
    }

    /// Whether the kata is the user's own, and not a built-in one.
    pub fn defines(&self, id: &KataId) -> bool {
        self.defined().binary_search(id).is_ok()
    }

    fn defined(&self) -> &[KataId] {
        let has_definition = |id: &KataId| self.own().holds(&kata_folder(id).join(DEFINITION));
        self.defined.get_or_init(|| self.own_ids().into_iter().filter(has_definition).collect())
    }

    /// Reads `kata.toml` alone, and not its cases.
    pub fn kata(&self, id: &KataId) -> Result<Kata, Vec<Diagnostic>> {
        self.read(id).map_err(|broken| broken.problems)
    }

    /// Reads all that belongs to a kata. It fails only when `kata.toml` makes no kata.
    pub fn load(&self, id: &KataId) -> Result<Bundle, Vec<Diagnostic>> {
        let (home, is_built_in) = self.home(id).map_err(|problem| vec![problem])?;
        bundle::load(id, home, is_built_in.then_some(self.own()))
    }

    /// The kata's folder, its references and its known mistakes, by their paths from the top of a workspace.
    pub fn files_of(&self, id: &KataId) -> Result<Vec<(PathBuf, Vec<u8>)>, Diagnostic> {
        let home = self.home(id)?.0;
        let files = kata_files(home, id, Mistakes::Included)?.into_iter();
        files.map(|file| Ok((file.path.clone(), home.read(&file.path, 4, "make it smaller")?))).collect()
    }

    fn index(&self) -> &(Vec<Listing>, Vec<Broken>) {
        self.index.get_or_init(|| {
            let (mut listings, mut broken) = (Vec::new(), Vec::new());
            for id in self.ids() {
                match self.indexed(&id).cloned().map_or_else(|| self.read(&id).map(Listing::of), Ok) {
                    Ok(listing) => listings.push(listing),
                    Err(kata) => broken.push(kata),
                }
            }
            (listings, broken)
        })
    }

    fn read(&self, id: &KataId) -> Result<Kata, Broken> {
        let missing = |problem| Broken { id: id.clone(), leetcode: None, problems: vec![problem] };
        index::read_kata(self.home(id).map_err(missing)?.0, id)
    }

    fn is_defined(&self, id: &KataId) -> bool {
        [self.own(), &BuiltIn].iter().any(|files| files.holds(&kata_folder(id).join(DEFINITION)))
    }

    /// The files that hold the kata's definition, and whether they are the built-in ones.
    fn home(&self, id: &KataId) -> Result<(&dyn Files, bool), Diagnostic> {
        let definition = kata_folder(id).join(DEFINITION);
        if self.own().holds(&definition) {
            return Ok((self.own(), false));
        }
        if BuiltIn.holds(&definition) {
            return Ok((&BuiltIn, true));
        }
        let mut katas = self.ids();
        katas.retain(|other| self.is_defined(other));
        let help = match naming::nearest(&id.0, &katas) {
            Some(near) => format!("write one, or rename the folder `{near}` to add its cases to that kata"),
            None => "write one, or remove the folder".to_owned(),
        };
        Err(Diagnostic::new(format!("{} has no {DEFINITION}", self.own().shown(&kata_folder(id))), help))
    }
}

#[derive(PartialEq, Eq)]
enum Mistakes {
    Included,
    LeftOut,
}

/// A kata's references, perhaps its known mistakes, and all the files in its folder.
fn kata_files(files: &dyn Files, id: &KataId, mistakes: Mistakes) -> Result<Vec<files::Entry>, Diagnostic> {
    let (solutions, with_mistakes) = (Path::new(SOLUTIONS), mistakes == Mistakes::Included);
    let mut entries = files.list(&solutions.join(&id.0), if with_mistakes { 2 } else { 1 })?;
    entries.retain(|entry| is_reference(&entry.path) || with_mistakes && is_mistake(solutions, &entry.path));
    entries.extend(files.list(&kata_folder(id), usize::MAX)?);
    entries.retain(|entry| entry.kind != files::Kind::Folder);
    Ok(entries)
}
