//! `kata new --copy`: makes an editable kata of another, to pose a variant of it.

use std::fs;
use std::path::PathBuf;

use heck::ToTitleCase;

use super::{Problems, console, schema};
use crate::model::{Diagnostic, Exit, KataId};
use crate::report::{count, plain};
use crate::workspace::{Schema, Workspace, create_file, shown};
use crate::writing::{self, Lock};

pub fn run(id: &KataId, original: &KataId, workspace: &Workspace) -> Result<Exit, Problems> {
    let _lock = Lock::take(workspace)?;
    workspace.kata(original)?;
    // Under its own id, the copy takes the place of a built-in kata.
    if workspace.defines(id) || id != original && workspace.kata(id).is_ok() {
        return Err(Diagnostic::new(format!("there already is a kata `{id}`"), "choose another id").into());
    }
    let title = (id != original).then(|| id.0.to_title_case());
    let mut files = Vec::new();
    for (path, bytes) in workspace.files_of(original)? {
        let mut steps = path.iter();
        let (top, inside): (_, PathBuf) = (steps.next().unwrap_or_default(), steps.skip(1).collect());
        let text = String::from_utf8_lossy(&bytes);
        let changed = match (inside.to_str(), &title) {
            (Some("kata.toml"), _) => Some(with_schema(writing::copied_definition(&text, title.as_deref()))),
            (Some("README.md"), Some(title)) if text.starts_with("# ") => {
                text.split_once('\n').map(|(_, rest)| format!("# {title}\n{rest}"))
            }
            _ => None,
        };
        files.push((workspace.root().join(top).join(&id.0).join(inside), changed.map_or(bytes, String::into_bytes)));
    }
    if let Some((taken, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(
            Diagnostic::new(format!("{} is there already", shown(taken)), "move it, or choose another id").into()
        );
    }
    for (index, (path, bytes)) in files.iter().enumerate() {
        create_file(path, bytes).map_err(|error| {
            files[..index].iter().for_each(|(path, _)| _ = fs::remove_file(path));
            Diagnostic::new(format!("cannot write {}: {error}", shown(path)), "check that the disk has room")
        })?;
    }
    schema::store(workspace);
    console::say(&plain(&format!(
        "Copied {} of {original} to {} and {}.\nEdit them, and then run `kata check {id}`.\n",
        count(files.len(), "file"),
        shown(&workspace.folder_of(id)),
        shown(&workspace.solutions_folder().join(&id.0)),
    )));
    Ok(Exit::Success)
}

fn with_schema(definition: String) -> String {
    if definition.starts_with("#:schema") { definition } else { Schema::Kata.directive() + &definition }
}
