//! Finds solution files on disk, and reads them.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::files::{self, Files, Folder, Kind};
use crate::layout::{DEFINITION, KATAS, SOLUTIONS};
use crate::model::{Diagnostic, Lang, Source};

pub const WRONG: &str = "wrong";

const BUILD_FOLDERS: [&str; 9] =
    ["target", "build", "dist", "out", "node_modules", "__pycache__", "venv", "site-packages", "CMakeFiles"];

/// What a path leads to, made absolute.
pub enum Place {
    Source(PathBuf),
    Folder(PathBuf),
    /// A file that is no solution.
    Other(Diagnostic),
}

/// What a walk came upon.
#[derive(Default)]
pub struct Found {
    /// Sorted by path.
    pub sources: Vec<PathBuf>,
    /// Links that may lead to solutions, each with the words that say it was not followed.
    pub links: Vec<(PathBuf, Diagnostic)>,
    pub problems: Vec<Diagnostic>,
}

pub fn read_solution(path: &Path) -> Result<Source, Diagnostic> {
    Folder::default().read_source(path)
}

/// For telling a file's kata, which bytes that are not UTF-8 do not hinder. It is not for running.
pub fn skim_solution(path: &Path) -> Result<Source, Diagnostic> {
    Folder::default().read_damaged_source(path).map(|(source, _)| source)
}

pub fn locate(path: &Path) -> Option<Place> {
    let real = path.canonicalize().ok()?;
    Some(match Lang::of_path(path) {
        _ if real.is_dir() => Place::Folder(real),
        Some(_) => Place::Source(files::absolute(path)),
        None => Place::Other(files::unknown_language(&files::shown(path))),
    })
}

/// Walks a folder, without its hidden, build and cache folders, its katas and their known mistakes.
pub fn sources_under(folder: &Path) -> Found {
    let mut found = Found::default();
    if !folder.is_dir() {
        return found;
    }
    let walk = WalkDir::new(folder).follow_root_links(false).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_passed_over(entry)) {
        match entry.map(|entry| (Kind::of(entry.file_type()), entry.into_path())) {
            Ok((Some(Kind::File), path)) if Lang::of_path(&path).is_some() => found.sources.push(path),
            Ok((Some(Kind::Link), path)) if is_program(&path) || !path.is_file() => {
                let problem = files::unfollowed_link(&files::shown(&path));
                found.links.push((path, problem));
            }
            Ok(_) => {}
            Err(error) => found.problems.push(files::unwalkable(error)),
        }
    }
    found
}

pub fn is_reference(path: &Path) -> bool {
    is_program_named(path, "reference")
}

/// Whether it lies under `<id>/wrong/` in this folder of solutions.
pub fn is_mistake(solutions: &Path, path: &Path) -> bool {
    path.strip_prefix(solutions).is_ok_and(|inside| inside.iter().nth(1) == Some(OsStr::new(WRONG)))
}

pub fn is_program_named(path: &Path, stem: &str) -> bool {
    path.file_stem().is_some_and(|name| name == stem) && is_program(path)
}

pub fn is_program(path: &Path) -> bool {
    Lang::of_path(path).is_some() && !is_header(path)
}

/// A C++ header may hold a solution, but more often holds a part of another file.
pub fn is_header(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    Lang::of_path(path) == Some(Lang::Cpp) && extension.starts_with(['h', 'H'])
}

/// Some editors add `.txt` to whatever they save.
pub fn is_saved_as_text(path: &Path) -> bool {
    let is_text = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("txt"));
    is_text && Lang::of_path(&path.with_extension("")).is_some()
}

fn is_passed_over(entry: &walkdir::DirEntry) -> bool {
    let (path, name) = (entry.path(), entry.file_name());
    let holds_mistakes = || name == WRONG && path.iter().nth_back(2) == Some(OsStr::new(SOLUTIONS));
    let is_built = || BUILD_FOLDERS.iter().any(|folder| name == *folder) || path.join("CACHEDIR.TAG").is_file();
    let is_kata = || path.iter().nth_back(1) == Some(OsStr::new(KATAS)) && path.join(DEFINITION).exists();
    files::is_hidden(path) || !entry.file_type().is_file() && (holds_mistakes() || is_built() || is_kata())
}
