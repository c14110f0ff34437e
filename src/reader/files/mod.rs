//! A tree of files to read from: a folder on disk, a commit, or the catalogue inside the binary.

mod source_text;

use std::env;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use self::source_text::SourceText;
use crate::model::{Diagnostic, Lang, Source};

const MIB: usize = 1 << 20;
const MAX_TOML_MIB: usize = 4;
pub const MAX_TOML_BYTES: usize = MAX_TOML_MIB * MIB;
const MAX_SOURCE_MIB: usize = 1;

/// Paths are relative to the top of the tree.
pub trait Files {
    fn holds(&self, path: &Path) -> bool;

    fn is_link(&self, _path: &Path) -> bool {
        false
    }

    /// Whoever can commit a link can point it at anything, so none on the way to a path is followed.
    fn refuse_links(&self, path: &Path) -> Result<(), Diagnostic> {
        let links = path.ancestors().filter(|step| !step.as_os_str().is_empty() && self.is_link(step));
        links.last().map_or(Ok(()), |link| Err(unfollowed_link(&self.shown(link))))
    }

    /// What lies in a folder, down to `depth` levels, sorted by path and without what is hidden.
    /// A folder that does not exist is empty.
    fn list(&self, folder: &Path, depth: usize) -> Result<Vec<Entry>, Diagnostic>;

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// The path as reports show it.
    fn shown(&self, path: &Path) -> String;

    fn read_toml(&self, path: &Path) -> Result<TomlFile, Diagnostic> {
        let bytes = self.read(path, MAX_TOML_MIB, "split its cases over several files")?;
        let shown = self.shown(path);
        let text = String::from_utf8(bytes).map_err(|_| not_utf8(&shown))?;
        // A string that spans lines must not depend on the editor that saved it.
        Ok(TomlFile { shown: shown.into(), text: without_mark(&text).replace("\r\n", "\n").into() })
    }

    fn read_source(&self, path: &Path) -> Result<Source, Diagnostic> {
        let (source, damaged_line) = self.read_damaged_source(path)?;
        let Some(line) = damaged_line else { return Ok(source) };
        let message = format!("{} is not UTF-8 text on line {line}", source.path);
        Err(Diagnostic { message, ..not_utf8(&source.path) })
    }

    /// Also gives the first line whose code is not UTF-8. With one, the source must not be run.
    fn read_damaged_source(&self, path: &Path) -> Result<(Source, Option<usize>), Diagnostic> {
        let lang = Lang::of_path(path).ok_or_else(|| unknown_language(&self.shown(path)))?;
        let bytes = self.read(path, MAX_SOURCE_MIB, "keep only the solution in it")?;
        // No compiler takes a null byte, and UTF-16 is full of them.
        if bytes.contains(&0) {
            return Err(not_utf8(&self.shown(path)));
        }
        let SourceText { text, damaged_line } = source_text::decode(&bytes, lang);
        Ok((Source { path: self.shown(path), lang, text: text.into() }, damaged_line))
    }

    fn read(&self, path: &Path, max_mib: usize, if_too_large: &str) -> Result<Vec<u8>, Diagnostic> {
        self.refuse_links(path)?;
        let mut bytes = Vec::with_capacity(4096);
        self.open(path)
            .and_then(|file| file.take((max_mib * MIB + 1) as u64).read_to_end(&mut bytes))
            .map_err(|error| unreadable(&self.shown(path), &error))?;
        if bytes.len() > max_mib * MIB {
            return Err(Diagnostic::new(format!("{} is larger than {max_mib} MiB", self.shown(path)), if_too_large));
        }
        Ok(bytes)
    }
}

fn not_utf8(shown: &str) -> Diagnostic {
    Diagnostic::new(format!("{shown} is not UTF-8 text"), "save it with the UTF-8 encoding")
}

pub struct TomlFile {
    pub shown: Arc<str>,
    pub text: Arc<str>,
}

pub struct Entry {
    pub path: PathBuf,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    Link,
}

/// With an empty path, it reads paths as the user gave them.
#[derive(Default)]
pub struct Folder(pub PathBuf);

impl Files for Folder {
    fn holds(&self, path: &Path) -> bool {
        self.0.join(path).symlink_metadata().is_ok() || self.refuse_links(path).is_err()
    }

    fn is_link(&self, path: &Path) -> bool {
        !self.0.as_os_str().is_empty() && self.0.join(path).is_symlink()
    }

    fn list(&self, folder: &Path, depth: usize) -> Result<Vec<Entry>, Diagnostic> {
        self.refuse_links(folder)?;
        if !self.0.join(folder).is_dir() {
            return Ok(Vec::new());
        }
        // `walkdir` opens the folders of the last level too, and a catalogue has hundreds of them.
        let unlisted = |error| unreadable(&self.shown(folder), &error);
        let mut found: Vec<_> = fs::read_dir(self.0.join(folder)).and_then(Iterator::collect).map_err(unlisted)?;
        found.sort_by_cached_key(fs::DirEntry::file_name);
        let mut entries = Vec::new();
        for entry in found {
            let (path, kind) = (folder.join(entry.file_name()), Kind::of(entry.file_type().map_err(unlisted)?));
            let Some(kind) = kind.filter(|_| !is_hidden(&path)) else { continue };
            let below = if kind == Kind::Folder && depth > 1 { self.list(&path, depth - 1)? } else { Vec::new() };
            entries.push(Entry { path, kind });
            entries.extend(below);
        }
        Ok(entries)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(self.0.join(path))?))
    }

    fn shown(&self, path: &Path) -> String {
        shown(&self.0.join(path))
    }
}

impl Kind {
    /// Pipes and devices have none: reading one that nobody named could wait for ever.
    pub fn of(kind: fs::FileType) -> Option<Kind> {
        let kinds = [(kind.is_file(), Kind::File), (kind.is_dir(), Kind::Folder), (kind.is_symlink(), Kind::Link)];
        kinds.into_iter().find_map(|(is, kind)| is.then_some(kind))
    }
}

/// The one spelling of a path that reports use: relative to the current folder, if it lies there.
pub fn shown(path: &Path) -> String {
    static HERE: LazyLock<PathBuf> = LazyLock::new(|| env::current_dir().unwrap_or_default());
    let path = absolute(path);
    match path.strip_prefix(&*HERE) {
        Ok(inside) if inside.as_os_str().is_empty() => ".".to_owned(),
        Ok(inside) => inside.display().to_string(),
        Err(_) => path.display().to_string(),
    }
}

/// Resolves the folders of a path. Its last name stays, even if that is a link.
pub fn absolute(path: &Path) -> PathBuf {
    let resolve = || Some(Path::new(".").join(path.parent()?).canonicalize().ok()?.join(path.file_name()?));
    resolve().unwrap_or_else(|| path.to_owned())
}

pub fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub fn unfollowed_link(shown: &str) -> Diagnostic {
    Diagnostic::new(format!("{shown} is a symbolic link, which is not followed"), "put a copy in its place")
}

pub fn unknown_language(shown: &str) -> Diagnostic {
    let endings = Lang::ALL.map(|lang| format!(".{}", lang.extensions()[0])).join(", ");
    let help = format!("a solution ends in one of {endings}, and is no file of tests or type declarations");
    Diagnostic::new(format!("{shown} is in no language that kata runs"), help)
}

pub fn unwalkable(error: walkdir::Error) -> Diagnostic {
    let path = error.path().map(shown).unwrap_or_default();
    unreadable(&path, &error.into_io_error().unwrap_or_else(|| io::ErrorKind::Other.into()))
}

fn unreadable(shown: &str, error: &io::Error) -> Diagnostic {
    Diagnostic::new(format!("cannot read {shown}: {error}"), "check the path and its permissions")
}

fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
