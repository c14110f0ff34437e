//! The names of a workspace's folders and files.

use std::path::{Path, PathBuf};

use crate::model::KataId;

pub const KATAS: &str = "katas";
pub const SOLUTIONS: &str = "solutions";
pub const CASES: &str = "cases";
pub const DEFINITION: &str = "kata.toml";
/// At the top of the built-in catalogue.
pub const INDEX: &str = "index.json";
/// What reports put before the path of a built-in file.
pub const BUILT_IN: &str = "built-in/";

pub fn kata_folder(id: &KataId) -> PathBuf {
    Path::new(KATAS).join(&id.0)
}
