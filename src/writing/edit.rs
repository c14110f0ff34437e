//! Changes a file all at once or not at all, and never over someone else's change.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::model::Diagnostic;
use crate::workspace::{Workspace, replace_file, shown};

/// While it is held, no other `kata` writes katas or cases in the workspace.
pub struct Lock {
    _root: File,
}

impl Lock {
    /// Waits its turn. It is the folder itself that is locked, so that nothing is left behind.
    pub fn take(workspace: &Workspace) -> Result<Lock, Diagnostic> {
        let locked = File::open(workspace.root()).and_then(|root| root.lock().map(|()| root));
        locked.map(|root| Lock { _root: root }).map_err(|error| unwritable(workspace.root(), &error))
    }
}

pub struct Edit {
    pub path: PathBuf,
    /// None if there is no such file yet.
    pub before: Option<String>,
    pub after: String,
}

impl Edit {
    /// An edit that changes nothing yet.
    pub fn of(path: PathBuf) -> Result<Edit, Diagnostic> {
        let before = read(&path).map_err(|error| unwritable(&path, &error))?;
        Ok(Edit { path, after: before.clone().unwrap_or_default(), before })
    }

    /// Whether the file may be written, and is still as it was read.
    pub fn verify(&self, _: &Lock) -> Result<(), Diagnostic> {
        if read(&self.path).map_err(|error| unwritable(&self.path, &error))? != self.before {
            return Err(self.conflict());
        }
        if self.path.metadata().is_ok_and(|metadata| metadata.permissions().readonly()) {
            let message = format!("{} is read-only", shown(&self.path));
            return Err(Diagnostic::new(message, "make it writable, and run the command again"));
        }
        Ok(())
    }

    pub fn apply(&self, lock: &Lock) -> Result<(), Diagnostic> {
        self.verify(lock)?;
        replace_file(&self.path, &self.after).map_err(|error| unwritable(&self.path, &error))
    }

    /// For a file that is no longer as it was read.
    pub fn conflict(&self) -> Diagnostic {
        Diagnostic::new(format!("{} has changed in the meantime", shown(&self.path)), "run the command again")
    }
}

fn read(path: &Path) -> io::Result<Option<String>> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        text => text.map(Some),
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Diagnostic {
    let help = "check the path and its permissions, and that the disk has room";
    Diagnostic::new(format!("cannot write {}: {error}", shown(path)), help)
}
