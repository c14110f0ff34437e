//! Gathers all that belongs to one kata: its definition, cases, rules, references, brute force and known mistakes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::files::{Entry, Files, Folder, Kind, is_toml, unfollowed_link};
use crate::layout::{BRUTE_FORCE, BUILT_IN, CASES, DEFINITION, SOLUTIONS, kata_folder};
use crate::model::{Case, Diagnostic, Kata, KataId, Source};
use crate::parse::cases::CaseReader;
use crate::parse::definition;
use crate::parse::document::Document;
use crate::solutions::{WRONG, is_program_named, is_reference};

pub struct Bundle {
    pub kata: Kata,
    /// Those that were readable and legal: first from `kata.toml`, then from `cases/` by path.
    pub cases: Vec<Case>,
    /// What is wrong with the other cases, or with the programs.
    pub problems: Vec<Diagnostic>,
    pub rules: Option<Source>,
    /// In the order of [`Lang`].
    pub references: Vec<Source>,
    pub brute_force: Option<Source>,
    pub wrong: Vec<Source>,
    /// The text of `kata.toml`.
    pub definition: Arc<str>,
    pub is_built_in: bool,
}

impl Bundle {
    /// Whether a file, as a case's location names it, is the workspace's and not the catalogue's.
    pub fn is_own(&self, file: &str) -> bool {
        !(self.is_built_in && file.starts_with(BUILT_IN))
    }
}

/// `home` holds `kata.toml`. A built-in kata also takes the cases that the `workspace` adds to it.
pub fn load(id: &KataId, home: &dyn Files, workspace: Option<&dyn Files>) -> Result<Bundle, Vec<Diagnostic>> {
    let folder = kata_folder(id);
    let file = home.read_toml(&folder.join(DEFINITION)).map_err(|problem| vec![problem])?;
    let document = Document::parse(&file);
    let draft = definition::read(id, &document);
    let Some(signature) = draft.signature else { return Err(document.into_problems()) };

    let mut reader = CaseReader::new(&signature);
    reader.read_document(document, DEFINITION, 0);
    read_case_folder(&mut reader, home, &folder.join(CASES));
    if let Some(workspace) = workspace {
        // A later release may add a built-in case of any name, and must not break the user's files.
        reader.forget_names();
        read_case_folder(&mut reader, workspace, &folder.join(CASES));
    }
    let (cases, mut problems) = reader.finish();
    let Some(kata) = draft.kata else { return Err(problems) };

    let solutions = Path::new(SOLUTIONS).join(&id.0);
    let mut programs = Programs { files: home, problems: &mut problems };
    let rules = programs.only(&folder, "rules", "rules programs");
    let brute_force = programs.only(&folder, BRUTE_FORCE, "brute forces");
    let references = programs.references(&solutions);
    let wrong = programs.read(&solutions.join(WRONG), crate::solutions::is_program);
    Ok(Bundle {
        kata,
        cases,
        problems,
        rules,
        references,
        brute_force,
        wrong,
        definition: file.text,
        is_built_in: workspace.is_some(),
    })
}

/// Reads a case file that lies anywhere.
pub fn read_cases(kata: &Kata, path: &Path) -> (Vec<Case>, Vec<Diagnostic>) {
    let mut reader = CaseReader::new(&kata.signature);
    reader.read_file(&Folder::default(), path, &path.file_name().unwrap_or_default().to_string_lossy());
    reader.finish()
}

fn read_case_folder(reader: &mut CaseReader<'_>, files: &dyn Files, folder: &Path) {
    for path in files_in(files, folder, usize::MAX, is_toml) {
        match path {
            Ok(path) => reader.read_file(files, &path, &path.strip_prefix(folder).unwrap_or(&path).to_string_lossy()),
            Err(problem) => reader.refuse(problem),
        }
    }
}

/// The wanted files of a folder. A link that may be one, or hide one, is a problem.
fn files_in(
    files: &dyn Files,
    folder: &Path,
    depth: usize,
    is_wanted: impl Fn(&Path) -> bool,
) -> Vec<Result<PathBuf, Diagnostic>> {
    let sort = |Entry { path, kind }| match kind {
        Kind::File if is_wanted(&path) => Some(Ok(path)),
        Kind::Link if is_wanted(&path) || depth > 1 => Some(Err(unfollowed_link(&files.shown(&path)))),
        _ => None,
    };
    match files.list(folder, depth) {
        Ok(entries) => entries.into_iter().filter_map(sort).collect(),
        Err(problem) => vec![Err(problem)],
    }
}

struct Programs<'a> {
    files: &'a dyn Files,
    problems: &'a mut Vec<Diagnostic>,
}

impl Programs<'_> {
    fn only(&mut self, folder: &Path, stem: &str, kind: &str) -> Option<Source> {
        let mut found = self.read(folder, |path| is_program_named(path, stem));
        // A `rules.js` may have been compiled from the `rules.ts` beside it.
        if found.iter().any(|source| !source.lang.is_later_addition()) {
            found.retain(|source| !source.lang.is_later_addition());
        }
        if let [first, second, ..] = &found[..] {
            let message = format!("{} and {} are both {kind}", first.path, second.path);
            self.problems.push(Diagnostic::new(message, "keep one of them"));
        }
        found.into_iter().next()
    }

    fn references(&mut self, folder: &Path) -> Vec<Source> {
        let mut references = self.read(folder, is_reference);
        references.sort_by_key(|reference| reference.lang);
        for pair in references.windows(2).filter(|pair| pair[0].lang == pair[1].lang) {
            let message = format!("{} and {} are references in one language", pair[0].path, pair[1].path);
            self.problems.push(Diagnostic::new(message, "give one of them another name"));
        }
        references
    }

    fn read(&mut self, folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Vec<Source> {
        let paths = files_in(self.files, folder, 1, is_wanted).into_iter();
        let sources = paths.map(|path| self.files.read_source(&path?));
        sources.filter_map(|source| source.map_err(|problem| self.problems.push(problem)).ok()).collect()
    }
}
