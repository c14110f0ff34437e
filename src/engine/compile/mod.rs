//! Turns a source into the command that starts its worker, compiling through a content-addressed cache.

mod shims;
mod toolchains;

use std::fs;
use std::path::{Path, PathBuf};

pub use toolchains::Toolchains;

use crate::cache::{Cache, Key};
use crate::language::{BuildError, Builder, Recipe, Toolchain};
use crate::sandbox::{self, Author, Compilation};

/// Follows recipes with one toolchain.
pub struct Compiler<'a> {
    pub cache: &'a Cache,
    pub toolchain: &'a Toolchain,
    /// Told of a fixed part before it is built, for that can take seconds.
    pub announce: &'a (dyn Fn(String) + Sync),
}

impl Builder for Compiler<'_> {
    fn toolchain(&self) -> Result<&Toolchain, String> {
        Ok(self.toolchain)
    }

    fn build(&self, recipe: &Recipe<'_>) -> Result<PathBuf, BuildError> {
        if self.cache.path().to_str().is_none() {
            let path = self.cache.path().display();
            let message = format!("the cache's path, {path}, is not UTF-8 text. Set KATA_CACHE_DIR to another folder.");
            return Err(BuildError::Broken(message));
        }
        let key = Key::of(&(&self.toolchain.version, &recipe.files, &recipe.steps));
        self.cache.folder(&key, |folder| self.follow(recipe, folder))
    }
}

impl Compiler<'_> {
    fn follow(&self, recipe: &Recipe<'_>, folder: &Path) -> Result<(), BuildError> {
        if let Some(part) = recipe.fixed_part.filter(|_| !recipe.steps.is_empty()) {
            (self.announce)(format!("building {part}, once"));
        }
        for (name, text) in &recipe.files {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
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
