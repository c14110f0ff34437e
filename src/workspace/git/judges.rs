//! Which files judge: those of the working tree, or those of a revision that a submission cannot change.

use std::io::Read;
use std::path::{self, Path};

use super::revision::Revision;
use crate::model::{Diagnostic, KataId};
use crate::workspace::files::{self, Files, Kind};
use crate::workspace::{DEFINITION, KATAS, SOLUTIONS, Workspace, is_reference, kata_folder};

impl Workspace {
    /// From now on, the working tree gives only the solutions under test.
    pub fn judge_from(&mut self, reference: &str) -> Result<(), Diagnostic> {
        self.revision = Some(Revision::open(&self.git()?, reference)?);
        (self.defined, self.fits_index, self.index) = Default::default();
        Ok(())
    }

    /// The revision that judges, as the user named it.
    pub fn revision(&self) -> Option<&str> {
        self.revision.as_ref().map(|revision| revision.name.as_str())
    }

    /// Where the workspace's own katas, cases, rules and references come from.
    pub(in crate::workspace) fn own(&self) -> &dyn Files {
        self.revision.as_ref().map_or(&self.folder, |revision| revision as &dyn Files)
    }

    /// Why the workspace's own katas cannot be seen, if they cannot.
    pub fn check_katas_folder(&self) -> Result<(), Diagnostic> {
        self.own().refuse_links(Path::new(KATAS))
    }

    /// Refuses a path that leads through a link among the solutions, or anywhere in a working tree that is not trusted.
    pub fn refuse_links(&self, path: &Path) -> Result<(), Diagnostic> {
        let path = path::absolute(path).unwrap_or_default();
        let is_guarded = |step: &Path| {
            let step = files::absolute(step);
            step.starts_with(self.solutions_folder()) || self.revision.is_some() && step.starts_with(self.root())
        };
        let steps = path.ancestors().map(|step| step.components().as_path());
        let link = steps.filter(|step| step.is_symlink() && is_guarded(step)).last();
        link.map_or(Ok(()), |link| Err(files::unfollowed_link(&files::shown(link))))
    }

    /// Whether a file of the working tree is one that the judging side has too.
    pub fn vouches_for(&self, path: &Path) -> bool {
        let text = |files: &dyn Files| Some(files.read_source(path.strip_prefix(self.root()).ok()?).ok()?.text);
        self.revision.as_ref().is_none_or(|revision| text(revision).is_some_and(|own| text(&self.folder) == Some(own)))
    }

    /// The kata whose verdicts may change with this path: it lies in the kata's folder, or is one of its oracles.
    pub fn kata_judged_by(&self, path: &Path) -> Option<KataId> {
        let mut names = path.strip_prefix(self.root()).ok()?.iter();
        let (top, id) = (names.next()?, KataId(names.next()?.to_str()?.to_owned()));
        let has_oracles = || self.revision.is_none() && self.folder.holds(&kata_folder(&id).join(DEFINITION));
        (top == KATAS || top == SOLUTIONS && names.count() == 1 && is_reference(path) && has_oracles()).then_some(id)
    }

    /// Whether a file at this path would be part of a kata or of its solutions.
    pub fn is_for_katas(&self, path: &Path) -> bool {
        [KATAS, SOLUTIONS].iter().any(|folder| files::absolute(path).starts_with(self.root().join(folder)))
    }

    /// A digest of the workspace's files that judge this kata.
    pub fn digest(&self, id: &KataId) -> blake3::Hash {
        let list = |folder: &Path, depth| self.own().list(folder, depth).unwrap_or_default().into_iter();
        let references = list(&Path::new(SOLUTIONS).join(&id.0), 1).filter(|entry| is_reference(&entry.path));
        let mut digest = blake3::Hasher::new();
        for entry in list(&kata_folder(id), usize::MAX).chain(references).filter(|entry| entry.kind == Kind::File) {
            digest.update(entry.path.as_os_str().as_encoded_bytes());
            // A file that cannot be read, or is too large, is refused when the kata is loaded.
            _ = self.own().open(&entry.path).and_then(|file| digest.update_reader(file.take(1 << 23)).map(drop));
        }
        digest.finalize()
    }
}
