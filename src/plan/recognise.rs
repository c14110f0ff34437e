//! Finds the kata of a file: from its `@lc` header, its path, or the function that it defines.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::names::{self, Catalogue, Claim};
use crate::model::{Diagnostic, KataId, Lang, Source};
use crate::workspace::{Workspace, choices, read_solution, shown};

pub struct Recogniser<'w> {
    workspace: &'w Workspace,
    solutions: PathBuf,
    ids: Vec<KataId>,
    /// Made only when needed, for it takes parsing every kata.
    catalogue: OnceCell<Catalogue>,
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
        Recogniser { workspace, solutions, ids: workspace.ids(), catalogue: OnceCell::new() }
    }

    /// The kata of a file that was found under `target`. No folder above the target counts.
    pub fn walked_file(&self, path: &Path, target: &Path) -> Result<KataId, Doubt> {
        // A file that cannot be read is known by its path alone, and reported when it is run.
        let source = read_solution(path).ok();
        if let Some(decided) = self.declared(path, source.as_ref()) {
            return decided;
        }
        let stem = stem(path);
        if names::is_test(&stem) {
            return Err(Doubt::Unnamed);
        }
        let folders = path.ancestors().skip(1).take_while(|folder| folder.starts_with(target));
        self.named(&stem, folders, &source.as_ref().map(defined_names).unwrap_or_default())
    }

    /// The kata of a file that was given by itself.
    pub fn lone_file(&self, path: &Path) -> Result<KataId, Diagnostic> {
        let source = read_solution(path)?;
        let decided = self.declared(path, Some(&source)).unwrap_or_else(|| {
            let defined = defined_names(&source);
            // The second folder up counts for the sake of `<problem>/<language>/<file>`.
            let is_telling = |folder: &&Path| names::has_title(&name(folder));
            let folders = path.parent().into_iter().chain(path.ancestors().nth(2).filter(is_telling));
            match self.named(&stem(path), folders, &defined) {
                Err(Doubt::Unnamed) => only(self.ids.iter().filter(|id| self.is_defined(id, &defined))),
                decided => decided,
            }
        });
        decided.map_err(|doubt| doubt.explain(path))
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
        let numbered = header.parse().map(|number| self.catalogue().numbered(number)).unwrap_or_default();
        // A kata that states no number contradicts no header.
        let agrees = |id: &&KataId| numbered.contains(id) || numbered.is_empty() && !self.catalogue().has_number(id);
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
        defined: &HashSet<String>,
    ) -> Result<KataId, Doubt> {
        let names = [stem.to_owned()].into_iter().chain(folders.map(name));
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
            match only(ids.iter().filter(|id| is_sure || self.is_defined(id, defined))) {
                Err(Doubt::Unnamed) => {}
                decided => return decided,
            }
        }
        Err(Doubt::Unnamed)
    }

    /// A name that is a kata's id is known without the catalogue.
    fn claim(&self, name: &str) -> Claim {
        let letters = names::letters(name);
        let ids: Vec<KataId> = self.ids.iter().filter(|id| names::letters(&id.0) == letters).cloned().collect();
        if ids.is_empty() || letters.is_empty() { self.catalogue().claim(name) } else { Claim::Sure(ids) }
    }

    fn is_defined(&self, id: &KataId, defined: &HashSet<String>) -> bool {
        self.catalogue().function(id).is_some_and(|function| defined.contains(function))
    }

    fn catalogue(&self) -> &Catalogue {
        self.catalogue.get_or_init(|| Catalogue::new(self.workspace.listings()))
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
            Doubt::UnknownHeader(id) => format!("the `@lc` header of {file} names problem {id}, which is no kata"),
            Doubt::UnknownName(name) => format!("the path of {file} names a problem, `{name}`, that is no kata"),
        };
        Diagnostic::new(message, "name its kata with --kata ID; `kata list` shows them all")
    }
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

/// The functions and classes that a file seems to define, each as its bare letters. Unlike
/// `Language::defines`, it serves every kata in one pass, and asks nothing of a file's syntax.
fn defined_names(source: &Source) -> HashSet<String> {
    let is_part = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut defined = HashSet::new();
    let (mut rest, mut previous) = (&*source.text, "");
    while let Some(start) = rest.find(is_part) {
        let (gap, word) = rest.split_at(start);
        let (word, after) = word.split_at(word.find(|letter| !is_part(letter)).unwrap_or(word.len()));
        let (gap, next) = (gap.trim(), after.trim_start().chars().next());
        let is_announced = gap.is_empty() && ["def", "fn", "function", "class", "struct"].contains(&previous);
        let is_defined = match source.lang {
            Lang::Rust | Lang::Python => false,
            // A definition follows its type, where a call follows a sign or `return`.
            Lang::Cpp | Lang::Java => next == Some('(') && previous != "return" && gap.chars().all(is_in_type),
            Lang::JavaScript => next == Some('=') && is_function(after) || next == Some('(') && !gap.ends_with('.'),
        };
        if is_announced || is_defined {
            defined.insert(names::letters(word));
        }
        (rest, previous) = (after, word);
    }
    defined
}

fn is_in_type(sign: char) -> bool {
    sign.is_whitespace() || "<>[]*&".contains(sign)
}

/// Whether the JavaScript after a name assigns a function or a class to it.
fn is_function(assignment: &str) -> bool {
    let value = assignment.trim_start().trim_start_matches('=').trim_start();
    let after_word = value.trim_start_matches(|letter: char| letter.is_alphanumeric()).trim_start();
    ["function", "class", "("].iter().any(|start| value.starts_with(start)) || after_word.starts_with("=>")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn defines(lang: Lang, text: &str) -> bool {
        defined_names(&Source { path: String::new(), lang, text: text.into() }).contains("maxarea")
    }

    #[test]
    fn a_definition_counts_in_every_language() {
        assert!(defines(Lang::Rust, "impl Solution { pub fn max_area(h: Vec<i32>) -> i32 { 0 } }"));
        assert!(defines(Lang::Python, "class Solution:\n    def maxArea(self, h): ..."));
        assert!(defines(Lang::Cpp, "vector<vector<int>>& maxArea (vector<int>& h) {}"));
        assert!(defines(Lang::Java, "public int[] maxArea(int[] h) {}"));
        for text in ["var maxArea = function(h) {}", "const maxArea = h => 0", "class S { maxArea(h) {} }"] {
            assert!(defines(Lang::JavaScript, text), "{text}");
        }
    }

    #[test]
    fn a_variable_or_a_call_is_no_definition() {
        assert!(!defines(Lang::Python, "max_area = shape.max_area()"));
        assert!(!defines(Lang::Cpp, "int maxArea = 0; x = maxArea(1); return maxArea(2);"));
        assert!(!defines(Lang::JavaScript, "let maxArea = 0; shape.maxArea(1);"));
    }
}
