//! Finds npm packages. They are looked for on every run, so that one works as soon as it is installed.

use std::env;
use std::path::PathBuf;
use std::sync::LazyLock;

use crate::toolchain::own_libraries;
use crate::{Job, Toolchain, sandbox};

/// npm's settings can put this anywhere. Asking takes longer than a whole verdict.
static NPM_GLOBAL: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| sandbox::ask(&which::which("npm").ok()?, &["root", "--global"]).ok().map(PathBuf::from));

/// Those that hold the packages of the user and of the system.
pub fn folders(toolchain: &Toolchain) -> impl Iterator<Item = PathBuf> {
    let known = env::split_paths(&toolchain.paths["modules"]).filter(|folder| folder.is_absolute());
    [own_libraries().join("node_modules")].into_iter().chain(known)
}

/// The library's folder. Node reads its `package.json` too.
pub fn lodash(job: &Job<'_>) -> Option<PathBuf> {
    let within = |modules: PathBuf| Some(modules.join("lodash/lodash.js").canonicalize().ok()?.parent()?.to_owned());
    let seems_needed = || ["lodash", "_.", "_("].iter().any(|sign| job.source.contains(sign));
    let global = || if seems_needed() { within(NPM_GLOBAL.clone()?) } else { None };
    folders(job.toolchain).find_map(within).or_else(global)
}

/// Not with `--global`, which often needs root.
pub fn install_command(package: &str) -> String {
    let folder = own_libraries().display().to_string();
    format!("npm install --prefix {} {package}", shlex::try_quote(&folder).unwrap_or_default())
}
