//! Puts the catalogue into `OUT_DIR`, as an index, as files to embed, and as a library of ready-built workers.
//!
//! A debug build makes only the index, unless the feature `stand-alone` asks. It reads the catalogue from the
//! checkout, so that editing a kata rebuilds nothing. `docs/installing.md` says more.

mod workers;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use kata_reader::files::{Files, Folder, Kind};
use kata_reader::index;
use kata_reader::layout::{KATAS, LISTS, SOLUTIONS};
use kata_reader::solutions::{is_mistake, is_reference};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=catalogue/build");
    println!("cargo::rustc-check-cfg=cfg(stand_alone)");
    let (checkout, out) = (Folder(variable("CARGO_MANIFEST_DIR").into()), PathBuf::from(variable("OUT_DIR")));
    fs::write(out.join("index.json"), index::make(&checkout)?)?;
    if variable("PROFILE") != "release" && env::var_os("CARGO_FEATURE_STAND_ALONE").is_none() {
        return Ok(());
    }
    let catalogue = Folder(emptied(out.join("catalogue"))?);
    copy_catalogue(&checkout, &catalogue)?;
    workers::link(&catalogue, &emptied(out.join("workers"))?)?;
    println!("cargo::rustc-cfg=stand_alone");
    Ok(())
}

/// Of the solutions, only the references and known mistakes of the katas come along.
fn copy_catalogue(checkout: &Folder, copy: &Folder) -> io::Result<()> {
    let is_wanted = |path: &Path| {
        let has_kata = path.iter().nth(1).is_some_and(|id| checkout.holds(&Path::new(KATAS).join(id)));
        let is_oracle = path.iter().count() == 3 && is_reference(path);
        !path.starts_with(SOLUTIONS) || has_kata && (is_oracle || is_mistake(Path::new(SOLUTIONS), path))
    };
    for top in [KATAS, LISTS, SOLUTIONS] {
        // Cargo sees a new file only by watching its whole folder.
        println!("cargo::rerun-if-changed={top}");
        let entries = checkout.list(Path::new(top), usize::MAX).map_err(|problem| io::Error::other(problem.message))?;
        for file in entries.iter().filter(|entry| entry.kind == Kind::File && is_wanted(&entry.path)) {
            let target = copy.0.join(&file.path);
            fs::create_dir_all(target.parent().unwrap_or(&copy.0))?;
            fs::copy(checkout.0.join(&file.path), target)?;
        }
    }
    Ok(())
}

fn emptied(folder: PathBuf) -> io::Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder)?;
    Ok(folder)
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_else(|_| panic!("cargo sets {name}"))
}
