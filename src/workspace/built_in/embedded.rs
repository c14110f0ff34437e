//! A tree of files inside the binary.

use std::ffi::OsStr;
use std::io::{self, Read};
use std::iter;
use std::path::Path;

use include_dir::{Dir, DirEntry};

use crate::model::Diagnostic;
use crate::workspace::files::{Entry, Files, Kind};

/// `include_dir!` sorts each folder.
pub struct Embedded(pub &'static Dir<'static>);

impl Embedded {
    /// Goes down name by name, where `Dir::get_entry` would search the whole tree.
    fn children(&self, folder: &Path) -> Option<&'static [DirEntry<'static>]> {
        folder.iter().try_fold(self.0.entries(), |entries, name| Some(find(entries, name)?.children()))
    }

    fn contents(&self, path: &Path) -> Option<&'static [u8]> {
        Some(find(self.children(path.parent()?)?, path.file_name()?)?.as_file()?.contents())
    }
}

fn find(entries: &'static [DirEntry<'static>], name: &OsStr) -> Option<&'static DirEntry<'static>> {
    entries.binary_search_by_key(&Some(name), |entry| entry.path().file_name()).ok().map(|place| &entries[place])
}

impl Files for Embedded {
    fn holds(&self, path: &Path) -> bool {
        self.contents(path).is_some()
    }

    fn list(&self, folder: &Path, depth: usize) -> Result<Vec<Entry>, Diagnostic> {
        let mut entries = Vec::new();
        for child in self.children(folder).unwrap_or_default() {
            let path = child.path().to_owned();
            let kind = if child.as_dir().is_some() { Kind::Folder } else { Kind::File };
            let below = if kind == Kind::Folder && depth > 1 { self.list(&path, depth - 1)? } else { Vec::new() };
            entries.extend(iter::once(Entry { path, kind }).chain(below));
        }
        Ok(entries)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(self.contents(path).ok_or(io::ErrorKind::NotFound)?))
    }

    fn shown(&self, path: &Path) -> String {
        path.display().to_string()
    }
}
