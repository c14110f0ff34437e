//! Writes a user's file whole or not at all, so that a full disk leaves no empty file or folder behind.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// Whether it was made: a file that is there stays as it is.
pub fn create_file(path: &Path, contents: &(impl AsRef<[u8]> + ?Sized)) -> io::Result<bool> {
    with_folder(path, |_| match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        file => file?.write_all(contents.as_ref()).map(|()| true).inspect_err(|_| _ = fs::remove_file(path)),
    })
}

/// A file that is there keeps its permissions, and a link stays a link.
pub fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    with_folder(&path, |folder| {
        let mut file = tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder)?;
        if let Ok(metadata) = path.metadata() {
            file.as_file().set_permissions(metadata.permissions())?;
        }
        file.as_file_mut().write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        Ok(file.persist(&path).map(drop)?)
    })
}

/// Makes the file's folder for `write`. If that fails, the folders that were made for it go again.
fn with_folder<T>(file: &Path, write: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
    let folder = file.parent().ok_or(ErrorKind::NotFound)?;
    let missing: Vec<&Path> = folder.ancestors().take_while(|step| !step.exists()).collect();
    let written = fs::create_dir_all(folder).and_then(|()| write(folder));
    written.inspect_err(|_| missing.iter().for_each(|made| _ = fs::remove_dir(made)))
}
