//! The names of a workspace's folders and files.

use std::path::{Path, PathBuf};

use crate::model::KataId;

pub const KATAS: &str = "katas";
pub const SOLUTIONS: &str = "solutions";
pub const LISTS: &str = "lists";
pub const CASES: &str = "cases";
pub const DEFINITION: &str = "kata.toml";
/// The stem of a program in a kata's folder.
pub const BRUTE_FORCE: &str = "brute_force";
/// What reports put before the path of a built-in file.
pub const BUILT_IN: &str = "built-in/";

pub fn kata_folder(id: &KataId) -> PathBuf {
    Path::new(KATAS).join(&id.0)
}
