//! What version managers, such as pyenv and rustup, choose a toolchain by.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::cache::stamp;
use crate::language::Tool;
use crate::sandbox;

/// Those of the managers of any language. Each is looked for in the current folder, and in each above it.
const LOCAL_FILES: [&str; 6] =
    [".tool-versions", ".prototools", "mise.toml", ".mise.toml", "mise.local.toml", ".config/mise/config.toml"];
/// Besides those that end in `_VERSION`, such as `PYENV_VERSION`.
const VARIABLES: [&str; 3] = ["PATH", "HOME", "XDG_DATA_HOME"];

/// Changes when the program `found`, if it is a shim, may have come to stand for another toolchain.
pub fn settings(found: &Path, tool: &Tool) -> impl Hash + use<> {
    let is_read = |name: &str| VARIABLES.contains(&name) || tool.settings.contains(&name) || name.ends_with("_VERSION");
    let variables: BTreeMap<_, _> = env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_read)).collect();

    let (here, home) = (sandbox::tools_folder(), env::home_dir().unwrap_or_default());
    let names = LOCAL_FILES.iter().chain(tool.version_files);
    let local = here.ancestors().chain([&*home]).flat_map(|folder| names.clone().map(|name| folder.join(name)));
    // pyenv and its kin keep their default beside their folder of shims.
    let default = found.ancestors().nth(2).map(|root| root.join("version"));
    let files: Vec<_> = local.chain(default).filter_map(|file| Some((stamp(&file)?, file))).collect();

    // rustup keeps its default, and the folders of `rustup override`, in a file of its own.
    let rustup = env::var_os("RUSTUP_HOME").map_or(home.join(".rustup"), PathBuf::from);
    let rustup = fs::read_to_string(rustup.join("settings.toml")).unwrap_or_default();
    let overridden = here.ancestors().find(|folder| rustup.contains(&format!("\"{}\"", folder.display())));
    (variables, files, overridden.map(Path::to_owned), rustup)
}
