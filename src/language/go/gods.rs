//! The one module that LeetCode adds to the standard library. It is used if the user has downloaded it.

use std::path::PathBuf;

use super::imports;
use crate::{BuildError, Toolchain};

pub const MODULE: &str = "github.com/emirpasic/gods";
pub const VERSION: &str = "v1.18.1";

pub const FOLDERS: [&str; 6] = ["lists", "maps", "queues", "sets", "stacks", "trees"];
const PACKAGES: &str = "containers lists/arraylist lists/doublylinkedlist lists/singlylinkedlist maps/hashbidimap \
    maps/hashmap maps/linkedhashmap maps/treebidimap maps/treemap queues/arrayqueue queues/circularbuffer \
    queues/linkedlistqueue queues/priorityqueue sets/hashset sets/linkedhashset sets/treeset stacks/arraystack \
    stacks/linkedliststack trees/avltree trees/binaryheap trees/btree trees/redblacktree utils";

pub fn packages() -> impl Iterator<Item = String> {
    PACKAGES.split_whitespace().map(|package| format!("{MODULE}/{package}"))
}

/// The packages that have these names.
pub fn named(names: &[&str]) -> Vec<String> {
    packages().filter(|path| names.contains(&imports::usual_name(path))).collect()
}

/// It is looked for on every run, so that it works as soon as it is there.
pub fn folder(toolchain: &Toolchain) -> Result<PathBuf, BuildError> {
    let downloaded = toolchain.paths["modules"].join(format!("{MODULE}@{VERSION}"));
    Some(downloaded).filter(|folder| folder.join("go.mod").is_file()).ok_or_else(|| {
        BuildError::Missing(format!("it needs the module {MODULE}.\nRun: go mod download {MODULE}@{VERSION}"))
    })
}
