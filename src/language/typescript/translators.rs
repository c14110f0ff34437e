//! The programs that can turn TypeScript into JavaScript. They are looked for on every run, so that one works as
//! soon as it is installed.

use std::fs::File;
use std::io::Read;
use std::iter;
use std::path::{Path, PathBuf};

use crate::Toolchain;
use crate::javascript::packages;

/// The key that a toolchain has if its Node can remove types.
pub const STRIPS_TYPES: &str = "strips types";

pub enum Translator {
    Esbuild(PathBuf),
    /// Node itself. In most versions it only removes types, and so cannot take an `enum`.
    Node,
    /// The folder of the package `typescript`, up to version 6.
    Library(PathBuf),
    /// The program of the package `typescript`, from version 7 on.
    Tsc(PathBuf),
}

/// The quickest first.
pub fn installed(toolchain: &Toolchain) -> impl Iterator<Item = Translator> {
    let searches = [esbuild, node, typescript];
    searches.into_iter().filter_map(|search| search(toolchain))
}

fn esbuild(toolchain: &Toolchain) -> Option<Translator> {
    let alone = || which::which("esbuild").ok()?.canonicalize().ok().filter(|program| !is_script(program));
    let packaged =
        package(toolchain, "esbuild", "esbuild").and_then(|folder| native(&folder, "@esbuild", "bin/esbuild"));
    packaged.or_else(alone).map(Translator::Esbuild)
}

fn node(toolchain: &Toolchain) -> Option<Translator> {
    toolchain.paths.contains_key(STRIPS_TYPES).then_some(Translator::Node)
}

fn typescript(toolchain: &Toolchain) -> Option<Translator> {
    let folder = package(toolchain, "typescript", "tsc")?;
    match folder.join("lib/typescript.js").is_file() {
        true => Some(Translator::Library(folder)),
        false => native(&folder, "@typescript", "lib/tsc").map(Translator::Tsc),
    }
}

/// The folder of a package of the project's, of the user's, or else of the one whose program is on `PATH`.
fn package(toolchain: &Toolchain, name: &str, program: &str) -> Option<PathBuf> {
    let here = crate::sandbox::tools_folder();
    let modules = here.ancestors().map(|folder| folder.join("node_modules")).chain(packages::folders(toolchain));
    let on_path =
        iter::once_with(|| Some(which::which(program).ok()?.canonicalize().ok()?.ancestors().nth(2)?.to_owned()));
    let mut folders = modules.filter_map(|folder| folder.join(name).canonicalize().ok()).chain(on_path.flatten());
    folders.find(|folder| folder.ends_with(name) && folder.join("package.json").is_file())
}

/// npm installs the program for this system as another package, within this one or beside it.
fn native(package: &Path, scope: &str, program: &str) -> Option<PathBuf> {
    let scopes = [package.join("node_modules").join(scope), package.with_file_name(scope)];
    let mut packages = scopes.into_iter().flat_map(|scope| scope.read_dir()).flatten().flatten();
    packages.find_map(|package| package.path().join(program).canonicalize().ok())
}

/// A version manager's shim would not run confined.
fn is_script(program: &Path) -> bool {
    let mut start = [0; 2];
    File::open(program).and_then(|mut file| file.read_exact(&mut start)).is_err() || start == *b"#!"
}
