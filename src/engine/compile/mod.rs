//! Turns a source into the command that starts its worker, compiling through a content-addressed cache.

mod residents;
mod shims;
mod toolchains;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

pub use toolchains::Toolchains;

use crate::cache::{Cache, Key};
use crate::language::{BuildError, Recipe, Toolchain};
use crate::model::Event;
use crate::sandbox::{self, Author, Compilation};

/// Follows recipes with one toolchain.
pub struct Compiler<'a> {
    pub cache: &'a Cache,
    pub toolchain: &'a Toolchain,
    /// Told of a fixed part before it is built, for that can take seconds.
    pub events: &'a Sender<Event>,
}

impl Compiler<'_> {
    pub fn build(&self, recipe: &Recipe<'_>) -> Result<PathBuf, BuildError> {
        if self.cache.path().to_str().is_none() {
            let path = self.cache.path().display();
            let message = format!("the cache's path, {path}, is not UTF-8 text. Set KATA_CACHE_DIR to another folder.");
            return Err(BuildError::Broken(message));
        }
        self.cache.folder(&self.key(recipe), |folder| self.follow(recipe, folder))
    }

    /// Whether the recipe has been built, or another source than this one has asked for it before.
    pub fn is_in_demand(&self, recipe: &Recipe<'_>, source: &str) -> bool {
        let (key, asker) = (self.key(recipe), Key::of(&source).to_string());
        if self.cache.has(&key) {
            return true;
        }
        let note = Key::of(&("first asked by", key));
        let first: Option<String> = self.cache.recall(&note);
        if first.is_none() {
            self.cache.remember(&note, &asker);
        }
        first.is_some_and(|first| first != asker)
    }

    /// Starts the recipe's resident compiler, if it has one. One that cannot start is done without.
    pub fn get_ready_for(&self, recipe: &Recipe<'_>) {
        recipe.resident.iter().for_each(|resident| _ = residents::start(resident, self.cache));
    }

    fn key(&self, recipe: &Recipe<'_>) -> Key {
        Key::of(&(&self.toolchain.version, &recipe.files, &recipe.steps))
    }

    fn follow(&self, recipe: &Recipe<'_>, folder: &Path) -> Result<(), BuildError> {
        if let Some(part) = recipe.fixed_part.filter(|_| !recipe.steps.is_empty()) {
            _ = self.events.send(Event::Working(format!("building {part}, once")));
        }
        for (name, text) in &recipe.files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
        }
        // Whatever goes wrong with a resident compiler, the steps give the verdict.
        let names: Vec<&str> = recipe.files.iter().map(|(name, _)| *name).collect();
        match recipe.resident.as_ref().map(|resident| residents::compile(resident, &names, folder, self.cache)) {
            Some(Ok(Compilation::Succeeded)) => return Ok(()),
            Some(Ok(Compilation::Failed(message))) => return Err(BuildError::Rejected { message, line: None }),
            Some(Err(_)) | None => {}
        }
        let author = if recipe.fixed_part.is_some() { Author::Harness } else { Author::User };
        for step in &recipe.steps {
            if let Compilation::Failed(message) = sandbox::compile(step, folder, author)? {
                return Err(match recipe.fixed_part {
                    Some(part) => BuildError::Broken(format!("{part} did not build:\n{message}")),
                    None => BuildError::Rejected { message, line: None },
                });
            }
        }
        Ok(())
    }
}
