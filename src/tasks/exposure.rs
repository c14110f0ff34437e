//! What would let a stranger's code get at more than its input.

use std::path::{Path, PathBuf};

use super::Harness;
use crate::model::{Diagnostic, Lang};
use crate::sandbox;

impl Harness {
    /// What is in force, or else what is missing.
    pub fn confinement(&self) -> Result<String, Diagnostic> {
        sandbox::confinement().map_err(|missing| {
            Diagnostic::new(
                missing,
                "judge strangers' code where `kata doctor` finds confinement, such as on Ubuntu 24.04",
            )
        })
    }

    /// Which of the workspace, the cache and the `secrets` lie where code in these languages may read.
    pub fn exposures(&self, languages: impl IntoIterator<Item = Lang>, secrets: &[&Path]) -> Vec<Diagnostic> {
        let toolchains = languages.into_iter().flat_map(|lang| self.engine.toolchains.get(lang, &self.engine.cache));
        let readable: Vec<PathBuf> = toolchains.flat_map(|toolchain| toolchain.readable.clone()).collect();
        let own = [
            (self.workspace.root(), "move the workspace out of that folder"),
            (self.engine.cache.path(), "set KATA_CACHE_DIR to a folder outside it"),
        ];
        let places = own.into_iter().chain(secrets.iter().map(|secret| (*secret, "move it out of that folder")));
        let exposed = |(place, help): (&Path, &str)| {
            let granted = sandbox::exposure(place, &readable)?;
            let message = format!("{} is inside {}, which solutions may read", place.display(), granted.display());
            Some(Diagnostic::new(message, help))
        };
        places.filter_map(exposed).collect()
    }
}
