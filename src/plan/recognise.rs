//! Finds the kata of a file: from its `@lc` header, its path, or the function that it defines.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::fit::{self, Fit};
use super::names::{self, Claim, KataNames};
use crate::language::{self, outline::Outline};
use crate::model::{Diagnostic, KataId, Lang, Signature, Source, same_name};
use crate::workspace::{Workspace, choices, each_letter, is_header, letters, shown, skim_solution};

pub struct Recogniser<'w> {
    workspace: &'w Workspace,
    solutions: PathBuf,
    ids: Vec<KataId>,
    /// Made only when needed, for it takes parsing the workspace's katas.
    kata_names: OnceCell<KataNames>,
    /// Those read so far. A kata with a fault has none.
    signatures: RefCell<HashMap<KataId, Option<Rc<Signature>>>>,
    /// One for each file that fits later katas as well as the one that it was given.
    pub notices: RefCell<Vec<String>>,
}

/// Why a file has no kata.
#[derive(PartialEq, Eq)]
pub enum Doubt {
    Unnamed,
    /// Its `@lc` header has this id, which no kata has.
    UnknownHeader(String),
    /// This name in its path is that of a problem which is no kata.
    UnknownName(String),
    Several(Vec<KataId>),
}

impl<'w> Recogniser<'w> {
    pub fn new(workspace: &'w Workspace) -> Recogniser<'w> {
        let solutions = workspace.solutions_folder();
        Recogniser {
            workspace,
            solutions,
            ids: workspace.ids(),
            notices: RefCell::default(),
            kata_names: OnceCell::new(),
            signatures: RefCell::default(),
        }
    }

    /// The kata of a file that was found under `target`. No folder above the target counts.
    pub fn walked_file(&self, path: &Path, target: &Path) -> Result<KataId, Doubt> {
        // A file that cannot be read is known by its path alone, and reported when it is run.
        let source = skim_solution(path).ok();
        if let Some(decided) = self.declared(path, source.as_ref()) {
            return self.with_precedence(decided, path);
        }
        let stem = stem(path);
        if names::is_test(&stem) {
            return Err(Doubt::Unnamed);
        }
        let folders = path.ancestors().skip(1).take_while(|folder| folder.starts_with(target));
        self.with_precedence(self.named(&stem, folders, &outline(source.as_ref())), path)
    }

    /// The kata of a file that was given by itself.
    pub fn lone_file(&self, path: &Path) -> Result<KataId, Diagnostic> {
        let source = skim_solution(path)?;
        let decided = self.declared(path, Some(&source)).unwrap_or_else(|| {
            let outline = outline(Some(&source));
            // The second folder up counts for the sake of `<problem>/<language>/<file>`.
            let is_telling = |folder: &&Path| names::has_title(&name(folder));
            let folders = path.parent().into_iter().chain(path.ancestors().nth(2).filter(is_telling));
            match self.named(&stem(path), folders, &outline) {
                Err(Doubt::Unnamed) => self.by_function(&outline),
                decided => decided,
            }
        });
        self.with_precedence(decided, path).map_err(|doubt| doubt.explain(path))
    }

    /// The kata of a file that says nothing but what it defines. Between equals, the parameters' names decide.
    fn by_function(&self, outline: &Outline<'_>) -> Result<KataId, Doubt> {
        let best = self.best(&self.ids, outline);
        let are_alike = self.share_a_function(&best) && !best.iter().any(|id| self.workspace.defines(id));
        let has_names = |id: &&KataId| self.signature(id).is_some_and(|kata| fit::has_names_of(outline, &kata));
        match only(best.iter().filter(|id| are_alike && has_names(id))) {
            Err(Doubt::Unnamed) => only(best.iter()),
            decided => decided,
        }
    }

    /// The user's own kata wins over a built-in one, and a built-in one over those that were added later.
    fn with_precedence(&self, decided: Result<KataId, Doubt>, path: &Path) -> Result<KataId, Doubt> {
        let ids = match decided {
            Ok(id) if self.filed(path).is_none() => return Ok(self.workspace.preferring_own(id)),
            Err(Doubt::Several(ids)) => ids,
            decided => return decided,
        };
        let Some(id) = self.workspace.preferred(&ids, |ids| self.share_a_function(ids)) else {
            return Err(Doubt::Several(ids));
        };
        if !self.workspace.defines(&id) {
            let others = choices(&Vec::from_iter(ids.iter().filter(|other| **other != id)));
            let help = "name the kata with --kata, or put its number in the file's name";
            self.notices
                .borrow_mut()
                .push(format!("{} is judged as `{id}`; if it solves {others}, {help}", shown(path)));
        }
        Ok(id)
    }

    fn share_a_function(&self, ids: &[KataId]) -> bool {
        let name = |id| self.signature(id).map(|signature| signature.name().to_owned());
        ids.windows(2).all(|pair| name(&pair[0]).zip(name(&pair[1])).is_some_and(|(a, b)| same_name(&a, &b)))
    }

    /// Whether a file that a walk has met is a header with no solution to this kata in it.
    pub fn is_mere_header(&self, path: &Path, kata: Option<&KataId>) -> bool {
        let solves =
            |signature: Rc<Signature>| fit::is_implemented(&outline(skim_solution(path).ok().as_ref()), &signature);
        is_header(path) && !kata.and_then(|id| self.signature(id)).is_some_and(solves)
    }

    /// The kata in whose folder under the workspace's `solutions/` the file lies.
    pub fn filed(&self, path: &Path) -> Option<&KataId> {
        let top = path.parent()?.strip_prefix(&self.solutions).ok()?.iter().next()?;
        self.ids.iter().find(|id| top == id.0.as_str())
    }

    /// What the header says, or else the file's folder under the workspace's `solutions/`.
    fn declared(&self, path: &Path, source: Option<&Source>) -> Option<Result<KataId, Doubt>> {
        let filed = self.filed(path);
        let Some(header) = source.and_then(|source| header_id(&source.text)) else { return filed.cloned().map(Ok) };
        let numbered = header.parse().map(|number| self.kata_names().numbered(number)).unwrap_or_default();
        // A kata that states no number contradicts no header.
        let agrees = |id: &&KataId| numbered.contains(id) || numbered.is_empty() && !self.kata_names().has_number(id);
        Some(match filed.filter(agrees) {
            Some(id) => Ok(id.clone()),
            None if numbered.is_empty() => Err(Doubt::UnknownHeader(header.to_owned())),
            None => only(numbered.iter()),
        })
    }

    /// The nearest name that speaks of a problem decides: the file's, then each folder's.
    fn named<'p>(
        &self,
        stem: &str,
        folders: impl Iterator<Item = &'p Path>,
        outline: &Outline<'_>,
    ) -> Result<KataId, Doubt> {
        // Tools give their hidden folders random names.
        let names = [stem.to_owned()].into_iter().chain(folders.map(name).filter(|name| !name.starts_with('.')));
        for (level, name) in names.enumerate() {
            let (ids, is_sure) = match self.claim(&name) {
                Claim::Nothing => continue,
                Claim::Unknown => return Err(Doubt::UnknownName(name)),
                // A folder may be named for a topic, such as binary search, and hold many problems.
                Claim::Sure(_) | Claim::Likely(_) if level > 0 && names::is_other_title(stem, &name) => continue,
                // Beside a solution lie modules and scripts that are none.
                Claim::Sure(ids) => (ids, level == 0 || names::is_solution(stem)),
                Claim::Likely(ids) => (ids, false),
            };
            let ids = if is_sure { self.settled(ids, &name, outline) } else { self.best(&ids, outline) };
            match only(ids.iter()) {
                Err(Doubt::Unnamed) => {}
                decided => return decided,
            }
        }
        Err(Doubt::Unnamed)
    }

    /// A name that is a kata's id is known without the catalogue.
    fn claim(&self, name: &str) -> Claim {
        let letters = letters(name);
        let is_named = |id: &&KataId| each_letter(&id.0).eq(letters.chars());
        let ids: Vec<KataId> = self.ids.iter().filter(is_named).cloned().collect();
        if ids.is_empty() || letters.is_empty() { self.kata_names().claim(name) } else { Claim::Sure(ids) }
    }

    /// The katas that a name means, unless the file fits a related one better: the kata of a number in the name,
    /// a sequel, or one whose function has the same name.
    fn settled(&self, named: Vec<KataId>, name: &str, outline: &Outline<'_>) -> Vec<KataId> {
        let candidates = [named.clone(), self.related(&named, name, outline)].concat();
        Some(self.best(&candidates, outline)).filter(|best| !best.is_empty()).unwrap_or(named)
    }

    /// The other katas that a file with this name may solve.
    fn related(&self, named: &[KataId], name: &str, outline: &Outline<'_>) -> Vec<KataId> {
        let is_numbered = |id: &KataId| {
            name.contains(|letter: char| letter.is_ascii_digit()) && self.kata_names().is_numbered_in(id, name)
        };
        // A title with its own number leaves no doubt.
        if named.iter().any(is_numbered) {
            return Vec::new();
        }
        let own = named.iter().map(|id| self.fit(id, outline)).max().unwrap_or(Fit::None);
        if own >= Fit::Callable {
            // Where the file fits the number's kata as well as the title's, only the user knows.
            return self.ids.iter().filter(|id| is_numbered(id) && self.fit(id, outline) >= own).cloned().collect();
        }
        let is_related = |id: &KataId| {
            let shares_function = |other: &KataId| self.share_a_function(&[id.clone(), other.clone()]);
            is_numbered(id) || named.iter().any(|other| names::is_sequel(id, other) || shares_function(other))
        };
        self.ids.iter().filter(|id| self.fit(id, outline) > own && is_related(id)).cloned().collect()
    }

    /// Those of these katas that the file fits best, if it fits any.
    fn best(&self, ids: &[KataId], outline: &Outline<'_>) -> Vec<KataId> {
        let known = ids.iter().filter_map(|id| Some((id, self.signature_for(id, outline)?)));
        let mut fitting: Vec<_> = known.map(|(id, signature)| (fit::of(outline, &signature), id, signature)).collect();
        let best = fitting.iter().map(|(fit, ..)| *fit).max();
        fitting.retain(|(fit, ..)| *fit != Fit::None && Some(*fit) == best);
        let uses = |whole, part| fit::is_part_of(outline, part, whole);
        let is_part = |part| fitting.iter().any(|(.., whole)| uses(whole, part) && !uses(part, whole));
        fitting.iter().filter(|(.., signature)| !is_part(signature)).map(|(_, id, _)| (*id).clone()).collect()
    }

    fn fit(&self, id: &KataId, outline: &Outline<'_>) -> Fit {
        self.signature_for(id, outline).map_or(Fit::None, |signature| fit::of(outline, &signature))
    }

    /// None, without parsing the kata, where the index shows that the file does not fit it.
    fn signature_for(&self, id: &KataId, outline: &Outline<'_>) -> Option<Rc<Signature>> {
        let may_fit = self.workspace.indexed(id).is_none_or(|kata| fit::defines(outline, &kata.entry_point));
        may_fit.then(|| self.signature(id)).flatten()
    }

    fn signature(&self, id: &KataId) -> Option<Rc<Signature>> {
        let read = || self.workspace.kata(id).ok().map(|kata| Rc::new(kata.signature));
        self.signatures.borrow_mut().entry(id.clone()).or_insert_with(read).clone()
    }

    fn kata_names(&self) -> &KataNames {
        self.kata_names.get_or_init(|| KataNames::new(self.workspace))
    }
}

impl Doubt {
    pub fn explain(&self, path: &Path) -> Diagnostic {
        let file = shown(path);
        let message = match self {
            Doubt::Several(ids) => {
                return Diagnostic::new(format!("{file} may solve {}", choices(ids)), "say which with --kata ID");
            }
            Doubt::Unnamed => format!("cannot tell which kata {file} solves"),
            Doubt::UnknownHeader(id) => format!("the `@lc` header of {file} names problem {id}, which is not a kata"),
            Doubt::UnknownName(name) => format!("the path of {file} names a problem, `{name}`, that is not a kata"),
        };
        Diagnostic::new(message, "name its kata with --kata ID; `kata list` shows them all")
    }
}

/// A file that cannot be read defines nothing.
fn outline(source: Option<&Source>) -> Outline<'_> {
    let (lang, text) = source.map_or((Lang::Rust, ""), |source| (source.lang, &source.text));
    language::of(lang).outline(text)
}

fn only<'a>(ids: impl Iterator<Item = &'a KataId>) -> Result<KataId, Doubt> {
    let mut ids: Vec<KataId> = ids.cloned().collect();
    if ids.len() > 1 { Err(Doubt::Several(ids)) } else { ids.pop().ok_or(Doubt::Unnamed) }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The id in `@lc app=leetcode id=909 lang=rust`.
fn header_id(text: &str) -> Option<&str> {
    let header = text.split_once("@lc app=")?.1.lines().next()?;
    header.split_whitespace().find_map(|field| field.strip_prefix("id="))
}
